package strategy

import (
	"math"
	"reflect"
	"strings"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func TestADecisionCostsWhatItLosesToTheBestPlayOffTheTop(t *testing.T) {
	rules := reference.Rules(t, "classic")
	judge := NewJudge(rules)
	q, rich := reference.Question(t, rules, "T 2", "3"), reference.Tally(t, "T 2 3 "+strings.Repeat("2 3 4 5 6 ", 6))
	top, live := solver.Advise(rules, q, nil), solver.Advise(rules, q, rich)
	for _, c := range []struct {
		name   string
		seen   *blackjack.Tally
		played blackjack.Action
		values solver.Advice
		wrong  bool
	}{
		{"ignoring the count", rich, blackjack.Hit, live, false},
		{"following the count", rich, blackjack.Stand, live, false},
		{"a blunder in a rich shoe", rich, blackjack.Double, live, true},
		{"standing off the top", nil, blackjack.Stand, top, true},
	} {
		v, want := judge.Judge(q, c.seen, c.played), c.values.Value[blackjack.Hit]-c.values.Value[c.played]
		if math.Abs(v.Lost-want) > 0.001 || v.Wrong() != c.wrong || c.wrong && v.Slip != (Slip{"hard 12", 3, c.played, blackjack.Hit}) {
			t.Errorf("%s gets %+v, want a cost of %v", c.name, v, want)
		}
	}
	if v := judge.Judge(q, rich, blackjack.Stand); v.Lost >= 0 {
		t.Errorf("following the count gains nothing: %+v", v)
	}
}

func TestAChartAcceptsItsOwnPlayAndAnyBetter(t *testing.T) {
	rules := reference.Rules(t, "classic")
	basic, err := New("basic", rules, Options{})
	if err != nil {
		t.Fatal(err)
	}
	q := reference.Question(t, rules, "4 5 7", "T") // the chart hits 16, and these three cards should stand
	for _, played := range []blackjack.Action{blackjack.Hit, blackjack.Stand} {
		if v := basic.GradeBy(new(solver.Advise(rules, q, nil)), q, played); v.Lost != 0 || v.Best != blackjack.Hit {
			t.Errorf("%v gets %+v", played, v)
		}
	}
	q = reference.Question(t, rules, "8 8", "A")
	if got, want := basic.GradeBy(new(solver.Advise(rules, q, nil)), q, blackjack.Stand), NewJudge(rules).Judge(q, nil, blackjack.Stand); got != want {
		t.Errorf("where the chart's play is best, the chart says %+v and the judge %+v", got, want)
	}
}

func TestJudgeNamesPairsAndInsurance(t *testing.T) {
	rules := reference.Rules(t, "classic")
	judge := NewJudge(rules)
	q := reference.Question(t, rules, "8 8", "A")
	if v := judge.Judge(q, nil, blackjack.Stand); v.Slip != (Slip{"pair 8", blackjack.Ace, blackjack.Stand, blackjack.Split}) {
		t.Errorf("got %+v", v)
	}
	q.Actions = blackjack.InsuranceActions
	if v := judge.Judge(q, nil, blackjack.Insure); v.Hand != "insurance" || math.Abs(v.Lost-(0.5-1.5*96/309)) > 1e-12 {
		t.Errorf("got %+v", v)
	}
}

func TestReportSumsMistakesByKind(t *testing.T) {
	often, once := Slip{Hand: "hard 12"}, Slip{Hand: "pair 8"}
	var report, other Report
	report.Add(Verdict{often, 0.25})
	other.Add(Verdict{Lost: -0.125})
	other.Add(Verdict{once, 0.375})
	other.Add(Verdict{often, 0.25})
	report.Merge(&other)
	want := []Mistake{{often, 2, 0.5}, {once, 1, 0.375}}
	if report.Decisions != 4 || report.Wrong != 3 || report.Lost != 0.75 || !reflect.DeepEqual(report.Mistakes(), want) {
		t.Errorf("got %+v", report)
	}
}
