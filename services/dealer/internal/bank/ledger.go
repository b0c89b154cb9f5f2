// Package bank is where a table's chips are: in the ledger, reached over gRPC in batches, or in memory for practice.
package bank

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"go.opentelemetry.io/otel/trace"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/batch"
)

// callLimit is above the time that the connection takes to pass over a frozen ledger to the next.
const callLimit = 5 * time.Second

var limits = batch.Limits{Batch: 2048, Queue: 1 << 20}

// Ledger is the bank of staked tables. It refuses every call until Check has succeeded once.
type Ledger struct {
	// Adopt lets a dealer that has no books yet take ones that are in use. Set it before Check.
	Adopt bool

	client     ledgerv1.LedgerServiceClient
	marks      Marks
	batchSizes prometheus.Observer
	operations *batch.Batcher[traced, result[*ledgerv1.Answer]]
	balances   *batch.Batcher[string, result[int64]]

	id         atomic.Pointer[string]
	sequence   atomic.Int64 // the highest that an answer has shown
	houseCents atomic.Int64 // the lower of the balances from which the house pays wagers, as of the last Check

	delay
}

// NewLedger starts a client. Close it when done.
func NewLedger(client ledgerv1.LedgerServiceClient, marks Marks, batchSizes prometheus.Observer) *Ledger {
	l := &Ledger{client: client, marks: marks, batchSizes: batchSizes}
	l.operations, l.balances = batch.New(limits, isolating(l.apply)), batch.New(limits, isolating(l.read))
	return l
}

// SpaceCalls sets the least time between the starts of two calls that move chips.
func (l *Ledger) SpaceCalls(least time.Duration) { l.operations.Space(least) }

// Close fails the calls that are waiting.
func (l *Ledger) Close() {
	l.operations.Close()
	l.balances.Close()
}

// Apply makes one attempt. After an error the operations may or may not have happened. If the ledger found one
// malformed, the others have.
func (l *Ledger) Apply(ctx context.Context, operations []*ledgerv1.Operation) ([]*ledgerv1.Answer, error) {
	items := make([]traced, len(operations))
	for i, operation := range operations {
		items[i] = traced{operation, trace.SpanFromContext(ctx)}
	}
	return valuesOf(l.operations.Do(ctx, items...))
}

// Balance returns what an account holds.
func (l *Ledger) Balance(ctx context.Context, account string, _ int64) (int64, error) {
	balances, err := valuesOf(l.balances.Do(ctx, account))
	if err != nil {
		return 0, err
	}
	return balances[0], nil
}

// Balances returns what each account holds.
func (l *Ledger) Balances(ctx context.Context, accounts []string) ([]int64, error) {
	if len(accounts) == 0 {
		return nil, nil
	}
	return valuesOf(l.balances.Do(ctx, accounts...))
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
