// Package bank is where a table's chips are: in the ledger, reached over gRPC in batches, or in memory for practice.
package bank

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/trace"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/batch"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// callLimit is above the time that the connection takes to pass over a frozen ledger to the next.
const callLimit = 5 * time.Second

// repeatWithin is above a table's longest wait between attempts.
const repeatWithin = 2 * time.Second

var limits = batch.Limits{Batch: 2048, Queue: 1 << 20}

// ErrWrongLedger means that waiting will not help: the ledger has other books or older ones, or refuses the token.
var ErrWrongLedger = errors.New("wrong ledger")

var errUnbound = errors.New("the ledger has not answered yet")

// Marks records which books the dealer belongs to.
type Marks interface {
	BindLedger(ctx context.Context, mark store.Mark) (store.Mark, error)
}

// Ledger is the bank of staked tables. It refuses every call until Check has succeeded once.
type Ledger struct {
	client     ledgerv1.LedgerServiceClient
	marks      Marks
	batchSizes prometheus.Observer
	operations *batch.Batcher[traced, *ledgerv1.Answer]
	balances   *batch.Batcher[string, int64]

	id       atomic.Pointer[string]
	sequence atomic.Int64 // the highest that an answer has shown

	mu         sync.Mutex
	unanswered time.Time // when the oldest call that has had no answer was first sent
	givenUpAt  time.Time // when it counts as given up, unless it is sent again; zero during a call
}

type traced struct {
	operation *ledgerv1.Operation
	span      trace.Span
}

// NewLedger starts a client. Close it when done.
func NewLedger(client ledgerv1.LedgerServiceClient, marks Marks, batchSizes prometheus.Observer) *Ledger {
	l := &Ledger{client: client, marks: marks, batchSizes: batchSizes}
	l.operations, l.balances = batch.New(limits, l.apply), batch.New(limits, l.read)
	return l
}

// Close fails the calls that are waiting.
func (l *Ledger) Close() {
	l.operations.Close()
	l.balances.Close()
}

// Check asks the ledger which books it has, and fails with ErrWrongLedger unless they are the dealer's.
// A dealer that has no books yet takes these.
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
		return compare(got, store.Mark{LedgerID: *id, Sequence: want.Sequence})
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

// Unanswered returns the age of the oldest call that the ledger has not answered, or 0.
func (l *Ledger) Unanswered() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.waiting() {
		return 0
	}
	return time.Since(l.unanswered)
}

// waiting is false once nobody repeats a failed call, or an idle dealer would look unhealthy for ever.
func (l *Ledger) waiting() bool {
	return !l.unanswered.IsZero() && (l.givenUpAt.IsZero() || time.Now().Before(l.givenUpAt))
}

// attempt notes that a call begins. The func is told how it ended.
func (l *Ledger) attempt() func(error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.waiting() {
		l.unanswered = time.Now()
	}
	l.givenUpAt = time.Time{}
	return func(err error) {
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.givenUpAt = time.Now().Add(repeatWithin); err == nil {
			l.unanswered = time.Time{}
		}
	}
}

// Apply makes one attempt. After an error the operations may or may not have happened.
func (l *Ledger) Apply(ctx context.Context, operations []*ledgerv1.Operation) ([]*ledgerv1.Answer, error) {
	items := make([]traced, len(operations))
	for i, operation := range operations {
		items[i] = traced{operation, trace.SpanFromContext(ctx)}
	}
	return l.operations.Do(ctx, items...)
}

// Balance returns what an account holds.
func (l *Ledger) Balance(ctx context.Context, account string, _ int64) (int64, error) {
	balances, err := l.balances.Do(ctx, account)
	if err != nil {
		return 0, err
	}
	return balances[0], nil
}

func (l *Ledger) apply(ctx context.Context, items []traced) (_ []*ledgerv1.Answer, err error) {
	ended := l.attempt()
	defer func() { ended(err) }()
	id := l.id.Load()
	if id == nil {
		return nil, errUnbound
	}
	request := &ledgerv1.ApplyRequest{
		Operations: make([]*ledgerv1.Operation, len(items)),
		Require:    &ledgerv1.Mark{LedgerId: *id, Sequence: l.Sequence()},
	}
	for i, item := range items {
		request.Operations[i] = item.operation
	}
	l.batchSizes.Observe(float64(len(items)))

	ctx, span := startSpan(ctx, items)
	defer span.End()
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	defer cancel()
	response, err := l.client.Apply(ctx, request)
	if err != nil {
		return nil, err
	}
	if len(response.Answers) != len(items) {
		return nil, fmt.Errorf("the ledger gave %d answers to %d operations", len(response.Answers), len(items))
	}
	l.sequence.Store(response.GetMark().GetSequence())
	return response.Answers, nil
}

// startSpan puts a batch under the first traced round in it, with links to the others.
func startSpan(ctx context.Context, items []traced) (context.Context, trace.Span) {
	var links []trace.Link
	for _, item := range items {
		if round := item.span.SpanContext(); round.IsSampled() {
			links = append(links, trace.Link{SpanContext: round})
		}
	}
	if len(links) == 0 {
		return ctx, trace.SpanFromContext(ctx)
	}
	ctx = trace.ContextWithSpanContext(ctx, links[0].SpanContext)
	return otel.Tracer("feltwire/dealer").Start(ctx, "ledger batch", trace.WithLinks(links[1:]...))
}

func (l *Ledger) read(ctx context.Context, accounts []string) ([]int64, error) {
	if !l.Bound() {
		return nil, errUnbound
	}
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	defer cancel()
	response, err := l.client.GetBalances(ctx, &ledgerv1.GetBalancesRequest{Accounts: accounts})
	if err == nil && len(response.BalancesCents) != len(accounts) {
		err = fmt.Errorf("the ledger gave %d balances for %d accounts", len(response.BalancesCents), len(accounts))
	}
	return response.GetBalancesCents(), err
}
