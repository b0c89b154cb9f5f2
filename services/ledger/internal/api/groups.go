package api

import (
	"context"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/services/ledger/internal/book"
)

const maxAddedPerCall = 100

// AddToGroup implements LedgerService.
func (s *Server) AddToGroup(ctx context.Context, request *ledgerv1.AddToGroupRequest) (*ledgerv1.AddToGroupResponse, error) {
	if s.passive {
		return nil, refuse(ledgerv1.Reason_REASON_NOT_ALLOWED, "this ledger is passive, and changes no groups")
	}
	if err := checkGroup(request.GetGroup()); err != nil {
		return nil, err
	}
	if n := len(request.GetAccounts()); n > maxAddedPerCall {
		return nil, badRequest("a call takes up to %d accounts, not %d", maxAddedPerCall, n)
	}
	for _, account := range request.GetAccounts() {
		if err := book.CheckAccount(account); err != nil {
			return nil, badRequest("%v", err)
		}
	}
	if err := s.store.AddToGroup(ctx, request.GetGroup(), request.GetAccounts()); err != nil {
		return nil, failure(ctx, err)
	}
	return &ledgerv1.AddToGroupResponse{}, nil
}

// ListGroupEntries implements LedgerService.
func (s *Server) ListGroupEntries(ctx context.Context, request *ledgerv1.ListGroupEntriesRequest) (*ledgerv1.ListGroupEntriesResponse, error) {
	if err := checkGroup(request.GetGroup()); err != nil {
		return nil, err
	}
	size, err := pageSize(request.GetPageSize())
	if err != nil {
		return nil, err
	}
	after := request.GetAfterSequence()
	if after < 0 {
		return nil, badRequest("after_sequence is 0 or more, not %d", after)
	}
	entries, head, err := s.store.GroupEntries(ctx, request.GetGroup(), after, size)
	if err != nil {
		return nil, failure(ctx, err)
	}
	if after > 0 && after < head.Pruned.Sequence {
		return nil, cursorPruned(after, head)
	}
	return &ledgerv1.ListGroupEntriesResponse{Entries: entryProtos(entries)}, nil
}

func checkGroup(name string) error {
	if !book.IsName(name) {
		return badRequest("a group's name is %s, not %.80q", book.NameRule, name)
	}
	return nil
}
