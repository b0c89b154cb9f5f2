package ledger_test

import (
	"slices"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/ledger"
)

// sequences pages through an account's entries, two at a time.
func (c *client) sequences(account string) (sequences []int64) {
	c.t.Helper()
	request := &ledgerv1.ListEntriesRequest{Account: account, PageSize: 2}
	for {
		page, err := c.ListEntries(c.t.Context(), request)
		check(c.t, err)
		if n := len(page.GetEntries()); n > 2 || n == 0 && request.PageToken != "" {
			c.t.Errorf("a page of %q has %d entries", account, n)
		}
		for _, entry := range page.GetEntries() {
			sequences = append(sequences, entry.GetSequence())
		}
		if request.PageToken = page.GetNextPageToken(); request.PageToken == "" {
			return sequences
		}
	}
}

func testEntries(t *testing.T, config ledger.Config) {
	c, wager := start(t, config), timeid.New()
	last := settle(wager, 300, 750)
	last.Reference = "round 7"
	c.accept(grant(ann, 1000), grant(bob, 5), stake(wager, ann, 100))
	c.expect(step{stake(wager, ann, 9999), insufficient, 900})
	c.accept(grant(bob, 5), stake(wager, ann, 200), grant(bob, 5), last)
	for account, want := range map[string][]int64{ann: {7, 5, 3, 1}, bob: {6, 4, 2}, "": {7, 6, 5, 4, 3, 2, 1}, "player/nobody": nil} {
		if got := c.sequences(account); !slices.Equal(got, want) {
			t.Errorf("the entries of %q are %v, want %v", account, got, want)
		}
	}

	page, err := c.ListEntries(t.Context(), &ledgerv1.ListEntriesRequest{Account: ann})
	check(t, err)
	got := page.GetEntries()[0]
	want := &ledgerv1.Entry{
		Sequence: 7, Time: got.GetTime(), Kind: ledgerv1.EntryKind_ENTRY_KIND_SETTLE, Caller: "service", OperationId: last.Id, Reference: "round 7",
		Account: ann, AccountCents: 750, BalanceCents: 1450, WagerId: wager, WagerCents: -300, HouseCents: -450,
	}
	if !proto.Equal(got, want) || time.Since(got.GetTime().AsTime()).Abs() > time.Hour {
		t.Errorf("got %v, want %v", got, want)
	}
	for _, entry := range page.GetEntries() {
		if entry.GetAccountCents()+entry.GetWagerCents()+entry.GetHouseCents() != 0 {
			t.Errorf("the sides do not sum to zero: %v", entry)
		}
	}
	for _, bad := range []*ledgerv1.ListEntriesRequest{
		{Account: ann, PageToken: "6"}, {PageToken: "-1"}, {PageToken: "x"}, {PageSize: 1001}, {PageSize: -1}, {Account: "ann"},
	} {
		_, err := c.ListEntries(t.Context(), bad)
		wantReason(t, err, "BAD_REQUEST")
	}
	_, err = c.GetBalances(t.Context(), &ledgerv1.GetBalancesRequest{Accounts: []string{"ann"}})
	wantReason(t, err, "BAD_REQUEST")
	c.wantBalances(nil)
}

func testWagers(t *testing.T, config ledger.Config) {
	c := start(t, config)
	c.accept(grant(ann, 1000))
	var ids [][]byte
	for i := range 6 {
		ids = append(ids, idAt(time.Duration(i)*time.Minute))
		c.accept(stake(ids[i], ann, int64(10+i)))
	}
	c.accept(settle(ids[2], 12, 0))

	var stakes []int64
	for request := (&ledgerv1.ListOpenWagersRequest{PageSize: 2}); len(stakes) == 0 || request.PageToken != ""; {
		page, err := c.ListOpenWagers(t.Context(), request)
		check(t, err)
		for _, wager := range page.GetWagers() {
			stakes = append(stakes, wager.GetStakedCents())
		}
		request.PageToken = page.GetNextPageToken()
	}
	if want := []int64{10, 11, 13, 14, 15}; !slices.Equal(stakes, want) {
		t.Errorf("the open wagers hold %v, want %v", stakes, want)
	}
	for _, want := range []*ledgerv1.Wager{
		{WagerId: ids[1], Caller: "service", Account: ann, StakedCents: 11},
		{WagerId: ids[2], Caller: "service", Account: ann, StakedCents: 12, PayoutCents: new(int64)},
	} {
		got, err := c.GetWager(t.Context(), &ledgerv1.GetWagerRequest{WagerId: want.WagerId})
		if err != nil || !proto.Equal(got.GetWager(), want) {
			t.Errorf("got %v, %v, want %v", got, err, want)
		}
	}
	_, err := c.GetWager(t.Context(), &ledgerv1.GetWagerRequest{WagerId: ids[1], Caller: "other"})
	wantReason(t, err, "NOT_FOUND")
	_, err = c.ListOpenWagers(t.Context(), &ledgerv1.ListOpenWagersRequest{PageToken: "ab.1"})
	wantReason(t, err, "BAD_REQUEST")
}

func wantInOrder(t *testing.T, entries []*ledgerv1.Entry, first, last int64) {
	t.Helper()
	if int64(len(entries)) != last-first+1 {
		t.Fatalf("the feed gave %d entries, want %d to %d", len(entries), first, last)
	}
	for i, entry := range entries {
		if entry.GetSequence() != first+int64(i) {
			t.Fatalf("the feed gave entry %d in place of %d", entry.GetSequence(), first+int64(i))
		}
	}
}

func testFeed(t *testing.T, config ledger.Config) {
	c := start(t, config)
	grants := make([]*operation, 1100)
	for i := range grants {
		grants[i] = grant(ann, 1)
	}
	c.accept(grants...)
	read := c.watch(&ledgerv1.WatchEntriesRequest{AfterSequence: 40, LedgerId: c.info().GetMark().GetLedgerId()})
	entries, err := read(1060)
	check(t, err)
	wantInOrder(t, entries, 41, 1100)

	c.expect(step{stake(timeid.New(), bob, 1), insufficient, 0}, step{grants[0], accepted, 1}, step{grant(bob, 1), accepted, 1})
	entries, err = read(1)
	check(t, err)
	wantInOrder(t, entries, 1101, 1101)

	for reason, request := range map[string]*ledgerv1.WatchEntriesRequest{
		"LEDGER_BEHIND": {AfterSequence: 1102}, "OTHER_LEDGER": {LedgerId: "other"}, "BAD_REQUEST": {AfterSequence: -1},
	} {
		_, err := c.watch(request)(1)
		wantReason(t, err, reason)
	}
	c.stop()
	_, err = read(1)
	wantReason(t, err, "UNAVAILABLE")
}

func TestFeedsAreLimited(t *testing.T) {
	c := start(t, onSQLite(t))
	c.accept(grant(ann, 1))
	for range 256 {
		_, err := c.watch(&ledgerv1.WatchEntriesRequest{})(1)
		check(t, err)
	}
	_, err := c.watch(&ledgerv1.WatchEntriesRequest{})(1)
	wantReason(t, err, "LIMIT_REACHED")
}
