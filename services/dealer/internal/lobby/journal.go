package lobby

import (
	"context"

	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// journal is a staked table's row, under the epoch at which it was taken.
type journal struct {
	store              store.Tables
	ledger             Ledger
	id, epoch, version int64
	rules              []byte
}

func (l *Lobby) journal(taken store.Table, rules []byte) *journal {
	return &journal{store: l.Store, ledger: l.Ledger, id: taken.ID, epoch: taken.Epoch, version: taken.Version, rules: rules}
}

func (*journal) Keeps() bool { return true }

func (j *journal) Write(ctx context.Context, write store.Write) error {
	write.Table, write.Epoch, write.Version = j.id, j.epoch, j.version
	write.Rules, write.LedgerSequence = j.rules, j.ledger.Sequence()
	j.version++
	return j.store.Write(ctx, write)
}

// forgetful is the journal of a practice table.
type forgetful struct{}

func (forgetful) Keeps() bool { return false }

func (forgetful) Write(context.Context, store.Write) error { return nil }

// listing is the journal of a named practice table, whose row only lets other dealers find and list it.
type listing struct {
	forgetful
	journal    *journal
	seatsTaken int
}

func (l *listing) Write(ctx context.Context, write store.Write) error {
	if write.Then != store.Hold {
		write.Then = store.Remove
	} else if write.SeatsTaken == l.seatsTaken {
		return nil
	}
	l.seatsTaken = write.SeatsTaken
	return l.journal.Write(ctx, write)
}
