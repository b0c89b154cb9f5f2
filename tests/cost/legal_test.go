package cost

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
)

// legalCap is for requests that do real work, such as solving a chart or seating a thousand players.
const legalCap = 100 * mib

// A step is a method, who calls it, and its largest legal request in JSON.
type step struct{ method, token, request string }

func quoted(text string) string { return `"` + text + `"` }

func list(n int, item func(i int) string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = item(i)
	}
	return "[" + strings.Join(items, ",") + "]"
}

func asJSON(message proto.Message) string { return string(must(protojson.Marshal(message))) }

// largestLegalRequests lists them in an order in which each succeeds. A new method needs a line here.
func (r *rig) largestLegalRequests() []step {
	admin := dealerv1.NewAdminServiceClient(r.dealer)
	ann, bo := r.register(), r.register()
	player, other := ann.Token, `"playerId":`+quoted(bo.Player.Id)
	app := must(admin.IssueAppToken(r.as(adminToken), &dealerv1.IssueAppTokenRequest{Name: "app"})).Token
	user := `"playerId":` + quoted(must(r.EnsurePlayer(r.as(app), &dealerv1.EnsurePlayerRequest{UserId: "u"})).Player.Id)
	code := must(r.CreateLinkCode(r.as(player), &dealerv1.CreateLinkCodeRequest{})).Code
	firstDevice := must(r.ListDevices(r.as(player), &dealerv1.ListDevicesRequest{})).Devices[0].Id
	var (
		name, slug = quoted(strings.Repeat("𝐀", 32)), quoted(strings.Repeat("𝐀", 40))
		secret     = strings.Repeat("t", 128)
		page       = `{"pageSize":1000}`
		named      = `{"name":` + slug + `}`
		rules      = asJSON(largestRules(0))
		practice   = `{"rules":` + rules + `,"practice":{"cards":` + list(10_000, func(int) string { return `"CARD_TWO_OF_CLUBS"` }) + `}}`
		question   = `"question":{"actions":["ACTION_HIT","ACTION_STAND","ACTION_DOUBLE","ACTION_SPLIT"],"hands":1,` +
			`"cards":["CARD_TWO_OF_CLUBS","CARD_TWO_OF_SPADES"],"upcard":"CARD_TWO_OF_HEARTS"}`
		eightDecks = `{"decks":8}`
		account    = func(i int) string { return quoted(fmt.Sprintf("player/%064d", i)) }
		newID      = func(int) string { return quoted(base64.StdEncoding.EncodeToString(timeid.New())) }
		wager      = newID(0)
		prompt     = asJSON(r.summitPrompt(player))
		hint       = asJSON(must(r.Hint(r.as(player), &dealerv1.HintRequest{Prompt: r.summitPrompt(player)})).Command)
	)
	return []step{
		{"DealerService.GetInfo", "", `{}`},
		{"DealerService.Register", "", `{"name":` + name + `,"token":"` + secret[1:] + `r","invite":"` + invite + `"}`},
		{"DealerService.EnsurePlayer", app, `{"name":` + name + `,"userId":"` + secret + `"}`},
		{"DealerService.Grant", app, `{` + user + `,"amountCents":100000000000000,"key":"` + secret[:100] + `"}`},
		{"DealerService.Charge", app, `{` + user + `,"amountCents":100000000000000,"key":"c` + secret[:99] + `"}`},
		{"DealerService.ListPlayers", app, page},
		{"DealerService.ListChanges", app, page},
		{"DealerService.CreateSignInLink", app, `{` + user + `}`},
		{"DealerService.GetStatement", player, page},
		{"DealerService.GetPlayer", player, `{}`},
		{"DealerService.Rename", player, `{"name":` + name + `}`},
		{"DealerService.RedeemLinkCode", "", `{"code":"` + code + `","token":"` + secret + `","deviceName":` + name + `}`},
		{"DealerService.CreateLinkCode", player, `{}`},
		{"DealerService.ListDevices", player, `{}`},
		{"DealerService.CheckInvite", player, `{"invite":` + name + `}`},

		{"DealerService.CreateTable", player, `{"name":` + slug + `,"settings":` + practice + `}`},
		{"DealerService.Watch", player, `{"table":` + slug + `}`},
		{"DealerService.Act", player, `{"join":{"table":` + slug + `,"settings":` + practice + `}}`},
		{"DealerService.ListTables", player, page},
		{"DealerService.ControlTable", player, `{"name":` + slug + `,"removeSeat":{"tag":"0000"}}`},
		{"DealerService.CloseTable", player, named},
		{"DealerService.Play", player, `{"commands":[{"join":{"settings":` + practice + `}}]}`},
		{"DealerService.Play", player, `{"commands":` + list(1024, func(i int) string {
			return fmt.Sprintf(`{"seat":%d,"join":{"key":"%064d","settings":{"practice":{}}}}`, i, i)
		}) + `}`},

		{"DealerService.CreateMatch", player, `{"name":` + slug + `,"terms":{"players":49,"rounds":200,"clock":"604800s"}}`},
		{"DealerService.EnterMatch", player, named},
		{"DealerService.GetMatch", player, named},
		{"DealerService.ListMatches", player, `{"limit":1000}`},
		{"DealerService.LeaveMatch", player, named},
		{"DealerService.CancelMatch", player, named},

		{"DealerService.CreateLeague", player, `{"name":` + slug + `,"terms":{"players":7,"rounds":200,"clock":"600s"}}`},
		{"DealerService.ListLeagues", player, `{"limit":1000}`},
		{"DealerService.GetLeague", player, `{"name":` + slug + `,"pageSize":1000}`},
		{"DealerService.GetLeagueMember", player, `{"league":` + slug + `}`},
		{"DealerService.ListLeagueMatches", player, `{"league":` + slug + `,"pageSize":1000}`},
		{"AdminService.AddHouseBot", adminToken, `{"league":` + slug + `,` + other + `}`},
		{"DealerService.DeleteLeague", player, named},

		{"DealerService.ListRounds", player, page},
		{"DealerService.GetShoes", player, `{"ids":` + list(1000, newID) + `}`},
		{"DealerService.DescribeRules", player, `{"rules":` + rules + `}`},
		{"DealerService.GetChart", player, `{"rules":` + eightDecks + `,` + question + `}`},
		{"DealerService.Advise", player, `{"rules":` + eightDecks + `,` + question + `}`},
		{"DealerService.Drill", player, `{"topic":"DRILL_TOPIC_COUNT","progress":"` +
			base64.StdEncoding.EncodeToString([]byte("{}"+strings.Repeat(" ", 64<<10-2))) + `"}`},
		{"DealerService.Hint", player, `{"prompt":` + prompt + `}`},
		{"DealerService.Preview", player, `{"prompt":` + prompt + `,"command":` + hint + `}`},
		{"DealerService.GetSkill", player, `{"rules":` + eightDecks + `}`},
		{"DealerService.ListLeaders", player, page},
		{"DealerService.GetStats", player, `{}`},
		{"DealerService.GetBoard", player, `{"limit":1000,"ago":1000}`},

		{"TrainService.Train", player, `{"open":{"rules":` + rules + `,"games":4096}}`},
		{"TrainService.Train", player, `{"open":{"rules":{"blackjack":` + eightDecks + `},"games":16384,"tally":true}}`},

		{"AdminService.FindPlayers", adminToken, `{"query":` + name + `}`},
		{"AdminService.GrantChips", adminToken, `{` + other + `,"amountCents":100000000000000}`},
		{"AdminService.TakeChips", adminToken, `{` + other + `,"amountCents":100000000000000}`},
		{"AdminService.Kick", adminToken, `{` + other + `}`},
		{"AdminService.SetMuted", adminToken, `{` + other + `,"muted":true}`},
		{"AdminService.SetBanned", adminToken, `{` + other + `,"banned":true}`},
		{"AdminService.ResetToken", adminToken, `{` + other + `}`},
		{"AdminService.IssueAppToken", adminToken, `{"name":` + name + `}`},
		{"AdminService.IssueInvite", adminToken, `{"name":` + name + `}`},
		{"AdminService.ListInvites", adminToken, `{}`},
		{"AdminService.RevokeInvite", adminToken, `{"name":` + name + `}`},
		{"AdminService.ListStoppedTables", adminToken, `{}`},
		{"AdminService.ListMembers", adminToken, page},
		{"AdminService.ListActions", adminToken, page},

		{"DealerService.SignOutDevice", secret, `{"id":"` + firstDevice + `"}`},
		{"DealerService.DeletePlayer", secret, `{"playerId":"` + ann.Player.Id + `"}`},

		{"LedgerService.GetInfo", serviceToken, `{}`},
		{"LedgerService.Apply", serviceToken, `{"operations":` + list(4096, func(i int) string {
			return `{"id":` + newID(i) + `,"reference":"` + secret + `","transfer":{"account":` + account(i) + `,"amountCents":1000,"onlyBelowCents":1}}`
		}) + `}`},
		{"LedgerService.Apply", serviceToken, `{"operations":[{"id":` + wager + `,"stake":{"wagerId":` + wager + `,"account":` + account(0) + `,"amountCents":1}}]}`},
		{"LedgerService.GetBalances", serviceToken, `{"accounts":` + list(4096, account) + `}`},
		{"LedgerService.ListBalances", serviceToken, page},
		{"LedgerService.ListEntries", serviceToken, page},
		{"LedgerService.AddToGroup", serviceToken, `{"group":"` + secret[:64] + `","accounts":` + list(100, account) + `}`},
		{"LedgerService.ListGroupEntries", serviceToken, `{"group":"` + secret[:64] + `","pageSize":1000}`},
		{"LedgerService.WatchEntries", serviceToken, `{}`},
		{"LedgerService.GetWager", serviceToken, `{"wagerId":` + wager + `}`},
		{"LedgerService.ListOpenWagers", serviceToken, page},
		{"LedgerService.Audit", serviceToken, `{}`},
		{"LedgerService.IssueToken", serviceToken, `{"token":{"name":"` + secret[:64] + `","scopes":[1,2,3,4]}}`},
		{"LedgerService.ListTokens", serviceToken, `{}`},
		{"LedgerService.RevokeToken", serviceToken, `{"name":"` + secret[:64] + `"}`},
	}
}

