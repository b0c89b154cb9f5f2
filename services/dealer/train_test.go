package dealer_test

import (
	"context"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
)

// A trainee is a bare Train stream. It reads only the first game.
type trainee struct {
	t      testing.TB
	stream trainv1.TrainService_TrainClient
	hangUp context.CancelFunc
	layout *trainv1.Layout
	frame  *trainv1.Frame
}

func (r *rig) train(token string) *trainee {
	ctx, hangUp := context.WithCancel(r.as(token))
	return &trainee{t: r.t, stream: must(trainv1.NewTrainServiceClient(r.conn).Train(ctx)), hangUp: hangUp}
}

func (c *trainee) try(request any) (*trainv1.TrainResponse, error) {
	message := &trainv1.TrainRequest{}
	switch request := request.(type) {
	case *trainv1.Open:
		message.Kind = &trainv1.TrainRequest_Open{Open: request}
	case *trainv1.Deal:
		message.Kind = &trainv1.TrainRequest_Deal{Deal: request}
	case *trainv1.Step:
		message.Kind = &trainv1.TrainRequest_Step{Step: request}
	}
	_ = c.stream.Send(message) // Recv has the error
	return c.stream.Recv()
}

func (c *trainee) ask(request any) *trainv1.TrainResponse {
	c.t.Helper()
	response := must(c.try(request))
	if response.Refusal != nil {
		c.t.Fatalf("%v got %v", request, response.Refusal)
	}
	if c.frame = response.Frame; response.Layout != nil {
		c.layout = response.Layout
	}
	return response
}

func (c *trainee) refused(request any, want dealerv1.Reason, words string) {
	c.t.Helper()
	if got := must(c.try(request)).Refusal; got.GetReason() != want || !strings.Contains(got.GetMessage(), words) {
		c.t.Errorf("wanted %s with %q, and got %v", want, words, got)
	}
}

// step takes a legal action.
func (c *trainee) step(action int) (reward float64, ended bool) {
	c.t.Helper()
	response := c.ask(&trainv1.Step{Actions: binary.LittleEndian.AppendUint16(nil, uint16(action))})
	equal(c.t, "illegal", response.Illegal[0], 0)
	return math.Float64frombits(binary.LittleEndian.Uint64(response.Rewards)), response.Endings[0] == 1
}

func (c *trainee) legal() (actions []int) {
	for action, legal := range c.frame.Masks {
		if legal == 1 {
			actions = append(actions, action)
		}
	}
	return actions
}

func (c *trainee) field(name string) (values []int64, names []string) {
	rest := c.frame.Observations
	for _, field := range c.layout.Fields {
		values = nil
		for range field.Length {
			var wide [8]byte
			rest = rest[copy(wide[:field.WidthBytes], rest):]
			values = append(values, int64(binary.LittleEndian.Uint64(wide[:])))
		}
		if field.Name == name {
			return values, field.Names
		}
	}
	panic("no field is called " + name)
}

func sees[T int32 | int64 | uint32 | int](c *trainee, name string, want ...T) {
	c.t.Helper()
	got, _ := c.field(name)
	want = append(want, make([]T, len(got)-len(want))...)
	if !slices.EqualFunc(got, want, func(a int64, b T) bool { return a == int64(b) }) {
		c.t.Fatalf("the packed %s is %v, and the table's %v", name, got, want)
	}
}

func (c *trainee) seesNames(name string, want ...string) {
	c.t.Helper()
	_, names := c.field(name)
	var numbers []int
	for _, name := range want {
		numbers = append(numbers, slices.Index(names, name))
	}
	sees(c, name, numbers...)
}

// bothWays plays episodes from one seed at a table and in the packed step. A turn compares what the two show, makes one
// move in the packed step, and returns it for the table.
func bothWays(t *testing.T, open *trainv1.Open, episodes int, turn func(*trainee, *dealerv1.Prompt, func(action int)) *dealerv1.Command) {
	const seed = 11
	r := start(t)
	token := r.register("trainer").token
	table := r.sit(token, &dealerv1.Join{WithTally: true, Settings: &dealerv1.Settings{Rules: open.Rules, Practice: &dealerv1.Practice{Seed: new(uint64(seed))}}})
	packed := r.train(token)
	open.Games = 1
	packed.ask(open)
	packed.ask(&trainv1.Deal{Restarts: []uint32{0}, Seeds: []uint64{seed}})
	least := table.asked().GetBet().GetMinCents()
	for range episodes {
		var reward float64
		var ended bool
		var settled *dealerv1.Settled
		for !ended {
			table.answer(turn(packed, table.asked(), func(action int) { reward, ended = packed.step(action) }))
			for table.prompt == nil {
				if event := table.next(); event.GetRefusal() != nil {
					t.Fatalf("the mask allowed what the table refuses: %v", event)
				} else if event.GetSettled() != nil {
					settled = event.GetSettled()
				}
			}
			equal(t, "whether the episode has ended", ended, settled != nil)
		}
		equal(t, "the reward", reward, float64(net(settled.Result))/float64(least))
		packed.step(0)
	}
}

