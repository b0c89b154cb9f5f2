package dealer_test

import (
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer"
)

// lounge is a shared table with the longest clocks.
func lounge() *dealerv1.Join {
	week, settings := durationpb.New(7*24*time.Hour), asking()
	settings.BettingWindow, settings.TurnClock = week, week
	return &dealerv1.Join{Table: "lounge", Settings: settings}
}

func TestTheRecordHasEveryStakedRoundAndNoGrant(t *testing.T) {
	r := start(t)
	p := r.register("ann")
	person, bot := r.sit(p.token, &dealerv1.Join{}), r.sit(p.token, &dealerv1.Join{Key: "bot", PromptsOnly: true})
	won := person.round(10_00) + person.round(20_00) + bot.round(5_00)
	r.sit(p.token, &dealerv1.Join{Settings: stacked("Ts 9d Kh 8c")}).round(1_00)
	must(r.admin.GrantChips(r.as(adminToken), &dealerv1.GrantChipsRequest{PlayerId: p.id, AmountCents: 500_00}))
	for range 2 {
		stats := must(r.GetStats(r.as(p.token), &dealerv1.GetStatsRequest{})).Stats
		equal(t, "rounds, net and graded rounds", [3]int64{stats.Rounds, stats.NetCents, stats.Grading.Rounds}, [3]int64{3, won, 3})
		for bots, rounds := range map[bool]int64{false: 2, true: 1} {
			equal(t, "rounds on the board", must(r.GetBoard(r.as(p.token), &dealerv1.GetBoardRequest{AllTime: true, Bots: bots})).Own.GetRounds(), rounds)
		}
		r.stopDealer()
		r.startDealer()
	}
	wantReason(t, errorOf(r.GetBoard(r.as(p.token), &dealerv1.GetBoardRequest{Ago: -1})), dealerv1.Reason_REASON_BAD_REQUEST)
}

func TestALinkCodeSignsInOneDeviceOnce(t *testing.T) {
	r := start(t, func(c *dealer.Config) { c.Invite = "friends" })
	p, phone := r.register("ann"), sdk.NewToken()
	code := must(r.CreateLinkCode(r.as(p.token), &dealerv1.CreateLinkCodeRequest{})).Code
	redeem := func(code, token string) error {
		return errorOf(r.RedeemLinkCode(r.as(""), &dealerv1.RedeemLinkCodeRequest{Code: code, Token: token, DeviceName: "phone"}))
	}
	equal(t, "the code as a phone types it", redeem(strings.NewReplacer("-", " ", "0", "o", "1", "l").Replace(strings.ToLower(code)), phone), nil)
	equal(t, "a repeat", redeem(code, phone), nil)
	wantReason(t, redeem(code, ""), dealerv1.Reason_REASON_BAD_CODE)
	equal(t, "the phone's player", must(r.GetPlayer(r.as(phone), &dealerv1.GetPlayerRequest{})).Player.Id, p.id)

	laptop := r.sit(p.token, &dealerv1.Join{})
	devices := must(r.ListDevices(r.as(phone), &dealerv1.ListDevicesRequest{})).Devices
	equal(t, "which device asks", [2]bool{devices[0].Current, devices[1].Current}, [2]bool{false, true})
	signOut := func(token, id string) error {
		return errorOf(r.SignOutDevice(r.as(token), &dealerv1.SignOutDeviceRequest{Id: id}))
	}
	wantReason(t, signOut(r.register("eve").token, devices[0].Id), dealerv1.Reason_REASON_BAD_REQUEST)
	equal(t, "signing the laptop out", signOut(phone, devices[0].Id), nil)
	wantReason(t, laptop.ending(), dealerv1.Reason_REASON_BAD_TOKEN)
	wantReason(t, signOut(phone, devices[1].Id), dealerv1.Reason_REASON_BAD_REQUEST)

	for tries := 0; sdk.Reason(redeem("AAAA-AAAA", "")) == dealerv1.Reason_REASON_BAD_CODE; tries++ {
		if tries > 30 {
			t.Fatal("guesses are not limited")
		}
	}
}

func TestInvitesCanBeUsedOnceRevokedAndRotated(t *testing.T) {
	r := start(t, func(c *dealer.Config) { c.Invite = "friends" })
	issue := func(name string) string {
		return must(r.admin.IssueInvite(r.as(adminToken), &dealerv1.IssueInviteRequest{Name: name})).Invite
	}
	admits := func(invite string) bool {
		_, err := r.Register(r.as(""), &dealerv1.RegisterRequest{Name: "guest", Invite: invite})
		if err != nil {
			wantReason(t, err, dealerv1.Reason_REASON_INVITE_NEEDED)
		}
		return err == nil
	}
	anns, bos := issue("ann"), issue("bo")
	must(r.admin.RevokeInvite(r.as(adminToken), &dealerv1.RevokeInviteRequest{Name: "bo"}))
	equal(t, "who gets in", [5]bool{admits(anns), admits(anns), admits(bos), admits(""), admits("friends")}, [5]bool{true, false, false, false, true})

	second, third := issue(""), issue("")
	r.stopDealer()
	r.startDealer()
	equal(t, "who gets in after rotating", [4]bool{admits("friends"), admits(second), admits(third), admits(third)}, [4]bool{false, false, true, true})
	equal(t, "the invite for the next start", must(service.ReadSecret(r.config.Data, service.InviteFile)), third)
	equal(t, "an invite in the log", strings.Contains(r.log.String(), third), false)
}

func TestTheHostsActionsAreLogged(t *testing.T) {
	r := start(t)
	p, host := r.register("ann"), r.as(adminToken)
	seat := r.sit(p.token, lounge())
	must(r.admin.Kick(host, &dealerv1.KickRequest{PlayerId: p.id}))
	seat.detached(dealerv1.Reason_REASON_KICKED)
	r.sit(p.token, lounge()).leave()

	take := func(cents int64) (*dealerv1.TakeChipsResponse, error) {
		return r.admin.TakeChips(host, &dealerv1.TakeChipsRequest{PlayerId: p.id, AmountCents: cents})
	}
	wantReason(t, errorOf(take(1000_01)), dealerv1.Reason_REASON_INSUFFICIENT_CHIPS)
	equal(t, "the balance", must(take(250_00)).BalanceCents, 750_00)
	must(r.admin.SetBanned(host, &dealerv1.SetBannedRequest{PlayerId: p.id, Banned: true}))
	must(r.CloseTable(host, &dealerv1.CloseTableRequest{Name: "lounge"}))

	member := must(r.admin.ListMembers(host, &dealerv1.ListMembersRequest{Query: "AN"})).Members[0]
	equal(t, "the member", [3]any{member.GetBalanceCents(), member.Banned, member.LastSeenAt != nil}, [3]any{int64(750_00), true, true})
	var logged []string
	for request := (&dealerv1.ListActionsRequest{PageSize: 3}); ; {
		page := must(r.admin.ListActions(host, request))
		for _, a := range page.Actions {
			logged = append(logged, a.Action+":"+a.PlayerName+":"+a.Detail)
		}
		if request.PageToken = page.NextPageToken; request.PageToken == "" {
			break
		}
	}
	equal(t, "the log", strings.Join(logged, " "), "close::lounge ban:ann: take-back:ann:250 kick:ann:")
}
