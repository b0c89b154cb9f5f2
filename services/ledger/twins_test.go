package ledger_test

import (
	"bytes"
	"testing"
	"time"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/ledger"
)

// The books store less of a wager whose ids follow from each other, as the dealer's do. A caller sees no difference.
func testTwinIDs(t *testing.T, config ledger.Config) {
	c, wager, open := start(t, config), idAt(time.Minute), idAt(-3*time.Hour)
	began := time.Now().Truncate(time.Millisecond)
	bet, paid := withID(wager, stake(wager, ann, 100)), withID(timeid.Twin(wager), settle(wager, 100, 250))
	oldBet := withID(open, stake(open, bob, 30))
	c.accept(withID(idAt(-3*time.Hour), grant(bob, 50)), oldBet)
	c.stop()
	db := openDatabase(t, config)
	execute(t, db, "UPDATE entries SET time = time - 3 * 3600000")

	config.Retain = 200 * time.Millisecond
	c = start(t, config)
	eventually(t, "the old entries are pruned", func() bool { return c.info().GetPrunedSequence() == 2 })
	c.stop()

	config.Retain = 0
	c = start(t, config)
	c.accept(grant(ann, 1000), bet, paid)
	var stored int
	if err := db.QueryRowContext(t.Context(), "SELECT count(wager) FROM entries").Scan(&stored); err != nil || stored != 0 {
		t.Errorf("%d entries hold their wager's id, %v", stored, err)
	}
	c.expect(
		step{bet, accepted, 900},
		step{paid, accepted, 1150},
		step{withID(paid.Id, settle(wager, 100, 0)), ledgerv1.Status_STATUS_CONFLICT, 0},
		step{settle(wager, 100, 250), ledgerv1.Status_STATUS_WAGER_CLOSED, 1150},
		step{stake(wager, ann, 1), ledgerv1.Status_STATUS_WAGER_CLOSED, 1150},
		step{settle(timeid.Twin(wager), 100, 250), ledgerv1.Status_STATUS_WAGER_UNKNOWN, 0},
		step{oldBet, accepted, 20},
		step{withID(timeid.Twin(open), settle(open, 30, 60)), accepted, 80},
	)
	got, err := c.GetWager(t.Context(), &ledgerv1.GetWagerRequest{WagerId: wager})
	if err != nil || !bytes.Equal(got.Wager.WagerId, wager) || got.Wager.GetPayoutCents() != 250 {
		t.Errorf("the closed wager is %v, %v", got, err)
	}
	entries, err := c.watch(&ledgerv1.WatchEntriesRequest{AfterSequence: 3})(2)
	check(t, err)
	for _, entry := range entries[:2] {
		if made := entry.Time.AsTime(); !bytes.Equal(entry.WagerId, wager) || made.Before(began) || made.After(time.Now()) {
			t.Errorf("the entry %v is not of the wager %x, or was not made just now", entry, wager)
		}
	}
	c.wantAudit(0, 2, 180)
}