func anyOf[T any](random *rand.Rand, list []T) T { return list[random.IntN(len(list))] }

func TestPackedBlackjackIsATables(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	moves := []blackjackv1.Action{2, 1, 3, 4, 5, 6, 7, 8} // stand comes first
	rules := &blackjackv1.Rules{Preset: "vegas", Decks: new(int32(1)), Surrender: blackjackv1.Surrender_SURRENDER_EARLY.Enum()}
	open := &trainv1.Open{Rules: blackjack(rules).Rules, Bets: []uint32{1, 3, 8}}
	bothWays(t, open, 300, func(c *trainee, prompt *dealerv1.Prompt, step func(int)) *dealerv1.Command {
		seen, action := prompt.Seen.ByRank, anyOf(random, c.legal())
		sees(c, "seen", seen[:9]...)
		sees(c, "seen_tens", seen[9]+seen[10]+seen[11]+seen[12])
		q := prompt.GetBlackjack()
		sees(c, "total", q.GetTotal())
		sees(c, "upcard", min(int(q.GetUpcard())/4, 10))
		sees(c, "cards", len(q.GetCards()))
		sees(c, "hands", q.GetHands())
		if q == nil {
			step(action)
			return sdk.Bet(prompt.GetBet().MinCents * int64(open.Bets[action-len(moves)]))
		}
		equal(t, "how many actions are legal", len(c.legal()), len(q.Actions))
		step(action)
		return sdk.Blackjack(moves[action])
	})
}

func TestPackedVariantsAreATables(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	moves := []blackjackv1.Action{2, 1, 3, 4, blackjackv1.Action_ACTION_RESCUE}
	rules := &blackjackv1.Rules{
		HoleCard: blackjackv1.HoleCard_HOLE_CARD_SHOWN.Enum(), Pack: blackjackv1.Pack_PACK_SPANISH.Enum(), Rescue: new(true),
		FreeDouble: blackjackv1.FreeDouble_FREE_DOUBLE_9_TO_11.Enum(), FreeSplit: blackjackv1.FreeSplit_FREE_SPLIT_NOT_TENS.Enum(),
	}
	var rescues, freeHands int
	bothWays(t, &trainv1.Open{Rules: blackjack(rules).Rules, Bets: []uint32{1}}, 300, func(c *trainee, prompt *dealerv1.Prompt, step func(int)) *dealerv1.Command {
		q, action := prompt.GetBlackjack(), anyOf(random, c.legal())
		sees(c, "hole", min(int(q.GetHole())/4, 10))
		sees(c, "free_bet", map[bool]int{true: 1}[q.GetFreeBet()])
		sees(c, "free_double", map[bool]int{true: 1}[q.GetFreeDouble()])
		if step(action); q == nil {
			return sdk.Bet(prompt.GetBet().MinCents)
		}
		if moves[action] == blackjackv1.Action_ACTION_RESCUE {
			rescues++
		}
		if q.FreeBet {
			freeHands++
		}
		return sdk.Blackjack(moves[action])
	})
	if rescues == 0 || freeHands == 0 {
		t.Errorf("the games had %d rescues and %d questions on free bets", rescues, freeHands)
	}
}

const firstPick = 3

func cardCounts[Card any](list []Card, index func(Card) int) []int {
	var counts []int
	for _, card := range list {
		counts = append(counts, make([]int, max(index(card)+1-len(counts), 0))...)
		counts[index(card)]++
	}
	return counts
}

func faceIndex(face cardsv1.Card) int { return int(face) - 4 }

