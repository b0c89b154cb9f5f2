package ledger_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/ledger"
)

// wantCaught makes each change behind the ledger's back, and undoes it. The audit must name what is wrong.
func (c *client) wantCaught(config ledger.Config, changes map[string]string) {
	c.t.Helper()
	db := openDatabase(c.t, config)
	var restore string
	for _, table := range []string{"meta", "accounts", "balances", "open_wagers", "entries"} {
		execute(c.t, db, strings.ReplaceAll("CREATE TABLE saved_? AS SELECT * FROM ?", "?", table))
		restore += strings.ReplaceAll("DELETE FROM ?; INSERT INTO ? SELECT * FROM saved_?;", "?", table)
	}
	for change, want := range changes {
		execute(c.t, db, change)
		if report := c.audit(); report.GetOk() || !strings.Contains(strings.Join(report.GetProblems(), "\n"), want) {
			c.t.Errorf("after %s the audit found %q, want %q", change, report.GetProblems(), want)
		}
		execute(c.t, db, "BEGIN;"+restore+"COMMIT")
	}
}

func testTampering(t *testing.T, config ledger.Config) {
	c, won, open := start(t, config), timeid.New(), timeid.New()
	c.accept(grant(ann, 1000), grant(bob, 1000), stake(won, ann, 100), settle(won, 100, 250), stake(open, bob, 300))
	c.wantCaught(config, map[string]string{
		"UPDATE balances SET cents = cents + 1 WHERE account = 1":        `"player/ann" holds 1151 cents, but its entries come to 1150`,
		"UPDATE balances SET cents = 1850 - cents":                       `"player/bob" holds 1150 cents`,
		"UPDATE balances SET cents = -1 WHERE account = 2":               "is overdrawn",
		"UPDATE balances SET last_sequence = 3 WHERE account = 1":        "links to entry 3",
		"DELETE FROM balances WHERE account = 1":                         "sum to -1150 cents",
		"DELETE FROM accounts WHERE id = 2":                              "account that does not exist",
		"UPDATE accounts SET pruned_cents = 5 WHERE id = 2":              "carried forward",
		"UPDATE entries SET amount = 251 WHERE sequence = 4":             "should leave 1151",
		"UPDATE entries SET amount = -100 WHERE sequence = 3":            "malformed",
		"UPDATE entries SET balance = -5 WHERE sequence = 3":             "overdraws",
		"UPDATE entries SET staked = 50 WHERE sequence = 4":              "at 50 cents",
		"UPDATE entries SET account = 2 WHERE sequence = 4":              `from "player/bob", which its earlier entries do not show`,
		"UPDATE entries SET previous = 1 WHERE sequence = 4":             "entry 4 links to entry 1",
		"DELETE FROM entries WHERE sequence = 3":                         "entry 4 follows entry 2",
		"DELETE FROM entries WHERE sequence = 5":                         "stored totals",
		"DELETE FROM open_wagers":                                        "neither open nor settled",
		"UPDATE open_wagers SET staked = 301":                            "is open with 301 cents",
		"UPDATE open_wagers SET account = 1":                             `from "player/ann", which its entries do not show`,
		"UPDATE meta SET house_players = 0, house_challenges = -150":     "stored totals",
		"UPDATE meta SET settled_wagers = 2":                             "stored totals",
		"UPDATE meta SET house_grants = -1999, pruned_house_grants = +1": "sum to 1 cents",
	})
	c.wantAudit(1, 1, 150)
}

func testPruning(t *testing.T, config ledger.Config) {
	c := start(t, config)
	old := func(op *operation) *operation { return withID(idAt(-3*time.Hour), op) }
	won, open, straddling := idAt(-3*time.Hour), idAt(-3*time.Hour), idAt(-3*time.Hour)
	gift, bet, paid := old(grant(ann, 1000)), old(stake(open, ann, 300)), old(settle(won, 100, 250))
	refused, doubled := old(stake(idAt(-3*time.Hour), ann, 5000)), old(stake(open, ann, 5000))
	ahead := withID(idAt(time.Hour), grant(ann, 1))
	c.accept(gift, old(stake(won, ann, 100)), paid, bet, old(stake(straddling, ann, 50)))
	c.expect(step{refused, insufficient, 800}, step{doubled, insufficient, 800})
	grants := make([]*operation, 2100) // more than one step of pruning
	for i := range grants {
		grants[i] = old(grant(bob, 1))
	}
	c.accept(grants...)
	c.accept(ahead, old(settle(straddling, 50, 0)))
	c.stop()
	db := openDatabase(t, config)
	execute(t, db, "UPDATE entries SET time = time - 3 * 3600000")

	config.Retain = 200 * time.Millisecond
	c = start(t, config)
	eventually(t, "all before the entry with an id from the future is pruned", func() bool { return c.info().GetPrunedSequence() == 2105 })
	c.stop()
	var entries, answers int
	check(t, db.QueryRowContext(t.Context(), "SELECT (SELECT count(*) FROM entries), (SELECT count(*) FROM answers)").Scan(&entries, &answers))
	if entries != 2 || answers != 2 {
		t.Errorf("%d entries and %d answers are left, want 2 and the open wager's 2", entries, answers)
	}

	config.Retain = 0 // what has expired stays so
	c = start(t, config)
	c.wantAudit(1, 2, 100)
	if got := c.sequences(ann); !slices.Equal(got, []int64{2107, 2106}) || c.sequences(bob) != nil {
		t.Errorf("the entries left are %v and %v", got, c.sequences(bob))
	}
	wantReason(t, failure(c.watch(&ledgerv1.WatchEntriesRequest{AfterSequence: 2104})(1)), "CURSOR_PRUNED")
	check(t, failure(c.watch(&ledgerv1.WatchEntriesRequest{AfterSequence: 2105})(2)))
	c.wantCaught(config, map[string]string{
		"UPDATE open_wagers SET staked = 301":       "carried forward",
		"UPDATE balances SET cents = 2901 - cents":  `"player/bob" holds 801 cents`,
		"UPDATE meta SET pruned_settled_wagers = 5": "stored totals",
	})
	c.expect(
		step{gift, expired, 0},
		step{paid, expired, 0},
		step{refused, expired, 0},
		step{old(grant(ann, 1)), expired, 0},
		step{stake(won, ann, 1), expired, 0},
		step{settle(won, 100, 250), expired, 0},
		step{ahead, accepted, 801},
		step{bet, accepted, 850},
		step{doubled, insufficient, 800},
		step{stake(open, ann, 100), accepted, 701},
		step{old(settle(open, 400, 800)), accepted, 1501},
	)
	c.wantAudit(0, 3, 500)
}
