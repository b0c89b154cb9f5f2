package blackjack

import (
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func TestItImportsNoServerOrTerminal(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-deps", ".").Output()
	if heavy := regexp.MustCompile(`(?m)^(net|database/sql)$|.*(grpc|protobuf|sqlite|pgx|charm|cobra|/term).*`).FindAll(out, -1); err != nil || heavy != nil {
		t.Errorf("it imports %s: %v", heavy, err)
	}
}

// The rules draw every key, so this fails if the engine gains something that the facade misreports.
func TestStepsAndHandsAddUpToTheResult(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		rules := Rules{*reference.RandomRules(t, random)}
		game, err := NewGame(rules, random.Uint64())
		if err != nil {
			t.Fatal(err)
		}
		for range 100 {
			err, insured := game.Deal(10*Chip), false
			for q, open := game.Question(); open && err == nil; q, open = game.Question() {
				action := q.Actions[random.IntN(len(q.Actions))]
				if _, over := game.Result(); over || game.Deal(Chip) == nil {
					t.Fatal("an open round has a result, or takes a bet")
				}
				err, insured = game.Apply(action), insured || action == Insure
			}
			result, over := game.Result()
			held, net := len(result.Dealer), Chips(0)
			for _, hand := range result.Hands {
				held, net = held+len(hand.Cards), net+hand.Net
			}
			dealt := slices.DeleteFunc(game.Steps(), func(step Step) bool { return step.Card == Card{} })
			if err != nil || !over || len(dealt) != held || (net != result.Net) != insured {
				t.Fatalf("%v: %v, %+v after %v", rules, err, result, game.Steps())
			}
		}
	}
}

func TestAGameAdvisesOnTheCardsSeen(t *testing.T) {
	rules, _ := Rules{}.With("decks", "1")
	for stacked, want := range map[string]Action{"2 A 3 9": Decline, "2 3 4 5 6 4 6  2 A 3 9": Insure} {
		list, _ := ParseCards(stacked)
		game, _ := NewGame(rules, 1, list...)
		if len(list) > 4 && (game.Deal(Chip) != nil || game.Apply(Hit) != nil || game.Apply(Stand) != nil) || game.Deal(Chip) != nil {
			t.Fatal(game.Steps())
		}
		if advice, err := game.Advise(); advice.Best != want {
			t.Errorf("%s: %+v, %v", stacked, advice, err)
		}
	}
}

func TestMisuseIsNamed(t *testing.T) {
	vegas, _ := Preset("vegas")
	contradictory, _ := vegas.With("hole_card", "none")
	oneDeck, _ := vegas.With("decks", "1")
	list, _ := ParseCards("T T T A A A A A")
	game, _ := NewGame(vegas, 1, list...)
	failure := func(_ any, err error) error { return err }
	for _, c := range []struct {
		want string
		err  error
	}{
		{"the presets are " + strings.Join(Presets(), ", "), failure(Preset("reno"))},
		{"unknown blackjack rule", failure(vegas.With("jokers", "2"))},
		{"contradicts", failure(Edge(contradictory))},
		{"contradicts", failure(BasicChart(contradictory))},
		{"contradicts", failure(NewGame(contradictory, 1))},
		{"contradicts", failure(Advise(contradictory, list[:2], list[2]))},
		{"zero Card", failure(Advise(vegas, list[:2], Card{}))},
		{"zero Card", failure(NewGame(vegas, 1, Card{}))},
		{"two cards or more", failure(Advise(vegas, nil, list[0]))},
		{"over 21", failure(Advise(vegas, list[:3], list[0]))},
		{"the shoe holds 4", failure(Advise(oneDeck, list[:2], list[2], list[3:]...))},
		{"call Deal", game.Apply(Hit)},
		{"call Deal", failure(game.Advise())},
		{"whole chips from 1 to 500, not 0.1", game.Deal(10)},
	} {
		if c.err == nil || !strings.Contains(c.err.Error(), c.want) {
			t.Errorf("got %v, want %s", c.err, c.want)
		}
	}
}
