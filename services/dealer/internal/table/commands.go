package table

import (
	"errors"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// obey carries out a seat's command, or tells the seat why not.
func (t *Table) obey(link *Link, command *dealerv1.Command) error {
	if !t.attached(link) {
		return nil
	}
	seat := t.seatAt(link.position)
	err := t.dispatch(link, seat, command)
	refused, ok := errors.AsType[*refusal.Error](err)
	if !ok {
		return err
	}
	t.tell(seat.Position, refused.Event(command.TurnId))
	if command.TurnId == seat.TurnId {
		link.asked = 0 // so the prompt follows the refusal
	}
	t.deliver(true)
	return nil
}

func (t *Table) dispatch(link *Link, seat *stored.Seat, command *dealerv1.Command) error {
	switch kind := command.Kind.(type) {
	case *dealerv1.Command_Leave:
		return t.leave(link, seat)
	case *dealerv1.Command_Restart:
		return t.reset(link, kind.Restart.GetPractice())
	case *dealerv1.Command_Back:
		return t.comeBack(seat)
	case nil:
		return refusal.BadRequest("the command is empty, or of a kind that this dealer does not know")
	}
	if seat.TurnId == 0 {
		return refusal.New(dealerv1.Reason_REASON_STALE_TURN, "turn %d is over, and this seat has no open prompt", command.TurnId)
	}
	if command.TurnId != seat.TurnId {
		return refusal.New(dealerv1.Reason_REASON_STALE_TURN, "turn %d is not open; the open prompt is turn %d", command.TurnId, seat.TurnId)
	}
	answer, took := t.answerBetting, t.clockUsed()
	if t.state.Playing {
		answer = t.answerTurn
	}
	if err := answer(seat, command); err != nil {
		return err
	}
	t.notePresent(seat)
	t.countAnswer(seat, took)
	t.change.turnID = command.TurnId
	return t.commit()
}

// reset starts the table afresh with the same seats. Rounds and turns go on counting, so that no client mistakes a new
// one for one that it has seen.
func (t *Table) reset(link *Link, practice *dealerv1.Practice) error {
	setup, err := t.cfg.Reset(link.Caller, practice)
	if err != nil {
		return err
	}
	t.cfg.Setup = setup
	t.closeRound(0)
	old := t.state
	t.state = &stored.State{Round: old.Round, LastTurnId: old.LastTurnId, Paused: old.Paused, Exclusions: old.Exclusions}
	if old.Playing {
		t.state.Round++
	}
	t.newShoe(1)
	for _, was := range old.Seats {
		seat := &stored.Seat{Position: was.Position, PlayerId: was.PlayerId, Key: was.Key, Name: was.Name, Leaving: was.Leaving}
		if err := t.fund(seat); err != nil {
			return faultf("funding a seat after a reset: %v", err)
		}
		t.state.Seats = append(t.state.Seats, seat)
	}
	t.openBetting()
	t.change.afresh = true
	return t.commit()
}
