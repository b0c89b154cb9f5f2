package sdk

import (
	"slices"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

type seatState int

const (
	away    seatState = iota // no Join is on this stream
	joining                  // the Join awaits its answer
	seated
)

// seat is what a session must remember to bring a seat back. A seat bets only when prompted, so however long it is
// away, at most one of its rounds can end unseen: openRound.
type seat struct {
	number   uint32
	join     *dealerv1.Join
	state    seatState
	leaving  bool
	queued   bool // its Join waits in a league's queue
	attempts int  // rejoins since it last finished a round
	joinedAt time.Time
	lostAt   time.Time // zero unless the user has been told that it is away

	table        *dealerv1.Table // nil before the first Snapshot
	position     int32
	turn         uint64            // of the last prompt
	answer       *dealerv1.Command // to that prompt, unless it was refused
	repeatedTurn uint64            // of the last answer that was sent twice
	openRound    uint64            // in which it has, or may have, a bet; or 0
	settledRound uint64
}

func (seat *seat) hasAnswered(prompt *dealerv1.Prompt) bool {
	return seat.answer != nil && seat.answer.TurnId == prompt.GetTurnId()
}

// lose marks the seat as away, and returns the event that says so, once for each absence.
func (seat *seat) lose(reason dealerv1.Reason, message string) *dealerv1.Event {
	seat.state = away
	if !seat.lostAt.IsZero() {
		return nil
	}
	seat.lostAt = time.Now()
	if reason == dealerv1.Reason_REASON_UNSPECIFIED {
		reason = dealerv1.Reason_REASON_UNAVAILABLE
	}
	return seat.detached(&dealerv1.Detached{Reason: reason, Message: message, Rejoin: true})
}

func (seat *seat) detached(detached *dealerv1.Detached) *dealerv1.Event {
	return &dealerv1.Event{Seat: seat.number, Kind: &dealerv1.Event_Detached{Detached: detached}}
}

// interpret notes what an event means for its seat, and returns what the user should see now, if anything.
func (s *Session) interpret(event *dealerv1.Event) (*dealerv1.Event, error) {
	seat := s.seats[event.GetSeat()]
	if seat == nil {
		return nil, nil
	}
	switch kind := event.GetKind().(type) {
	case *dealerv1.Event_Prompt:
		if seat.leaving || seat.hasAnswered(kind.Prompt) {
			return nil, nil
		}
		seat.turn, seat.answer = kind.Prompt.GetTurnId(), nil
	case *dealerv1.Event_Settled:
		seat.settledRound, seat.openRound, seat.attempts = kind.Settled.GetResult().GetRound(), 0, 0
	case *dealerv1.Event_Match: // a wait for the other players is no failure
		s.served, s.attempts = true, 0
		if kind.Match.GetLeague() != "" && kind.Match.GetState() == dealerv1.MatchState_MATCH_STATE_OPEN {
			seat.queued, seat.attempts = true, 0 // The dealer holds each Join, and seats nobody between two of them.
			s.leaveQueue(seat)
		}
	case *dealerv1.Event_Snapshot:
		return nil, s.resume(seat, event)
	case *dealerv1.Event_Refusal:
		return s.refused(seat, event)
	case *dealerv1.Event_Detached:
		if kind.Detached.GetReason() == dealerv1.Reason_REASON_MATCH_WAITING {
			return s.awaitTable(seat, event)
		}
		if kind.Detached.GetRejoin() {
			return s.rejoinLater(seat, kind.Detached.GetReason(), kind.Detached.GetMessage()), nil
		}
		return nil, s.end(seat, event)
	}
	return event, nil
}

func (s *Session) refused(seat *seat, event *dealerv1.Event) (*dealerv1.Event, error) {
	refusal := event.GetRefusal()
	reason := refusal.GetReason()
	switch {
	case reason == dealerv1.Reason_REASON_NOT_JOINED:
		return nil, nil // the command crossed a Detached, and the next Snapshot decides whether to repeat it
	case seat.state == joining && refusal.GetTurnId() == 0:
		// After a restart, the limits may still count this seat's former self.
		if reason == dealerv1.Reason_REASON_UNAVAILABLE || reason == dealerv1.Reason_REASON_LIMIT_REACHED && seat.table != nil {
			return s.rejoinLater(seat, reason, refusal.GetMessage()), nil
		}
		return nil, s.end(seat, seat.detached(&dealerv1.Detached{Reason: reason, Message: refusal.GetMessage()}))
	case reason == dealerv1.Reason_REASON_STALE_TURN && seat.repeatedTurn != 0 && refusal.GetTurnId() == seat.repeatedTurn:
		seat.repeatedTurn = 0
		return nil, nil // the first copy got there after all
	case seat.answer != nil && refusal.GetTurnId() == seat.answer.TurnId:
		if seat.answer.GetBet() != nil {
			seat.openRound = 0
		}
		seat.answer = nil
	}
	return event, nil
}

// awaitTable passes on each word that a match has no table for the seat, since it also says that the dealer is there.
func (s *Session) awaitTable(seat *seat, event *dealerv1.Event) (*dealerv1.Event, error) {
	if seat.leaving { // there is no table to tell
		return nil, s.end(seat, seat.detached(&dealerv1.Detached{Reason: dealerv1.Reason_REASON_LEFT, Message: "you stopped waiting for the match"}))
	}
	s.rejoinLater(seat, event.GetDetached().GetReason(), event.GetDetached().GetMessage())
	return event, nil
}

// leaveQueue ends the wait of a seat that is leaving, before it is given a match to lose.
func (s *Session) leaveQueue(seat *seat) {
	if seat.leaving && seat.queued && seat.state == joining {
		seat.queued = false
		s.sendLeave(seat)
	}
}

func (s *Session) rejoinLater(seat *seat, reason dealerv1.Reason, message string) *dealerv1.Event {
	stream := s.stream
	time.AfterFunc(backoff(seat.attempts), func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.stream == stream && seat.state == away { // a new stream has sent every Join already
			s.sendJoin(seat)
		}
	})
	seat.attempts++
	return seat.lose(reason, message)
}

