package chart

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

// usual returns the published multi-deck chart for S17 or H17.
func usual(t *testing.T, soft17 string, rules *blackjack.Rules) *Chart {
	t.Helper()
	columns := strings.Fields("hand 2 3 4 5 6 7 8 9 T A")
	text := strings.Join(columns, ",")
	for _, row := range reference.Table(t, "chart.tsv") {
		if row["soft17"] == soft17 {
			text += "\n"
			for _, column := range columns {
				text += row[column] + ","
			}
		}
	}
	c, err := Read(strings.NewReader(text), rules)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestBasicIsTheUsualChart(t *testing.T) {
	t.Parallel()
	for soft17, text := range map[string]string{"S17": "classic", "H17": "dealer_hits_soft_17=true"} {
		rules := reference.Rules(t, text)
		got, want := Basic(rules), usual(t, soft17, rules)
		for row := range Rows(rules) {
			for _, upcard := range Upcards {
				if got.At(row, upcard) != want.At(row, upcard) {
					t.Errorf("%s: %v against %s is %v, want %v", soft17, row, Column(upcard), got.At(row, upcard), want.At(row, upcard))
				}
			}
		}
	}
}

func TestReturnsMatchFarmer(t *testing.T) {
	t.Parallel()
	naive := map[string]func(Row) bool{
		"hit_below_17":                    func(r Row) bool { return r.Number < 17 },
		"always_stand":                    func(Row) bool { return false },
		"hit_hard_below_12_soft_below_18": func(r Row) bool { return r.Number < 12 || r.Kind == Soft && r.Number < 18 },
	}
	for _, row := range reference.Table(t, "chart-ev.tsv") {
		rules := row.Rules(t, "max_hands="+row["max_hands"])
		c := usual(t, row["soft17"], rules)
		if hits := naive[row["strategy"]]; hits != nil {
			c = ByTotal(rules, hits)
		}
		if got := 100 * c.Return(); math.Abs(got-row.Number(t, "ev_pct")) > 1e-8 {
			t.Errorf("%v: got %.9f", row, got)
		}
	}
}

// hhoppe/blackjack gives -0.665.
func TestEuropeanChart(t *testing.T) {
	if got := 100 * Basic(reference.Rules(t, "european")).Return(); math.Abs(got+0.665) > 0.001 {
		t.Errorf("got %.6f", got)
	}
}

// No outside chart exists for unusual rules, so this tries each other cell in each place.
func TestNoOneCellImprovesOnBasic(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(7, 7))
	for i := range 12 {
		rules := reference.RandomRules(t, random)
		if i > 1 {
			rules.Decks = blackjack.Infinite // which is quick
		}
		basic := Basic(rules)
		columns := Columns(rules)
		for _, upcard := range []int{columns[len(columns)-1], columns[random.IntN(len(columns)-1)]} {
			opening := solver.NewOpening(rules, upcard)
			own := opening.Return(basic.Decide)
			// With an infinite deck a chart is best play, unless one cell serves hands that can double later and others that cannot,
			// or sevens whose suits give different chances.
			exact := rules.Decks == blackjack.Infinite && rules.DoubleCards == blackjack.DoubleTwoCards && !hasBonuses(rules)
			if best := opening.Best(); own > best+1e-6 || exact && own < best-1e-12 {
				t.Errorf("%s, upcard %d: the chart returns %.9f, and best play %.9f", rules.Canonical(), upcard, own, best)
			}
			slack := 1e-6
			if rules.DoubleCards == blackjack.DoubleAnyCards && rules.DoubleThen == blackjack.DoublePlayOn {
				slack = 1e-5 // Doubled hands play by the cells of those that may still double.
			}
			for row := range basic.Rows() {
				for name := range strings.FieldsSeq("h s dh ds rh p re") {
					changed := *basic
					if changed.Set(row, upcard, cellsByCode[name]); name == "p" && row.Kind != Pair {
						continue
					}
					if gain := opening.Return(changed.Decide) - own; gain > slack {
						t.Errorf("%s: %s for %v against %d gains %.9f", rules.Canonical(), name, row, upcard, gain)
					}
				}
			}
		}
	}
}

func TestValueNamesTheCostliestCells(t *testing.T) {
	t.Parallel()
	rules := reference.Rules(t, "classic")
	own := *Basic(rules)
	own.Set(Row{Kind: Hard, Number: 12}, 2, always(blackjack.Stand))
	slight := own.Return()
	own.Set(PairOf(blackjack.Ten), 7, always(blackjack.Split))
	value, basic := own.Value(), Basic(rules).Return()
	if value.Basic != basic || value.Return != own.Return() || len(value.Departs) != 2 {
		t.Fatalf("got %+v", value)
	}
	for i, want := range []Departure{
		{PairOf(blackjack.Ten), 7, always(blackjack.Split), always(blackjack.Stand), slight - value.Return},
		{Row{Kind: Hard, Number: 12}, 2, always(blackjack.Stand), always(blackjack.Hit), basic - slight},
	} {
		got := value.Departs[i]
		if math.Abs(got.Cost-want.Cost) < 1e-14 {
			got.Cost = want.Cost
		}
		if got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}
