package books

import (
	"context"
	"strings"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const scopePrefix = "SCOPE_"

// Token is a named service token.
type Token struct {
	Name   string   `json:"name"`
	Scopes []string `json:"scopes"` // none once it is revoked
}

// IssueToken gives a name a new secret and scopes, and returns the secret.
func (s Source) IssueToken(ctx context.Context, token Token) (secret string, err error) {
	asked := &ledgerv1.Token{Name: token.Name}
	for _, name := range token.Scopes {
		scope := ledgerv1.Scope(ledgerv1.Scope_value[scopePrefix+strings.ToUpper(strings.TrimSpace(name))])
		if scope == ledgerv1.Scope_SCOPE_UNSPECIFIED {
			return "", usage.Errorf("%.24q is not a scope: they are read, grant, charge and wager", name)
		}
		asked.Scopes = append(asked.Scopes, scope)
	}
	err = s.Do(ctx, func(client ledgerv1.LedgerServiceClient) error {
		issued, err := client.IssueToken(ctx, &ledgerv1.IssueTokenRequest{Token: asked})
		secret = issued.GetSecret()
		return err
	})
	return secret, err
}

// RevokeToken ends a name's secret.
func (s Source) RevokeToken(ctx context.Context, name string) error {
	return s.Do(ctx, func(client ledgerv1.LedgerServiceClient) error {
		_, err := client.RevokeToken(ctx, &ledgerv1.RevokeTokenRequest{Name: name})
		return err
	})
}

// Tokens returns the names that have been issued.
func (s Source) Tokens(ctx context.Context) ([]Token, error) {
	tokens := []Token{}
	err := s.Do(ctx, func(client ledgerv1.LedgerServiceClient) error {
		listed, err := client.ListTokens(ctx, &ledgerv1.ListTokensRequest{})
		for _, token := range listed.GetTokens() {
			scopes := []string{}
			for _, scope := range token.GetScopes() {
				scopes = append(scopes, strings.ToLower(strings.TrimPrefix(scope.String(), scopePrefix)))
			}
			tokens = append(tokens, Token{Name: token.GetName(), Scopes: scopes})
		}
		return err
	})
	return tokens, err
}
