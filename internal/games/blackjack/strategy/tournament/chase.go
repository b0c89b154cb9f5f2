package tournament

import (
	"math"

	"github.com/feltwire/feltwire/internal/games/chips"
)

const (
	// handSD is the standard deviation of a hand's result, in bets.
	handSD = 1.15
	// missChance is how often a hand is lost or pushed.
	missChance = 0.57
	// spareTries is how small the chance of missing every try must be, beside the chance of going broke, for a chase to
	// be put off. It was chosen in the arena.
	spareTries = 0.3
)

// margins are the leads over a rival that are worth considering, in standard deviations of what the rival has yet to win.
var margins = [...]float64{0.5, 1, 1.5, 2.5}

// chase returns the gap to the stack that is best to aim for, or 0 if it is best to wait or to keep this one.
func (f *field) chase(rounds int, minBet, maxBet chips.Chips) chips.Chips {
	spread := handSD * math.Sqrt(float64(rounds))
	holding := func(stack float64) float64 {
		return f.worth(func(r rival) float64 {
			return above((stack - float64(r.stack)) / (spread * float64(max(r.bet, minBet))))
		})
	}
	stack, missesAll := float64(f.stack), math.Pow(missChance, float64(rounds))
	target, best := stack, holding(stack)
	for _, r := range f.rivals {
		for _, margin := range margins {
			aim := float64(r.stack) + margin*spread*float64(max(r.bet, minBet))
			if aim <= stack {
				continue
			}
			// A fair game reaches a stack with the chance stack/aim. The rounds and the table's limit cut that down.
			reach := stack / aim * (1 - missesAll) * 2 * above((aim-stack-min(aim-stack, float64(maxBet)))/(spread*float64(maxBet)))
			if value := reach * holding(aim); value > best {
				target, best = aim, value
			}
		}
	}
	if gap := target - stack; gap > float64(maxBet) || missesAll > spareTries*gap/target {
		return chips.Chips(gap)
	}
	return 0
}

// above returns the chance that a normal variable ends more than z standard deviations above its mean.
func above(z float64) float64 { return math.Erfc(z/math.Sqrt2) / 2 }
