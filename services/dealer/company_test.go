package dealer_test

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/services/dealer"
)

func pausing(table string) *dealerv1.ControlTableRequest {
	return &dealerv1.ControlTableRequest{Name: table, Action: &dealerv1.ControlTableRequest_Paused{Paused: true}}
}

func removing(table string, seat *dealerv1.RemoveSeat) *dealerv1.ControlTableRequest {
	return &dealerv1.ControlTableRequest{Name: table, Action: &dealerv1.ControlTableRequest_RemoveSeat{RemoveSeat: seat}}
}

// stake bets with a seed, and waits until the table has taken the bet.
func (c *client) stake(seed string) {
	c.t.Helper()
	c.answer(&dealerv1.Command{Kind: &dealerv1.Command_Bet{Bet: &dealerv1.PlaceBet{AmountCents: 10_00, Seed: []byte(seed)}}})
	await(c, (*dealerv1.Event).GetPurse)
}

func TestAnOwnersControlsSurviveARestartAndReturnUndealtBets(t *testing.T) {
	r := start(t)
	ann, bo, cy := r.register("ann"), r.register("bo"), r.register("cy")
	settings := unhurried(asking())
	settings.Title = " Ann's Friday Night "
	for _, p := range []player{ann, bo} {
		made := must(r.CreateTable(r.as(p.token), &dealerv1.CreateTableRequest{Name: "t", Settings: settings})).Table
		equal(t, "the table is the caller's", made.Owned, p == ann)
		equal(t, "its title", made.Settings.Title, "Ann's Friday Night")
	}
	wantReason(t, errorOf(r.ControlTable(r.as(bo.token), pausing("t"))), dealerv1.Reason_REASON_NOT_ALLOWED)
	must(r.ControlTable(r.as(ann.token), pausing("t")))

	join := &dealerv1.Join{Table: "t"}
	a, b, c := r.sit(ann.token, join), r.sit(bo.token, join), r.sit(cy.token, join)
	a.stake("ann")
	b.stake("bo")
	c.stake("cy")
	seats := c.snapshot.Occupants
	equal(t, "only the host has a badge", seats[0].Owner && !seats[1].Owner, true)
	equal(t, "only the host has controls", a.snapshot.Table.Owned && !b.snapshot.Table.Owned, true)
	c.leave()
	must(r.ControlTable(r.as(ann.token), removing("t", &dealerv1.RemoveSeat{Tag: seats[1].Tag})))
	b.detached(dealerv1.Reason_REASON_REMOVED)
	equal(t, "the balance of the player who left", r.balance(cy), 1000_00)
	equal(t, "the balance of the player who was removed", r.balance(bo), 1000_00)

	r.stopDealer()
	r.startDealer()
	b = r.open(bo.token)
	b.join(join)
	b.refused(dealerv1.Reason_REASON_REMOVED)
	a = r.sit(ann.token, join)
	equal(t, "the table is still paused", a.snapshot.Phase.Paused && a.snapshot.Phase.Turn == nil, true)
	must(r.ControlTable(r.as(ann.token), &dealerv1.ControlTableRequest{Name: "t", Action: &dealerv1.ControlTableRequest_DealNow{}}))
	won := net(a.finish().Result)
	equal(t, "the host's balance", r.balance(ann), 1000_00+won)
	equal(t, "the host's standing", r.watch(cy.token, "t").next().GetSnapshot().Standings[0].NetCents, won)

	must(r.CloseTable(r.as(ann.token), &dealerv1.CloseTableRequest{Name: "t"}))
	if seeds := await(a, (*dealerv1.Event).GetShoeRetired).Seeds; len(seeds) != 1 || string(seeds[0]) != "ann" {
		t.Errorf("the shuffle has the seeds %q, and only ann was dealt in", seeds)
	}
}

