package table

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/matchplay"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// matchPosition returns the stacks and the bets for a seat's prompt, or nil unless the seats are a Field's.
func (t *Table) matchPosition(asked *stored.Seat) *dealerv1.MatchPosition {
	if !t.fixed() {
		return nil
	}
	seats, round := t.state.Seats, int(t.state.Round)
	at := &dealerv1.MatchPosition{
		RoundsLeft: int32(t.cfg.Field.Rounds - round + 1), Places: int32(t.cfg.Field.Places),
		StacksCents: make([]int64, len(seats)), BetsCents: make([]int64, len(seats)), LastBetsCents: make([]int64, len(seats)),
	}
	for turn := range seats {
		seat := seats[matchplay.Bettor(round, turn, len(seats))]
		at.StacksCents[turn], at.BetsCents[turn], at.LastBetsCents[turn] = seat.BalanceCents+seat.StakedCents, seat.BetCents, seat.LastResult.GetBetCents()
		if seat == asked {
			at.Own = int32(turn)
		}
	}
	if !t.state.Playing {
		at.BetsCents = at.BetsCents[:at.Own]
	}
	return at
}
