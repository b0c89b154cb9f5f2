package solver

import (
	"math"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func TestEdgeMatchesFarmer(t *testing.T) {
	t.Parallel()
	for _, row := range reference.Table(t, "edge.tsv") {
		unsplit := 100 * Edge(reference.Rules(t, row["rules"]+" max_hands=1"))
		if want := row.Number(t, "ev_pct_no_split"); math.Abs(unsplit-want) > 1e-8 {
			t.Errorf("%s: without splits %.9f, want %.9f", row["rules"], unsplit, want)
		}
		got := 100 * Edge(reference.Rules(t, row["rules"]))
		least, most := row.Number(t, "ev_pct"), row.Number(t, "ev_pct_reoptimised")
		if got < least-1e-8 || got > most+1e-4 {
			t.Errorf("%s: %.9f, want from %.9f to %.9f", row["rules"], got, least, most)
		}
		t.Logf("%.9f is CDZ- %+.9f and CDP %+.9f", got, got-least, got-most)
	}
}

func TestActionValuesMatchFarmer(t *testing.T) {
	columns := map[string]blackjack.Action{
		"stand": blackjack.Stand, "hit": blackjack.Hit, "double": blackjack.Double, "split_two_hands": blackjack.Split,
	}
	for _, row := range reference.Table(t, "hands.tsv") {
		rules := reference.Rules(t, "max_hands=2 decks="+row["decks"]+" dealer_hits_soft_17="+row["dealer_hits_soft_17"])
		advice := Advise(rules, reference.Question(t, rules, row["hand"], row["upcard"]), nil)
		for column, action := range columns {
			if advice.Actions.Has(action) != (row[column] != "NA") {
				t.Errorf("%v: the actions are %v", row, advice.Actions)
			} else if row[column] != "NA" && math.Abs(advice.Value[action]-row.Number(t, column)) > 1e-11 {
				t.Errorf("%v: %v is worth %.12f", row, action, advice.Value[action])
			}
		}
	}
}

func TestDealerMatchesFarmer(t *testing.T) {
	endings := map[string]int{"p_bust": endBust, "p_bj": endNatural, "p21": end21, "p20": end21 + 1, "p19": end21 + 2, "p18": end21 + 3, "p17": end21 + 4}
	for _, row := range reference.Table(t, "dealer.tsv") {
		if row["conditioned_no_bj"] == "1" {
			continue
		}
		rules, upcard := row.Rules(t, ""), blackjack.Value(reference.Cards(t, row["upcard"])[0])
		s := newShoe(rules, counts{}, counts{})
		s.draw(upcard)
		chances := newTree(rules, upcard).dealerChances(&s)
		for column, ending := range endings {
			if math.Abs(chances[ending]-row.Number(t, column)) > 1e-11 {
				t.Errorf("%v: %s is %.12f", row, column, chances[ending])
			}
		}
	}
}

// The first two agree with hhoppe/blackjack and Gymnasium's game; all three come from a separate infinite-deck model.
func TestInfiniteDeckEdges(t *testing.T) {
	for rules, want := range map[string]float64{"endless": -4.675635, "plain decks=infinite": -4.655598, "friendly decks=infinite": 0.673090} {
		if got := 100 * Edge(reference.Rules(t, rules)); math.Abs(got-want) > 1e-6 {
			t.Errorf("%s: %.6f, want %.6f", rules, got, want)
		}
	}
}

func TestVariantsReturnWhatOthersSay(t *testing.T) {
	t.Parallel()
	for _, row := range reference.Table(t, "variants.tsv") {
		got := 100 * Edge(reference.Rules(t, row["rules"]))
		if t.Logf("%s: %+.6f", row["rules"], got); math.Abs(got-row.Number(t, "ev_pct")) > row.Number(t, "within") {
			t.Errorf("%v: got %+.6f", row, got)
		}
	}
}

// BenchmarkEdge solves each preset, and two rules that add to the work.
func BenchmarkEdge(b *testing.B) {
	texts := []string{"aces_low=true", "both_bust=push"}
	for _, preset := range blackjack.Presets() {
		texts = append(texts, preset.Name)
	}
	for _, text := range texts {
		rules := reference.Rules(b, text)
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				Edge(rules)
			}
		})
	}
}
