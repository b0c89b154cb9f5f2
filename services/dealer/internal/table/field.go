package table

import (
	"context"
	"fmt"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/matchplay"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// A Field fixes who plays at a table, and from what stacks. They keep their seats until it closes, and bet one after
// another, starting one seat further on each round. To skip a round costs the least bet.
type Field struct {
	// Seats and Round are where a table with no journal entry starts.
	Seats []*stored.Seat
	Round uint64
	// Report is told the stacks once a round is on disk, and no bet on the next is taken until it has returned.
	// A recovered table repeats its last report, with the stacks as they are by then.
	Report func(ctx context.Context, finished uint64, seats []*stored.Seat) (news *dealerv1.Event, over bool, err error)
	// Closed is what its players are told as the table closes.
	Closed *refusal.Error
	// Rounds is how many it plays at most, and Places how many of its seats go through. Its prompts tell both.
	Rounds, Places int
}

// fixed reports whether the seats are a Field's. A table that is closing lets them go like any others.
func (t *Table) fixed() bool { return t.cfg.Field != nil && !t.state.Closing }

func (t *Table) owesReport() bool { return t.fixed() && t.reported != t.state.Round }

func (t *Table) report() error {
	news, over, err := t.cfg.Field.Report(t.ctx, t.state.Round-1, t.state.Seats)
	if err != nil {
		return fmt.Errorf("reporting the stacks: %w", err)
	}
	if t.reported = t.state.Round; news != nil {
		t.tell(everybody, news)
	}
	if over {
		t.beginClosing()
	}
	return nil
}

// passBet asks the next seat for its bet, or ends the betting.
func (t *Table) passBet() {
	if t.owesReport() {
		return
	}
	seats := t.state.Seats
	for i := range seats {
		switch seat := seats[matchplay.Bettor(int(t.state.Round), i, len(seats))]; {
		case dealtIn(seat) || seat.SittingOut:
		case seat.Leaving || t.funds(seat) < t.terms.MinBet:
			t.sitOut(seat)
		case seat.TurnId != 0:
			return
		default:
			t.openTurn(seat)
			t.change.newPhase = true
			return
		}
	}
	for _, seat := range seats {
		if seat.SittingOut {
			seat.BalanceCents -= int64(matchplay.SitOutCost(t.funds(seat), t.terms.MinBet))
		}
	}
	if t.wagersOpen() {
		t.deal()
		return
	}
	t.state.Round++ // it counts, or a table that everybody has left would never end
	t.openBetting()
}

// bettor returns the position that must bet, where seats bet in turn.
func (t *Table) bettor() *int32 {
	if !t.fixed() || t.state.Playing {
		return nil
	}
	for _, seat := range t.state.Seats {
		if seat.TurnId != 0 {
			return new(seat.Position)
		}
	}
	return nil
}

var timedOutOfMatch = refusal.New(dealerv1.Reason_REASON_TIMED_OUT, "the clock ran out %d times in a row, so the seat sits out until you join again", maxTimeouts)

// detachIdleSeats tells the clients of fixed seats that the table has stopped waiting for them.
func (t *Table) detachIdleSeats() {
	for _, seat := range t.state.Seats {
		if isIdle(seat) && t.links[seat.Position] != nil {
			seat.Leaving = true
			t.change.freed = append(t.change.freed, freed{seat.Position, timedOutOfMatch})
		}
	}
}
