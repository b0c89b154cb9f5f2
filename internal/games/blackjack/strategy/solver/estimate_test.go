package solver

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/chips"
	shuffle "github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

// Each question comes from random play down to the cut card. The figure compared is the cost of the play made.
func TestAnEstimateIsWithinItsMargin(t *testing.T) {
	for name, meanError := range map[string]float64{"classic": 0.0005, "single-deck": 0.005, "free-bet": 0.001, "spanish-21": 0.001, "double-exposure": 0.001} {
		rules, random, cache := reference.Rules(t, name), rand.New(rand.NewPCG(1, 2)), NewCache(1000)
		game := blackjack.NewGame(*rules, nil)
		var sum, worst, compared float64
		for round := range uint64(150) {
			if round == 0 || game.Spent() {
				game.Shuffle(shuffle.Key{Secret: shuffle.PracticeSecret(1, round)})
			}
			for game.Deal([]blackjack.Bet{{Amount: chips.One}}); game.Open(); {
				q, seen := game.Question(chips.NoLimit), game.Seen()
				played, position := slices.Collect(q.Actions.All())[random.IntN(q.Actions.Len())], NewPosition(&q, &seen)
				if estimate, margin := cache.Under(rules).Estimate(position); margin > 0 && margin < 1 {
					exact := position.Advise(rules)
					off := math.Abs(estimate.Value[exact.Best()] - estimate.Value[played] - exact.Loss(played))
					sum, worst, compared = sum+off, max(worst, off/margin), compared+1
				}
				_ = game.Apply(played) // It is legal.
			}
		}
		t.Logf("%s: off by %.5f bets on average over %.0f decisions, and by %.2f margins at worst", name, sum/compared, compared, worst)
		if compared < 50 || worst > 1 || sum/compared > meanError {
			t.Errorf("%s is estimated badly", name)
		}
	}
}
