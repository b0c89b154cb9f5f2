package strategy

import (
	"cmp"
	"maps"
	"slices"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
)

// Judge grades decisions. It is the one definition of a grade: the dealer's tables and the arena both use it, and every
// screen and board adds up its verdicts. Goroutines may share one.
//
// A decision costs the value of the best play off the top of a full shoe, less that of the play made. Both are valued
// for the cards seen, so a good counter's decisions cost less than nothing. A mistake is a play that is best neither off
// the top nor for the cards seen.
//
// Only the actions on offer are compared. A close decision is solved exactly, and the cost of a clear mistake is
// estimated. Over 3,000 rounds of random play, the estimate was off by 0.0002 bets on average at classic, and by
// 0.001 at single-deck.
type Judge struct {
	rules     *blackjack.Rules
	offTheTop solver.Ruled
}

// cachedPositions is enough for nearly all the decisions off the top of the shoe under a few rule sets.
const cachedPositions = 1 << 15

// judged serves every judge, so that each position is solved once.
var judged = solver.NewCache(cachedPositions)

// NewJudge returns a judge for some rules, which must not change.
func NewJudge(rules *blackjack.Rules) *Judge { return &Judge{rules, judged.Under(rules)} }

// Verdict is the grade of one decision.
type Verdict struct {
	Slip
	Lost float64 // in opening bets; below 0 for a play that beats the best off the top
}

// Wrong reports whether the play was a mistake.
func (v Verdict) Wrong() bool { return v.Hand != "" }

// Slip is a kind of mistake.
type Slip struct {
	Hand         string // a chart's label for it, or "insurance"; empty in a Verdict that is no mistake
	Upcard       int    // one of the chart's columns
	Played, Best blackjack.Action
}

// Judge grades an answer to a question. With a nil tally it goes by the top of the shoe alone.
func (j *Judge) Judge(q *blackjack.Question, seen *blackjack.Tally, played blackjack.Action) Verdict {
	top := j.offTheTop.Advise(solver.NewPosition(q, nil))
	v := Verdict{Slip: Slip{Upcard: chart.ColumnOf(j.rules, q), Played: played, Best: played}}
	if top.Loss(played) != 0 {
		j.price(&v, &top, q, seen)
	}
	return v
}

// price fills in the verdict on a play that is not the best off the top.
func (j *Judge) price(v *Verdict, top *solver.Advice, q *blackjack.Question, seen *blackjack.Tally) {
	rules, live, played := j.rules, solver.NewPosition(q, seen), v.Played
	// Solving for the cards seen costs more than dealing the round. A play that is clearly a mistake needs only an estimate.
	advice, margin := j.offTheTop.Estimate(live)
	if margin > 0 && advice.Value[top.Best()]-advice.Value[played] <= margin {
		advice = live.Advise(rules)
	}
	v.Lost = advice.Value[top.Best()] - advice.Value[played]
	if advice.Loss(played) > 0 {
		if v.Hand, v.Best = Label(rules, q), top.Best(); v.Lost <= 0 {
			v.Best = advice.Best()
		}
		if solver.Longest(rules) > 0 && !q.Actions.Has(blackjack.Decline) { // The number of cards or their suits may be why.
			v.Hand = chart.RowAsked(rules, q).String()
		}
	}
}

// GradeBy marks an answer in a drill, which teaches this strategy and goes by a full shoe. The strategy's own play is
// right, and so is any that is better for the very cards held. A wrong one costs what a Judge would charge for it.
func (s *Strategy) GradeBy(advice *solver.Advice, q *blackjack.Question, played blackjack.Action) Verdict {
	v := Verdict{Slip: Slip{Upcard: chart.ColumnOf(&s.rules, q), Played: played, Best: s.Decide(q, nil)}}
	if advice.Loss(played)-advice.Loss(v.Best) > solver.Tie {
		v.Hand, v.Lost = Label(&s.rules, q), advice.Loss(played)
	}
	return v
}

// Label names a question's row in a chart, or is "insurance". It tells of a free bet or a double that changes the
// choice, but not of the number of cards or their suits.
func Label(rules *blackjack.Rules, q *blackjack.Question) string {
	if q.Actions.Has(blackjack.Decline) {
		return "insurance"
	}
	row := chart.RowAsked(rules, q)
	return row.With(chart.Case{FreeBet: row.Case.FreeBet, Double: row.Case.Double}).String()
}

// Report sums verdicts. The zero Report is empty.
type Report struct {
	Decisions, Wrong int64
	Lost             float64 // in opening bets
	mistakes         map[Slip]Mistake
}

// Mistake is one kind of mistake, how often it was made, and all that it cost.
type Mistake struct {
	Slip
	Count int64
	Lost  float64
}

// Add counts one decision.
func (r *Report) Add(v Verdict) {
	r.Decisions++
	r.Lost += v.Lost
	if v.Wrong() {
		r.AddMistake(Mistake{v.Slip, 1, v.Lost})
	}
}

// Merge adds another report.
func (r *Report) Merge(other *Report) {
	r.Decisions += other.Decisions
	r.Lost += other.Lost
	for _, mistake := range other.Mistakes() {
		r.AddMistake(mistake)
	}
}

// AddMistake adds to Wrong and to the list of mistakes. It leaves Decisions and Lost to the caller.
func (r *Report) AddMistake(m Mistake) {
	if r.mistakes == nil {
		r.mistakes = map[Slip]Mistake{}
	}
	r.Wrong += m.Count
	earlier := r.mistakes[m.Slip]
	r.mistakes[m.Slip] = Mistake{m.Slip, earlier.Count + m.Count, earlier.Lost + m.Lost}
}

// Mistakes returns each kind of mistake, costliest first.
func (r *Report) Mistakes() []Mistake {
	return slices.SortedFunc(maps.Values(r.mistakes), func(a, b Mistake) int {
		return cmp.Or(cmp.Compare(b.Lost, a.Lost), cmp.Compare(a.Hand, b.Hand), cmp.Compare(a.Upcard, b.Upcard),
			cmp.Compare(a.Played, b.Played), cmp.Compare(a.Best, b.Best))
	})
}
