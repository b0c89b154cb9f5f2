package dealer_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/dynamicpb"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// An aim says what a request is meant to reach of the app "club", all of whose things have "secret" in their names.
type aim int

const (
	nothing  aim = iota // The request can name nothing of another namespace.
	oneThing            // It names one of the club's things, so an outsider is refused and the club is not.
	aList               // It lists things, so the club's answer has one of them and an outsider's has none.
)

// attempts has at least one request for every call of DealerService. In a request, THEIRS is the id of the club's
// player, and OURS is that of the caller's own. Those that destroy something come last.
var attempts = []struct {
	method, request string
	aim             aim
}{
	{"GetInfo", `{}`, nothing},
	{"Register", `{"name":"eve"}`, nothing},
	{"CheckInvite", `{"invite":"x"}`, nothing},
	{"RedeemLinkCode", `{"code":"0000-0000"}`, nothing},
	{"CreateLinkCode", `{}`, nothing},
	{"ListDevices", `{}`, nothing},
	{"SignOutDevice", `{"id":"00000000"}`, nothing},
	{"DescribeRules", `{"skipEdges":true}`, nothing},
	{"Drill", `{}`, nothing},
	{"Preview", `{}`, nothing},

	{"ListPlayers", `{}`, aList},
	{"ListChanges", `{}`, aList},
	{"ListTables", `{}`, aList},
	{"ListMatches", `{}`, aList},
	{"ListLeagues", `{}`, aList},
	{"GetBoard", `{"allTime":true}`, aList},
	{"ListLeaders", `{}`, aList},
	{"EnsurePlayer", `{"userId":"u1","name":"eve"}`, aList},

	{"GetPlayer", `{"playerId":"THEIRS"}`, oneThing},
	{"Grant", `{"playerId":"THEIRS","amountCents":1,"key":"a"}`, oneThing},
	{"Charge", `{"playerId":"THEIRS","amountCents":2,"key":"b"}`, oneThing},
	{"GetStatement", `{"playerId":"THEIRS"}`, oneThing},
	{"CreateSignInLink", `{"playerId":"THEIRS"}`, oneThing},
	{"Rename", `{"playerId":"THEIRS","name":"eve"}`, oneThing},
	{"ListRounds", `{"playerId":"THEIRS"}`, oneThing},
	{"GetShoes", `{"playerId":"THEIRS"}`, oneThing},
	{"GetSkill", `{"playerId":"THEIRS"}`, oneThing},
	{"GetStats", `{"playerId":"THEIRS"}`, oneThing},
	{"GetBoard", `{"playerId":"THEIRS"}`, oneThing},

	{"Play", `{"commands":[{"join":{"playerId":"THEIRS"}}]}`, oneThing},
	{"Play", `{"commands":[{"join":{"playerId":"OURS","table":"secret"}}]}`, oneThing},
	{"Act", `{"join":{"playerId":"THEIRS"}}`, oneThing},
	{"Act", `{"join":{"playerId":"OURS","table":"secret"}}`, oneThing},
	{"Watch", `{"table":"secret"}`, oneThing},
	{"Advise", `{"table":"secret"}`, oneThing},
	{"GetChart", `{"table":"secret"}`, oneThing},
	{"Hint", `{"table":"secret"}`, oneThing},
	{"ControlTable", `{"name":"secret","paused":true}`, oneThing},

	{"GetMatch", `{"name":"secret"}`, oneThing},
	{"EnterMatch", `{"name":"secret","playerId":"OURS"}`, oneThing},
	{"EnterMatch", `{"name":"secret","playerId":"THEIRS"}`, oneThing},
	{"Play", `{"commands":[{"join":{"playerId":"OURS","match":"secret"}}]}`, oneThing},
	{"Watch", `{"match":"secret"}`, oneThing},
	{"ListRounds", `{"playerId":"OURS","match":"secret"}`, oneThing},
	{"LeaveMatch", `{"name":"secret","playerId":"OURS"}`, oneThing},

	{"GetLeague", `{"name":"secret-league"}`, oneThing},
	{"EnterMatch", `{"name":"secret-league","playerId":"OURS"}`, oneThing},
	{"GetLeagueMember", `{"league":"secret-league","playerId":"OURS"}`, oneThing},
	{"ListLeagueMatches", `{"league":"secret-league"}`, oneThing},

	{"DeleteLeague", `{"name":"secret-league"}`, oneThing},
	{"CancelMatch", `{"name":"secret"}`, oneThing},
	{"CloseTable", `{"name":"secret"}`, oneThing},
	{"DeletePlayer", `{"playerId":"THEIRS"}`, oneThing},

	// TestEachNamespaceHasItsOwnNames makes these with a name that the club has.
	{"CreateTable", `{"name":"own"}`, nothing},
	{"CreateMatch", `{"name":"own","terms":{"players":2,"rounds":1}}`, nothing},
	{"CreateLeague", `{"name":"own-league","terms":{"players":2,"rounds":1}}`, nothing},
}

