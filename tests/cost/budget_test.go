package cost

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
)

func summitRules(rules *summitv1.Rules) *dealerv1.Rules {
	return &dealerv1.Rules{Game: &dealerv1.Rules_Summit{Summit: rules}}
}

// largestRules fills every list of Summit's rules. Each variant differs from the others.
func largestRules(variant int32) *dealerv1.Rules {
	content, count := proto.CloneOf(summitwire.Content(summit.BuiltIn())), 0
	name := func() string {
		count++
		return strings.Repeat("🂡", 23) + string(rune('一'+count))
	}
	ranks, suits := []int32{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}, []int32{1, 2, 3}
	change := &summitv1.Change{Interest: -1, Prices: -1, TargetPct: -1}
	joker := func() *summitv1.Joker {
		return &summitv1.Joker{
			Name: name(), On: summitv1.Trigger_TRIGGER_CARD, Change: change,
			Filter: &summitv1.Filter{Ranks: ranks, Suits: suits}, Effect: &summitv1.Effect{Chips: 1e9, Mult: 1e9},
		}
	}
	fill(&content.Jokers, summit.MaxContent, joker)
	fill(&content.Bosses, summit.MaxContent, func() *summitv1.Boss {
		return &summitv1.Boss{Name: name(), FromStage: 2, Change: change, MutesRanks: ranks, MutesSuits: suits}
	})
	fill(&content.Charms, summit.MaxContent, func() *summitv1.Charm {
		return &summitv1.Charm{Name: name(), Cost: 1, Edit: summitv1.Charm_EDIT_RAISE, Cards: 1}
	})
	fill(&content.Decks, summit.MaxContent, func() *summitv1.Deck {
		return &summitv1.Deck{Name: name(), Ranks: ranks[:1], Suits: slices.Repeat(suits, 66), Change: change}
	})
	fill(&content.Difficulties, summit.MaxContent, func() *summitv1.Change { return change })
	rules := &summitv1.Rules{Content: content, Coins: &variant}
	fill(&rules.Jokers, summit.MaxOwnJokers, joker)
	return summitRules(rules)
}

func fill[T any](items *[]T, n int, next func() T) {
	for len(*items) < n {
		*items = append(*items, next())
	}
}

func atPractice(rules *dealerv1.Rules) *dealerv1.Join {
	return &dealerv1.Join{Settings: &dealerv1.Settings{Rules: rules, Practice: &dealerv1.Practice{Seed: new(uint64(1))}}}
}

// A client has seats on one stream.
type client struct {
	stream dealerv1.DealerService_PlayClient
	seats  uint32
}

func (r *rig) open(token string) *client { return &client{stream: must(r.Play(r.as(token)))} }

// do sends a command, and returns the prompt or the refusal that follows.
func (c *client) do(command *dealerv1.Command) (*dealerv1.Prompt, *dealerv1.Refusal) {
	command.Seat = c.seats
	must(0, c.stream.Send(&dealerv1.PlayRequest{Commands: []*dealerv1.Command{command}}))
	for {
		for _, event := range must(c.stream.Recv()).Events {
			prompt := event.GetPrompt()
			if event.GetSnapshot() != nil {
				prompt = event.GetSnapshot().Prompt
			}
			if event.Seat == c.seats && (prompt != nil || event.GetRefusal() != nil) {
				return prompt, event.GetRefusal()
			}
		}
	}
}

func (c *client) join(join *dealerv1.Join) (*dealerv1.Prompt, *dealerv1.Refusal) {
	c.seats++
	return c.do(&dealerv1.Command{Kind: &dealerv1.Command_Join{Join: join}})
}

// summitPrompt returns the first question of a run with the largest hand and no discards, so that its hint is a play.
func (r *rig) summitPrompt(token string) *dealerv1.Prompt {
	c := r.open(token)
	prompt, _ := c.join(atPractice(summitRules(&summitv1.Rules{HandSize: new(int32(16)), Plays: new(int32(20)), Discards: new(int32(0))})))
	bet := sdk.Bet(0)
	bet.TurnId = prompt.GetTurnId()
	prompt, _ = c.do(bet)
	return prompt
}

func TestAPlayersSeatsHaveABudgetInBytes(t *testing.T) {
	r := start(t)
	token := r.register().Token
	c, before := r.open(token), heldBytes()
	var refused *dealerv1.Refusal
	for refused == nil && c.seats < 50 {
		_, refused = c.join(atPractice(largestRules(int32(c.seats))))
	}
	held := heldBytes() - before
	t.Logf("%d seats hold %.1f MiB", c.seats-1, float64(held)/mib)
	if refused.GetReason() != dealerv1.Reason_REASON_LIMIT_REACHED || c.seats < 4 || held > 32*mib {
		t.Fatalf("seat %d got %v, with %d bytes held", c.seats, refused, held)
	}
	for what, join := range map[string]*dealerv1.Join{"blackjack": atPractice(nil), "Summit": atPractice(summitRules(&summitv1.Rules{}))} {
		if _, refused := c.join(join); refused != nil {
			t.Errorf("with the budget spent, ordinary %s gets %v", what, refused)
		}
	}
	if _, refused := r.open(r.register().Token).join(atPractice(largestRules(100))); refused != nil {
		t.Errorf("another player gets %v", refused)
	}

	must(0, c.stream.CloseSend())
	for again := r.open(token); refused != nil; time.Sleep(50 * time.Millisecond) { // The stream's deadline ends a failing wait.
		_, refused = again.join(atPractice(largestRules(101)))
	}
}

