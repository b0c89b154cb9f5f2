package ledger_test

import (
	"slices"
	"testing"
	"time"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/services/ledger"
)

func (c *client) addToGroup(group string, accounts ...string) error {
	return failure(c.AddToGroup(c.t.Context(), &ledgerv1.AddToGroupRequest{Group: group, Accounts: accounts}))
}

func (c *client) groupSequences(group string) (sequences []int64) {
	c.t.Helper()
	for after := int64(0); ; {
		page, err := c.ListGroupEntries(c.t.Context(), &ledgerv1.ListGroupEntriesRequest{Group: group, AfterSequence: after, PageSize: 1000})
		check(c.t, err)
		if len(page.GetEntries()) == 0 {
			return sequences
		}
		for _, entry := range page.GetEntries() {
			sequences, after = append(sequences, entry.GetSequence()), entry.GetSequence()
		}
	}
}

func grantsTo(account string, n int) []*operation {
	grants := make([]*operation, n)
	for i := range grants {
		grants[i] = grant(account, 1)
	}
	return grants
}

func testGroups(t *testing.T, config ledger.Config) {
	const newcomer, earlier = "player/new", 2100 // That is more than one step of indexing.
	c := start(t, config)
	c.accept(grantsTo(ann, earlier)...)
	c.accept(withID(idAt(time.Hour), grant(bob, 1))) // Pruning stops at an id from the future.
	check(t, c.addToGroup("club", ann, newcomer))
	check(t, c.addToGroup("rival", ann, bob))
	c.accept(grant(newcomer, 1), grant(bob, 1), grant("player/other", 1), grant(ann, 1))
	club := c.groupSequences("club")
	if len(club) != earlier+2 || club[0] != 1 || !slices.Equal(club[earlier-1:], []int64{2100, 2102, 2105}) {
		t.Errorf("the club has %d entries, which end with %v", len(club), club[max(len(club)-3, 0):])
	}
	if rival := c.groupSequences("rival"); !slices.Equal(rival, []int64{2101, 2103}) {
		t.Errorf("the rival has %v", rival)
	}
	wantReason(t, c.addToGroup("no spaces", ann), "BAD_REQUEST")
	wantReason(t, c.addToGroup("club", "house/grants"), "BAD_REQUEST")
	wantReason(t, c.issue("reader", ledgerv1.Scope_SCOPE_READ).addToGroup("club", bob), "NOT_ALLOWED")
	check(t, c.issue("dealer", ledgerv1.Scope_SCOPE_WAGER).addToGroup("club", ann))

	c.stop()
	config.Retain = 200 * time.Millisecond
	c = start(t, config)
	eventually(t, "the old entries are pruned", func() bool { return c.info().GetPrunedSequence() == earlier })
	if club := c.groupSequences("club"); !slices.Equal(club, []int64{2102, 2105}) {
		t.Errorf("after pruning the club has %v", club)
	}
	wantReason(t, failure(c.ListGroupEntries(t.Context(), &ledgerv1.ListGroupEntriesRequest{Group: "club", AfterSequence: 5})), "CURSOR_PRUNED")
}

// BenchmarkGroupEntries reports what a group's 100 entries cost to read among 200,000 of another's, against alone.
func BenchmarkGroupEntries(b *testing.B) {
	fill := func(others int) *client {
		c := start(b, onSQLite(b))
		check(b, c.addToGroup("quiet", ann))
		check(b, c.addToGroup("busy", bob))
		for range 100 {
			c.accept(append(grantsTo(bob, others/100), grant(ann, 1))...)
		}
		return c
	}
	ledgers := [2]*client{fill(200_000), fill(0)}
	var times [2][]time.Duration
	for b.Loop() {
		for i, c := range ledgers {
			began := time.Now()
			c.groupSequences("quiet")
			times[i] = append(times[i], time.Since(began))
		}
	}
	median := func(all []time.Duration) float64 { return float64(slices.Sorted(slices.Values(all))[len(all)/2]) }
	b.ReportMetric(median(times[0])/median(times[1]), "busy/alone")
}
