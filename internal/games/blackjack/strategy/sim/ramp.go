package sim

import (
	"context"
	"math"

	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// RampSeed deals the shoes on which every ramp is chosen. Many ramps are within the noise of the best, so other shoes
// would give other advice for the same game.
const RampSeed = 1

// Found is the ramp that BestRamp chose, and how it did.
type Found struct {
	Ramp count.Ramp
	Report
	TooRisky bool // No ramp kept to the risk, and this one came closest.
}

// BestRamp finds the ramp within a spread from 1 that suits the bankroll best at a fraction of Kelly's bets. Such a player
// has a risk of ruin of exp(-2/kelly), and the ramp has no more if any can. It then reports on that ramp, over the
// simulation's own shoes. Unless its seed is RampSeed, the rounds are therefore played twice.
//
// The least bet is a round number of chips, and the others are round multiples of it. Best is the greatest certainty
// equivalent: the win, less the variance over twice the Kelly bankroll.
func (s Simulation) BestRamp(ctx context.Context, spread int, kelly float64) (Found, error) {
	survey := s
	survey.Seed = RampSeed
	played := survey.tally(ctx)
	found := Found{Ramp: played.total().bestRamp(s.Strategy, spread, s.Means.Bankroll, kelly)}
	bettor := s.Strategy.WithRamp(found.Ramp)
	found.TooRisky = played.total().moments(bettor).walk().ruin(s.Means.Bankroll) > math.Exp(-2/kelly)
	if s.Seed != RampSeed && ctx.Err() == nil {
		played = s.tally(ctx)
	}
	found.Report = played.report(bettor, s.Means)
	return found, context.Cause(ctx)
}

func (t *tally) bestRamp(s *strategy.Strategy, spread int, bankroll, kelly float64) (best count.Ramp) {
	rules, wanted, purse := s.Rules(), t.kellyBets(), kelly*bankroll
	bestWorth, limit := math.Inf(-1), min(rules.MaxBet, count.MaxUnits*rules.MinBet)
	for _, unit := range roundUnits(rules.MinBet, limit) {
		most := min(spread, int(limit/rules.MinBet)/unit)
		// Whole bets may overshoot the risk, and a small bankroll may be safest with a steeper ramp than it can afford.
		for boldness := 0.25; boldness < 64; boldness *= 1.05 {
			var ramp count.Ramp
			for i, share := range wanted {
				ramp[i] = unit * min(roundMultiple(min(boldness*purse*share/float64(unit), float64(2*most))), most)
			}
			w := t.moments(s.WithRamp(ramp)).walk()
			// Any ramp that keeps to the risk ranks above all that do not, and those above all that lose.
			worth := w.mean - w.sd*w.sd/(2*purse) // at least half the mean, within the risk
			if risk := w.ruin(bankroll); risk > math.Exp(-2/kelly) {
				worth = min(w.mean, 0) - risk
			}
			if worth > bestWorth {
				best, bestWorth = ramp, worth
			}
		}
	}
	return best
}

// roundUnits returns the bets that are easy to make of casino chips, in multiples of the least.
func roundUnits(least, most chips.Chips) []int {
	units := []int{1}
	for power := chips.One / 10; power <= most; power *= 10 {
		for _, tenths := range []chips.Chips{10, 15, 20, 25, 30, 40, 50, 60, 75} {
			if bet := tenths * power; bet > least && bet <= most && bet%least == 0 {
				units = append(units, int(bet/least))
			}
		}
	}
	return units
}

// roundMultiple returns the nearest of 1 to 6, 8, 10, 12, 15, 20, 25 and so on.
func roundMultiple(wanted float64) int {
	best := 1.0
	for power := 1.0; power <= wanted; power *= 10 {
		for _, factor := range []float64{1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10} {
			if multiple := math.Round(factor * power); math.Abs(multiple-wanted) < math.Abs(best-wanted) {
				best = multiple
			}
		}
	}
	return int(best)
}

// kellyBets returns the share of a bankroll that Kelly would bet at each level: the mean over the mean square. Levels
// are pooled until the shares only rise, so that a lucky count that is seldom seen gets no bet of its own.
func (t *tally) kellyBets() (shares [count.Levels]float64) {
	type pool struct {
		from         int
		net, squares float64
	}
	var pools []pool
	for i, sums := range t {
		next := pool{i, float64(sums.net) * float64(chips.One), sums.squared()}
		if next.squares == 0 {
			continue
		}
		for last := len(pools) - 1; last >= 0 && pools[last].net/pools[last].squares > next.net/next.squares; last-- {
			next, pools = pool{pools[last].from, pools[last].net + next.net, pools[last].squares + next.squares}, pools[:last]
		}
		pools = append(pools, next)
	}
	for n, p := range pools {
		for i := p.from * min(n, 1); i < len(shares); i++ {
			shares[i] = p.net / p.squares
		}
	}
	return shares
}
