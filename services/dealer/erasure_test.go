package dealer_test

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/services/dealer"
)

const rareName = "Zephyrine"

func (r *rig) deletePlayer(p player) {
	must(r.DeletePlayer(r.as(p.token), &dealerv1.DeletePlayerRequest{PlayerId: p.id}))
}

// booked returns a player's balance in the ledger, even after they are deleted.
func (r *rig) booked(p player) int64 {
	return must(r.books.GetBalances(r.as(serviceToken), &ledgerv1.GetBalancesRequest{Accounts: []string{"player/" + p.id}})).BalancesCents[0]
}

// execute changes the database of a dealer that is stopped.
func (r *rig) execute(statement string) {
	db := must(sql.Open("sqlite", filepath.Join(r.config.Data, "dealer.db")))
	must(db.Exec(statement))
	equal(r.t, "closing", db.Close(), nil)
}

func (r *rig) backupHoldsName() bool {
	dir := r.t.TempDir()
	must(dealer.Backup(r.t.Context(), r.config, dir, func(snapshot func() error) error { return snapshot() }))
	var all []byte
	for _, file := range must(filepath.Glob(filepath.Join(dir, "*"))) {
		all = append(all, must(os.ReadFile(file))...)
	}
	return bytes.Contains(all, []byte(rareName))
}

func (c *client) bet(cents int64) *client {
	c.answer(sdk.Bet(cents))
	return c
}

func TestADeletionEndsEveryRoundAndLeavesNoName(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *dealer.Config) { c.Invite = "friends" })
	invite := must(r.admin.IssueInvite(r.as(adminToken), &dealerv1.IssueInviteRequest{Name: rareName})).Invite
	registered := must(r.Register(r.as(""), &dealerv1.RegisterRequest{Name: rareName, Invite: invite}))
	p, bo, cy := player{registered.Player.Id, registered.Token}, r.register("bo"), r.register("cy")

	solo := r.sit(p.token, &dealerv1.Join{Settings: asking()})
	solo.round(10_00)
	solo.bet(10_00).asked()
	clockless := &dealerv1.Join{Table: "clockless", Settings: asking()}
	clockless.Settings.Seats = 1
	away := r.sit(p.token, clockless)
	away.bet(10_00).asked()
	away.leave()
	thinker, waiting := r.sit(bo.token, lounge()), r.sit(p.token, lounge()) // The round waits a week for the first.
	waiting.bet(10_00)
	thinker.bet(10_00).asked()
	undealt := lounge()
	undealt.Table = "undealt"
	r.sit(bo.token, undealt)
	await(r.sit(p.token, undealt).bet(10_00), (*dealerv1.Event).GetOccupant)
	practice := &dealerv1.Join{Table: "practice", Settings: unhurried(stacked(""))}
	r.sit(bo.token, practice)
	r.sit(p.token, practice).hangUp()
	equal(t, "entering", [4]error{r.createMatch(bo, matchOf(3, 1)), r.enter(bo), r.enter(cy), r.enter(p)}, [4]error{})
	first, second := r.sitInMatch(bo), r.sitInMatch(cy)
	equal(t, "the name is in a backup from before", r.backupHoldsName(), true)

	wantReason(t, errorOf(r.DeletePlayer(r.as(bo.token), &dealerv1.DeletePlayerRequest{PlayerId: p.id})), dealerv1.Reason_REASON_NOT_ALLOWED)
	r.deletePlayer(p)
	wantReason(t, solo.ending(), dealerv1.Reason_REASON_BAD_TOKEN)
	wantReason(t, errorOf(r.GetPlayer(r.as(p.token), &dealerv1.GetPlayerRequest{})), dealerv1.Reason_REASON_BAD_TOKEN)
	equal(t, "the name is in a new backup", r.backupHoldsName(), false)
	equal(t, "their chips, and open wagers: the others' hand and buy-ins", [2]int64{r.booked(p), r.audit().OpenWagers}, [2]int64{0, 3})
	equal(t, "players left", len(must(r.admin.ListMembers(r.as(adminToken), &dealerv1.ListMembersRequest{})).Members), 2)
	for _, join := range []*dealerv1.Join{clockless, undealt, practice} {
		equal(t, "seats at "+join.Table, len(r.sit(bo.token, join).snapshot.Occupants), 1)
	}

	// The others play on, and the match pays them the whole pool.
	won := net(thinker.finish().Result)
	first.answer(sdk.SitOut())
	second.round(10_00)
	second.detached(dealerv1.Reason_REASON_MATCH_WAITING)
	last := r.outcome(bo).Standings[2]
	equal(t, "the last place", [2]any{last.Name, last.Left}, [2]any{"", true})
	equal(t, "the others' chips", r.balance(bo)+r.balance(cy), 2050_00+won)
	books := r.audit()
	equal(t, "the audit, and open wagers", [2]any{books.Ok, books.OpenWagers}, [2]any{true, int64(0)})
}

