// Package erasure clears up after a player who has deleted their account. Each step can be repeated, and the player's row
// goes last, so whatever a crash interrupts is finished later.
package erasure

import (
	"context"
	"errors"
	"fmt"
	"sync"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/lobby"
	"github.com/feltwire/feltwire/services/dealer/internal/match"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const playersAtOnce = 100

// Eraser erases deleted players, one at a time.
type Eraser struct {
	Store   store.Identities
	Gate    *access.Gate
	Lobby   *lobby.Lobby
	Matches *match.Coordinator

	mu sync.Mutex
}

// Sweep erases the players who are waiting for it.
func (e *Eraser) Sweep(ctx context.Context) error {
	ids, err := e.Store.Deleted(ctx, playersAtOnce)
	for _, id := range ids {
		err = errors.Join(err, e.Erase(ctx, id))
	}
	return err
}

// Erase finishes a deleted player's open solo rounds, returns their chips to the house, and erases the rest. While
// another dealer holds one of their tables, or a match of theirs is being played, it leaves them for a later Sweep.
func (e *Eraser) Erase(ctx context.Context, id string) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	tables, err := e.Store.SoloTables(ctx, id)
	if err != nil {
		return err
	}
	for _, tableID := range tables {
		if err := e.Lobby.CloseSolo(tableID); errors.As(err, new(*store.HeldError)) {
			return nil
		} else if err != nil {
			return fmt.Errorf("closing table %d: %w", tableID, err)
		}
	}
	if gone, err := e.Matches.Forget(ctx, id); !gone {
		return err
	}
	if err := e.returnChips(ctx, id); err != nil {
		return err
	}
	return e.Store.Erase(ctx, id)
}

// returnChips needs no saved id: a repeat finds the account empty.
func (e *Eraser) returnChips(ctx context.Context, id string) error {
	balance, err := e.Gate.Ledger.Balance(ctx, table.Account(id), 0)
	if err != nil || balance == 0 {
		return err
	}
	answer, err := e.Gate.Charge(ctx, timeid.New(), id, chips.Chips(balance), "deleted player")
	if err == nil && answer.Status != ledgerv1.Status_STATUS_ACCEPTED {
		err = fmt.Errorf("the ledger answered %s to taking back %s chips", answer.Status, chips.Chips(balance))
	}
	return err
}
