package ledger_test

import (
	"slices"
	"testing"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/ledger"
)

const (
	mayRead  = ledgerv1.Scope_SCOPE_READ
	mayGrant = ledgerv1.Scope_SCOPE_GRANT
	mayWager = ledgerv1.Scope_SCOPE_WAGER
)

func failure[T any](_ T, err error) error { return err }

// everyCall makes each kind of call, and returns the errors by the scope that they need.
func everyCall(c *client, wager []byte) map[string][]error {
	ctx := c.t.Context()
	return map[string][]error{
		"any":   {failure(c.GetInfo(ctx, nil)), failure(c.try())},
		"grant": {failure(c.try(grant(ann, 1)))},
		"wager": {failure(c.try(stake(timeid.New(), bob, 1))), failure(c.try(settle(timeid.New(), 1, 1)))},
		"read": {
			failure(c.GetBalances(ctx, nil)), failure(c.ListEntries(ctx, nil)), failure(c.ListOpenWagers(ctx, nil)), failure(c.Audit(ctx, nil)),
			failure(c.ListBalances(ctx, nil)),
			failure(c.GetWager(ctx, &ledgerv1.GetWagerRequest{WagerId: wager, Caller: "service"})),
			failure(c.watch(&ledgerv1.WatchEntriesRequest{})(1)),
		},
		"operator": {
			failure(c.IssueToken(ctx, &ledgerv1.IssueTokenRequest{Token: &ledgerv1.Token{Name: "spare", Scopes: []ledgerv1.Scope{mayRead}}})),
			failure(c.RevokeToken(ctx, &ledgerv1.RevokeTokenRequest{Name: "spare"})), failure(c.ListTokens(ctx, nil)),
		},
	}
}

func testScopes(t *testing.T, config ledger.Config) {
	c, wager := start(t, config), timeid.New()
	c.accept(grant(ann, 1), stake(wager, ann, 1))
	rotated, revoked := c.issue("reports", mayRead), c.issue("gone", mayRead)
	feed := revoked.watch(&ledgerv1.WatchEntriesRequest{})
	check(t, failure(feed(2)))
	check(t, failure(c.RevokeToken(t.Context(), &ledgerv1.RevokeTokenRequest{Name: "gone"})))
	wantReason(t, failure(feed(1)), "BAD_TOKEN")

	for holder, allowed := range map[*client][]string{
		c:                            {"any", "read", "grant", "wager", "operator"},
		c.issue("reports", mayRead):  {"any", "read"},
		c.issue("shop", mayGrant):    {"any", "grant"},
		c.issue("dealers", mayWager): {"any", "wager"},
		rotated:                      nil,
		revoked:                      nil,
		dial(t, c.addr, ""):          nil,
		dial(t, c.addr, "unknown"):   nil,
	} {
		for scope, errs := range everyCall(holder, wager) {
			for _, err := range errs {
				switch {
				case allowed == nil:
					wantReason(t, err, "BAD_TOKEN")
				case !slices.Contains(allowed, scope):
					wantReason(t, err, "NOT_ALLOWED")
				case err != nil:
					t.Errorf("with %v, a call that needs %s: %v", allowed, scope, err)
				}
			}
		}
	}

	for _, bad := range []*ledgerv1.Token{
		nil, {Name: "x"}, {Name: "x", Scopes: []ledgerv1.Scope{0}}, {Name: "x", Scopes: []ledgerv1.Scope{-1}},
		{Name: "service", Scopes: []ledgerv1.Scope{mayRead}}, {Name: "a\nb", Scopes: []ledgerv1.Scope{mayRead}},
	} {
		wantReason(t, failure(c.IssueToken(t.Context(), &ledgerv1.IssueTokenRequest{Token: bad})), "BAD_REQUEST")
	}
	wantReason(t, failure(c.RevokeToken(t.Context(), &ledgerv1.RevokeTokenRequest{Name: "nobody"})), "NOT_FOUND")
	execute(t, openDatabase(t, config), "INSERT INTO callers (id, name, scopes) VALUES (1000, 'last', 0)")
	extra := &ledgerv1.IssueTokenRequest{Token: &ledgerv1.Token{Name: "extra", Scopes: []ledgerv1.Scope{mayRead}}}
	wantReason(t, failure(c.IssueToken(t.Context(), extra)), "LIMIT_REACHED")
}

func testNamespaces(t *testing.T, config ledger.Config) {
	c, wager := start(t, config), timeid.New()
	other := c.issue("other", mayGrant, mayWager)
	gift, bet := grant(ann, 100), stake(wager, ann, 10)
	c.expect(step{gift, accepted, 100}, step{bet, accepted, 90})
	other.expect(step{settle(wager, 10, 50), unknown, 0}, step{gift, accepted, 190}, step{bet, accepted, 180})
	c.expect(step{settle(wager, 10, 0), accepted, 180})
	c.wantAudit(1, 1, -10)

	rotated := c.issue("other", mayGrant, mayWager)
	rotated.expect(step{gift, accepted, 190}, step{settle(wager, 10, 20), accepted, 200})
	c.wantAudit(0, 2, 0)
	page, err := c.ListEntries(t.Context(), &ledgerv1.ListEntriesRequest{PageSize: 1})
	if err != nil || page.GetEntries()[0].GetCaller() != "other" {
		t.Errorf("the last entry is %v, %v, want one by other", page, err)
	}
}
