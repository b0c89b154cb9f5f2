package bank

import (
	"context"
	"errors"
	"fmt"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// ErrWrongLedger means that waiting will not help: the ledger has other books or older ones, or refuses the token.
var ErrWrongLedger = errors.New("wrong ledger")

var errUnbound = errors.New("the ledger has not answered yet")

// Marks records which books the dealer belongs to.
type Marks interface {
	Ledger(ctx context.Context) (store.Mark, error)
	BindLedger(ctx context.Context, mark store.Mark) (store.Mark, error)
}

// Check asks the ledger which books it has, and fails with ErrWrongLedger unless they are the dealer's.
// A dealer that has no books yet takes these, if they are empty.
func (l *Ledger) Check(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	defer cancel()
	want := store.Mark{Sequence: l.Sequence()} // read first: the books only move forward
	info, err := l.client.GetInfo(ctx, &ledgerv1.GetInfoRequest{})
	if code := status.Code(err); code == codes.Unauthenticated || code == codes.PermissionDenied || code == codes.Unimplemented {
		return fmt.Errorf("%w: %s", ErrWrongLedger, status.Convert(err).Message())
	} else if err != nil {
		return fmt.Errorf("the ledger does not answer: %s", status.Convert(err).Message())
	}
	got := store.Mark{LedgerID: info.GetMark().GetLedgerId(), Sequence: info.GetMark().GetSequence()}
	if id := l.id.Load(); id != nil {
		if err := compare(got, store.Mark{LedgerID: *id, Sequence: want.Sequence}); err != nil {
			return err
		}
		return l.readHouse(ctx)
	}
	// Read after the books: a dealer on the same database binds it before it makes an entry.
	if want, err = l.marks.Ledger(ctx); err != nil {
		return err
	}
	if want.LedgerID == "" && got.Sequence > 0 && !l.Adopt {
		return fmt.Errorf("%w: its books have %d entries, but the dealer's database is missing or empty, so their players and open hands "+
			"would be lost. Put the dealer's database back, or restore both from one backup. To start afresh, move the ledger's away too; "+
			"to keep the books without their players, give --adopt-ledger", ErrWrongLedger, got.Sequence)
	}
	if want, err = l.marks.BindLedger(ctx, got); err != nil {
		return err
	}
	if got.LedgerID == want.LedgerID && got.Sequence < want.Sequence { // another dealer may have moved the mark since
		if info, err = l.client.GetInfo(ctx, &ledgerv1.GetInfoRequest{}); err != nil {
			return fmt.Errorf("the ledger does not answer: %s", status.Convert(err).Message())
		}
		got.Sequence = info.GetMark().GetSequence()
	}
	if err := compare(got, want); err != nil {
		return err
	}
	if err := l.readHouse(ctx); err != nil {
		return err
	}
	l.sequence.Store(got.Sequence)
	l.id.Store(&got.LedgerID)
	return nil
}

func compare(got, want store.Mark) error {
	if got.LedgerID != want.LedgerID {
		return fmt.Errorf("%w: this dealer's chips are in the books %s, and the ledger has the books %s",
			ErrWrongLedger, want.LedgerID, got.LedgerID)
	}
	if got.Sequence < want.Sequence {
		return fmt.Errorf("%w: its books end at entry %d, and this dealer has seen entry %d; restore both from one backup",
			ErrWrongLedger, got.Sequence, want.Sequence)
	}
	return nil
}

// Bound reports whether Check has ever succeeded.
func (l *Ledger) Bound() bool { return l.id.Load() != nil }

// Sequence returns how far the books have got, at least.
func (l *Ledger) Sequence() int64 { return l.sequence.Load() }
