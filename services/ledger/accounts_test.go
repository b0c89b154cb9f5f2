package ledger_test

import (
	"fmt"
	"testing"
	"time"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/services/ledger"
)

func testListingBalances(t *testing.T, config ledger.Config) {
	c := start(t, config)
	c.accept(grant(ann, 1), grant("challenge/b", 2), grant("challenge/Z", 3), grant("challenge/empty", 4), grant("challenge/z", 5))
	c.accept(stake(idAt(0), "challenge/empty", 4))
	list := func(prefix string) (pages string) {
		for request := (&ledgerv1.ListBalancesRequest{Prefix: prefix, PageSize: 2}); ; {
			page, err := c.ListBalances(t.Context(), request)
			check(t, err)
			for _, held := range page.Balances {
				pages += fmt.Sprint(held.Account, "=", held.BalanceCents, " ")
			}
			if request.PageToken = page.NextPageToken; request.PageToken == "" {
				return pages
			}
			pages += "| "
		}
	}
	const runs = "challenge/Z=3 challenge/b=2 | challenge/z=5 "
	for prefix, want := range map[string]string{"": runs + ann + "=1 ", "challenge/": runs, "house/": ""} {
		if got := list(prefix); got != want {
			t.Errorf("%q: got %q, want %q", prefix, got, want)
		}
	}
	for _, request := range []*ledgerv1.ListBalancesRequest{{Prefix: "\x00"}, {PageToken: "?"}, {PageSize: -1}} {
		wantReason(t, failure(c.ListBalances(t.Context(), request)), "BAD_REQUEST")
	}
}

func testPruningEmptyAccounts(t *testing.T, config ledger.Config) {
	const allIn = "challenge/all-in"
	c, lost, open := start(t, config), idAt(0), idAt(0)
	c.accept(grant(ann, 100), grant(bob, 100), grant(allIn, 100), stake(lost, ann, 100), settle(lost, 100, 0), stake(open, allIn, 100))
	c.stop()

	config.Retain = 200 * time.Millisecond
	c = start(t, config)
	ahead := func(op *operation) *operation { return withID(idAt(time.Minute), op) } // so that it cannot expire on the way
	// A refusal makes no entry, and leaves the account in the writer's memory.
	_, err := c.try(ahead(stake(idAt(time.Minute), ann, 1)))
	check(t, err)
	eventually(t, "all is pruned", func() bool { return c.info().GetPrunedSequence() == 6 })
	if left := c.audit().GetAccounts(); left != 2 {
		t.Errorf("%d accounts are left, want the one with chips and the one with a wager", left)
	}
	c.accept(ahead(grant(ann, 7)), ahead(settle(open, 100, 200)))
	c.wantBalances(map[string]int64{ann: 7, bob: 100, allIn: 200})
	c.wantAudit(0, 2, -100)
}
