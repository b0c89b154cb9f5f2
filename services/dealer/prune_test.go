package dealer_test

import (
	"database/sql"
	"encoding/hex"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
)

func TestPruningTakesTheIdleAndSparesWhoeverHasSomethingOpen(t *testing.T) {
	t.Parallel()
	const day = 24 * time.Hour
	r := start(t)
	apply := func(operation *ledgerv1.Operation) {
		operation.Id = timeid.New()
		must(r.books.Apply(r.as(serviceToken), &ledgerv1.ApplyRequest{Operations: []*ledgerv1.Operation{operation}}))
	}
	grant := func(account string) {
		apply(&ledgerv1.Operation{Kind: &ledgerv1.Operation_Transfer{Transfer: &ledgerv1.Transfer{Account: account, AmountCents: 5_00}}})
	}
	play := func(p player) {
		seat := r.sit(p.token, &dealerv1.Join{Settings: asking()})
		seat.round(10_00)
		must(r.GetStats(r.as(p.token), &dealerv1.GetStatsRequest{})) // which counts the round
	}
	bet := func(settings *dealerv1.Settings) func(player) {
		return func(p player) {
			seat := r.sit(p.token, &dealerv1.Join{Settings: settings})
			seat.answer(sdk.Bet(10_00))
			seat.asked()
		}
	}
	challenge := blackjack(&blackjackv1.Rules{Preset: "low-ace", BankrollCents: new(int64(100_00)), GoalCents: new(int64(900_00))})
	cast := []struct {
		name   string
		away   time.Duration
		pruned bool
		did    func(player)
	}{
		{"long idle", 101 * day, true, play},
		{"unused", 11 * day, true, func(player) {}},
		{"new", 9 * day, false, func(player) {}},
		{"regular", 99 * day, false, play},
		{"given chips", 99 * day, false, func(p player) { grant("player/" + p.id) }},
		{"from an old release", time.Since(time.UnixMilli(0)), false, play},
		{"in a hand", 101 * day, false, bet(asking())},
		{"in a challenge's hand", 101 * day, false, bet(challenge)},
		{"in a wager elsewhere", 101 * day, false, func(p player) {
			apply(&ledgerv1.Operation{Kind: &ledgerv1.Operation_Stake{Stake: &ledgerv1.Stake{WagerId: timeid.New(), Account: "player/" + p.id, AmountCents: 1}}})
		}},
		{"in a free match", 101 * day, false, func(p player) {
			terms := matchOf(2, 1)
			terms.BuyInCents = 0
			equal(t, "entering", [2]error{r.createMatch(p, terms), r.enter(p)}, [2]error{})
		}},
		{"banned", 101 * day, false, func(p player) {
			must(r.admin.SetBanned(r.as(adminToken), &dealerv1.SetBannedRequest{PlayerId: p.id, Banned: true}))
		}},
	}
	var everybody, kept []string
	for _, c := range cast {
		c.did(r.register(c.name))
		if everybody = append(everybody, c.name); !c.pruned {
			kept = append(kept, c.name)
		}
	}
	runBegun := func(ago time.Duration) string {
		return "challenge/" + hex.EncodeToString(timeid.Floor(time.Now().Add(-ago)))
	}
	runs := []string{runBegun(101 * day), runBegun(99 * day), "challenge/of-another-service", runBegun(102 * day)}
	for _, account := range runs {
		grant(account)
	}

	r.stopDealer()
	db := must(sql.Open("sqlite", filepath.Join(r.config.Data, "dealer.db")))
	defer db.Close() //nolint:errcheck // its writes are committed
	for _, c := range cast {
		must(db.ExecContext(t.Context(), "UPDATE players SET seen_ms = ? WHERE name = ?", max(0, time.Now().Add(-c.away-time.Hour).UnixMilli()), c.name))
	}
	// The last run takes the place of the one that has a seat, which makes that old.
	var id int64
	var entry []byte
	equal(t, "finding the run", db.QueryRowContext(t.Context(), "SELECT id, entry FROM tables WHERE instr(entry, CAST('challenge/' AS BLOB))").Scan(&id, &entry), nil)
	must(db.ExecContext(t.Context(), "UPDATE tables SET entry = ? WHERE id = ?", regexp.MustCompile("challenge/[0-9a-f]{32}").ReplaceAll(entry, []byte(runs[3])), id))
	before := r.audit()
	r.config.RetainPlayers = 100 * day
	r.startDealer()
	eventually(t, "a pass was made", func() bool { return strings.Contains(r.log.String(), "msg=pruned players=2 runs=1") })
	eventually(t, "the pruned were erased", func() bool {
		var left int
		return db.QueryRowContext(t.Context(), "SELECT count(*) FROM players").Scan(&left) == nil && left < len(everybody)-1
	})

	var left []string
	for _, member := range must(r.admin.ListMembers(r.as(adminToken), &dealerv1.ListMembersRequest{})).Members {
		left = append(left, member.GetPlayer().GetName())
	}
	slices.Sort(left)
	slices.Sort(kept)
	equal(t, "the players left", strings.Join(left, ", "), strings.Join(kept, ", "))
	balances := must(r.books.GetBalances(r.as(serviceToken), &ledgerv1.GetBalancesRequest{Accounts: runs})).BalancesCents
	equal(t, "the runs' chips", [4]int64(balances), [4]int64{0, 5_00, 5_00, 5_00})
	after := r.audit()
	equal(t, "the audit, open wagers and new entries", [3]any{after.Ok, after.OpenWagers, after.Mark.Sequence - before.Mark.Sequence}, [3]any{true, int64(3), int64(3)})
}