var dealerMethods = dealerv1.File_feltwire_dealer_v1_dealer_proto.Services().ByName("DealerService").Methods()

// ask calls any method, and returns its first answer as JSON, or else the reason for its refusal.
func (r *rig) ask(token, name, request string) string {
	method := dealerMethods.ByName(protoreflect.Name(name))
	in, out := dynamicpb.NewMessage(method.Input()), dynamicpb.NewMessage(method.Output())
	must(0, protojson.Unmarshal([]byte(request), in))
	stream := must(r.conn.NewStream(r.as(token), &grpc.StreamDesc{ServerStreams: true, ClientStreams: true},
		fmt.Sprintf("/%s/%s", method.Parent().FullName(), name)))
	_ = stream.SendMsg(in) // RecvMsg has the error.
	_ = stream.CloseSend()
	if err := stream.RecvMsg(out); err != nil {
		return sdk.Reason(err).String()
	}
	events := &dealerv1.PlayResponse{} // The answers of Act and Watch have their events in the same field.
	if method.IsStreamingServer() || name == "Act" {
		must(0, proto.Unmarshal(must(proto.Marshal(out)), events))
	}
	if len(events.Events) > 0 && events.Events[0].GetRefusal() != nil {
		return events.Events[0].GetRefusal().Reason.String()
	}
	return protojson.Format(out)
}

// furnish gives the club a player who is on both boards, a table, a match and a league.
func (r *rig) furnish(club string) (playerID string) {
	playerID = must(r.EnsurePlayer(r.as(club), &dealerv1.EnsurePlayerRequest{UserId: "u1", Name: "secret"})).Player.Id
	must(r.grant(club, playerID, 1, "secret"))
	r.sit(club, &dealerv1.Join{PlayerId: playerID, Graded: true}).round(1_00)
	must(r.GetStats(r.as(club), &dealerv1.GetStatsRequest{PlayerId: playerID}))
	r.stopDealer()
	r.execute("UPDATE standings SET rounds = 5000; UPDATE grades SET rounds = 5000")
	r.startDealer()
	r.makeSecrets(club)
	return playerID
}

func (r *rig) makeSecrets(token string) (tableID string) {
	terms := &dealerv1.MatchTerms{Players: 2, Rounds: 1, BuyInCents: 1_00}
	must(r.CreateMatch(r.as(token), &dealerv1.CreateMatchRequest{Name: "secret", Terms: terms}))
	must(r.CreateLeague(r.as(token), &dealerv1.CreateLeagueRequest{Name: "secret-league", Terms: &dealerv1.MatchTerms{Players: 2, Rounds: 1}}))
	return must(r.CreateTable(r.as(token), &dealerv1.CreateTableRequest{Name: "secret"})).Table.Id
}

func isKeptOut(answer string) bool {
	return strings.HasPrefix(answer, "REASON_") && strings.HasSuffix(answer, "_NOT_FOUND") || answer == "REASON_NOT_ALLOWED"
}

func TestEveryCallIsTriedFromOutsideAnApp(t *testing.T) {
	tried := map[string]bool{}
	for _, a := range attempts {
		tried[a.method] = true
	}
	for i := range dealerMethods.Len() {
		if name := dealerMethods.Get(i).Name(); !tried[string(name)] {
			t.Errorf("%s is left out: add it to attempts", name)
		}
	}
}

