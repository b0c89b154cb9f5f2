package dealer_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer"
)

// TestEveryCallNeedsItsToken goes by the contract's own list, so that a new call cannot be left open.
func TestEveryCallNeedsItsToken(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	call := func(token, service, method string) error {
		return r.conn.Invoke(r.as(token), "/"+service+"/"+method, &dealerv1.GetInfoRequest{}, &dealerv1.GetInfoRequest{})
	}
	for _, token := range []string{"", sdk.NewToken(), serviceToken} {
		for _, method := range dealerv1.DealerService_ServiceDesc.Methods {
			if name := method.MethodName; name != "GetInfo" && name != "Register" && name != "RedeemLinkCode" {
				wantReason(t, call(token, dealerv1.DealerService_ServiceDesc.ServiceName, name), dealerv1.Reason_REASON_BAD_TOKEN)
			}
		}
		wantReason(t, r.open(token).ending(), dealerv1.Reason_REASON_BAD_TOKEN)
		wantReason(t, r.watch(token, "t").ending(), dealerv1.Reason_REASON_BAD_TOKEN)
	}
	for _, token := range []string{p.token, r.app("club")} {
		for _, method := range dealerv1.AdminService_ServiceDesc.Methods {
			wantReason(t, call(token, dealerv1.AdminService_ServiceDesc.ServiceName, method.MethodName), dealerv1.Reason_REASON_NOT_ALLOWED)
		}
		err := errorOf(r.books.GetBalances(r.as(token), &ledgerv1.GetBalancesRequest{}))
		equal(t, "the ledger's answer to a dealer's token", status.Code(err), codes.Unauthenticated)
	}
}

func (r *rig) app(name string) (token string) {
	return must(r.admin.IssueAppToken(r.as(adminToken), &dealerv1.IssueAppTokenRequest{Name: name})).Token
}

func (r *rig) ensure(app, user string) string {
	return must(r.EnsurePlayer(r.as(app), &dealerv1.EnsurePlayerRequest{UserId: user, Name: user})).Player.Id
}

func (r *rig) cannotActFor(token, playerID string, want dealerv1.Reason) {
	r.t.Helper()
	ctx := r.as(token)
	wantReason(r.t, errorOf(r.GetPlayer(ctx, &dealerv1.GetPlayerRequest{PlayerId: playerID})), want)
	wantReason(r.t, errorOf(r.ListRounds(ctx, &dealerv1.ListRoundsRequest{PlayerId: playerID})), want)
	wantReason(r.t, errorOf(r.GetSkill(ctx, &dealerv1.GetSkillRequest{PlayerId: playerID})), want)
	c := r.open(token)
	c.join(&dealerv1.Join{PlayerId: playerID})
	c.refused(want)
}

func TestAPlayerCannotActForAnotherOrReadTheirHistory(t *testing.T) {
	r := start(t)
	ann, namesake := r.register("ann"), r.register("ann")
	c := r.sit(ann.token, &dealerv1.Join{Key: "k", Settings: asking()})
	c.round(1_00)
	c.round(1_00)
	c.answer(sdk.Bet(1_00))
	c.asked()

	r.cannotActFor(namesake.token, ann.id, dealerv1.Reason_REASON_NOT_ALLOWED)
	equal(t, "the same name and key give a fresh seat", r.sit(namesake.token, &dealerv1.Join{Key: "k", Settings: asking()}).prompt.Round, 1)
	cursor := must(r.ListRounds(r.as(ann.token), &dealerv1.ListRoundsRequest{PageSize: 1})).NextPageToken
	equal(t, "there is a second page", cursor != "", true)
	equal(t, "rounds under another's page token", len(must(r.ListRounds(r.as(namesake.token), &dealerv1.ListRoundsRequest{PageToken: cursor})).Rounds), 0)
}

func TestAnAppSeatsItsOwnPlayersAndSeesNoOthers(t *testing.T) {
	r := start(t)
	club, rival := r.app("club"), r.app("rival")
	first, second := r.ensure(club, "u1"), r.ensure(club, "u2")
	equal(t, "the same user again", r.ensure(club, "u1"), first)
	equal(t, "another app's user of that id is the same player", r.ensure(rival, "u1") == first, false)

	c := r.sit(club, &dealerv1.Join{PlayerId: first})
	won := c.round(10_00)
	c.asked()
	c.send(joining(1, &dealerv1.Join{PlayerId: second}))
	equal(t, "the second user's purse", await(c, (*dealerv1.Event).GetSnapshot).Purse.BalanceCents, 1000_00)
	equal(t, "the first user's balance", must(r.GetPlayer(r.as(club), &dealerv1.GetPlayerRequest{PlayerId: first})).BalanceCents, 1000_00+won)

	p := r.register("ann")
	r.cannotActFor(rival, first, dealerv1.Reason_REASON_PLAYER_NOT_FOUND)
	r.cannotActFor(club, p.id, dealerv1.Reason_REASON_PLAYER_NOT_FOUND)
	wantReason(t, errorOf(r.EnsurePlayer(r.as(p.token), &dealerv1.EnsurePlayerRequest{UserId: "u", Name: "u"})), dealerv1.Reason_REASON_NOT_ALLOWED)

	must(r.admin.SetBanned(r.as(adminToken), &dealerv1.SetBannedRequest{PlayerId: second, Banned: true}))
	c.detached(dealerv1.Reason_REASON_BANNED)
	equal(t, "the seat that was detached", c.heard[len(c.heard)-1].Seat, 1)
	renewed := r.app("club")
	wantReason(t, c.ending(), dealerv1.Reason_REASON_BAD_TOKEN)
	equal(t, "the same user under a new token", r.ensure(renewed, "u1"), first)
}

