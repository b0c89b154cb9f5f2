package chart

import (
	"bytes"
	"encoding/csv"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func TestAChartFollowsTheNumberOfCardsUnderACharlie(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"charlie=5", "charlie=6", "charlie=5 double_cards=any dealer_22=push"} {
		rules := reference.Rules(t, "decks=infinite "+text)
		if got, want := Basic(rules).Return(), solver.Edge(rules); math.Abs(got-want) > 1e-12 {
			t.Errorf("%s: the chart returns %.9f, and best play %.9f", text, got, want)
		}
	}
	rules := reference.Rules(t, "decks=infinite charlie=5")
	basic := Basic(rules)
	for hand, want := range map[string]blackjack.Action{"A 8": blackjack.Stand, "A 2 2 4": blackjack.Hit} {
		if q := reference.Question(t, rules, hand, "7"); basic.Decide(q.Hand, 7, q.Actions) != want {
			t.Errorf("%s against 7 does not %v", hand, want)
		}
	}

	var file bytes.Buffer
	if err := csv.NewWriter(&file).WriteAll(basic.Table()); err != nil || !strings.Contains(file.String(), "soft 19 with 4 cards,H") {
		t.Fatalf("the chart is saved as\n%s%v", &file, err)
	}
	if read, err := Read(bytes.NewReader(file.Bytes()), rules); err != nil || !slices.EqualFunc(read.Table(), basic.Table(), slices.Equal) {
		t.Errorf("the saved chart came back otherwise: %v", err)
	}
	if _, err := Read(&file, reference.Rules(t, "classic")); err == nil || !strings.Contains(err.Error(), "needs rules with a Charlie") {
		t.Errorf("without a Charlie, the saved chart gave %v", err)
	}
}

func TestChartsAreBestPlayForAnInfiniteDeck(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"double-exposure", "hole_card=shown surrender=early", "free-bet", "free-bet double_cards=any hit_split_aces=true double_split_aces=true rescue=true",
		"free-bet double_then=play-on charlie=6", "spanish-21 max_hands=2", "bonuses=spanish double_then=play-on max_hands=2",
	} {
		rules := reference.Rules(t, text+" decks=infinite")
		if got, want := Basic(rules).Return(), solver.Edge(rules); math.Abs(got-want) > 1e-12 {
			t.Errorf("%s: the chart returns %.12f, and best play %.12f", text, got, want)
		}
	}
}

func TestASpanishChartFollowsCardsAndSuits(t *testing.T) {
	t.Parallel()
	rules := reference.Rules(t, "spanish-21")
	basic := Basic(rules)
	for _, c := range []struct{ hand, upcard, row, play string }{
		{"K 5", "4", "hard 15", "stand"},
		{"7h 8d", "4", "hard 15 with a bonus draw", "stand"},
		{"7h 8d", "2", "hard 15 with a bonus draw", "hit"},
		{"7s 8s", "4", "hard 15 with a spade draw", "hit"},
		{"2 3 4 2 4", "4", "hard 15 with 5 cards", "hit"},
		{"2 2 2 2 3 3 3", "10", "hard 17 with 6 cards", "hit"},
	} {
		q := reference.Question(t, rules, c.hand, c.upcard)
		if row, play := basic.RowFor(q).String(), basic.Answer(q).String(); row != c.row || play != c.play {
			t.Errorf("%s against %s is %s, and the play is %s", c.hand, c.upcard, row, play)
		}
	}
}

func TestAnyRulesChartIsReadBackAsItWasSaved(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(12, 12))
	for range 8 {
		rules := reference.RandomRules(t, random)
		rules.Decks = blackjack.Infinite // which is quick
		var file bytes.Buffer
		if err := csv.NewWriter(&file).WriteAll(Basic(rules).Legal().Table()); err != nil {
			t.Fatal(err)
		}
		read, err := Read(&file, rules)
		if err != nil || math.Abs(read.Return()-Basic(rules).Return()) > 1e-14 {
			t.Errorf("%s: the saved chart plays otherwise: %v", rules.Canonical(), err)
		}
	}
}

// Printed charts for Double Exposure have one grid for the dealer's hard totals, and one for the soft totals that draw.
func TestAChartByTheDealersTotalMayComeInTwoGrids(t *testing.T) {
	t.Parallel()
	rules := reference.Rules(t, "double-exposure decks=infinite")
	table, text := Basic(rules).Table(), ""
	table[0] = strings.Fields("Player 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 A-A A2 A3 A4 A5")
	for _, columns := range [][2]int{{1, 18}, {18, 23}} {
		for _, line := range table {
			text += line[0] + ";" + strings.Join(line[columns[0]:columns[1]], ";") + "\r\n"
		}
	}
	if read, err := Read(strings.NewReader(text), rules); err != nil || !slices.EqualFunc(read.Table(), Basic(rules).Table(), slices.Equal) {
		t.Errorf("the chart came back otherwise: %v", err)
	}
}

func TestAChartForOtherRulesIsRefused(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{"classic", "double-exposure", "a column for each total of the dealer's"},
		{"free-bet", "classic", "never set apart a hand with a free bet"},
		{"rescue=true", "classic", "never set apart a hand with a double"},
	} {
		var file bytes.Buffer
		if err := csv.NewWriter(&file).WriteAll(Basic(reference.Rules(t, c[0]+" decks=infinite")).Table()); err != nil {
			t.Fatal(err)
		}
		if _, err := Read(&file, reference.Rules(t, c[1])); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("the chart for %s, under %s: %v", c[0], c[1], err)
		}
	}
}
