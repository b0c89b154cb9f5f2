package api

import (
	"context"
	"crypto/subtle"
	"errors"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/bounded"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/ledger/internal/book"
	"github.com/feltwire/feltwire/services/ledger/internal/store"
)

var serviceCaller = store.Caller{Name: store.ServiceName, Scopes: ^0}

type callerKey struct{}

func callerOf(ctx context.Context) store.Caller { return ctx.Value(callerKey{}).(store.Caller) }

// Admit is the ledger's service.Gate. It identifies the caller, and checks that their token allows the method.
func (s *Server) Admit(ctx context.Context, call service.Call) error {
	caller, err := s.identify(ctx)
	if err == nil {
		err = checkMethod(caller, call.Method)
	}
	if err == nil {
		err = call.Serve(context.WithValue(ctx, callerKey{}, caller), nil)
	}
	if errors.Is(err, bounded.ErrTooHeavy) {
		return badRequest("%v", err)
	}
	return err
}

func checkMethod(caller store.Caller, method string) error {
	switch method {
	case ledgerv1.LedgerService_GetInfo_FullMethodName, ledgerv1.LedgerService_Apply_FullMethodName: // Apply checks each operation.
		return nil
	case ledgerv1.LedgerService_IssueToken_FullMethodName, ledgerv1.LedgerService_RevokeToken_FullMethodName,
		ledgerv1.LedgerService_ListTokens_FullMethodName:
		if caller != serviceCaller {
			return refuse(ledgerv1.Reason_REASON_NOT_ALLOWED, "only the ledger's own service token manages tokens")
		}
		return nil
	case ledgerv1.LedgerService_AddToGroup_FullMethodName: // A dealer groups each app's accounts.
		return checkScope(caller, ledgerv1.Scope_SCOPE_WAGER)
	default:
		return checkScope(caller, ledgerv1.Scope_SCOPE_READ)
	}
}

// identify returns who is calling. A named token is read each time, so that revoking it works at once at every ledger.
func (s *Server) identify(ctx context.Context) (store.Caller, error) {
	token := service.Bearer(ctx)
	if token == "" {
		return store.Caller{}, refuse(ledgerv1.Reason_REASON_BAD_TOKEN, "the ledger needs a service token, as the metadata `authorization: Bearer TOKEN`")
	}
	hash := service.HashToken(token)
	if subtle.ConstantTimeCompare(hash, s.serviceHash) == 1 {
		return serviceCaller, nil
	}
	caller, err := s.store.Caller(ctx, hash)
	if errors.Is(err, store.ErrNotFound) {
		return caller, refuse(ledgerv1.Reason_REASON_BAD_TOKEN, "the ledger does not know this service token")
	}
	if err != nil {
		return caller, failure(ctx, err)
	}
	return caller, nil
}

func checkScope(caller store.Caller, scope ledgerv1.Scope) error {
	if caller.Scopes&(1<<scope) == 0 {
		return refuse(ledgerv1.Reason_REASON_NOT_ALLOWED, "the token %q lacks %s", caller.Name, scope)
	}
	return nil
}

func checkTokenName(name string) error {
	if !book.IsName(name) {
		return badRequest("a token's name is %s, not %.80q", book.NameRule, name)
	}
	return nil
}

// IssueToken implements LedgerService.
func (s *Server) IssueToken(ctx context.Context, request *ledgerv1.IssueTokenRequest) (*ledgerv1.IssueTokenResponse, error) {
	name := request.GetToken().GetName()
	if err := checkTokenName(name); err != nil {
		return nil, err
	}
	if name == store.ServiceName {
		return nil, badRequest("the name %q belongs to the ledger's own token", name)
	}
	var scopes int32
	for _, scope := range request.GetToken().GetScopes() {
		if scope < ledgerv1.Scope_SCOPE_READ || scope > ledgerv1.Scope_SCOPE_CHARGE {
			return nil, badRequest("%d is not a scope", scope)
		}
		scopes |= 1 << scope
	}
	if scopes == 0 {
		return nil, badRequest("a token needs at least one scope")
	}
	secret := service.NewToken()
	err := s.store.PutCaller(ctx, name, service.HashToken(secret), scopes)
	if errors.Is(err, store.ErrTooManyNames) {
		return nil, refuse(ledgerv1.Reason_REASON_LIMIT_REACHED, "a ledger has up to %d token names", store.MaxCallers)
	}
	if err != nil {
		return nil, failure(ctx, err)
	}
	return &ledgerv1.IssueTokenResponse{Secret: secret}, nil
}

// RevokeToken implements LedgerService.
func (s *Server) RevokeToken(ctx context.Context, request *ledgerv1.RevokeTokenRequest) (*ledgerv1.RevokeTokenResponse, error) {
	if err := checkTokenName(request.GetName()); err != nil {
		return nil, err
	}
	err := s.store.RevokeCaller(ctx, request.GetName())
	if errors.Is(err, store.ErrNotFound) {
		return nil, refuse(ledgerv1.Reason_REASON_NOT_FOUND, "no token named %q has been issued", request.GetName())
	}
	if err != nil {
		return nil, failure(ctx, err)
	}
	return &ledgerv1.RevokeTokenResponse{}, nil
}

// ListTokens implements LedgerService.
func (s *Server) ListTokens(ctx context.Context, _ *ledgerv1.ListTokensRequest) (*ledgerv1.ListTokensResponse, error) {
	callers, err := s.store.Callers(ctx)
	if err != nil {
		return nil, failure(ctx, err)
	}
	response := &ledgerv1.ListTokensResponse{}
	for _, caller := range callers {
		token := &ledgerv1.Token{Name: caller.Name}
		for scope := ledgerv1.Scope_SCOPE_READ; scope <= ledgerv1.Scope_SCOPE_CHARGE; scope++ {
			if caller.Scopes&(1<<scope) != 0 {
				token.Scopes = append(token.Scopes, scope)
			}
		}
		response.Tokens = append(response.Tokens, token)
	}
	return response, nil
}
