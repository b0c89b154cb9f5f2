package paired

import (
	"cmp"
	"math"

	"github.com/feltwire/feltwire/internal/games/chips"
)

// z95 is how many standard errors a 95% interval reaches to either side.
const z95 = 1.959964

// Totals add up an entrant's rounds.
type Totals struct {
	Rounds, Rungs int64
	Bet, Net      chips.Chips // Bet counts opening bets alone
	// These are kept only at blackjack. A round that is sat out has a bet of 0.
	LeastBet, MostBet chips.Chips
	Squares           float64 // of each round's net, in chips
}

// AddRound counts a round of blackjack.
func (t *Totals) AddRound(bet, net chips.Chips) {
	if t.Rounds == 0 || bet < t.LeastBet {
		t.LeastBet = bet
	}
	t.MostBet = max(t.MostBet, bet)
	t.Squares += inChips(net) * inChips(net)
	t.Rounds++
	t.Bet += bet
	t.Net += net
}

// Add counts more rounds.
func (t *Totals) Add(more Totals) {
	if t.Rounds == 0 || more.Rounds > 0 && more.LeastBet < t.LeastBet {
		t.LeastBet = more.LeastBet
	}
	t.MostBet = max(t.MostBet, more.MostBet)
	t.Squares += more.Squares
	t.Rounds += more.Rounds
	t.Rungs += more.Rungs
	t.Bet += more.Bet
	t.Net += more.Net
}

// A Measure is a ratio of two sums.
type Measure func(Totals) (over, under float64)

// ReturnPct is the net, in percent of the opening bets.
func ReturnPct(t Totals) (over, under float64) { return 100 * float64(t.Net), float64(t.Bet) }

// ChipsPerRound is the net for each round dealt.
func ChipsPerRound(t Totals) (over, under float64) { return inChips(t.Net), float64(t.Rounds) }

func inChips(amount chips.Chips) float64 { return float64(amount) / float64(chips.One) }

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
	return difference(value-base, pulls, basePulls)
}

func difference(value float64, pulls, basePulls []float64) Estimate {
	for i, pull := range basePulls {
		pulls[i] -= pull
	}
	return newEstimate(value, pulls)
}

// SD returns the standard deviation of a round's net, in chips.
func (s Series) SD() float64 {
	sum := s.Sum()
	net, rounds := ChipsPerRound(sum)
	return math.Sqrt(max(sum.Squares-net*net/rounds, 0) / max(rounds-1, 1))
}

// LeadPerSD estimates the win for each standard deviation, less the baseline's. It takes each deviation as exact, since
// its error is tiny beside that of a win.
func (s Series) LeadPerSD(baseline Series) Estimate {
	perSD := func(s Series) (value float64, pulls []float64) {
		sd := cmp.Or(s.SD(), 1)
		return s.influences(func(t Totals) (over, under float64) { return inChips(t.Net) / sd, float64(t.Rounds) })
	}
	value, pulls := perSD(s)
	base, basePulls := perSD(baseline)
	return difference(value-base, pulls, basePulls)
}

// BlocksUnlike counts the blocks that ended otherwise than the baseline's. A lead's interval rests on those alone.
func (s Series) BlocksUnlike(baseline Series) (count int) {
	for i := range s {
		if own, theirs := &s[i], &baseline[i]; own.Rounds != theirs.Rounds || own.Rungs != theirs.Rungs || own.Bet != theirs.Bet || own.Net != theirs.Net {
			count++
		}
	}
	return count
}
