package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/printable"
	"github.com/feltwire/feltwire/services/ledger/internal/book"
	"github.com/feltwire/feltwire/services/ledger/internal/store"
)

// GetInfo implements LedgerService.
func (s *Server) GetInfo(ctx context.Context, _ *ledgerv1.GetInfoRequest) (*ledgerv1.GetInfoResponse, error) {
	head, err := s.store.Head(ctx)
	if err != nil {
		return nil, failure(ctx, err)
	}
	return &ledgerv1.GetInfoResponse{Mark: markProto(head.Mark()), PrunedSequence: head.Pruned.Sequence}, nil
}

// GetBalances implements LedgerService.
func (s *Server) GetBalances(ctx context.Context, request *ledgerv1.GetBalancesRequest) (*ledgerv1.GetBalancesResponse, error) {
	accounts := request.GetAccounts()
	if len(accounts) > maxPerCall {
		return nil, badRequest("a call takes up to %d accounts, not %d", maxPerCall, len(accounts))
	}
	for _, account := range accounts {
		if err := book.CheckAccount(account); err != nil && !book.IsHouse(account) {
			return nil, badRequest("%v", err)
		}
	}
	balances, err := s.store.Balances(ctx, accounts)
	if err != nil {
		return nil, failure(ctx, err)
	}
	response := &ledgerv1.GetBalancesResponse{BalancesCents: make([]int64, len(accounts))}
	for i, account := range accounts {
		response.BalancesCents[i] = balances[account]
	}
	return response, nil
}

// ListBalances implements LedgerService.
func (s *Server) ListBalances(ctx context.Context, request *ledgerv1.ListBalancesRequest) (*ledgerv1.ListBalancesResponse, error) {
	size, err := pageSize(request.GetPageSize())
	if err != nil {
		return nil, err
	}
	prefix, token := request.GetPrefix(), request.GetPageToken()
	if !printable.Is(prefix) {
		return nil, badRequest("no account begins with %.80q", prefix)
	}
	if token != "" && book.CheckAccount(token) != nil {
		return nil, badPageToken()
	}
	accounts, err := s.store.Holders(ctx, prefix, token, size+1)
	if err != nil {
		return nil, failure(ctx, err)
	}
	response := &ledgerv1.ListBalancesResponse{}
	if len(accounts) > size {
		response.NextPageToken, accounts = accounts[size].Name, accounts[:size]
	}
	for _, account := range accounts {
		response.Balances = append(response.Balances, &ledgerv1.AccountBalance{Account: account.Name, BalanceCents: account.Balance})
	}
	return response, nil
}

// ListEntries implements LedgerService.
func (s *Server) ListEntries(ctx context.Context, request *ledgerv1.ListEntriesRequest) (*ledgerv1.ListEntriesResponse, error) {
	if err := book.CheckAccount(request.GetAccount()); err != nil && request.GetAccount() != "" {
		return nil, badRequest("%v", err)
	}
	size, err := pageSize(request.GetPageSize())
	if err != nil {
		return nil, err
	}
	cursor, err := strconv.ParseUint(cmp.Or(request.GetPageToken(), "0"), 10, 63)
	if err != nil {
		return nil, badPageToken()
	}
	entries, next, err := s.store.Entries(ctx, request.GetAccount(), int64(cursor), size)
	if errors.Is(err, store.ErrBadCursor) {
		return nil, badPageToken()
	}
	if err != nil {
		return nil, failure(ctx, err)
	}
	response := &ledgerv1.ListEntriesResponse{Entries: entryProtos(entries)}
	if next != 0 {
		response.NextPageToken = strconv.FormatInt(next, 10)
	}
	return response, nil
}