func TestPackedLadderIsATables(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	rules := &ladderv1.Rules{Targets: []int32{40, 60, 80}, ReturnsPct: []int32{0, 50, 120, 300}}
	moves := map[int]ladderv1.Action{0: 1, 1: 2, 2: 5, 55: 3, 56: 4}
	made := map[int]bool{}
	open := &trainv1.Open{Rules: &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: rules}}}
	bothWays(t, open, 15, func(c *trainee, prompt *dealerv1.Prompt, step func(int)) *dealerv1.Command {
		if prompt.GetBet() != nil {
			return sdk.Bet(prompt.GetBet().MinCents)
		}
		run := prompt.GetLadder().GetRun()
		sees(c, "rung", run.Rung)
		sees(c, "score", run.Score)
		sees(c, "target", run.Target)
		if run.Stage == ladderv1.Stage_STAGE_PLAYING {
			sees(c, "held", cardCounts(run.Hand, faceIndex)...)
			sees(c, "undrawn", cardCounts(run.DrawPile, faceIndex)...)
		}
		for move := new(ladderv1.Move); ; {
			action := anyOf(random, c.legal())
			if c.frame.Masks[2] == 1 && random.IntN(3) == 0 {
				action = 2
			}
			if step(action); moves[action] != 0 {
				move.Action, made[action] = moves[action], true
				return &dealerv1.Command{Kind: &dealerv1.Command_Ladder{Ladder: move}}
			}
			move.Cards = append(move.Cards, cardsv1.Card(action-firstPick+4))
		}
	})
	equal(t, "kinds of move made", len(made), len(moves))
}

func TestPackedSummitIsATables(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	const use, end = 367, 387
	firsts := map[summitv1.Action]int{
		summitv1.Action_ACTION_PLAY: 0, summitv1.Action_ACTION_DISCARD: 1, summitv1.Action_ACTION_NEXT: 2, summitv1.Action_ACTION_USE: use,
		summitv1.Action_ACTION_BUY: 369, summitv1.Action_ACTION_SELL: 375, summitv1.Action_ACTION_SELL_CHARM: 380,
		summitv1.Action_ACTION_REROLL: 382, summitv1.Action_ACTION_ARRANGE: 383, summitv1.Action_ACTION_END: end,
	}
	index := func(card *summitv1.Card) int { return 52*int(card.Mark) + faceIndex(card.Face) }
	rules := &summitv1.Rules{Coins: new(int32(90)), Targets: []int64{10, 20}, ReturnsPct: []int32{0, 50, 200}}
	made := map[summitv1.Action]bool{}
	open := &trainv1.Open{Rules: &dealerv1.Rules{Game: &dealerv1.Rules_Summit{Summit: rules}}}
	bothWays(t, open, 5, func(c *trainee, prompt *dealerv1.Prompt, step func(int)) *dealerv1.Command {
		if prompt.GetBet() != nil {
			return sdk.Bet(prompt.GetBet().MinCents)
		}
		run := prompt.GetSummit().Run
		seesSummit(c, run, index)
		var picked []*summitv1.Card
		for {
			actions := slices.DeleteFunc(c.legal(), func(a int) bool { return a == end && !run.Won })
			if moves := slices.DeleteFunc(slices.Clone(actions), func(a int) bool { return a >= firstPick && a < use }); len(moves) > 0 && random.IntN(3) > 0 {
				actions = moves
			}
			action := anyOf(random, actions)
			if step(action); action >= firstPick && action < use {
				at := action - firstPick
				picked = append(picked, &summitv1.Card{Face: cardsv1.Card(at%52 + 4), Mark: summitv1.Mark(at / 52)})
				continue
			}
			move := &summitv1.Move{Cards: picked, Slot: end}
			for kind, first := range firsts {
				if slot := int32(action - first); slot >= 0 && slot < move.Slot {
					move.Action, move.Slot = kind, slot
				}
			}
			if made[move.Action] = true; move.Action == summitv1.Action_ACTION_ARRANGE {
				move.Order = []int32{0, 1, 2, 3, 4}[:len(run.Jokers)]
				slices.Reverse(move.Order[move.Slot:][:2])
				move.Slot = 0
			}
			return &dealerv1.Command{Kind: &dealerv1.Command_Summit{Summit: move}}
		}
	})
	equal(t, "kinds of move made", len(made), len(firsts))
}

func seesSummit(c *trainee, run *summitv1.View, index func(*summitv1.Card) int) {
	c.t.Helper()
	held := run.Hand
	if len(held) == 0 {
		held = run.Deck
	}
	sees(c, "held", cardCounts(held, index)...)
	sees(c, "undrawn", cardCounts(run.DrawPile, index)...)
	sees(c, "spent", cardCounts(run.DiscardPile, index)...)
	sees(c, "score", run.Score)
	sees(c, "target", run.Target)
	sees(c, "coins", run.Coins)
	c.seesNames("boss", run.Boss.Name)
	var jokers, offered []string
	for _, held := range run.Jokers {
		jokers = append(jokers, held.Joker.Name)
	}
	for _, offer := range run.Offers {
		if offered = append(offered, ""); !offer.Sold {
			offered[len(offered)-1] = offer.GetJoker().GetName()
		}
	}
	c.seesNames("jokers", jokers...)
	c.seesNames("shop_jokers", offered...)
}
