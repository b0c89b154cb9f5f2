package lobby

import (
	"context"
	"errors"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// These bound the stored settings of a creator's named tables, and separately those of a player's solo tables.
const (
	storedBytesPerPlayer = 8 << 20
	storedBytesPerApp    = 16 * storedBytesPerPlayer
)

// addTable stores a table if the caller can afford its rules, in memory and on disk.
func (l *Lobby) addTable(ctx context.Context, caller access.Caller, table store.NewTable) (store.Table, error) {
	rules, release, err := l.rules.hold(caller, table.Settings.GetRules())
	if err != nil {
		return store.Table{}, err
	}
	defer release()
	if rules.costBytes > 0 { // Other tables are small enough for the limit on their number.
		table.LimitBytes = storedBytesPerPlayer
		if caller.Role != access.Player && table.Name != "" {
			table.LimitBytes = storedBytesPerApp
		}
	}
	row, err := l.Store.AddTable(ctx, table)
	if errors.Is(err, store.ErrTablesTooLarge) {
		err = refusal.Limit("the rules of this caller's tables would take more than %d MiB: close or leave one that has custom rules", table.LimitBytes>>20)
	}
	return row, err
}

// openFor opens a stored table. The first caller to use it pays for its rules until it leaves memory.
func (l *Lobby) openFor(caller access.Caller, row store.Table) (*slot, error) {
	l.mu.Lock()
	s := l.slots[row.ID]
	paid := s != nil && s.stopPaying != nil
	l.mu.Unlock()
	if paid {
		return l.open(row.ID)
	}
	_, release, err := l.rules.hold(caller, row.Settings.GetRules())
	if refusal.Is(err, dealerv1.Reason_REASON_LIMIT_REACHED) {
		return nil, err
	} else if err != nil {
		return l.open(row.ID) // Loading meets the same error, and records it as the table's failure.
	}
	s, err = l.open(row.ID)
	l.mu.Lock()
	defer l.mu.Unlock()
	if err == nil && l.slots[row.ID] == s && s.stopPaying == nil {
		s.stopPaying = release
	} else {
		release()
	}
	return s, err
}
