package sim

import (
	"fmt"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

// BenchmarkSim takes one round for an operation, so memory that is constant shows as 0 B/op.
func BenchmarkSim(b *testing.B) {
	for _, c := range []struct {
		strategy, rules string
		threads         int
	}{
		{"basic", "classic", 1}, {"basic", "classic", 2}, {"hilo", "classic", 1}, {"basic", "penetration=0", 1},
		{"random", "classic", 1}, {"perfect", "classic", 1},
		{"basic", "charlie=5", 1}, {"basic", "double_cards=any", 1}, {"basic", "side-bets", 1}, {"basic", "side-bets hole_card=none", 1},
		{"basic", "double-exposure", 1}, {"basic", "free-bet", 1}, {"basic", "spanish-21", 1},
	} {
		b.Run(fmt.Sprintf("%s/%s/threads=%d", c.strategy, c.rules, c.threads), func(b *testing.B) {
			s := newStrategy(b, c.strategy, reference.Rules(b, c.rules), strategy.Options{})
			var sides blackjack.SideStakes
			for side := range s.Rules().Offered() {
				sides[side] = s.Rules().SideMinBet
			}
			timeRounds(b, Simulation{Strategy: s, Threads: c.threads, Sides: sides})
		})
	}
}

func BenchmarkSimWithOthers(b *testing.B) {
	for _, others := range []int{1, 4} {
		b.Run(fmt.Sprint(others), func(b *testing.B) {
			s := newStrategy(b, "hilo", reference.Rules(b, "classic"), strategy.Options{TwoHandsFrom: new(2)})
			timeRounds(b, Simulation{Strategy: s, Threads: 1, Others: others})
		})
	}
}

func timeRounds(b *testing.B, s Simulation) {
	s.Rounds = int64(b.N)
	b.ReportAllocs()
	b.ResetTimer()
	if _, err := s.Run(b.Context()); err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "rounds/s")
}