// GetWager implements LedgerService.
func (s *Server) GetWager(ctx context.Context, request *ledgerv1.GetWagerRequest) (*ledgerv1.GetWagerResponse, error) {
	id, err := readID("wager_id", request.GetWagerId())
	if err != nil {
		return nil, badRequest("%v", err)
	}
	name := cmp.Or(request.GetCaller(), callerOf(ctx).Name)
	if err := checkTokenName(name); err != nil {
		return nil, err
	}
	wager, err := s.store.Wager(ctx, name, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, refuse(ledgerv1.Reason_REASON_NOT_FOUND, "%q has no wager %x on record", name, id)
	}
	if err != nil {
		return nil, failure(ctx, err)
	}
	return &ledgerv1.GetWagerResponse{Wager: wagerProto(wager)}, nil
}

// ListOpenWagers implements LedgerService.
func (s *Server) ListOpenWagers(ctx context.Context, request *ledgerv1.ListOpenWagersRequest) (*ledgerv1.ListOpenWagersResponse, error) {
	size, err := pageSize(request.GetPageSize())
	if err != nil {
		return nil, err
	}
	const tokenFormat = "%x.%d"
	var from book.Key
	if token := request.GetPageToken(); token != "" {
		var id []byte
		if _, err := fmt.Sscanf(token, tokenFormat, &id, &from.Caller); err != nil || len(id) != len(from.ID) {
			return nil, badPageToken()
		}
		from.ID = book.ID(id)
	}
	wagers, err := s.store.OpenWagers(ctx, from, size+1)
	if err != nil {
		return nil, failure(ctx, err)
	}
	response := &ledgerv1.ListOpenWagersResponse{}
	if len(wagers) > size {
		response.NextPageToken = fmt.Sprintf(tokenFormat, wagers[size].ID, wagers[size].Caller)
		wagers = wagers[:size]
	}
	for _, wager := range wagers {
		response.Wagers = append(response.Wagers, wagerProto(wager))
	}
	return response, nil
}

// Audit implements LedgerService.
func (s *Server) Audit(ctx context.Context, _ *ledgerv1.AuditRequest) (*ledgerv1.AuditResponse, error) {
	select { // audits take turns, so that they cannot use up the connections that other reads need
	case s.auditing <- struct{}{}:
		defer func() { <-s.auditing }()
	case <-ctx.Done():
		return nil, failure(ctx, ctx.Err())
	}
	report, err := s.store.Audit(ctx)
	if err != nil {
		return nil, failure(ctx, err)
	}
	return &ledgerv1.AuditResponse{
		Ok: len(report.Problems) == 0, Problems: report.Problems,
		Mark:       &ledgerv1.Mark{LedgerId: report.LedgerID, Sequence: report.Sequence},
		OpenWagers: report.OpenWagers, OpenStakesCents: report.OpenStakesCents, SettledWagers: report.SettledWagers,
		PlayersNetCents: -report.Players, GrantedCents: -report.Grants, Accounts: report.Accounts,
	}, nil
}

func pageSize(asked int32) (int, error) {
	if asked < 0 || asked > maxPage {
		return 0, badRequest("page_size is from 0 to %d, not %d", maxPage, asked)
	}
	return cmp.Or(int(asked), defaultPage), nil
}

func badPageToken() error { return badRequest("page_token is not one that this list gave") }

func entryProtos(entries []store.Entry) []*ledgerv1.Entry {
	protos := make([]*ledgerv1.Entry, len(entries))
	for i := range entries {
		e := &entries[i]
		p := &ledgerv1.Entry{
			Sequence: e.Sequence, Time: timestamppb.New(time.UnixMilli(e.Millis)), Kind: e.Kind, Caller: e.CallerName,
			OperationId: e.ID[:], Reference: e.Reference, Account: e.Account, BalanceCents: e.Balance,
		}
		p.AccountCents, p.WagerCents, p.HouseCents = e.Sides()
		if e.HasWager() {
			p.WagerId = e.Wager[:]
		}
		protos[i] = p
	}
	return protos
}

func wagerProto(w store.Wager) *ledgerv1.Wager {
	p := &ledgerv1.Wager{WagerId: w.ID[:], Caller: w.CallerName, Account: w.Account.Name, StakedCents: w.Staked, Reference: w.Reference}
	if w.Closed {
		p.PayoutCents = &w.Payout
	}
	return p
}
