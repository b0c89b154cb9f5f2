package table

import (
	"bytes"
	"slices"

	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// Dismiss detaches these players, and has their seats stand or sit out from now on, as if they had left.
func (t *Table) Dismiss(playerIDs []string) error {
	return t.call(func() error {
		seats := t.seatsOf(playerIDs)
		if !slices.ContainsFunc(seats, func(seat *stored.Seat) bool { return !seat.Leaving }) {
			return nil
		}
		return t.dismiss(seats, t.farewell())
	})
}

// Forget removes every trace of deleted players from the table, and closes their wagers. It waits for no other player:
// in a round or a match that goes on, the wager is called off, and the seat stays to the end with nobody in it.
func (t *Table) Forget(playerIDs []string) error {
	return t.call(func() error {
		seats := t.seatsOf(playerIDs)
		if len(seats) == 0 {
			return t.flush()
		}
		for _, seat := range seats {
			seat.Name = ""
		}
		if err := t.dismiss(seats, t.farewell()); err != nil || t.ended {
			return err
		}
		for _, seat := range t.seatsOf(playerIDs) {
			t.vacate(seat)
		}
		for _, id := range playerIDs {
			t.takeTotal(id)
		}
		if err := t.commit(); err != nil || t.ended {
			return err
		}
		return t.flush()
	})
}

func (t *Table) seatsOf(playerIDs []string) []*stored.Seat {
	return slices.DeleteFunc(slices.Clone(t.state.Seats), func(seat *stored.Seat) bool { return !slices.Contains(playerIDs, seat.PlayerId) })
}

// farewell returns what a player is told who leaves of their own accord.
func (t *Table) farewell() *refusal.Error {
	if t.cfg.Field != nil {
		return t.cfg.Field.Closed
	}
	return left
}

func (t *Table) dismiss(seats []*stored.Seat, why *refusal.Error) error {
	for _, seat := range seats {
		seat.Leaving = true
		t.change.freed = append(t.change.freed, freed{seat.Position, why})
	}
	return t.commit()
}

// vacate calls off a seat's wager, and takes its player out of it.
func (t *Table) vacate(seat *stored.Seat) {
	t.callOff(seat)
	seat.PlayerId, seat.Key, seat.Account, seat.LastResult = "", "", "", nil
	t.tellOccupant(seat)
}

// callOff gives a seat its stake back. Once cards are dealt the bet stays on show, because the other seats' rounds are
// replayed with it.
func (t *Table) callOff(seat *stored.Seat) {
	if seat.WagerId != nil {
		t.settle(seat, seat.StakedCents)
	}
	if !t.state.Playing {
		seat.BetCents, seat.StakedCents, seat.SideBets, seat.Free = 0, 0, nil, false
	}
	// A verifier rejects a shoe that has more seeds than its first round had bets.
	if at := slices.IndexFunc(t.state.Shoe.Seeds, func(seed []byte) bool { return bytes.Equal(seed, seat.Seed) }); at >= 0 {
		t.state.Shoe.Seeds, seat.Seed = slices.Delete(t.state.Shoe.Seeds, at, at+1), nil
	}
	seat.WagerId, seat.Free, seat.Graded, seat.Grade = nil, dealtIn(seat), false, nil
}