func TestAnAppControlsItsOwnTablesAndItsUsers(t *testing.T) {
	t.Parallel()
	r := start(t)
	app := r.app("club")
	signIn := func(user string) player {
		id := r.ensure(app, user)
		return player{id, must(r.CreateSignInLink(r.as(app), &dealerv1.CreateSignInLinkRequest{PlayerId: id})).Token}
	}
	ann, bo := signIn("ann"), signIn("bo")
	for name, creator := range map[string]string{"apps": app, "anns": ann.token} {
		must(r.CreateTable(r.as(creator), &dealerv1.CreateTableRequest{Name: name, Settings: unhurried(asking())}))
		closing := &dealerv1.CloseTableRequest{Name: name}
		for token, want := range map[string]dealerv1.Reason{
			bo.token: dealerv1.Reason_REASON_NOT_ALLOWED, r.app("rival"): dealerv1.Reason_REASON_TABLE_NOT_FOUND,
		} {
			wantReason(t, errorOf(r.ControlTable(r.as(token), pausing(name))), want)
			wantReason(t, errorOf(r.CloseTable(r.as(token), closing)), want)
		}

		must(r.ControlTable(r.as(app), pausing(name)))
		before := r.balance(ann)
		a, b := r.sit(app, &dealerv1.Join{Table: name, PlayerId: ann.id}), r.sit(bo.token, &dealerv1.Join{Table: name})
		equal(t, "only the app has controls", a.snapshot.Table.Owned && !b.snapshot.Table.Owned, true)
		a.stake("")
		b.stake("")
		must(r.ControlTable(r.as(app), removing(name, &dealerv1.RemoveSeat{Tag: b.snapshot.Occupants[1].Tag})))
		b.detached(dealerv1.Reason_REASON_REMOVED)
		equal(t, "the balance of the user who was removed", r.balance(bo), 1000_00)

		must(r.ControlTable(r.as(app), &dealerv1.ControlTableRequest{Name: name, Action: &dealerv1.ControlTableRequest_DealNow{}}))
		equal(t, "a move is asked for", a.asked().GetBlackjack() != nil, true)
		must(r.CloseTable(r.as(app), closing))
		won := net(await(a, (*dealerv1.Event).GetSettled).Result)
		a.detached(dealerv1.Reason_REASON_TABLE_CLOSED)
		equal(t, "the balance of the user who was dealt in", r.balance(ann), before+won)
		equal(t, "open wagers", r.audit().OpenWagers, 0)
	}
}

func TestBadControlsAndTitlesNameTheirField(t *testing.T) {
	r := start(t)
	ctx := r.as(r.register("ann").token)
	must(r.CreateTable(ctx, &dealerv1.CreateTableRequest{Name: "t"}))
	titled := func(title string) error {
		return errorOf(r.CreateTable(ctx, &dealerv1.CreateTableRequest{Name: "u", Settings: &dealerv1.Settings{Title: title}}))
	}
	for field, err := range map[string]error{
		"deal_now":  errorOf(r.ControlTable(ctx, &dealerv1.ControlTableRequest{Name: "t"})),
		"tag":       errorOf(r.ControlTable(ctx, removing("t", &dealerv1.RemoveSeat{Tag: "ann"}))),
		"keep_out":  errorOf(r.ControlTable(ctx, removing("t", &dealerv1.RemoveSeat{Tag: "0000", KeepOut: durationpb.New(-1)}))),
		"title":     titled(strings.Repeat("é", 41)),
		"printable": titled("a\x1b[2Jb"),
	} {
		if sdk.Reason(err) != dealerv1.Reason_REASON_BAD_REQUEST || !strings.Contains(err.Error(), field) {
			t.Errorf("%s: got %v", field, err)
		}
	}
}