func TestEveryMethodServesItsLargestLegalRequest(t *testing.T) {
	r := start(t)
	byName := map[string]protoreflect.MethodDescriptor{}
	for _, method := range methods() {
		byName[string(method.Parent().Name()+"."+method.Name())] = method
	}
	steps := r.largestLegalRequests()
	for name := range byName {
		if !slices.ContainsFunc(steps, func(s step) bool { return s.method == name }) {
			t.Errorf("%s is left out: add it to largestLegalRequests", name)
		}
	}
	for _, s := range steps {
		method := byName[s.method]
		request, response := newMessage(method.Input()), newMessage(method.Output())
		must(0, protojson.Unmarshal([]byte(s.request), request))
		encoded := must(proto.Marshal(request))
		var answer []byte
		var err error
		r.withinCap(fmt.Sprintf("%s, of %d bytes", s.method, len(encoded)), legalCap, func() { answer, err = r.send(method, s.token, encoded) })
		must(0, proto.Unmarshal(answer, response))
		if _, refusal, refused := strings.Cut(asJSON(response), `"refusal"`); err != nil || refused {
			t.Errorf("%s was refused: %v %.300s", s.method, err, refusal)
		}
	}
}

func TestTheGatewayTakesTheLargestRulesCompressed(t *testing.T) {
	r := start(t)
	token, request := r.register().Token, &dealerv1.DescribeRulesRequest{Rules: largestRules(0)}
	for form, body := range map[string][]byte{"proto": must(proto.Marshal(request)), "json": []byte(asJSON(request))} {
		packed := pack(body)
		r.withinCap(form, legalCap, func() {
			if code, answer := r.post(describeRules, token, "application/"+form, packed); code != 200 {
				t.Errorf("in %s they get %d %s", form, code, answer)
			}
		})
	}
}