func TestSeatsWithEqualRulesShareThem(t *testing.T) {
	r := start(t)
	c, join := r.open(r.register().Token), atPractice(largestRules(0))
	c.join(join)
	before := heldBytes()
	for range 15 {
		if _, refused := c.join(join); refused != nil {
			t.Fatal(refused)
		}
	}
	if held := heldBytes() - before; held > 2*mib {
		t.Errorf("15 more seats hold %d bytes", held)
	}
}

func TestStoredTablesHaveABudgetAndAreListedAsSummaries(t *testing.T) {
	r := start(t)
	token, large := r.register().Token, largestRules(7)
	create := func(name string, rules *dealerv1.Rules) error {
		_, err := r.CreateTable(r.as(token), &dealerv1.CreateTableRequest{Name: name, Settings: &dealerv1.Settings{Rules: rules}})
		return err
	}
	made := 0
	var err error
	for ; made < 99; made++ {
		if err = create(strconv.Itoa(made), large); err != nil {
			break
		}
	}
	if stored := made * proto.Size(large); sdk.Reason(err) != dealerv1.Reason_REASON_LIMIT_REACHED || stored > 8*mib || stored < 7*mib {
		t.Fatalf("after %d bytes in %d tables, the next gets %v", stored, made, err)
	}
	must(0, create("0", large)) // A repeat adds nothing.
	must(0, create("z-blackjack", nil))
	must(r.CloseTable(r.as(token), &dealerv1.CloseTableRequest{Name: "1"}))
	oneJoker := &summitv1.Rules{Jokers: large.GetSummit().Jokers[:1]}
	must(0, create("1", summitRules(oneJoker)))

	var page *dealerv1.ListTablesResponse
	r.withinCap("listing", 20*mib, func() { page = must(r.ListTables(r.as(token), &dealerv1.ListTablesRequest{})) })
	if len(page.Tables) != made+1 || proto.Size(page) > 500*len(page.Tables) {
		t.Fatalf("%d of %d tables are listed, in %d bytes", len(page.Tables), made+1, proto.Size(page))
	}
	first, second := page.Tables[0].Settings.Rules.GetSummit(), page.Tables[1].Settings.Rules.GetSummit()
	if got := fmt.Sprint(first.GetCoins(), first.GetDeck(), len(first.Jokers), len(second.Jokers)); got != "7standard0 1" {
		t.Errorf("the summaries have %q", got)
	}
}

func TestAPageOfHistoryIsReadNoFurtherThanItFits(t *testing.T) {
	r := start(t)
	token, rules := r.register().Token, largestRules(0)
	rules.GetSummit().Plays, rules.GetSummit().Targets, rules.GetSummit().ReturnsPct = new(int32(1)), []int64{1e9}, []int32{0, 0}
	c := r.open(token)
	prompt, _ := c.join(&dealerv1.Join{Settings: &dealerv1.Settings{Rules: rules}})
	const runs = 100
	for range runs {
		bet := sdk.Bet(0)
		bet.TurnId = prompt.GetTurnId()
		prompt, _ = c.do(bet)
		play := &summitv1.Move{Action: summitv1.Action_ACTION_PLAY, Cards: prompt.GetSummit().GetRun().GetHand()[:1]}
		prompt, _ = c.do(&dealerv1.Command{TurnId: prompt.GetTurnId(), Kind: &dealerv1.Command_Summit{Summit: play}})
	}
	must(r.GetStats(r.as(token), &dealerv1.GetStatsRequest{})) // It waits for the recorder, whose work is not the page's.
	request, listed := &dealerv1.ListRoundsRequest{PageSize: 1000}, 0
	r.withinCap("a page", 50*mib, func() {
		page := must(r.ListRounds(r.as(token), request))
		request.PageToken, listed = page.NextPageToken, len(page.Rounds)
		if request.PageSize = 1; proto.Size(page) > 4*mib || listed < 2 {
			t.Errorf("the page has %d rounds in %d bytes", listed, proto.Size(page))
		}
	})
	if next := must(r.ListRounds(r.as(token), request)).Rounds[0].Result.Round; next != uint64(runs-listed) {
		t.Errorf("after %d of %d rounds, the next page starts at round %d", listed, runs, next)
	}
}

func TestAMoveCannotCarryBallast(t *testing.T) {
	r := start(t)
	c := r.open(r.register().Token)
	prompt, _ := c.join(atPractice(nil))
	bet := sdk.Bet(100)
	bet.TurnId = prompt.TurnId
	bet.ProtoReflect().SetUnknown(delimited(9999, make([]byte, 100_000)))
	if _, refused := c.do(bet); refused.GetReason() != dealerv1.Reason_REASON_BAD_REQUEST {
		t.Errorf("got %v", refused)
	}
}
