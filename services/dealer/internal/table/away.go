package table

import "github.com/feltwire/feltwire/services/dealer/internal/stored"

// isAway reports whether a seat's clock has run out so often in a row that nobody seems to be there. If it only skips
// bets and its client is attached, it stays until its place is needed.
func isAway(seat *stored.Seat) bool { return seat.Timeouts >= maxTimeouts }

// passOverAway spares a person who has bet the wait for seats that are away. Bots do wait: they bet so soon that nobody
// could come back.
func (t *Table) passOverAway() {
	if t.state.Playing {
		return
	}
	personWaits := false
	for _, seat := range t.state.Seats {
		if seat.TurnId != 0 && !isAway(seat) {
			return
		}
		link := t.links[seat.Position]
		personWaits = personWaits || dealtIn(seat) && link != nil && !link.Bot
	}
	for _, seat := range t.state.Seats {
		if personWaits && seat.TurnId != 0 {
			t.skipBet(seat)
		}
	}
}

// skipBet sits out a seat that has not answered.
func (t *Table) skipBet(seat *stored.Seat) {
	seat.Timeouts++
	seat.Leaving = seat.Leaving || isAway(seat) && t.links[seat.Position] == nil
	t.sitOut(seat)
}

// longestAway returns nil unless some seat is away and can be freed at once.
func (t *Table) longestAway() (longest *stored.Seat) {
	for _, seat := range t.state.Seats {
		if isAway(seat) && !dealtIn(seat) && seat.Timeouts > longest.GetTimeouts() {
			longest = seat
		}
	}
	return longest
}

// replaceSeat frees the seat in a change of its own, so that its client is detached before the place is taken.
func (t *Table) replaceSeat(away *stored.Seat, link *Link) (*stored.Seat, error) {
	away.Leaving = true
	if err := t.commit(); err != nil {
		return nil, err
	}
	if t.state.Closing { // it was the last seat of a table that closes when empty
		return nil, seatFreed
	}
	return t.addSeat(link)
}
