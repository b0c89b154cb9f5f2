package simulation

import (
	"slices"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

const tableStackCents = 1000_00

// checkTableChips holds one write of a table to the one before. No ledger has table chips, so this is their audit: a
// stack changes only by the result of a round, or by a refill once it is gone.
func (w *witness) checkTableChips(before, after *stored.State) {
	for _, now := range after.Seats {
		at := slices.IndexFunc(before.GetSeats(), func(was *stored.Seat) bool { return was.Position == now.Position })
		if at < 0 {
			continue
		}
		was := before.Seats[at]
		if was.TableChips != now.TableChips {
			w.checkChangeOfChips(was, now)
			continue
		}
		if !now.TableChips || now.PlayerId == "" {
			continue
		}
		had, has := was.BalanceCents+was.StakedCents, now.BalanceCents+now.StakedCents
		switch played := int64(now.LastResult.GetRound()) - int64(was.LastResult.GetRound()); {
		case played > 0:
			had += netOf(now.LastResult)
		case played < 0: // Another seat's stake was refused, which takes back the round that it ended.
			had -= netOf(was.LastResult)
		case was.Challenge > dealerv1.Challenge_CHALLENGE_OPEN: // The next run starts afresh.
			continue
		case had < 1_00 && has == had+tableStackCents:
			w.count("refill of table chips")
			continue
		}
		if has != had {
			w.t.Fatalf("a stack of table chips went from %v to %v", was, now)
		}
	}
}

func (w *witness) checkChangeOfChips(was, now *stored.Seat) {
	if was.BetCents > 0 || now.BetCents > 0 {
		w.t.Fatalf("a seat changed its chips within a round, from %v to %v", was, now)
	}
	if !now.TableChips {
		w.count("change to own chips")
		return
	}
	if w.count("change to table chips"); now.Challenge == dealerv1.Challenge_CHALLENGE_UNSPECIFIED && now.BalanceCents != tableStackCents {
		w.t.Fatalf("a seat took its own chips with it, from %v to %v", was, now)
	}
}

func netOf(result *dealerv1.Result) int64 { return result.PayoutCents - result.StakedCents }