func TestAStoppedTableDoesNotHoldUpADeletion(t *testing.T) {
	t.Parallel()
	r := start(t)
	p := r.register(rareName)
	r.sit(p.token, lounge()).bet(10_00).asked()
	r.stopDealer()
	r.execute("UPDATE tables SET entry = CAST(entry || x'ff' AS BLOB), version = version + 100")
	r.startDealer()
	r.deletePlayer(p)
	equal(t, "the name, their chips and open wagers", [3]any{r.backupHoldsName(), r.booked(p), r.audit().OpenWagers}, [3]any{false, int64(0), int64(0)})
}

func TestADeletionReachesTheTablesOfEveryDealer(t *testing.T) {
	t.Parallel()
	database := pgtest.Start(t).URL
	first := start(t, func(c *dealer.Config) { c.Database = database })
	second := &rig{t: t, config: first.config}
	second.startDealer()
	p := first.register(rareName)
	for name, r := range map[string]*rig{"first": first, "second": second} {
		r.sit(p.token, &dealerv1.Join{Table: name, Settings: unhurried(asking())}).bet(10_00).asked()
		away := r.sit(p.token, &dealerv1.Join{Table: name + "-away", Settings: unhurried(asking())})
		away.bet(10_00).asked()
		away.hangUp() // Its clock keeps the table at this dealer.
	}
	equal(t, "open wagers, and the name in a backup", [2]any{first.audit().OpenWagers, first.backupHoldsName()}, [2]any{int64(4), true})
	first.deletePlayer(p)
	eventually(t, "the wagers are closed and the chips returned", func() bool { return first.audit().OpenWagers == 0 && first.booked(p) == 0 })
	equal(t, "the name is in a new backup", first.backupHoldsName(), false)
}

func TestADeletionLeavesNoNameInLeaguesOrAtTablesThatThePlayerHasLeft(t *testing.T) {
	t.Parallel()
	r := start(t)
	p, bo := r.register(rareName), r.register("bo")
	equal(t, "creating", r.createLeague(p.token, 2, 5), nil)
	r.pair(p, bo)
	must(r.LeaveMatch(r.as(p.token), &dealerv1.LeaveMatchRequest{Name: cup}))
	running, _ := r.pair(p, bo)
	running.bet(10_00)

	host, guest := r.sit(bo.token, lounge()), r.sit(p.token, lounge())
	host.answer(sdk.SitOut())
	guest.round(10_00)
	must(r.ControlTable(r.as(bo.token), removing(lounge().Table, &dealerv1.RemoveSeat{Tag: r.leagueRecord(p).Standing.Tag})))
	guest.detached(dealerv1.Reason_REASON_REMOVED)
	equal(t, "the name is in a backup from before", r.backupHoldsName(), true)

	r.deletePlayer(p)
	equal(t, "the name is in a new backup", r.backupHoldsName(), false)
	equal(t, "the other's wins", r.leagueRecord(bo).Standing.Wins, 2)
}
