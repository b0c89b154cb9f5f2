package lobby

import (
	"context"
	"errors"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

const cachedChipKinds = 1 << 14

// Stakes says which rules play for the players' own chips. All others play for table chips.
type Stakes interface {
	// Allows may have to solve the rules, and then waits for the caller's turn at the solver.
	Allows(ctx context.Context, callerID string, kind games.Kind) (bool, error)
}

// describeFor is describe for a table that may not be open. It adds which chips it plays for, and whether the caller owns it.
func (l *Lobby) describeFor(ctx context.Context, caller access.Caller, row store.Table) (_ *dealerv1.Table, err error) {
	info := describe(row)
	info.Owned = caller.Owns(row.Creator)
	if row.Settings.GetPractice() != nil {
		return info, nil
	}
	var known bool
	if info.TableChips, known = l.tableChips.Get(row.ID); known {
		return info, nil
	}
	whole, err := l.Store.FindTable(ctx, row.Key) // A listed row lacks the large parts of its rules.
	if errors.Is(err, store.ErrNotFound) || err == nil && whole.ID != row.ID {
		return info, nil // It has just closed.
	} else if err != nil {
		return nil, err
	}
	kind, unplayable := all.Resolve(whole.Settings.GetRules())
	if unplayable == nil {
		staked, err := l.Stakes.Allows(ctx, row.Creator, kind)
		if err != nil {
			return nil, err
		}
		info.TableChips = !staked
	}
	l.tableChips.Add(row.ID, info.TableChips)
	return info, nil
}
