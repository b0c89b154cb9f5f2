package table

import (
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

const entryFormat = 1

// change is what one command has done in memory, and nobody has yet been told.
type change struct {
	operations []*ledgerv1.Operation
	payees     []*stored.Seat // one for each operation
	history    *stored.History
	notices    []notice
	paid       []paid
	freed      []freed
	turnID     uint64 // that the command quoted
	newPhase   bool   // betting opened or the turn passed, so the clock restarts
	expired    bool   // the clock ran out
	afresh     bool   // everybody gets a snapshot in place of the notices

	pauseSwitched bool // the owner paused or resumed the table
}

type paid struct {
	seat    *stored.Seat
	settled *dealerv1.Settled
	graded  bool
}

type freed struct {
	position int32
	why      *refusal.Error
}

// clear keeps the memory, but for the operations: a bank may still be reading those of a call that timed out.
func (c *change) clear() {
	clear(c.notices)
	*c = change{payees: c.payees[:0], notices: c.notices[:0], paid: c.paid[:0]}
}

func (t *Table) history() *stored.History {
	if t.change.history == nil {
		t.change.history = &stored.History{}
	}
	return t.change.history
}

// commit makes the change in hand durable and known, and then each move that follows with nobody asked.
func (t *Table) commit() error {
	for {
		t.proceed()
		if err := t.persist(); err != nil {
			return err
		}
		if t.state.Closing && len(t.state.Seats) == 0 {
			if t.cfg.Field != nil {
				return t.finish(store.Remove, t.cfg.Field.Closed)
			}
			return t.finish(store.Remove, closed)
		}
		if len(t.change.freed) > 0 { // whoever is told that they have left finds their history whole
			if err := t.flush(); err != nil {
				return err
			}
		}
		if t.owesReport() { // the next change begins with what comes of it
			t.deliver(false)
			if err := t.report(); err != nil {
				return err
			}
			continue
		}
		if t.owesChangeOfChips() {
			newPhase := t.change.newPhase
			t.deliver(false)
			t.change.newPhase = newPhase
			if err := t.changeChips(); err != nil {
				return err
			}
			continue
		}
		t.windAndTell(everybody)
		t.noteUnranked()
		again := t.movesItself()
		t.deliver(!again)
		if !again {
			return nil
		}
		t.moveByDefault(t.turn())
	}
}

// proceed does what the state now calls for, within the same change.
func (t *Table) proceed() {
	t.freeSeats()
	t.passOverAway()
	t.closeBetting()
	t.freeSeats() // the deal may have ended the round
	if t.state.Shoe.Exposed && !t.wagersOpen() {
		t.retireShoe()
	}
}

// persist journals the change, and has the ledger answer it.
func (t *Table) persist() error {
	undo := t.committed
	if err := t.write(store.Hold); err != nil {
		return err
	}
	return t.complete(undo)
}

// complete finishes the change that the journal holds.
func (t *Table) complete(undo []byte) error {
	refused, err := t.sendPayments()
	if err != nil {
		return err
	}
	if refused != nil {
		return t.cancel(undo, refused)
	}
	t.unpublished = t.change.history
	t.change.operations, t.change.history = nil, nil
	if paid := t.change.paid; len(paid) > 0 {
		for _, p := range paid {
			p.settled.Purse = t.purse(p.seat)
			t.addToSkill(p)
		}
		t.closeRound(len(paid))
	}
	return nil
}

// cancel takes back a command whose stake the ledger refused. Nobody has seen its cards, so they are dealt again.
func (t *Table) cancel(undo []byte, refused *declined) error {
	turnID, endedRound := t.change.turnID, t.refusable() < len(t.change.operations)
	for i, operation := range t.change.operations {
		t.change.payees[i].BalanceCents -= operation.GetSettle().GetPayoutCents()
	}
	known := t.state.Seats // whose balances may be fresher than the journal's
	t.change.clear()
	if err := t.restore(undo); err != nil {
		return err
	}
	for _, was := range known {
		if !was.TableChips {
			t.seatAt(was.Position).BalanceCents = was.BalanceCents
		}
	}
	seat := t.seatAt(refused.position)
	t.setBalance(seat, refused.answer.BalanceCents)
	t.openTurn(seat)
	var why *refusal.Error
	switch refused.answer.Status {
	case ledgerv1.Status_STATUS_INSUFFICIENT_CHIPS:
		why = unaffordable(seat)
	case ledgerv1.Status_STATUS_NOT_BELOW:
		why = t.refuseRefill(seat)
	default:
		// A round that one command both began and ended may have been paid and seen, with every trace pruned since.
		why, t.state.Shoe.Exposed = lapsed, t.state.Shoe.Exposed || endedRound
	}
	t.tell(seat.Position, why.Event(turnID))
	if err := t.write(store.Hold); err != nil {
		return err
	}
	if refused.answer.Status == ledgerv1.Status_STATUS_NOT_BELOW && t.cfg.Refills != nil {
		t.cfg.Refills.Return(t.ctx, seat.PlayerId) // This follows the write, so that no recovery repeats it.
	}
	return nil
}

// flush records that the last entry was answered, and publishes its history, if no later command has done so.
func (t *Table) flush() error {
	if !t.pending {
		return nil
	}
	return t.write(store.Hold)
}

// write replaces the journal's entry with the state and the change in hand. In the same step it publishes the history
// of the entry before, which is how the journal learns that that one was answered.
func (t *Table) write(then store.Then) error {
	write := store.Write{SeatsTaken: len(t.state.Seats), Then: then}
	keeps := t.cfg.Journal.Keeps()
	if keeps {
		entry := &stored.Entry{Format: entryFormat, Operations: t.change.operations, History: t.change.history}
		for i := range t.change.operations {
			entry.Positions = append(entry.Positions, t.change.payees[i].Position)
		}
		if t.refusable() > 0 {
			entry.Undo = t.committed
		}
		t.noteDeadline()
		t.committed = t.encodeState()
		entry.State = t.committed
		write.Entry, write.History = encode(entry), t.unpublished
	}
	if err := t.cfg.Journal.Write(t.ctx, write); err != nil {
		return fmt.Errorf("writing the journal: %w", err)
	}
	t.unpublished = nil
	t.pending = keeps && (len(t.change.operations) > 0 || t.change.history != nil)
	if t.change.history != nil {
		t.flushAt = time.Now().Add(publishDelay)
	} else if t.pending {
		t.flushAt = time.Now().Add(flushDelay)
	}
	return nil
}

func (t *Table) encodeState() []byte {
	t.state.Game = t.cfg.Game.Checkpoint()
	return encode(t.state)
}

func encode(message proto.Message) []byte { return encoded(proto.Marshal(message)) }

// encoded takes the result of encoding. Only a string that is not UTF-8 fails, and each of these came from protobuf.
func encoded[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

// recover starts the table from its last entry, and repeats the ledger work in it.
func (t *Table) recover(last []byte) error {
	if last == nil {
		t.state = &stored.State{Round: 1}
		t.newShoe(1)
		if field := t.cfg.Field; field != nil {
			t.state.Seats, t.state.Round = field.Seats, field.Round
			return t.commit()
		}
		if t.cfg.Journal.Keeps() {
			t.committed, t.pending, t.flushAt = t.encodeState(), true, time.Now().Add(flushDelay)
		}
		return nil
	}
	entry, err := decodeEntry(last)
	if err != nil {
		return err
	}
	if err := t.restore(entry.State); err != nil {
		return err
	}
	t.change.operations, t.change.history = entry.Operations, entry.History
	for _, position := range entry.Positions {
		seat := t.seatAt(position)
		if seat == nil { // paid and freed in one change
			seat = &stored.Seat{Position: position}
		}
		t.change.payees = append(t.change.payees, seat)
	}
	if err := t.complete(entry.Undo); err != nil {
		return err
	}
	t.change.clear()
	return t.commit()
}

func decodeEntry(last []byte) (*stored.Entry, error) {
	entry := &stored.Entry{}
	if err := proto.Unmarshal(last, entry); err != nil {
		return nil, faultf("reading the journal: %w", err)
	}
	if entry.Format != entryFormat {
		return nil, faultf("the journal's entry has format %d, and this version reads %d", entry.Format, entryFormat)
	}
	for i, earlier := range entry.History.GetRounds() {
		if earlier.Round != nil {
			entry.History.Rounds[i] = encoded(store.EncodeRound(earlier.PlayerId, earlier.Round))
		}
	}
	return entry, nil
}

func (t *Table) restore(committed []byte) error {
	state := &stored.State{}
	if err := proto.Unmarshal(committed, state); err != nil {
		return faultf("reading the table's state: %w", err)
	}
	if algorithm := state.GetShoe().GetAlgorithm(); algorithm != shoe.Algorithm {
		return faultf("the live shoe has shuffle %d, and this version deals %d", algorithm, shoe.Algorithm)
	}
	t.state, t.committed, t.commitment = state, committed, nil
	if err := t.cfg.Game.Restore(t.shoeKey(), state.Game); err != nil {
		return faultf("reading the game's checkpoint: %w", err)
	}
	return nil
}

// Expose marks the live shoe of a journal entry as one whose later cards players may know.
// The table retires it as soon as no wager on it is open.
func Expose(last []byte) ([]byte, error) {
	entry, err := decodeEntry(last)
	if err != nil {
		return nil, err
	}
	for _, field := range []*[]byte{&entry.State, &entry.Undo} {
		state := &stored.State{}
		if err := proto.Unmarshal(*field, state); err != nil {
			return nil, err
		}
		if state.Shoe != nil {
			state.Shoe.Exposed = true
			*field = encode(state)
		}
	}
	return encode(entry), nil
}
