package index

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func find(set *Set, hand, upcard, action string) *Play {
	i := slices.IndexFunc(set.Plays, func(p Play) bool {
		return p.Hand() == hand && chart.Column(p.Upcard) == upcard && p.AtOrAbove.String() == action
	})
	if i < 0 {
		return nil
	}
	return &set.Plays[i]
}

func under(t *testing.T, set *Set, rules *blackjack.Rules) *Set {
	t.Helper()
	own, err := set.Under(rules, chart.Basic(rules), &count.HiLo)
	if err != nil {
		t.Fatal(err)
	}
	return own
}

// A player who holds two cards, and finds a line with no condition for them, makes the play that the counter's chart makes.
func TestACardIsRightWhenFollowedAsPrinted(t *testing.T) {
	t.Parallel()
	rules := reference.Rules(t, "surrender=late")
	set := For(rules, count.HiLo)
	if got := find(set, "hard 16", "10", "stand").OnlyIf(); got != "cannot surrender" {
		t.Errorf("16 against 10 stands only if %q", got)
	}
	if got := find(For(reference.Rules(t, "classic"), count.HiLo), "hard 16", "10", "stand").OnlyIf(); got != "" {
		t.Errorf("with no surrender, 16 against 10 stands only if %q", got)
	}
	for _, p := range set.Plays {
		for _, level := range []int{p.Index - 1, p.Index} {
			played := set.Chart(chart.Basic(rules), level).At(p.Row, p.Upcard).First
			if p.Hand() != "insurance" && !p.Unless.Has(played) && played != p.At(level) {
				t.Errorf("at %d, %s against %d says %v, and the counter would %v", level, p.Hand(), p.Upcard, p.At(level), played)
			}
		}
	}
}

func TestTheIllustrious18AndFab4(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"classic", "surrender=late"} {
		set := For(reference.Rules(t, text), count.HiLo)
		for _, row := range reference.Table(t, "indexes.tsv") {
			p, offered := find(set, row["hand"], row["upcard"], row["action"]), row["action"] != "surrender" || text != "classic"
			if (p != nil) != offered || offered && math.Abs(float64(p.Index)-row.Number(t, "index")) > 1 {
				t.Errorf("%s, %v: got %+v", text, row, p)
			}
		}
	}
	ramp := count.UsualSpread.Ramp(count.HiLo.At(reference.Rules(t, "classic")))
	best := For(reference.Rules(t, "classic"), count.HiLo).Ranked(&ramp, 18)
	if len(best.Plays) != 19 || best.Plays[0].Hand() != "insurance" || find(best, "hard 16", "10", "stand") != &best.Plays[1] {
		t.Errorf("the best are %v", best.Table())
	}
}

// The unrounded indexes are Schlesinger's too.
func TestInsuranceComesSoonerWithFewerDecks(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]float64{"decks=1": 1.4, "decks=2": 2.4, "classic": 3.0} {
		if p := For(reference.Rules(t, text), count.HiLo).Insurance(); math.Abs(p.Crossover-want) > 0.06 {
			t.Errorf("%s: %+v", text, p)
		}
	}
}

func TestIndexesAreTheSystemsOwn(t *testing.T) {
	t.Parallel()
	rules := reference.Rules(t, "classic")
	doubled, _ := count.Parse("-2,2,2,2,2,2,0,0,0,-2")
	for _, row := range reference.Table(t, "indexes.tsv")[:18] {
		once, twice := find(For(rules, count.HiLo), row["hand"], row["upcard"], row["action"]), find(For(rules, doubled), row["hand"], row["upcard"], row["action"])
		if math.Abs(twice.Crossover-2*once.Crossover) > 0.1 {
			t.Errorf("%v crosses at %v, and with twice the tags at %v", row, once.Crossover, twice.Crossover)
		}
	}
	// At its pivot of +4, KO's running count is a true count of +4 at any depth, and so insurance comes just under it.
	ko, _ := count.Find("ko")
	if ko.Estimate = count.NoEstimate; math.Abs(For(rules, ko).Insurance().Crossover-2.5) > 1 {
		t.Errorf("KO insures at %+v", For(rules, ko).Insurance())
	}
}

