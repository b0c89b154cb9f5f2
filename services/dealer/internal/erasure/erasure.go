// Package erasure clears up after a player who has deleted their account. It takes them out of matches and tables, which
// closes their wagers, then erases what the store keeps of them, and returns their chips to the house.
//
// Each step can be repeated, and the player's row goes last, so whatever a crash interrupts is finished later. Every
// dealer sweeps, because only the one that holds a table can change it.
package erasure

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/lobby"
	"github.com/feltwire/feltwire/services/dealer/internal/match"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	// SweepInterval is how often Sweep should be called.
	SweepInterval = time.Second
	// A join or an entry that was under way at a deletion may still succeed, and other dealers take a second to hear of
	// the deletion. So everything is done once more after this long.
	grace = 3 * time.Second

	playersAtOnce = 100
	tablesAtOnce  = 256
	// maxChargeCents is the most that the ledger moves in one operation.
	maxChargeCents int64 = 1e15
)

// Eraser erases deleted players. It makes one pass at a time, which bounds what deletions can cost a dealer.
type Eraser struct {
	Store   store.Identities
	Ledger  table.Bank
	Lobby   *lobby.Lobby
	Matches *match.Coordinator

	mu sync.Mutex
}

// Erase does at once all that this dealer can for a player who has just been deleted. Sweep does the rest.
func (e *Eraser) Erase(ctx context.Context, id string) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	unseated, err := e.unseat(ctx, []string{id})
	return errors.Join(err, e.erase(ctx, unseated))
}

// Sweep finishes the deletions that are waiting.
func (e *Eraser) Sweep(ctx context.Context) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	players, err := e.Store.Deleted(ctx, playersAtOnce)
	if len(players) == 0 {
		return err
	}
	var ids []string
	recent := map[string]bool{}
	for _, player := range players {
		ids, recent[player.ID] = append(ids, player.ID), time.Since(time.UnixMilli(player.SeenMs)) < grace
	}
	unseated, err := e.unseat(ctx, ids)
	due := slices.DeleteFunc(unseated, func(id string) bool { return recent[id] })
	if failed := e.erase(ctx, due); failed != nil {
		return errors.Join(err, failed)
	}
	for _, id := range due {
		err = errors.Join(err, e.Store.Remove(ctx, id))
	}
	return err
}

// unseat takes players out of their matches and tables, and returns those who are now in none. Matches go first, since
// a match's table is made from its entrants.
func (e *Eraser) unseat(ctx context.Context, ids []string) (unseated []string, failures error) {
	if failures = e.Matches.Forget(ctx, ids); failures == nil {
		unseated = slices.Clone(ids)
	}
	e.Lobby.ForgetAtPractice(ids)
	tables, err := e.Store.TablesOf(ctx, ids)
	if err != nil {
		return nil, errors.Join(failures, err)
	}
	var mu sync.Mutex
	var group errgroup.Group
	group.SetLimit(tablesAtOnce)
	for tableID, seated := range tables {
		group.Go(func() error {
			err := e.Lobby.Forget(ctx, tableID, seated)
			if err == nil {
				return nil
			}
			mu.Lock()
			defer mu.Unlock()
			unseated = slices.DeleteFunc(unseated, func(id string) bool { return slices.Contains(seated, id) })
			if errors.As(err, new(*store.HeldError)) {
				return nil
			}
			return fmt.Errorf("table %d: %w", tableID, err)
		})
	}
	err = group.Wait()
	return unseated, errors.Join(failures, err)
}

func (e *Eraser) erase(ctx context.Context, ids []string) error {
	if len(ids) == 0 {
		return nil
	}
	if err := e.Store.Erase(ctx, ids); err != nil {
		return err
	}
	for _, id := range ids {
		if err := e.returnChips(ctx, table.Account(id)); err != nil {
			return err
		}
	}
	return nil
}

// returnChips needs no saved ids: a repeat finds the account empty.
func (e *Eraser) returnChips(ctx context.Context, account string) error {
	balance, err := e.Ledger.Balance(ctx, account, 0)
	if err != nil || balance == 0 {
		return err
	}
	var charges []*ledgerv1.Operation
	for ; balance > 0; balance -= maxChargeCents {
		charges = append(charges, &ledgerv1.Operation{Id: timeid.New(), Reference: "deleted player", Kind: &ledgerv1.Operation_Charge{
			Charge: &ledgerv1.Charge{Account: account, AmountCents: min(balance, maxChargeCents)},
		}})
	}
	answers, err := e.Ledger.Apply(ctx, charges)
	for _, answer := range answers {
		if answer.Status != ledgerv1.Status_STATUS_ACCEPTED && answer.BalanceCents > 0 { // Another dealer may have emptied it.
			return fmt.Errorf("the ledger answered %s to emptying %s", answer.Status, account)
		}
	}
	return err
}
