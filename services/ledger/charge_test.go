package ledger_test

import (
	"testing"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/ledger"
)

func charge(account string, cents int64) *operation {
	return &operation{Id: timeid.New(), Kind: &ledgerv1.Operation_Charge{Charge: &ledgerv1.Charge{Account: account, AmountCents: cents}}}
}

func testCharges(t *testing.T, config ledger.Config) {
	c := start(t, config)
	shop, hat, coat := c.issue("shop", ledgerv1.Scope_SCOPE_CHARGE), charge(ann, 30), charge(ann, 71)
	c.accept(grant(ann, 100))
	for range 2 {
		shop.expect(step{hat, ledgerv1.Status_STATUS_ACCEPTED, 70}, step{coat, ledgerv1.Status_STATUS_INSUFFICIENT_CHIPS, 70})
	}
	c.issue("dealers", mayWager).accept(charge(ann, 5))
	c.wantBalances(map[string]int64{ann: 65, "house/grants": -65})
	c.wantAudit(0, 0, 0)

	entries, err := c.watch(&ledgerv1.WatchEntriesRequest{AfterSequence: 1})(1)
	check(t, err)
	if e := entries[0]; e.Kind != ledgerv1.EntryKind_ENTRY_KIND_CHARGE || e.AccountCents != -30 || e.HouseCents != 30 || len(e.WagerId) > 0 {
		t.Errorf("the charge's entry is %v", e)
	}
	wantReason(t, failure(shop.try(grant(ann, 1))), "NOT_ALLOWED")
	wantReason(t, failure(shop.try(stake(timeid.New(), ann, 1))), "NOT_ALLOWED")
	wantReason(t, failure(c.issue("prizes", mayRead, mayGrant).try(charge(bob, 1))), "NOT_ALLOWED")
	wantReason(t, failure(shop.try(charge(ann, -1))), "BAD_REQUEST")
}
