package table

import (
	"context"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// Refills limits how often a player's own chips are refilled. A refill is counted before it is granted, so a crash may
// cost a player one, and never gives them an extra one.
type Refills interface {
	// Take counts a refill, or returns why the player cannot have it.
	Take(ctx context.Context, playerID string) error
	// Return takes back the count of a refill that the ledger refused.
	Return(ctx context.Context, playerID string)
}

// brokeBelow is capped by the refill, or a table with a high minimum would be a source of endless chips.
func (t *Table) brokeBelow(seat *stored.Seat) chips.Chips {
	if seat.TableChips {
		return t.terms.MinBet
	}
	return min(t.terms.MinBet, t.cfg.Refill)
}

func (t *Table) canRefill(seat *stored.Seat) bool {
	return t.terms.Bankroll == 0 && t.funds(seat) < t.brokeBelow(seat)
}

var noRefill = refusal.New(dealerv1.Reason_REASON_NO_REFILL, "a refill is only for a player who is broke, where the dealer gives them")

func (t *Table) refill(seat *stored.Seat) error {
	if !t.canRefill(seat) { // The player may have gone broke at another table.
		if err := t.refresh(seat); err != nil {
			return err
		}
		if !t.canRefill(seat) {
			return noRefill
		}
	}
	if seat.TableChips {
		seat.BalanceCents += int64(t.tableStack())
		t.openTurn(seat)
		return nil
	}
	if t.cfg.Refills != nil {
		if err := t.cfg.Refills.Take(t.ctx, seat.PlayerId); err != nil {
			if refusal.Is(err, dealerv1.Reason_REASON_NO_REFILL) {
				t.withholdRefill(seat)
			}
			return refusal.From(err)
		}
	}
	// The ledger checks too, so that two seats of one player cannot both be refilled, and counts the player's open wagers.
	t.grant(seat, t.cfg.Refill, "refill", new(int64(t.brokeBelow(seat))))
	history := t.history()
	history.Refills = append(history.Refills, seat.PlayerId)
	t.openTurn(seat)
	return nil
}

// refuseRefill explains the ledger's refusal. Only the ledger knows of the player's other wagers.
func (t *Table) refuseRefill(seat *stored.Seat) *refusal.Error {
	if !t.canRefill(seat) {
		return noRefill
	}
	t.withholdRefill(seat)
	return refusal.New(dealerv1.Reason_REASON_NO_REFILL, "chips on open wagers count against a refill: finish your rounds at other seats, and your matches, first")
}

// withholdRefill keeps the open prompt from offering a refill again, so that a bot does not ask for ever.
func (t *Table) withholdRefill(seat *stored.Seat) {
	if link := t.links[seat.Position]; link != nil {
		link.noRefill = seat.TurnId
	}
}
