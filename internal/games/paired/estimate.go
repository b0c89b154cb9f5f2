package paired

import (
	"math"

	"github.com/feltwire/feltwire/internal/games/chips"
)

// z95 is how many standard errors a 95% interval reaches to either side.
const z95 = 1.959964

// Totals add up an entrant's rounds.
type Totals struct {
	Rounds, Rungs int64
	Bet, Net      chips.Chips // Bet counts opening bets alone
}

// Add counts more rounds.
func (t *Totals) Add(more Totals) {
	t.Rounds += more.Rounds
	t.Rungs += more.Rungs
	t.Bet += more.Bet
	t.Net += more.Net
}

// A Measure is a ratio of two sums.
type Measure func(Totals) (over, under float64)

// ReturnPct is the net, in percent of the opening bets.
func ReturnPct(t Totals) (over, under float64) { return 100 * float64(t.Net), float64(t.Bet) }

// RungsPerRun is how far a run gets.
func RungsPerRun(t Totals) (over, under float64) { return float64(t.Rungs), float64(t.Rounds) }

// Series holds an entrant's result for each block of shoes. Rounds within a shoe depend on each other, and entrants
// play different numbers of them, but blocks are independent and are the same cards for all. So blocks are the sample.
type Series []Block

// Sum adds up the blocks.
func (s Series) Sum() (sum Totals) {
	for i := range s {
		sum.Add(s[i].Totals)
	}
	return sum
}

// influences returns a measure, and how far each block pulls it, to first order. Both of its sums vary, with the bets
// and with the rounds in a shoe, so the spread of the upper one alone would misstate its error.
func (s Series) influences(measure Measure) (value float64, pulls []float64) {
	allOver, allUnder := measure(s.Sum())
	allUnder = max(allUnder, 1) // An entrant may have sat out every round.
	value, pulls = allOver/allUnder, make([]float64, len(s))
	for i := range s {
		over, under := measure(s[i].Totals)
		pulls[i] = (over - value*under) / allUnder
	}
	return value, pulls
}

// Estimate is a figure and its standard error.
type Estimate struct{ Value, Stderr float64 }

func newEstimate(value float64, influences []float64) Estimate {
	var squares float64
	for _, pull := range influences {
		squares += pull * pull
	}
	n := float64(len(influences))
	return Estimate{Value: value, Stderr: math.Sqrt(squares * n / (n - 1))}
}

// Margin is half the width of the 95% interval.
func (e Estimate) Margin() float64 { return z95 * e.Stderr }

// Mean estimates a measure.
func (s Series) Mean(measure Measure) Estimate { return newEstimate(s.influences(measure)) }

// LeadOver estimates a measure less the baseline's. The luck that they share in a block cancels.
func (s Series) LeadOver(baseline Series, measure Measure) Estimate {
	value, pulls := s.influences(measure)
	base, basePulls := baseline.influences(measure)
	for i, pull := range basePulls {
		pulls[i] -= pull
	}
	return newEstimate(value-base, pulls)
}

// BlocksUnlike counts the blocks that ended otherwise than the baseline's. A lead's interval rests on those alone.
func (s Series) BlocksUnlike(baseline Series) (count int) {
	for i := range s {
		if s[i].Totals != baseline[i].Totals {
			count++
		}
	}
	return count
}
