// Package table sequences one table's commands and keeps its clocks. It takes bets, holds the shoe's secret and moves
// chips, and leaves the cards to a Game. It does not know which game it runs, or whether its Bank has real books.
//
// Invariants:
//   - One message is handled at a time, and only that handler touches the table's state.
//   - A change is journaled with its ledger operations, then answered by the ledger, and only then told to anyone.
//   - Settlements are sent only after every stake of the same change is accepted.
//   - After a failed write the table says nothing more. It ends, and is opened again from its journal.
//   - Table chips are in the journal alone: the Bank hears nothing of a seat that plays for them.
//   - A shoe's secret leaves the table only when no wager on it is open.
package table

import (
	"context"
	"errors"
	"fmt"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

const maxSeats = 7

// Journal keeps a table's last entry, and publishes its history.
type Journal interface {
	// Write returns once the write is on disk. The journal fills in the table, its epoch and version, and the rules.
	Write(ctx context.Context, write store.Write) error
	// Keeps reports whether entries are ever read again. If not, the table spares itself their encoding.
	Keeps() bool
}

// Bank moves chips. After an error the table calls again, with the same operations.
type Bank interface {
	// Apply answers each operation. A bank with no books of its own returns no answers, and the table's sums stand.
	Apply(ctx context.Context, operations []*ledgerv1.Operation) ([]*ledgerv1.Answer, error)
	// Balance returns what an account holds now. The table believes that it holds known.
	Balance(ctx context.Context, account string, known int64) (int64, error)
	// Staked returns what is on a wager, which is 0 unless it is open.
	Staked(ctx context.Context, wagerID []byte) (int64, error)
	// MaxPayout returns the most that a new wager may be able to win. It must not wait.
	MaxPayout() chips.Chips
}

// Meter is told what a table does.
type Meter interface {
	// Command is told when a command was submitted, once its events have been handed on.
	Command(arrived time.Time)
	// Round is told of a round's first bet. The round's ledger calls get the context, and the func is told how many
	// seats were paid.
	Round(ctx context.Context, tableID string, round uint64) (context.Context, func(paid int))
}

// Setup is the cards and chips that a table starts with.
type Setup struct {
	Game       games.Game
	Secret     func(shoeNumber uint64) shoe.Secret
	TakesSeeds bool
	Opening    chips.Chips // a new seat's balance, until the Bank says otherwise
	Unlimited  bool        // whether a seat may stake more than its balance

	// Where other tables deal the same cards, no secret is told before SecretUntil, and players get each result as
	// Conceal returns it. Both are unset at any other table.
	SecretUntil time.Time
	Conceal     func(*dealerv1.Result) *dealerv1.Result
}

// Config is all that tells one table from another.
type Config struct {
	Setup
	// Table is what clients are told. It gives the seats, the clocks and the kind of chips.
	Table   *dealerv1.Table
	Owner   string // the player or the app that made a named table
	Journal Journal
	Bank    Bank
	Meter   Meter
	Refill  chips.Chips // what a broke seat may ask for; 0 is nothing
	Refills Refills     // nil if there is no limit on their number
	Field   *Field      // nil where anybody may sit

	// AddSkill takes the grade of each paid round that was bet at a graded link. It must not wait, and may be nil.
	AddSkill func(playerID string, grade *dealerv1.Grade)
	// RankOpen puts an unfinished round on the boards. Its steps may be packed. It is nil at a table whose rounds are not ranked.
	RankOpen func(ctx context.Context, playerID string, round *dealerv1.Round) error

	// Reset returns a new Setup for a Restart command, or refuses it.
	Reset func(caller string, practice *dealerv1.Practice) (Setup, error)

	CloseWhenEmpty bool          // close when the last seat is freed
	Linger         time.Duration // how long to stay in memory with nobody attached and no clock running
	Inline         bool          // handle messages on the sender's goroutine; only if the Journal and the Bank never wait

	// Ended is called once, before anybody is detached. The error is nil if the table closed, went idle or drained.
	Ended func(err error)
}

// ErrEnded is what a call gets from a table that has closed or left memory. Open it again.
var ErrEnded = errors.New("the table has left memory")

// Fault is an error that trying again will not mend: a panic, an unreadable entry, or books that disagree.
type Fault struct{ error }

func faultf(format string, args ...any) error { return Fault{fmt.Errorf(format, args...)} }

// Table is one live table.
type Table struct {
	ctx   context.Context
	cfg   Config
	terms games.Terms
	mailbox
	clock

	state      *stored.State
	commitment *dealerv1.Shoe // of state.Shoe, once somebody has needed it
	change     change         // what the message in hand has done so far

	committed   []byte          // the State of the last write
	unpublished *stored.History // of the last write, whose operations were accepted
	pending     bool            // whether the journal's last entry still reads as unfinished
	reported    uint64          // the round that the Field knows to have begun

	links      [maxSeats]*Link // by position
	spectators []*Link
	heard      []*dealerv1.Event // scratch for deliver

	roundCtx context.Context // nil between rounds
	endRound func(paid int)
}

// Open starts a table from its journal's last entry, which is nil for a new table, and finishes any ledger work in it.
// When ctx ends, the table gives up whatever it is waiting for.
func Open(ctx context.Context, cfg Config, entry []byte) *Table {
	t := &Table{ctx: ctx, cfg: cfg, terms: cfg.Game.Terms()}
	t.bettingWindow = cfg.Table.GetSettings().GetBettingWindow().AsDuration()
	t.turnClock = cfg.Table.GetSettings().GetTurnClock().AsDuration()
	t.post(message{job: func() error { return t.recover(entry) }})
	return t
}

// Sync returns once history shows every round that a player has seen end here, and the boards have the open one.
func (t *Table) Sync() error { return t.call(t.publish) }

// Close finishes the open round as if the clocks had run out, frees the seats and removes the table.
func (t *Table) Close() error { return t.call(t.close) }

// CloseIfIdle is Close for a table where no round is open, and otherwise does nothing.
func (t *Table) CloseIfIdle() error {
	return t.call(func() error {
		if t.wagersOpen() {
			return nil
		}
		return t.close()
	})
}

func (t *Table) close() error {
	t.beginClosing()
	return t.commit()
}

func (t *Table) beginClosing() {
	t.state.Closing = true
	for _, seat := range t.state.Seats {
		seat.Leaving = true
	}
}

// Drain detaches everybody and leaves memory, for a dealer that is shutting down.
func (t *Table) Drain() error {
	return t.await(message{patient: true, job: func() error {
		then := store.Release
		if !t.deadline.IsZero() || t.waitsAlone() {
			then = store.Hold // a running clock needs a dealer, and a dead dealer's tables are recovered
		}
		return t.finish(then, refusal.Draining)
	}})
}

// Abandon makes the table end with no further write, for a dealer that may no longer hold it.
func (t *Table) Abandon() { t.post(message{job: func() error { return errAbandoned }}) }

var errAbandoned = fmt.Errorf("the lease lapsed: %w", store.ErrFenced)

var closed = refusal.New(dealerv1.Reason_REASON_TABLE_CLOSED, "the table was closed")

// Explain returns what players are told of the error that ended a table.
func Explain(err error) *refusal.Error {
	switch {
	case errors.As(err, new(Fault)):
		return refusal.New(dealerv1.Reason_REASON_TABLE_STOPPED,
			"the table met a fault and is stopped as it stood; its operator can see why, and close it, with `feltwire admin`")
	case errors.Is(err, errAbandoned):
		return refusal.New(dealerv1.Reason_REASON_TABLE_MOVED,
			"the dealer lost touch with its database; nothing is lost, and play resumes here or at another dealer")
	case errors.Is(err, store.ErrFenced):
		return refusal.Moved
	case errors.Is(err, context.Canceled):
		return refusal.Draining
	default:
		return refusal.From(err)
	}
}

// finish makes the table's last write and ends it.
func (t *Table) finish(then store.Then, why *refusal.Error) error {
	if err := t.write(then); err != nil {
		return err
	}
	t.end(nil, why)
	return nil
}

func (t *Table) end(err error, why *refusal.Error) {
	if t.timer != nil {
		t.timer.Stop()
	}
	t.closeRound(0)
	t.cfg.Ended(err)
	defer t.shut() // last, so that whoever waits on a Drop has had every event
	if err == nil {
		t.deliver(false)
	}
	for link := range t.everyone {
		link.Listener.End(why.Detached())
	}
	t.links, t.spectators = [maxSeats]*Link{}, nil
}
