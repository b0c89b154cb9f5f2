package wire_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/prototext"
	"google.golang.org/protobuf/proto"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/games/poker"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func parsed[M proto.Message](t *testing.T, message M, text string) M {
	t.Helper()
	if err := prototext.Unmarshal([]byte(text), message); err != nil {
		t.Fatal(err)
	}
	return message
}

// The conversions are casts, so they are right only while both sides number things alike.
func TestTheEnginesAndTheContractsNumberThingsAlike(t *testing.T) {
	same := func(names map[int32]string, number uint8, want string) {
		if _, got, _ := strings.Cut(strings.ToLower(names[int32(number)]), "_"); strings.ReplaceAll(got, "_", " ") != want {
			t.Errorf("%q is number %d, which the contract calls %q", want, number, got)
		}
	}
	for text, want := range map[string]string{"Ac": "ace of clubs", "7d": "seven of diamonds", "Th": "ten of hearts", "Ks": "king of spades"} {
		same(cardsv1.Card_name, uint8(reference.Cards(t, text)[0]), want)
	}
	for action := blackjack.Hit; action <= blackjack.LastAction; action++ {
		same(blackjackv1.Action_name, uint8(action), action.String())
	}
	for action := ladder.Play; action <= ladder.Pass; action++ {
		same(ladderv1.Action_name, uint8(action), action.String())
	}
	for category := poker.HighCard; category <= poker.StraightFlush; category++ {
		same(ladderv1.Category_name, uint8(category), category.String())
	}
	for outcome, want := range map[blackjack.Outcome]string{
		blackjack.WonNatural: "natural", blackjack.WonHigher: "higher", blackjack.WonDealerBust: "dealer bust",
		blackjack.Pushed: "push", blackjack.PushedBothBust: "both bust", blackjack.LostLower: "lower", blackjack.LostBust: "bust",
		blackjack.LostDealerNatural: "dealer natural", blackjack.Surrendered: "surrendered", blackjack.WonCharlie: "charlie",
		blackjack.PushedDealer22: "dealer 22", blackjack.LostOriginalBet: "original bet", blackjack.StakeReturned: "returned",
		blackjack.LostTie: "tie lost", blackjack.Won21: "twenty one", blackjack.Rescued: "rescued", blackjack.WonFiveCards: "five cards",
		blackjack.WonSixCards: "six cards", blackjack.WonSevenCards: "seven cards", blackjack.WonMixedTrio: "mixed trio",
		blackjack.WonSuitedTrio: "suited trio", blackjack.WonSpadeTrio: "spade trio",
	} {
		same(blackjackv1.Outcome_name, uint8(outcome), want)
	}
	for side, want := range []string{"mixed pair", "flush", "any twenty", "same suit", "rank match", "total 19"} {
		same(blackjackv1.Prize_name, uint8(slices.Max(blackjack.Side(side).Prizes())), want)
	}
	for kind, want := range map[blackjack.StepKind]string{
		blackjack.CardDealt: "card", blackjack.DealerCard: "dealer card", blackjack.HoleDealt: "hole dealt", blackjack.Peeked: "peeked",
		blackjack.HoleShown: "hole shown", blackjack.Acted: "acted", blackjack.HandSettled: "hand settled",
		blackjack.InsuranceSettled: "insurance settled", blackjack.DiscardsShuffled: "discards shuffled", blackjack.PackOpened: "pack opened",
		blackjack.SideSettled: "side bet settled",
	} {
		same(blackjackv1.Step_Kind_name, uint8(kind), want)
	}
}

func TestBlackjackRulesComeBackTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	all := blackjack.Presets()
	for range 200 {
		all = append(all, blackjack.Named{Rules: *reference.RandomRules(t, random)})
	}
	for _, sent := range all {
		if got, err := blackjackwire.ParseRules(blackjackwire.Rules(sent.Rules)); err != nil || got != sent.Rules {
			t.Fatalf("%+v came back as %+v, %v", sent.Rules, got, err)
		}
	}
}

func TestOverridesGoOnTopOfAPresetAndZeroCounts(t *testing.T) {
	for text, want := range map[string]string{
		``: "classic",
		`preset: "vegas" decks: 0 resplit_aces: false`:                        "vegas decks=infinite resplit_aces=false",
		`preset: "high-roller" bankroll_cents: 0 goal_cents: 0`:               "high-roller bankroll=none goal=none",
		`hole_card: HOLE_CARD_NONE surrender: SURRENDER_EARLY`:                "hole_card=none surrender=early",
		`both_bust: BOTH_BUST_PUSH double_then: DOUBLE_THEN_PLAY_ON`:          "both_bust=push double_then=play-on",
		`double: DOUBLE_8_TO_11 double_cards: DOUBLE_CARDS_ANY`:               "double=8-11 double_cards=any",
		`surrender: SURRENDER_EARLY_TEN dealer_22: DEALER22_PUSH`:             "surrender=early-ten dealer_22=push",
		`hole_card: HOLE_CARD_SHOWN ties: TIES_LOSE pack: PACK_SPANISH`:       "hole_card=shown ties=lose pack=spanish",
		`free_double: FREE_DOUBLE_9_TO_11 free_split: FREE_SPLIT_NOT_TENS`:    "free_double=9-11 free_split=not-tens",
		`preset: "spanish-21" bonuses: BONUSES_NONE rescue: false`:            "spanish-21 bonuses=none rescue=false",
		`preset: "side-bets" side_bets {name: "poker"}`:                       "side-bets side_poker=none",
		`double: DOUBLE_NONE surrender: SURRENDER_LATE natural_pays_pct: 120`: "double=none surrender=late natural_pays=6:5",
	} {
		if got, err := blackjackwire.ParseRules(parsed(t, &blackjackv1.Rules{}, text)); err != nil || got != *reference.Rules(t, want) {
			t.Errorf("{%s} gave %s, %v", text, got.Canonical(), err)
		}
	}
}