func TestABanEndsTheSeatTheMatchEntryAndTheInvite(t *testing.T) {
	const first = "the-first-invite"
	r := start(t, func(c *dealer.Config) { c.Invite = first })
	operator := r.as(adminToken)
	ann, bo, cy := r.register("ann"), r.register("bo"), r.register("cy")
	personal := must(r.admin.IssueInvite(operator, &dealerv1.IssueInviteRequest{Name: "di"})).Invite
	admits := func(invite string) bool {
		return must(r.CheckInvite(r.as(ann.token), &dealerv1.CheckInviteRequest{Invite: invite})).Admits
	}
	equal(t, "only the shared invite can be passed on", admits(first) && !admits(personal) && !admits(""), true)
	ban := func(id string) *dealerv1.SetBannedResponse {
		return must(r.admin.SetBanned(operator, &dealerv1.SetBannedRequest{PlayerId: id, Banned: true}))
	}
	di := must(r.Register(r.as(""), &dealerv1.RegisterRequest{Name: "di", Invite: personal})).Player
	equal(t, "the new invite after banning somebody who had their own", ban(di.Id).Invite, "")

	a := r.sit(ann.token, &dealerv1.Join{Table: "t", Settings: unhurried(asking())})
	b := r.sit(bo.token, &dealerv1.Join{Table: "t"})
	b.stake("")
	b.hangUp()
	must(r.CreateMatch(r.as(ann.token), &dealerv1.CreateMatchRequest{Name: "cup", Terms: &dealerv1.MatchTerms{Players: 3, Rounds: 5, BuyInCents: 50_00}}))
	must(r.EnterMatch(r.as(bo.token), &dealerv1.EnterMatchRequest{Name: "cup"}))

	ended := ban(bo.id)
	equal(t, "the matches named", strings.Join(ended.Matches, " "), "cup")
	await(a, (*dealerv1.Event).GetVacated)
	eventually(t, "the bet and the buy-in went back", func() bool {
		return must(r.admin.ListMembers(operator, &dealerv1.ListMembersRequest{Query: bo.id})).Members[0].GetBalanceCents() == 1000_00
	})
	equal(t, "entrants", len(must(r.GetMatch(r.as(ann.token), &dealerv1.GetMatchRequest{Name: "cup"})).Match.Standings), 0)
	wantReason(t, errorOf(r.Register(r.as(""), &dealerv1.RegisterRequest{Name: "bo again", Invite: first})), dealerv1.Reason_REASON_INVITE_NEEDED)
	equal(t, "only the new invite can be passed on", admits(ended.Invite) && !admits(first), true)

	equal(t, "the new invite after banning somebody who used the old one", ban(cy.id).Invite, "")
	ed := must(r.Register(r.as(""), &dealerv1.RegisterRequest{Name: "ed", Invite: ended.Invite})).Player
	equal(t, "banning somebody who used the new invite replaces it", ban(ed.Id).Invite != "" && !admits(ended.Invite), true)
}

func TestControlsAndBansReachATableAtAnotherDealer(t *testing.T) {
	url := pgtest.Start(t).NewDatabase(t)
	r := start(t, func(c *dealer.Config) { c.Database, c.Invite = url, "the-shared-invite" })
	other := &rig{t: t, config: r.config}
	other.startDealer()
	ann, bo, cy := r.register("ann"), r.register("bo"), r.register("cy")
	a := r.sit(ann.token, &dealerv1.Join{Table: "t", Settings: unhurried(asking())})
	b := other.sit(bo.token, &dealerv1.Join{Table: "t"})
	r.sit(cy.token, &dealerv1.Join{Table: "t"}).hangUp()

	must(other.ControlTable(other.as(ann.token), pausing("t")))
	equal(t, "the relayed seat hears of the pause", await(b, (*dealerv1.Event).GetPhase).Paused, true)
	must(other.ControlTable(other.as(ann.token), removing("t", &dealerv1.RemoveSeat{Tag: b.snapshot.Occupants[1].Tag})))
	b.detached(dealerv1.Reason_REASON_REMOVED)
	equal(t, "the seat that was removed", await(a, (*dealerv1.Event).GetVacated).Position, 1)

	ended := must(other.admin.SetBanned(other.as(adminToken), &dealerv1.SetBannedRequest{PlayerId: cy.id, Banned: true}))
	equal(t, "the seat that was banned", await(a, (*dealerv1.Event).GetVacated).Position, 2)
	must(r.Register(r.as(""), &dealerv1.RegisterRequest{Name: "di", Invite: ended.Invite}))
}

func TestABanEndsARunningMatchForTheOneWhoStays(t *testing.T) {
	r := start(t)
	ann, bob := r.startMatch(3)
	seat := r.sitInMatch(ann)
	must(r.admin.SetBanned(r.as(adminToken), &dealerv1.SetBannedRequest{PlayerId: bob.id, Banned: true}))
	await(seat, (*dealerv1.Event).GetDetached)
	match := r.outcome(ann)
	equal(t, "the state", match.State, dealerv1.MatchState_MATCH_STATE_DONE)
	equal(t, "ann won and bob left", match.Standings[0].Name == "ann" && match.Standings[1].Left, true)
}
