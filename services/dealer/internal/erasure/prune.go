package erasure

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"strings"
	"time"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/match"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	unusedShare = 10 // a player who never played is kept for this fraction of the time
	page        = 1000
	// Sweep erases several times as many before the next pass.
	maxPruned = 10_000
)

// Pruner deletes the players who have been away too long, for an Eraser to erase, and empties the accounts of
// challenge runs that are over.
type Pruner struct {
	Gate    *access.Gate
	Matches *match.Coordinator
	Idlers  store.Idlers
	Retain  time.Duration
}

// Prune makes one pass, and returns how many players and runs it found. Any number of dealers may do so at once.
func (p Pruner) Prune(ctx context.Context) (players, runs int, err error) {
	now := time.Now()
	used, err := p.inUse(ctx)
	if err != nil {
		return 0, 0, err
	}
	if players, err = p.deletePlayers(ctx, now, used); err != nil {
		return players, 0, err
	}
	runs, err = p.emptyRuns(ctx, now.Add(-p.Retain), used)
	return players, runs, err
}

// inUse returns the accounts of the players who have a hand, a wager or a match open, and of the runs that have a seat.
// What is not in use now stays so: a player must visit before they can play, and a run cannot get its seat back.
func (p Pruner) inUse(ctx context.Context) (map[string]bool, error) {
	used := map[string]bool{}
	err := p.Idlers.EachEntry(ctx, func(entry []byte) error {
		return table.EachSeat(entry, func(seat *stored.Seat, inRound bool) {
			if inRound {
				used[table.Account(seat.PlayerId)] = true
			}
			if strings.HasPrefix(seat.Account, table.ChallengePrefix) {
				used[seat.Account] = true
			}
		})
	})
	if err != nil {
		return nil, fmt.Errorf("reading who is at the tables: %w", err)
	}
	entrants, err := p.Matches.Entrants(ctx)
	if err != nil {
		return nil, err
	}
	for _, id := range entrants {
		used[table.Account(id)] = true
	}
	wagers, err := p.Gate.Ledger.OpenWagers(ctx, "") // other services make wagers too
	for _, wager := range wagers {
		used[wager.Account] = true
	}
	return used, err
}

func (p Pruner) deletePlayers(ctx context.Context, now time.Time, used map[string]bool) (deleted int, err error) {
	idleMs, unusedMs := now.Add(-p.Retain).UnixMilli(), now.Add(-p.Retain/unusedShare).UnixMilli()
	for after := ""; deleted < maxPruned; {
		idle, err := p.Idlers.Idle(ctx, unusedMs, after, page)
		if err != nil || len(idle) == 0 {
			return deleted, err
		}
		after = idle[len(idle)-1].ID
		accounts := make([]string, len(idle))
		for i, player := range idle {
			accounts[i] = table.Account(player.ID)
		}
		balances, err := p.Gate.Ledger.Balances(ctx, accounts)
		if err != nil {
			return deleted, err
		}
		var unknown []string
		for i, player := range idle {
			unused := !player.Played && balances[i] == int64(p.Gate.StartingChips)
			switch {
			case player.SeenMs == 0:
				unknown = append(unknown, player.ID)
			case used[accounts[i]] || player.SeenMs >= idleMs && !unused:
			default:
				if err := p.Idlers.DeleteIdle(ctx, player); err == nil {
					deleted++
				} else if !errors.Is(err, store.ErrNotFound) {
					return deleted, err
				}
			}
		}
		// They may have played yesterday, under a release that noted no visits, so their time starts now.
		if err := p.Idlers.SetPresent(ctx, unknown, now.UnixMilli()); err != nil {
			return deleted, err
		}
	}
	return deleted, nil
}

// emptyRuns needs no saved ids: the ledger refuses to take the same chips twice.
func (p Pruner) emptyRuns(ctx context.Context, begunBefore time.Time, used map[string]bool) (emptied int, err error) {
	err = p.Gate.Ledger.EachPageOfBalances(ctx, table.ChallengePrefix, func(balances []*ledgerv1.AccountBalance) error {
		var charges []*ledgerv1.Operation
		for _, run := range balances {
			id, err := hex.DecodeString(strings.TrimPrefix(run.Account, table.ChallengePrefix))
			if err == nil && len(id) == timeid.Size && timeid.Time(id).Before(begunBefore) && !used[run.Account] {
				charges = append(charges, &ledgerv1.Operation{Id: timeid.New(), Reference: "finished run", Kind: &ledgerv1.Operation_Charge{
					Charge: &ledgerv1.Charge{Account: run.Account, AmountCents: run.BalanceCents},
				}})
			}
		}
		if len(charges) == 0 {
			return nil
		}
		answers, err := p.Gate.Ledger.Apply(ctx, charges)
		for _, answer := range answers {
			if answer.Status == ledgerv1.Status_STATUS_ACCEPTED {
				emptied++
			}
		}
		return err
	})
	return emptied, err
}
