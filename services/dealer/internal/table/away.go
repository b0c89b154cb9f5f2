package table

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// isIdle reports whether a seat's clock has run out so often in a row that the seat may be freed. If it only skips bets
// and its client is attached, it stays until its place is needed.
func isIdle(seat *stored.Seat) bool { return seat.Timeouts >= maxTimeouts }

// isAway reports whether the table has stopped waiting for a seat. A betting window in which nobody bet does not count,
// so friends who only talk for a while are not dealt out afterwards.
func isAway(seat *stored.Seat) bool { return seat.Delays >= maxTimeouts }

// waitsAlone reports whether one person is at a shared table, and has yet to bet. No clock runs against them. A client that
// hears no Phase is excluded, because it would not learn when the clock starts.
func (t *Table) waitsAlone() bool {
	if t.state.Playing || len(t.state.Seats) != 1 || t.cfg.Table.Settings.Seats == 1 || t.cfg.Field != nil {
		return false
	}
	seat := t.state.Seats[0]
	link := t.links[seat.Position]
	return seat.TurnId != 0 && link != nil && !link.Bot && !link.PromptsOnly && !link.OneTurn
}

// passOverAway spares a person who has bet the wait for seats that are away. Bots do wait: they bet so soon that nobody
// could come back.
func (t *Table) passOverAway() {
	if t.state.Playing || t.holdsDeal() {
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
	if personWaits {
		t.skipBets(dealerv1.MissedCause_MISSED_CAUSE_AWAY)
	}
}

// skipBets sits out the seats that have not answered, and counts that against them.
func (t *Table) skipBets(cause dealerv1.MissedCause) {
	othersWait := t.wagersOpen() || t.fixed()
	for _, seat := range t.state.Seats {
		if seat.TurnId == 0 {
			continue
		}
		seat.Timeouts++
		seat.Leaving = seat.Leaving || isIdle(seat) && t.links[seat.Position] == nil
		if othersWait {
			seat.Delays++
			t.tellMissed(seat, cause)
		}
		t.sitOut(seat)
	}
}

func (t *Table) tellMissed(seat *stored.Seat, cause dealerv1.MissedCause) {
	if link := t.links[seat.Position]; link != nil && !link.PromptsOnly {
		t.tell(seat.Position, &dealerv1.Event{Kind: &dealerv1.Event_Missed{Missed: &dealerv1.Missed{Cause: cause}}})
	}
}

// notePresent clears what a seat's clock has counted against it.
func (t *Table) notePresent(seat *stored.Seat) {
	wasAway := isAway(seat)
	if seat.Timeouts, seat.Delays = 0, 0; wasAway {
		t.tellOccupant(seat)
	}
}

// comeBack obeys Back.
func (t *Table) comeBack(seat *stored.Seat) error {
	if t.fixed() {
		return refusal.New(dealerv1.Reason_REASON_ILLEGAL_MOVE, "in a match, a seat comes back by joining again")
	}
	seat.Timeouts, seat.Delays = 0, 0
	if seat.SittingOut && !t.state.Playing {
		seat.SittingOut = false
		t.openTurn(seat)
	}
	t.tellOccupant(seat)
	return t.commit()
}

// longestIdle returns nil unless some seat is idle and can be freed at once.
func (t *Table) longestIdle() (longest *stored.Seat) {
	for _, seat := range t.state.Seats {
		if isIdle(seat) && !dealtIn(seat) && seat.Timeouts > longest.GetTimeouts() {
			longest = seat
		}
	}
	return longest
}

// replaceSeat frees the seat in a change of its own, so that its client is detached before the place is taken.
func (t *Table) replaceSeat(idle *stored.Seat, link *Link) (*stored.Seat, error) {
	idle.Leaving = true
	if err := t.commit(); err != nil {
		return nil, err
	}
	if t.state.Closing { // it was the last seat of a table that closes when empty
		return nil, seatFreed
	}
	return t.addSeat(link)
}