// end forgets a seat, after any result that it missed while it was away.
func (s *Session) end(seat *seat, detached *dealerv1.Event) error {
	if seat.state != seated && detached.GetDetached().GetReason() != dealerv1.Reason_REASON_BANNED {
		if err := s.settleMissed(seat, nil); err != nil {
			return err
		}
	}
	delete(s.seats, seat.number)
	s.made = append(s.made, detached)
	return nil
}

// resume takes up a seat from a Snapshot.
func (s *Session) resume(seat *seat, event *dealerv1.Event) error {
	snapshot := event.GetSnapshot()
	returning := seat.state != seated // otherwise the table was reset
	if returning {
		if err := s.settleMissed(seat, snapshot); err != nil {
			return err
		}
	}
	s.served, s.attempts = true, 0
	s.client.conn.reached.Store(true)

	prompt := snapshot.GetPrompt()
	lostAnswer := returning && seat.table.GetId() == snapshot.GetTable().GetId() && seat.hasAnswered(prompt)
	seat.state, seat.lostAt = seated, time.Time{}
	seat.table, seat.position, seat.turn = snapshot.GetTable(), snapshot.GetPosition(), prompt.GetTurnId()
	seat.settledRound, seat.openRound = snapshot.GetLastResult().GetRound(), 0
	if hasBet(snapshot) || lostAnswer && seat.answer.GetBet() != nil {
		seat.openRound = snapshot.GetPhase().GetRound()
	}
	if lostAnswer {
		seat.repeatedTurn = seat.turn
		s.send(seat.answer)
	} else {
		seat.answer = nil
	}
	if returning && seat.leaving {
		s.sendLeave(seat)
	}

	snapshot.Prompt = nil
	s.made = append(s.made, event)
	if prompt != nil {
		s.received = slices.Insert(s.received, 0, &dealerv1.Event{Seat: seat.number, Kind: &dealerv1.Event_Prompt{Prompt: prompt}})
	}
	return nil
}

func hasBet(snapshot *dealerv1.Snapshot) bool {
	return slices.ContainsFunc(snapshot.GetOccupants(), func(o *dealerv1.Occupant) bool {
		return o.GetPosition() == snapshot.GetPosition() && o.GetBetCents() > 0
	})
}