func TestRegistrationCanBeRepeatedAndTakesOnlyPrintableNames(t *testing.T) {
	r := start(t, func(c *dealer.Config) { c.Invite = "come-in" })
	request := &dealerv1.RegisterRequest{Name: "김하늘", Token: sdk.NewToken()}
	for _, request.Invite = range []string{"", "come-on"} {
		wantReason(t, errorOf(r.Register(r.as(""), request)), dealerv1.Reason_REASON_INVITE_NEEDED)
	}
	request.Invite = "come-in"
	id := must(r.Register(r.as(""), request)).Player.Id
	equal(t, "the player of a repeat", must(r.Register(r.as(""), request)).Player.Id, id)
	equal(t, "balance after a repeat", r.balance(player{id, request.Token}), 1000_00)
	for _, name := range []string{"", " ", "a\nb", "\x1b[31mred", "\u202eevil", "nul\x00", strings.Repeat("x", 33)} {
		err := errorOf(r.Register(r.as(""), &dealerv1.RegisterRequest{Name: name, Invite: "come-in"}))
		wantReason(t, err, dealerv1.Reason_REASON_BAD_REQUEST)
	}
	request.Token = "short"
	wantReason(t, errorOf(r.Register(r.as(""), request)), dealerv1.Reason_REASON_BAD_REQUEST)
}

func TestTheOperatorGrantsResetsAndBans(t *testing.T) {
	r := start(t)
	p, operator := r.register("ann"), r.as(adminToken)
	grant := &dealerv1.GrantChipsRequest{PlayerId: p.id, AmountCents: 5_50, GrantId: timeid.New()}
	must(r.admin.GrantChips(operator, grant))
	must(r.admin.GrantChips(operator, grant))
	equal(t, "balance after a repeated grant", r.balance(p), 1005_50)

	c := r.sit(p.token, &dealerv1.Join{})
	old := p.token
	p.token = must(r.admin.ResetToken(operator, &dealerv1.ResetTokenRequest{PlayerId: p.id})).Token
	wantReason(t, c.ending(), dealerv1.Reason_REASON_BAD_TOKEN)
	wantReason(t, r.open(old).ending(), dealerv1.Reason_REASON_BAD_TOKEN)

	c = r.sit(p.token, &dealerv1.Join{})
	must(r.admin.SetBanned(operator, &dealerv1.SetBannedRequest{PlayerId: p.id, Banned: true}))
	wantReason(t, c.ending(), dealerv1.Reason_REASON_BANNED)
	wantReason(t, r.open(p.token).ending(), dealerv1.Reason_REASON_BANNED)
	must(r.admin.SetBanned(operator, &dealerv1.SetBannedRequest{PlayerId: p.id}))
	equal(t, "balance after the ban", r.balance(p), 1005_50)

	r.stopDealer()
	kept := []byte(r.log.String())
	for _, file := range must(filepath.Glob(filepath.Join(r.config.Data, "dealer.db*"))) {
		kept = append(kept, must(os.ReadFile(file))...)
	}
	equal(t, "the player is in the files", bytes.Contains(kept, []byte(p.id)), true)
	for _, token := range []string{old, p.token, adminToken, serviceToken} {
		equal(t, "a token is in the log or the database", bytes.Contains(kept, []byte(token)), false)
	}
}

func TestNamesThatMisleadAreRefusedOrMended(t *testing.T) {
	r := start(t)
	p, app := r.register("ann"), must(r.admin.IssueAppToken(r.as(adminToken), &dealerv1.IssueAppTokenRequest{Name: "shop"})).Token
	for name, mended := range map[string]string{
		"ann#5BZQ": "ann-5BZQ", "\u3164": "player", "You": "You (player)", strings.Repeat("a", 40): strings.Repeat("a", 32),
	} {
		wantReason(t, errorOf(r.Register(r.as(""), &dealerv1.RegisterRequest{Name: name})), dealerv1.Reason_REASON_BAD_REQUEST)
		wantReason(t, errorOf(r.Rename(r.as(p.token), &dealerv1.RenameRequest{Name: name})), dealerv1.Reason_REASON_BAD_REQUEST)
		equal(t, "the app's player", must(r.EnsurePlayer(r.as(app), &dealerv1.EnsurePlayerRequest{UserId: name, Name: name})).Player.Name, mended)
	}

	r.stopDealer()
	r.execute("UPDATE players SET name = 'You' WHERE name = 'ann'")
	r.startDealer()
	equal(t, "a stored name", must(r.Register(r.as(""), &dealerv1.RegisterRequest{Name: "You", Token: p.token})).Player.Name, "You")
	equal(t, "a stored name at a table", r.sit(p.token, &dealerv1.Join{}).snapshot.Occupants[0].Name, "You")
}
