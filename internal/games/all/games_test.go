package all_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

const plenty = 1000 * chips.One

func resolve(t *testing.T, rules *dealerv1.Rules) games.Kind {
	kind, err := all.Resolve(rules)
	if err != nil {
		t.Fatal(err)
	}
	return kind
}

func blackjackRules(rules *blackjack.Rules) *dealerv1.Rules {
	return &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: blackjackwire.Rules(*rules)}}
}

func ladderRules(rules *ladderv1.Rules) *dealerv1.Rules {
	return &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: rules}}
}

func act(action blackjackv1.Action) *dealerv1.Command {
	return &dealerv1.Command{Kind: &dealerv1.Command_Blackjack{Blackjack: &blackjackv1.Move{Action: action}}}
}

func bets(seats int) (list []*dealerv1.Bet) {
	for position := range seats {
		list = append(list, &dealerv1.Bet{Position: int32(position), AmountCents: 1000})
	}
	return list
}

// told returns all that a game in mid-round gives a table to send.
func told(game games.Game) *dealerv1.PlayResponse {
	snapshot := &dealerv1.Snapshot{Prompt: &dealerv1.Prompt{}, Seen: game.Seen(), Position: int32(game.Turn())}
	game.Show(snapshot)
	game.Ask(snapshot.Prompt, plenty)
	events := []*dealerv1.Event{{Kind: &dealerv1.Event_Snapshot{Snapshot: snapshot}}, {Kind: &dealerv1.Event_Steps{Steps: game.Steps()}}}
	for action := range blackjackv1.Action(10) {
		if _, err := game.Cost(act(action), 0); err != nil {
			events = append(events, &dealerv1.Event{Kind: &dealerv1.Event_Refusal{Refusal: &dealerv1.Refusal{Message: err.Error()}}})
		}
	}
	return &dealerv1.PlayResponse{Events: events}
}

func question(game games.Game, funds chips.Chips) *dealerv1.Prompt {
	prompt := &dealerv1.Prompt{}
	game.Ask(prompt, funds)
	return prompt
}

func randomCards(random *rand.Rand, n int) []cards.Card {
	list, pack := make([]cards.Card, n), cards.Packs(1)
	for i := range list {
		list[i] = pack[random.IntN(len(pack))]
	}
	return list
}

// A search for the hole card would miss a total or a tally that gave it away. Instead, each position is played again
// with another hole card, other cards to come and another secret, and every message must be the same.
func TestNoBlackjackMessageDependsOnAHiddenCard(t *testing.T) {
	compared := 0
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 1))
		rules, seats := reference.RandomRules(t, random), 1+random.IntN(blackjack.MaxSeats)
		kind, stacked := resolve(t, blackjackRules(rules)), randomCards(random, 300)
		var moves []*dealerv1.Command
		play := func(stacked []cards.Card, secret byte) (game games.Game, open bool) {
			game = kind.New(stacked)
			game.Shuffle(shoe.Key{Secret: shoe.Secret{secret}})
			open = game.Deal(bets(seats)).Results == nil
			for _, move := range moves {
				open = open && game.Apply(move).Results == nil
			}
			return game, open
		}
		for game, open := play(stacked, 1); open; game, open = play(stacked, 1) {
			drawn := 0
			for _, count := range game.Seen().GetByRank() {
				drawn += int(count)
			}
			other := randomCards(random, len(stacked))
			if rules.HoleCard != blackjack.HolePeek {
				copy(other, stacked[:drawn])
			} else {
				hole := other[0]
				copy(other, stacked[:drawn+1])
				other[2*seats+1] = hole
			}
			// The twin's round is over only if its hole card made a natural, which the peek has shown to all.
			if twin, open := play(other, 2); open {
				if compared++; !proto.Equal(told(game), told(twin)) {
					t.Fatalf("seed %d: the hidden cards change\n%v\nto\n%v", seed, told(game), told(twin))
				}
			}
			actions := question(game, plenty).GetBlackjack().GetActions()
			moves = append(moves, act(actions[random.IntN(len(actions))]))
		}
	}
	if compared < 1000 {
		t.Errorf("only %d positions were compared", compared)
	}
}

