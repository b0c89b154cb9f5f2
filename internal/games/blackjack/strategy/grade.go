package strategy

import (
	"cmp"
	"maps"
	"slices"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
)

// Judge grades decisions against the solver, from what the player could see. Goroutines may share one.
//
// A play is right if it is best off the top of a full shoe, or best for the cards seen. So a player who does not count
// is not blamed for the count, nor a counter for leaving the chart. A wrong play costs the lesser of its two losses.
type Judge struct {
	offTheTop *solver.Cache
}

// cachedPositions is enough for nearly all the decisions off the top of the shoe under a few rule sets.
const cachedPositions = 1 << 15

// NewJudge returns a judge for any rules.
func NewJudge() *Judge { return &Judge{offTheTop: solver.NewCache(cachedPositions)} }

// Verdict is the grade of one decision.
type Verdict struct {
	Slip
	Lost float64 // in opening bets. It is 0 if the play was right, which it may be without being Best.
}

// Slip is a kind of mistake.
type Slip struct {
	Hand         string // a chart's label for it, or "insurance"; empty in a Verdict that lost nothing
	Upcard       int    // a blackjack.Value
	Played, Best blackjack.Action
}

// Judge grades an answer to a question. With a nil tally it goes by the top of the shoe alone.
func (j *Judge) Judge(rules *blackjack.Rules, q *blackjack.Question, seen *blackjack.Tally, played blackjack.Action) Verdict {
	live := solver.NewPosition(q, seen)
	top := live.OffTheTop()
	advice := j.offTheTop.Advise(rules, top)
	if advice.Loss(played) > 0 && live != top && rules.Decks != blackjack.Infinite {
		if counted := live.Advise(rules); counted.Loss(played) < advice.Loss(played) {
			advice = counted
		}
	}
	best := played
	if advice.Loss(played) > 0 {
		best = advice.Best()
	}
	return verdict(rules, q, &advice, played, best)
}

// Grade holds a play against the strategy's own, as a teacher of that strategy would. It is a mistake only if, for the
// very cards held, it is worth less: so the strategy's play is always right, and so is any play that is better still.
// With a nil tally it goes by a full shoe.
func (s *Strategy) Grade(q *blackjack.Question, seen *blackjack.Tally, played blackjack.Action) Verdict {
	taught := s.Decide(q, seen)
	if played == taught {
		return verdict(&s.rules, q, nil, played, taught)
	}
	advice := solver.Advise(&s.rules, q, seen)
	return verdict(&s.rules, q, &advice, played, taught)
}

// GradeBy is Grade off a full shoe, for a caller that has the solver's advice already.
func (s *Strategy) GradeBy(advice *solver.Advice, q *blackjack.Question, played blackjack.Action) Verdict {
	return verdict(&s.rules, q, advice, played, s.Decide(q, nil))
}

// verdict charges a play with what it gives up against the yardstick's. It needs advice only if they differ.
func verdict(rules *blackjack.Rules, q *blackjack.Question, advice *solver.Advice, played, yardstick blackjack.Action) Verdict {
	v := Verdict{Slip: Slip{Upcard: blackjack.Value(q.Upcard), Played: played, Best: yardstick}}
	if played == yardstick {
		return v
	}
	if lost := advice.Loss(played) - advice.Loss(yardstick); lost > solver.Tie {
		v.Hand, v.Lost = Label(rules, q), lost
	}
	return v
}

// Label names a question's row in a chart, or is "insurance".
func Label(rules *blackjack.Rules, q *blackjack.Question) string {
	switch {
	case q.Actions.Has(blackjack.Decline):
		return "insurance"
	case q.Actions.Has(blackjack.Split), q.Actions.Has(blackjack.Continue) && q.Hand.IsPair() && rules.MaxHands > 1:
		return chart.Row{Kind: chart.Pair, Number: q.Hand.First()}.String()
	}
	return chart.TotalRow(rules, q.Hand).String()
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
	if v.Lost > 0 {
		r.addMistake(Mistake{v.Slip, 1, v.Lost})
	}
}

// Merge adds another report.
func (r *Report) Merge(other *Report) {
	r.Decisions += other.Decisions
	for _, mistake := range other.Mistakes() {
		r.addMistake(mistake)
	}
}

func (r *Report) addMistake(m Mistake) {
	if r.mistakes == nil {
		r.mistakes = map[Slip]Mistake{}
	}
	r.Wrong, r.Lost = r.Wrong+m.Count, r.Lost+m.Lost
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