// TestEveryCallNeedsItsToken tries AdminService, and TrainService keeps nothing.
func TestNoCallReachesIntoAnApp(t *testing.T) {
	t.Parallel()
	r := start(t)
	club, rival := r.app("club"), r.app("rival")
	theirs, rivals := r.furnish(club), r.ensure(rival, "u1")
	signedIn := must(r.CreateSignInLink(r.as(rival), &dealerv1.CreateSignInLinkRequest{PlayerId: rivals})).Token
	ask := func(caller player, method, request string) string {
		return r.ask(caller.token, method, strings.NewReplacer("THEIRS", theirs, "OURS", caller.id).Replace(request))
	}
	clubsView := func() (view string) {
		for _, a := range attempts {
			if a.aim == aList {
				answer, _, _ := strings.Cut(r.ask(club, a.method, a.request), `"cursor"`)
				view += answer
			}
		}
		return view
	}
	before := clubsView()
	for who, outsider := range map[string]player{"a second app": {rivals, rival}, "its user": {rivals, signedIn}, "a stranger": r.register("eve")} {
		for _, a := range attempts {
			answer := ask(outsider, a.method, a.request)
			if strings.Contains(answer, "secret") || strings.Contains(answer, theirs) || a.aim == oneThing && !isKeptOut(answer) {
				t.Errorf("%s sent %s %s, and got %s", who, a.method, a.request, answer)
			}
		}
	}
	equal(t, "what the club sees afterwards", clubsView(), before)

	// The same requests from the club show that they were well aimed.
	for _, a := range attempts {
		answer := ask(player{theirs, club}, a.method, a.request)
		if a.aim == oneThing && isKeptOut(answer) || a.aim == aList && !strings.Contains(answer, "secret") {
			t.Errorf("the club sent %s %s, and got %s", a.method, a.request, answer)
		}
	}
}

func TestEachNamespaceHasItsOwnNames(t *testing.T) {
	t.Parallel()
	r := start(t)
	club, rival, stranger := r.app("club"), r.app("rival"), r.register("eve")
	theirs := r.furnish(club)
	ids := []string{r.makeSecrets(club), r.makeSecrets(rival), r.makeSecrets(stranger.token)}
	equal(t, "tables with the one name", len(slices.Compact(slices.Sorted(slices.Values(ids)))), 3)
	must(r.EnterMatch(r.as(club), &dealerv1.EnterMatchRequest{Name: "secret", PlayerId: theirs}))
	equal(t, "entrants in the stranger's match", len(must(r.GetMatch(r.as(stranger.token), &dealerv1.GetMatchRequest{Name: "secret"})).Match.Standings), 0)

	operator := r.as(adminToken)
	tables := must(r.ListTables(operator, &dealerv1.ListTablesRequest{})).Tables
	key := tables[slices.IndexFunc(tables, func(table *dealerv1.Table) bool { return table.Id == ids[0] })].Name
	equal(t, "its owner's look at it", strings.Contains(r.ask(club, "Watch", `{"table":"secret"}`), "snapshot"), true) // It is in memory now.
	equal(t, "the key in a stranger's hands", r.ask(stranger.token, "Watch", `{"table":"`+key+`"}`), "REASON_BAD_REQUEST")
	must(r.CloseTable(operator, &dealerv1.CloseTableRequest{Name: key}))
	equal(t, "the club's tables", len(must(r.ListTables(r.as(club), &dealerv1.ListTablesRequest{})).Tables), 0)
	equal(t, "the match of that key", must(r.CancelMatch(operator, &dealerv1.CancelMatchRequest{Name: key})).Match.State, dealerv1.MatchState_MATCH_STATE_CANCELLED)
	equal(t, "the rival's match", must(r.GetMatch(r.as(rival), &dealerv1.GetMatchRequest{Name: "secret"})).Match.State, dealerv1.MatchState_MATCH_STATE_OPEN)
}

func TestOnlyAnAppSeesUserIDsOnItsBoards(t *testing.T) {
	t.Parallel()
	r := start(t)
	club := r.app("club")
	r.furnish(club)
	user := must(r.CreateSignInLink(r.as(club), &dealerv1.CreateSignInLinkRequest{PlayerId: r.ensure(club, "u2")})).Token
	for token, want := range map[string]string{club: "secret u1", user: "secret "} {
		standing := must(r.GetBoard(r.as(token), &dealerv1.GetBoardRequest{})).Standings[0]
		equal(t, "the board", standing.Name+" "+standing.UserId, want)
		leader := must(r.ListLeaders(r.as(token), &dealerv1.ListLeadersRequest{})).Leaders[0]
		equal(t, "the leaders", leader.Name+" "+leader.UserId, want)
	}
}
