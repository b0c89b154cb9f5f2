package table

import (
	"context"
	"slices"
	"sync/atomic"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

const (
	maxSpectators = 256
	maxTimeouts   = 3
	spectating    = -1
)

// Listener is the client's end of a Link. Neither method may wait.
type Listener interface {
	// Hear gets events in order. It may keep each one's Kind, which never changes, but not the events themselves.
	Hear(events []*dealerv1.Event)
	// End gets the last event. A link that is dropped gets none.
	End(detached *dealerv1.Event)
}

// Link attaches one client to a seat, or to the table as a spectator.
type Link struct {
	Listener            Listener
	PlayerID, Key, Name string
	Caller              string // the player, or the app that acts for them
	PromptsOnly         bool
	WithTally           bool
	Graded              bool
	Bot                 bool
	MayControl          bool            // the caller owns the table
	OneTurn             bool            // the client is attached only for the length of one call
	HungUp              <-chan struct{} // closed once the client has gone; may be nil
	ClientID            uint64          // with Attempt, orders one client's joins; may be 0
	Attempt             uint32

	waiting  atomic.Int32
	position int32
	asked    uint64 // the turn id of the last prompt sent
	noRefill uint64 // the turn id of a prompt that follows a refused refill, and so offers none
	balance  int64  // the last balance sent
}

// Account returns the ledger account of a player.
func Account(playerID string) string { return "player/" + playerID }

// Join seats a player, or returns them to their seat, and sends the snapshot.
func (t *Table) Join(link *Link) error {
	return t.call(func() error {
		select {
		case <-link.HungUp: // the client may be back already, and must not be taken over by its former self
			return left
		default:
		}
		if t.state.Closing {
			return closed
		}
		if slices.ContainsFunc(t.links[:], link.precedes) {
			return takenOver
		}
		seat, err := t.takeSeat(link)
		if err != nil {
			return err
		}
		if t.seatAt(seat.Position) != seat { // freed as its round played out, so the caller starts again
			return seatFreed
		}
		if old := t.links[seat.Position]; old != nil {
			old.Listener.End(takenOver.Detached())
		}
		link.position = seat.Position
		t.links[seat.Position] = link
		t.windAndTell(spectating) // The player may now be waiting alone.
		t.sendSnapshot(link)
		t.deliver(true)
		return nil
	})
}

var (
	seatFreed = refusal.New(dealerv1.Reason_REASON_UNAVAILABLE, "the seat was freed just now; join again")
	takenOver = refusal.New(dealerv1.Reason_REASON_TAKEN_OVER, "another stream has joined this seat")
)

// precedes reports whether the same client has since asked for the same seat again, by another link.
func (l *Link) precedes(other *Link) bool {
	return other != nil && l.ClientID != 0 && l.ClientID == other.ClientID && l.Attempt < other.Attempt &&
		l.PlayerID == other.PlayerID && l.Key == other.Key
}

func (t *Table) takeSeat(link *Link) (*stored.Seat, error) {
	at := slices.IndexFunc(t.state.Seats, func(s *stored.Seat) bool { return s.PlayerId == link.PlayerID && s.Key == link.Key })
	if at < 0 || t.state.Seats[at].Leaving {
		if err := t.checkExclusions(link.PlayerID); err != nil {
			return nil, err
		}
	}
	if at < 0 {
		return t.addSeat(link)
	}
	seat := t.state.Seats[at]
	_ = t.refresh(seat) // its clock runs, so it gets its seat back even while the ledger is away
	renamed := seat.Name != link.Name
	if renamed {
		seat.Name = link.Name
		t.tellOccupant(seat)
	}
	if seat.Leaving || isIdle(seat) || renamed || t.movesItself() {
		seat.Leaving = false
		t.notePresent(seat)
		return seat, t.commit()
	}
	return seat, nil
}

func (t *Table) addSeat(link *Link) (*stored.Seat, error) {
	position := int32(0)
	for t.seatAt(position) != nil {
		position++
	}
	if seats := t.cfg.Table.Settings.Seats; position >= seats {
		if idle := t.longestIdle(); idle != nil {
			return t.replaceSeat(idle, link)
		}
		return nil, refusal.New(dealerv1.Reason_REASON_TABLE_FULL, "table %q is full: its limit of seats is %d", t.cfg.Table.Name, seats)
	}
	seat := &stored.Seat{Position: position, PlayerId: link.PlayerID, Key: link.Key, Name: link.Name}
	if err := t.fund(seat); err != nil {
		return nil, err
	}
	t.change.newPhase = t.waitsAlone()                                // Both seats then get the whole window.
	t.state.Seats = slices.Insert(t.state.Seats, int(position), seat) // every lower position is taken
	t.tellOccupant(seat)
	if len(t.state.Seats) == 1 {
		t.openBetting()
	} else if !t.state.Playing {
		t.openTurn(seat)
	}
	return seat, t.commit()
}

// fund gives a new seat its account.
func (t *Table) fund(seat *stored.Seat) error {
	if t.terms.Bankroll > 0 {
		t.startRun(seat)
		return nil
	}
	if t.cfg.Table.TableChips {
		seat.TableChips, seat.BalanceCents = true, int64(t.tableStack())
		return nil
	}
	seat.Account, seat.BalanceCents = Account(seat.PlayerId), int64(t.cfg.Opening)
	return t.refresh(seat)
}

// refresh reads a seat's balance, which the player's other seats and the operator can change.
func (t *Table) refresh(seat *stored.Seat) error {
	if seat.TableChips {
		return nil
	}
	balance, err := t.cfg.Bank.Balance(t.ctx, seat.Account, seat.BalanceCents)
	if err != nil {
		return refusal.LedgerAway
	}
	seat.BalanceCents = balance
	return nil
}

// Watch adds a spectator, and sends the snapshot.
func (t *Table) Watch(link *Link) error {
	return t.call(func() error {
		if len(t.spectators) >= maxSpectators {
			return refusal.Limit("the table has %d spectators", maxSpectators)
		}
		if err := t.flush(); err != nil { // a new table's commitment is not yet on disk
			return err
		}
		t.tellAudience(len(t.spectators) + 1)
		t.deliver(true)
		link.position = spectating
		t.spectators = append(t.spectators, link)
		t.sendSnapshot(link)
		return nil
	})
}

// Drop detaches a link whose client has gone, after the commands that it has sent. The seat stays.
// Calling wait returns once that is done, or the table has ended, or ctx has.
func (t *Table) Drop(link *Link) (wait func(ctx context.Context)) {
	done := make(chan error, 1)
	t.post(message{reply: done, patient: true, job: func() error {
		if t.attached(link) {
			t.links[link.position] = nil
			t.windAndTell(spectating) // A seat that waited alone now needs a clock to free it.
		} else if at := slices.Index(t.spectators, link); at >= 0 {
			t.spectators = slices.Delete(t.spectators, at, at+1)
			t.tellAudience(len(t.spectators))
		}
		t.deliver(true)
		if t.unpublished == nil { // The client may read its history next, but needs nothing else that a flush would write.
			return nil
		}
		return t.flush()
	}})
	return func(ctx context.Context) {
		select {
		case <-done: //nolint:errcheck // a table that fails has let go of the link too
		case <-ctx.Done():
		}
	}
}

func (t *Table) attached(link *Link) bool {
	return link.position != spectating && t.links[link.position] == link
}

func (t *Table) leave(link *Link, seat *stored.Seat) error {
	unfinished := dealtIn(seat) && !t.holdsDeal() || seat.Challenge == dealerv1.Challenge_CHALLENGE_OPEN
	if t.turnClock > 0 || !unfinished {
		seat.Leaving, seat.Timeouts, seat.Delays = true, 0, 0
	} else if !t.wagersOpen() && t.state.Shoe.Shuffled {
		t.retireShoe()
	}
	if err := t.commit(); err != nil || !t.attached(link) {
		return err
	}
	if err := t.publish(); err != nil {
		return err
	}
	t.links[link.position] = nil
	link.Listener.End(left.Detached())
	return nil
}

var (
	left     = refusal.New(dealerv1.Reason_REASON_LEFT, "you left the table")
	timedOut = refusal.New(dealerv1.Reason_REASON_TIMED_OUT, "the clock ran out %d times in a row, so the seat was freed", maxTimeouts)
)

// freeSeats frees those that are leaving and have no open wager.
func (t *Table) freeSeats() {
	if t.fixed() {
		t.detachIdleSeats()
		return
	}
	before := len(t.state.Seats)
	t.state.Seats = slices.DeleteFunc(t.state.Seats, func(seat *stored.Seat) bool {
		if seat.Leaving && t.holdsDeal() { // Otherwise the owner could keep the stake for ever.
			t.returnBet(seat)
		}
		if !seat.Leaving || dealtIn(seat) {
			return false
		}
		why := left
		switch {
		case t.cfg.Field != nil:
			why = t.cfg.Field.Closed
		case t.state.Closing:
			why = closed
		case isIdle(seat):
			why = timedOut
		}
		t.tell(everybody, &dealerv1.Event{Kind: &dealerv1.Event_Vacated{Vacated: &dealerv1.Vacated{Position: seat.Position}}})
		t.change.freed = append(t.change.freed, freed{seat.Position, why})
		return true
	})
	if before > 0 && len(t.state.Seats) == 0 {
		t.state.Closing = t.state.Closing || t.cfg.CloseWhenEmpty
		if t.state.Shoe.Shuffled {
			t.retireShoe()
		}
	}
}

func (t *Table) seatAt(position int32) *stored.Seat {
	for _, seat := range t.state.Seats {
		if seat.Position == position {
			return seat
		}
	}
	return nil
}

func (t *Table) wagersOpen() bool {
	return slices.ContainsFunc(t.state.Seats, dealtIn)
}

// noLimit is more than any round can stake.
const noLimit = chips.Chips(1) << 60

func (t *Table) unlimited() bool { return t.cfg.Unlimited && t.terms.Bankroll == 0 }

// funds returns what a seat can still stake.
func (t *Table) funds(seat *stored.Seat) chips.Chips {
	if t.unlimited() {
		return noLimit
	}
	return chips.Chips(seat.BalanceCents)
}