func TestNoLadderMessageDependsOnTheOrderOfTheDeck(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 2))
		rules := reference.RandomLadderRules(t, random)
		kind, stacked := resolve(t, ladderRules(ladderwire.Rules(rules))), randomCards(random, 2000)
		game, twin, dealt := kind.New(stacked), kind.New(stacked), kind.New(nil)
		for i, each := range []games.Game{game, twin, dealt} {
			each.Shuffle(shoe.Key{Secret: shoe.PracticeSecret(seed, uint64(i))})
			each.Deal(bets(1))
		}
		if pile := question(dealt, 0).GetLadder().GetRun().GetDrawPile(); len(pile) != cards.PackSize-rules.HandSize || !slices.IsSorted(pile) {
			t.Fatalf("the draw pile is told as %v", pile)
		}
		for open := true; open; {
			if !proto.Equal(told(game), told(twin)) {
				t.Fatalf("seed %d: the order changes\n%v\nto\n%v", seed, told(game), told(twin))
			}
			_, state, _ := ladderwire.ParseQuestion(question(game, 0).GetLadder())
			move := &dealerv1.Command{Kind: &dealerv1.Command_Ladder{Ladder: ladderwire.Move(reference.RandomLadderMove(random, &state))}}
			twin.Apply(move)
			open = game.Apply(move).Results == nil
		}
	}
}

func TestExactlyTheOfferedActionsAreAcceptedAndEveryChipIsAccountedFor(t *testing.T) {
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 3))
		game := resolve(t, blackjackRules(reference.RandomRules(t, random))).New(nil)
		game.Shuffle(shoe.Key{Secret: shoe.PracticeSecret(seed, 1)})
		progress, staked := game.Deal(bets(3)), []int64{1000, 1000, 1000}
		for progress.Results == nil {
			funds, before := []chips.Chips{0, 499, 500, 999, 1000, plenty}[random.IntN(6)], game.Checkpoint()
			offered := question(game, funds).GetBlackjack().GetActions()
			for _, action := range []blackjackv1.Action{-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 257, 258} {
				if cost, err := game.Cost(act(action), funds); (err == nil) != slices.Contains(offered, action) || cost > funds {
					t.Fatalf("seed %d: with %v, %v are offered, and %v costs %v, %v", seed, funds, offered, action, cost, err)
				}
			}
			if cost, err := game.Cost(game.Default(), 0); cost != 0 || err != nil || game.Forced(funds) != (len(offered) == 1) || !bytes.Equal(before, game.Checkpoint()) {
				t.Fatalf("seed %d: %v are offered, and the default costs %v, %v", seed, offered, cost, err)
			}
			move := act(offered[random.IntN(len(offered))])
			cost, _ := game.Cost(move, funds)
			staked[game.Turn()] += int64(cost)
			progress = game.Apply(move)
		}
		snapshot := &dealerv1.Snapshot{}
		game.Show(snapshot)
		for i, spot := range snapshot.GetBlackjack().GetSpots() {
			onTable, paid := spot.GetInsuranceCents(), spot.GetInsurancePayoutCents()
			for _, hand := range spot.GetHands() {
				onTable, paid = onTable+hand.GetStakeCents(), paid+hand.GetPayoutCents()
			}
			if onTable != staked[i] || paid != progress.Results[i].GetPayoutCents() {
				t.Fatalf("seed %d: %d cents were staked for %v, and the table shows %v", seed, staked[i], progress.Results[i], spot)
			}
		}
		if slices.Contains(snapshot.GetBlackjack().GetDealer().GetCards(), cardsv1.Card_CARD_UNSPECIFIED) {
			t.Fatalf("seed %d: the hole card was never shown", seed)
		}
	}
}

// Solo tables are stored under these texts.
func TestKeysAreFrozen(t *testing.T) {
	const ladder = "ladder 1 8 4 3 [300 450 600 800 1000 1200] [0 0 0 0 50 100 300] 100 50000"
	for want, rules := range map[string]*dealerv1.Rules{
		"blackjack classic":         nil,
		"blackjack classic decks=2": blackjackRules(reference.Rules(t, "decks=2")),
		ladder:                      ladderRules(&ladderv1.Rules{}),
	} {
		if kind := resolve(t, rules); kind.Key != want || kind.Preset == (want == "blackjack classic decks=2") {
			t.Errorf("%q has the key %q, and Preset is %v", want, kind.Key, kind.Preset)
		}
	}
}
