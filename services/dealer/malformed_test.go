package dealer_test

import (
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

func TestAnOperationThatTheLedgerFindsMalformedStopsOnlyItsOwnTable(t *testing.T) {
	t.Parallel()
	r := start(t)
	ann, bo := r.register("ann"), r.register("bo")
	l := r.interpose()
	c := r.sit(ann.token, &dealerv1.Join{Settings: asking()})
	c.answer(sdk.Bet(77_00))
	c.asked()
	l.locked(func() { l.spoilsStake = 77_00 })
	c.answer(sdk.Blackjack(stand))
	c.detached(dealerv1.Reason_REASON_TABLE_STOPPED)
	r.sit(bo.token, &dealerv1.Join{}).round(1_00)

	stopped := r.stoppedTables()
	if len(stopped) != 1 || !strings.Contains(stopped[0].Cause, "a reference is up to") {
		t.Fatalf("the stopped tables are %v", stopped)
	}
	must(r.CloseTable(r.as(adminToken), &dealerv1.CloseTableRequest{Name: stopped[0].Key}))
	equal(t, "the balance, with the stake returned", r.balance(ann), 1000_00)
	if books := r.audit(); !books.Ok || books.OpenWagers != 0 {
		t.Errorf("the audit says %v", books)
	}
}