func TestRulesOutOfBoundsAreRefusedByName(t *testing.T) {
	for _, text := range []string{`preset: "reno"`, `decks: -1`, `penetration: nan`, `hole_card: 257`, `double: 0`, `natural_pays_pct: 0`, `min_bet_cents: 50`,
		`charlie: 4`, `side_bets {name: "royal" odds_pct: 5}`, `side_bets {name: "royal" odds_pct: [5, -1]}`,
	} {
		if _, err := blackjackwire.ParseRules(parsed(t, &blackjackv1.Rules{}, text)); err == nil || !strings.Contains(err.Error(), text[:5]) {
			t.Errorf("{%s} gave %v", text, err)
		}
	}
	for _, text := range []string{`chips: 257`, `hand_size: 0`, `plays: -1`, `targets: [5]`, `max_bet_cents: 0`} {
		if _, err := ladderwire.ParseRules(parsed(t, &ladderv1.Rules{}, text)); err == nil || !strings.Contains(err.Error(), text[:5]) {
			t.Errorf("{%s} gave %v", text, err)
		}
	}
}

func TestEveryBlackjackQuestionComesBackTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for seed := range uint64(3000) {
		rules := reference.RandomRules(t, random)
		game := blackjack.NewGame(*rules, nil)
		game.Shuffle(shoe.Key{Secret: shoe.PracticeSecret(seed, 1)})
		for game.Deal([]blackjack.Bet{{Amount: chips.One}}); game.Open(); _ = game.Apply(blackjack.Action(random.IntN(int(blackjack.LastAction) + 1))) {
			sent := game.Question(math.MaxInt64)
			if got, err := blackjackwire.ParseQuestion(rules, blackjackwire.Question(rules, sent)); err != nil || !reflect.DeepEqual(got, sent) {
				t.Fatalf("under %s, %+v came back as %+v, %v", rules.Canonical(), sent, got, err)
			}
		}
	}
}

func TestAQuestionThatNoTableAsksIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		`cards: [8] upcard: 8`:                             "2 to 21 cards",
		`cards: [8, 260] upcard: 8`:                        "unknown card number 260",
		`cards: [8, 9]`:                                    "upcard",
		`cards: [8, 9] upcard: 8 hands: 5`:                 "these rules allow 4",
		`cards: [8, 9] upcard: 8 actions: [99]`:            "unknown action",
		`cards: [8, 12] upcard: 8 actions: ACTION_SPLIT`:   "do not offer split",
		`cards: [8, 12] upcard: 8 actions: ACTION_INSURE`:  "do not offer insure",
		`cards: [8, 12] upcard: 8 hole: 9`:                 "do not show the hole card",
		`cards: [8, 12] upcard: 8 hands: 2 free_bet: true`: "no free bet",
		`cards: [4, 40] upcard: 8`:                         "no decision",
	} {
		_, err := blackjackwire.ParseQuestion(reference.Rules(t, ""), parsed(t, &blackjackv1.Question{}, text))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("{%s} gave %v", text, err)
		}
	}
}

func TestALadderRunCanBeFollowedByItsStepsOrByItsQuestions(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 3))
		rules := reference.RandomLadderRules(t, random)
		game := ladder.New(rules, reference.Cards(t, "As As Kd"))
		var followed ladder.State
		for game.Start(shoe.Key{Secret: shoe.PracticeSecret(seed, 1)}, chips.One); ; {
			steps, err := ladderwire.ParseSteps(&rules, ladderwire.Steps(game.Steps()))
			for _, step := range steps {
				followed.Follow(&rules, step)
			}
			if err != nil || !reflect.DeepEqual(&followed, game.State()) {
				t.Fatalf("the steps lead to %+v, and the run is at %+v: %v", followed, game.State(), err)
			}
			if !followed.Open() {
				break
			}
			gotRules, asked, err := ladderwire.ParseQuestion(ladderwire.Question(&rules, game.State()))
			if err != nil || !reflect.DeepEqual(gotRules, rules) || !reflect.DeepEqual(asked, followed) {
				t.Fatalf("the question tells %+v, and the run is at %+v: %v", asked, followed, err)
			}
			move, err := ladderwire.ParseMove(ladderwire.Move(reference.RandomLadderMove(random, &asked)))
			if err != nil {
				t.Fatal(err)
			}
			game.Apply(move)
		}
	}
}

func TestLadderMessagesThatWouldBreakAClientAreRefused(t *testing.T) {
	rules := ladder.Standard()
	for _, text := range []string{`kind: KIND_REMOVED rung: 1`, `kind: KIND_DRAWN rung: 1 stacked: 1`, `kind: KIND_DRAWN rung: 1 cards: [99]`, `kind: KIND_RUNG_STARTED rung: 7`} {
		if _, err := ladderwire.ParseSteps(&rules, parsed(t, &ladderv1.Steps{}, "steps {"+text+"}")); err == nil {
			t.Errorf("the step {%s} was accepted", text)
		}
	}
	for _, text := range []string{`stage: STAGE_PLAYING rung: 1 plays_left: 1 deck: [4]`, `stage: STAGE_EDITING rung: 6 deck: [4]`, `stage: STAGE_EDITING rung: 1`} {
		if _, err := ladderwire.ParseView(&rules, parsed(t, &ladderv1.View{}, text)); err == nil {
			t.Errorf("the view {%s} was accepted", text)
		}
	}
}
