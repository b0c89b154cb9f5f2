package api

import (
	"context"
	"errors"
	"fmt"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/trace"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/services/ledger/internal/book"
	"github.com/feltwire/feltwire/services/ledger/internal/store"
)

// Apply implements LedgerService.
func (s *Server) Apply(ctx context.Context, request *ledgerv1.ApplyRequest) (*ledgerv1.ApplyResponse, error) {
	caller := callerOf(ctx)
	if s.passive {
		return nil, refuse(ledgerv1.Reason_REASON_NOT_ALLOWED, "this ledger is passive, and moves no chips")
	}
	required := book.Mark{LedgerID: request.GetRequire().GetLedgerId(), Sequence: request.GetRequire().GetSequence()}
	requests, err := readOperations(request.GetOperations(), caller, required)
	if err != nil {
		return nil, err
	}
	if len(requests) == 0 {
		return s.applyNothing(ctx, required)
	}
	if span := trace.SpanFromContext(ctx); span.IsRecording() {
		span.SetAttributes(attribute.String("ledger.caller", caller.Name), attribute.Int("ledger.operations", len(requests)))
	}
	results, err := s.writer.Do(ctx, requests...)
	if err != nil {
		return nil, failure(ctx, err)
	}
	if err := checkMark(results[0].Mark, required); err != nil {
		return nil, err
	}
	answers := make([]ledgerv1.Answer, len(results))
	response := &ledgerv1.ApplyResponse{Answers: make([]*ledgerv1.Answer, len(results)), Mark: markProto(results[0].Mark)}
	for i := range results {
		answers[i].Status, answers[i].BalanceCents = results[i].Status, results[i].Balance
		response.Answers[i] = &answers[i]
	}
	return response, nil
}

func (s *Server) applyNothing(ctx context.Context, required book.Mark) (*ledgerv1.ApplyResponse, error) {
	head, err := s.store.Head(ctx)
	if err != nil {
		return nil, failure(ctx, err)
	}
	if err := checkMark(head.Mark(), required); err != nil {
		return nil, err
	}
	return &ledgerv1.ApplyResponse{Mark: markProto(head.Mark())}, nil
}

func (s *Server) commit(ctx context.Context, requests []book.Request) ([]book.Result, error) {
	now := time.Now()
	results, err := s.store.Apply(ctx, requests, now)
	if err != nil {
		s.metrics.failures.Inc()
		return nil, err
	}
	s.metrics.observe(results, time.Since(now))
	return results, nil
}

func readOperations(operations []*ledgerv1.Operation, caller store.Caller, required book.Mark) ([]book.Request, error) {
	if len(operations) > maxPerCall {
		return nil, badRequest("a call takes up to %d operations, not %d", maxPerCall, len(operations))
	}
	requests := make([]book.Request, len(operations))
	for i, operation := range operations {
		request := &requests[i]
		request.Caller, request.Require = caller.ID, required
		request.CountOpenWagers = operation.GetTransfer().GetCountOpenWagers()
		if err := readOperation(operation, &request.Operation); err != nil {
			return nil, badRequest("operations[%d]: %v", i, err)
		}
		scope := ledgerv1.Scope_SCOPE_WAGER
		if request.Kind == book.Transfer {
			scope = ledgerv1.Scope_SCOPE_GRANT
		} else if request.Kind == book.Charge && checkScope(caller, scope) != nil { // a wager can take chips anyway
			scope = ledgerv1.Scope_SCOPE_CHARGE
		}
		if err := checkScope(caller, scope); err != nil {
			return nil, err
		}
	}
	return requests, nil
}

func readOperation(from *ledgerv1.Operation, op *book.Operation) (err error) {
	if op.ID, err = readID("id", from.GetId()); err != nil {
		return err
	}
	op.Reference = from.GetReference()
	switch kind := from.GetKind().(type) {
	case *ledgerv1.Operation_Stake:
		op.Kind, op.Account, op.Amount = book.Stake, kind.Stake.GetAccount(), kind.Stake.GetAmountCents()
		op.Wager, err = readID("wager_id", kind.Stake.GetWagerId())
	case *ledgerv1.Operation_Settle:
		op.Kind, op.Staked, op.Amount = book.Settle, kind.Settle.GetStakedCents(), kind.Settle.GetPayoutCents()
		op.Wager, err = readID("wager_id", kind.Settle.GetWagerId())
	case *ledgerv1.Operation_Transfer:
		op.Kind, op.Account, op.Amount = book.Transfer, kind.Transfer.GetAccount(), kind.Transfer.GetAmountCents()
		if below := kind.Transfer.OnlyBelowCents; below != nil {
			op.Below, err = *below, book.CheckAmount("only_below_cents", *below, 1)
		}
	case *ledgerv1.Operation_Charge:
		op.Kind, op.Account, op.Amount = book.Charge, kind.Charge.GetAccount(), kind.Charge.GetAmountCents()
	default:
		err = errors.New("it is no stake, settle, transfer or charge")
	}
	if err != nil {
		return err
	}
	return op.Check()
}

func readID(field string, bytes []byte) (id book.ID, err error) {
	if len(bytes) != len(id) {
		return id, fmt.Errorf("%s has %d bytes, and needs %d that begin with the time, as a UUIDv7 does", field, len(bytes), len(id))
	}
	return book.ID(bytes), nil
}

func markProto(mark book.Mark) *ledgerv1.Mark {
	return &ledgerv1.Mark{LedgerId: mark.LedgerID, Sequence: mark.Sequence}
}