func TestASeedGivesOneSetOnAnyThreads(t *testing.T) {
	t.Parallel()
	c := Computation{Rules: *reference.Rules(t, "plain penetration=0.6"), System: count.HiLo, Threads: 1}
	alone := c.Run()
	if c.Threads = 3; len(alone.Plays) == 0 || !reflect.DeepEqual(c.Run(), alone) {
		t.Error("it differs on three threads")
	}
}

func TestEveryChartIsLegalAndPlaysItsIndexes(t *testing.T) {
	t.Parallel()
	random, shoe := rand.New(rand.NewPCG(1, 1)), For(reference.Rules(t, "surrender=late"), count.HiLo)
	sets := []*blackjack.Rules{reference.Rules(t, "classic"), reference.Rules(t, "surrender=late"), reference.Rules(t, "plain charlie=5")}
	for len(sets) < 5 {
		sets = append(sets, reference.RandomRules(t, random))
	}
	for _, rules := range sets {
		own := For(rules, count.HiLo)
		if allowed := under(t, own, rules); len(allowed.Plays) != len(own.Plays) {
			t.Errorf("%s: %d of %d plays are allowed", rules.Canonical(), len(allowed.Plays), len(own.Plays))
		}
		for level := -10; level <= 10; level += 4 {
			for _, set := range []*Set{own, under(t, shoe, rules)} {
				c := set.Chart(chart.Basic(rules), level)
				if !reflect.DeepEqual(c.Table(), c.Legal().Table()) {
					t.Errorf("%s at %d: %v", rules.Canonical(), level, c.Table())
				}
				for _, p := range set.Plays {
					cell := c.At(p.Row, p.Upcard)
					if p.Hand() != "insurance" && cell.First <= p.Departure() && takes(cell, p.Departure()) != (p.At(level) == p.Departure()) {
						t.Errorf("%s at %d: %+v gives %v", rules.Canonical(), level, p, cell)
					}
				}
			}
		}
	}
	oneDeck := reference.Rules(t, "decks=1")
	if cell := For(oneDeck, count.HiLo).Chart(chart.Basic(oneDeck), 0).At(chart.Row{Number: 11}, blackjack.Ace); cell.First != blackjack.Double {
		t.Errorf("at one deck and a count of 0, 11 against an ace is %v", cell)
	}
}

func published(t *testing.T, row int) (effects count.Tags) {
	for i := range effects {
		effects[i] = reference.Table(t, "effects.tsv")[row].Number(t, chart.Column(i+1))
	}
	return effects
}

// The published effects do not say whether they allow surrender. They agree to 0.003 if they do, and to 0.02 if not.
func TestEffectsOfRemoval(t *testing.T) {
	t.Parallel()
	rules := reference.Rules(t, "max_hands=2 surrender=late")
	_, got := Effects(rules)
	for i, want := range published(t, 1) {
		if math.Abs(100*got[i]-want) > 0.003 {
			t.Errorf("removing %s changes the return by %.4f, want %v", chart.Column(i+1), 100*got[i], want)
		}
	}
	// A true count of 1 is six cards' worth of the tags, at six decks.
	slope := 6 * got.Covariance(blackjack.PackStandard, count.HiLo.Tags) / count.HiLo.Tags.Covariance(blackjack.PackStandard, count.HiLo.Tags)
	if gain := (EdgeGain(rules, count.HiLo.Tags, 1) - EdgeGain(rules, count.HiLo.Tags, -1)) / 2; math.Abs(gain/slope-1) > 0.08 {
		t.Errorf("a point of Hi-Lo gains %v, want %v", gain, slope)
	}
}

func TestPublishedCorrelations(t *testing.T) {
	t.Parallel()
	for _, row := range reference.Table(t, "systems.tsv") {
		system, _ := count.Find(row["system"])
		for column, got := range map[string]float64{
			"betting": system.Tags.Correlation(blackjack.PackStandard, published(t, 0)), "insurance": InsuranceCorrelation(blackjack.PackStandard, system.Tags),
			"playing": PlayingEfficiency(reference.Rules(t, "max_hands=1"), system.Tags),
		} {
			if math.Abs(got-row.Number(t, column)) > map[string]float64{"betting": 0.01, "insurance": 0.01, "playing": 0.02}[column] {
				t.Errorf("%v: %s is %.3f", row, column, got)
			}
		}
	}
}

func BenchmarkIndexes(b *testing.B) {
	c := Computation{Rules: *reference.Rules(b, "classic"), System: count.HiLo}
	for b.Loop() {
		c.Run()
	}
}
