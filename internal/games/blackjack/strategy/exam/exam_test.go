package exam

import (
	"math"
	"slices"
	"strings"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/games/cards"
)

func set(t *testing.T, preset string, seed uint64, questions int) *Paper {
	t.Helper()
	rules, err := blackjack.Preset(preset)
	if err != nil {
		t.Fatal(err)
	}
	paper, err := Set(rules, seed, questions)
	if err != nil {
		t.Fatal(err)
	}
	return paper
}

func mark(p *Paper, answer func(*Question) blackjack.Action) *Marks {
	var answers []blackjack.Action
	for i := range p.Questions {
		answers = append(answers, answer(&p.Questions[i]))
	}
	return p.Mark(answers)
}

// An entrant that stands on hard 16 against 7 to 10, and is otherwise perfect, has an exact loss.
func TestEstimateIsOfTheExactLoss(t *testing.T) {
	whole := set(t, "endless", 1, MaxQuestions)
	rules := &whole.Rules
	timid := func(hand blackjack.Hand, upcard int, best blackjack.Action) blackjack.Action {
		if total, soft := rules.Total(hand); total == 16 && !soft && upcard >= 7 {
			return blackjack.Stand
		}
		return best
	}
	var exact float64
	for upcard := 7; upcard <= blackjack.Ten; upcard++ {
		for d := range solver.NewOpening(rules, upcard).Decisions() {
			exact += 100 * d.Chance * d.Loss(timid(d.Hand, upcard, d.Best()))
		}
	}
	answer := func(q *Question) blackjack.Action { return timid(q.Hand, blackjack.Value(q.Upcard), q.advice.Best()) }
	if got := mark(whole, answer).Per100; exact < 0.05 || math.Abs(got/exact-1) > 0.1 {
		t.Errorf("a paper of every situation estimates %.4f, and the exact loss is %.4f", got, exact)
	}
}

func TestPapersAreWeightedAndUnbiased(t *testing.T) {
	stand := func(*Question) blackjack.Action { return blackjack.Stand }
	want, mean := mark(set(t, "endless", 1, MaxQuestions), stand).Per100, 0.0
	const papers, questions = 10, 60
	var common, rare int
	for seed := range uint64(papers) {
		paper := set(t, "endless", seed, questions)
		if len(paper.Questions) != questions {
			t.Fatalf("seed %d has %d questions", seed, len(paper.Questions))
		}
		for _, q := range paper.Questions {
			switch total, soft := paper.Rules.Total(q.Hand); {
			case total == 13 && !soft:
				common++
			case total == 13:
				rare++
			}
		}
		mean += mark(paper, stand).Per100 / papers
	}
	if math.Abs(mean/want-1) > 0.2 || common < 3*rare {
		t.Errorf("short papers estimate %.2f of %.2f, and ask hard 13 %d times and soft 13 %d", mean, want, common, rare)
	}
}

func TestMarksAreTheSolversValues(t *testing.T) {
	paper := set(t, "vegas", 1, 80)
	marks := mark(paper, func(q *Question) blackjack.Action { return q.Actions.Default() })
	var want, byKind float64
	for _, q := range paper.Questions {
		want += solver.Advise(&paper.Rules, &q.Question, nil).Loss(q.Actions.Default())
	}
	for _, kind := range marks.Kinds {
		byKind += kind.Cost
	}
	if want == 0 || math.Abs(marks.Cost-want) > 1e-9 || math.Abs(byKind-want) > 1e-9 || marks.Right+len(marks.Mistakes) != 80 {
		t.Errorf("want a cost of %v: %+v", want, marks)
	}
	for i, q := range set(t, "vegas", 1, 80).Questions {
		if cards.Format(q.Cards) != cards.Format(paper.Questions[i].Cards) {
			t.Fatalf("question %d differs under one seed", i+1)
		}
	}
}

func TestEveryTwistMakesValidRules(t *testing.T) {
	distinct := map[string]bool{}
	for seed := range uint64(5000) {
		rules := blackjack.Classic()
		for _, twist := range Twists(seed) {
			key, value, _ := strings.Cut(twist, "=")
			if err := rules.Set(key, value); err != nil {
				t.Fatal(err)
			}
		}
		if err := rules.Validate(); err != nil || rules.PresetName() != "" {
			t.Fatalf("%v: %v", Twists(seed), err)
		}
		distinct[rules.Canonical()] = true
	}
	if len(distinct) != 256 {
		t.Errorf("%d sets of rules", len(distinct))
	}
}

func TestPapersAskWhatTheVariantsAdd(t *testing.T) {
	t.Parallel()
	stand := func(*Question) blackjack.Action { return blackjack.Stand }
	for preset, want := range map[string]Mistake{
		"double-exposure": {Hand: "hard 19", Upcard: "hard 20", Best: "hit"},
		"free-bet":        {Hand: "hard 17 with a free bet", Upcard: "7", Best: "hit"},
		"spanish-21":      {Hand: "hard 13 with a double", Upcard: "8", Best: "rescue"},
	} {
		if !slices.ContainsFunc(mark(set(t, preset, 1, MaxQuestions), stand).Mistakes, func(m Mistake) bool {
			return m.Hand == want.Hand && m.Upcard == want.Upcard && m.Best == want.Best
		}) {
			t.Errorf("%s: always standing never misses %+v", preset, want)
		}
	}
}
