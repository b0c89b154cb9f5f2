package engine_test

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

var sampleRounds = flag.Int("rounds", 25_000, "rounds for each reference return; each distribution gets four times as many")

// A right engine strays this many standard errors once in 16,000 comparisons. The seeds are fixed, so none is flaky.
const tolerance = 4

type policy func(rules *blackjack.Rules, q *blackjack.Question) blackjack.Action

func hitBelow(hard, soft int) policy {
	return func(rules *blackjack.Rules, q *blackjack.Question) blackjack.Action {
		if total, isSoft := rules.Total(q.Hand); isSoft && total < soft || !isSoft && total < hard {
			return blackjack.Hit
		}
		return blackjack.Stand
	}
}

// referenceChart plays the published chart, and so depends on nothing in the solver.
func referenceChart(t testing.TB, soft17 string) policy {
	var hard, soft, pair [blackjack.TwentyOne + 1][blackjack.Ten + 1]string
	values := strings.Split("A 2 3 4 5 6 7 8 9 T", " ")
	for _, row := range reference.Table(t, "chart.tsv") {
		for n := 1; n <= blackjack.TwentyOne && row["soft17"] == soft17; n++ {
			for i, upcard := range values {
				switch hand := row["hand"]; {
				case hand == fmt.Sprint("hard", n):
					hard[n][i+1] = row[upcard]
				case hand == fmt.Sprint("soft", n):
					soft[n][i+1] = row[upcard]
				case n <= blackjack.Ten && hand == "pair"+values[n-1]:
					pair[n][i+1] = row[upcard]
				}
			}
		}
	}
	return func(rules *blackjack.Rules, q *blackjack.Question) blackjack.Action {
		upcard := blackjack.Value(q.Upcard)
		total, isSoft := rules.Total(q.Hand)
		cell := hard[total][upcard]
		if isSoft {
			cell = soft[total][upcard]
		}
		switch {
		case q.Actions.Has(blackjack.Split) && pair[q.Hand.First()][upcard] == "P":
			return blackjack.Split
		case cell[0] == 'D' && q.Actions.Has(blackjack.Double):
			return blackjack.Double
		case cell == "H" || cell == "Dh":
			return blackjack.Hit
		}
		return blackjack.Stand
	}
}

// solo plays one seat for one chip a round, on the committed shuffle.
type solo struct {
	game     *blackjack.Game
	play     policy
	seed     uint64
	shoes    uint64
	question blackjack.Question
}

func (s *solo) round(t testing.TB) chips.Chips {
	if s.shoes == 0 || s.game.Spent() {
		s.shoes++
		s.game.Shuffle(shoe.Key{Secret: shoe.PracticeSecret(s.seed, s.shoes)})
	}
	for s.game.Deal([]blackjack.Bet{{Amount: chips.One}}); s.game.Open(); {
		action := blackjack.Decline
		if s.question = s.game.Question(unlimited); !s.question.Actions.Has(action) {
			action = s.play(s.game.Rules(), &s.question)
		}
		if err := s.game.Apply(action); err != nil {
			t.Fatal(err)
		}
	}
	seat := &s.game.Seats()[0]
	return s.game.Payout(seat) - seat.Staked()
}

// sample returns how often each net result came up, in bets.
func sample(t *testing.T, rules *blackjack.Rules, play policy, seed uint64, rounds int) map[float64]float64 {
	s := solo{game: blackjack.NewGame(*rules, nil), play: play, seed: seed}
	counts := map[float64]float64{}
	for range rounds {
		counts[float64(s.round(t))/float64(chips.One)]++
	}
	return counts
}

func TestMeanMatchesFarmer(t *testing.T) {
	rows := reference.Table(t, "chart-ev.tsv")
	pooled := 0.0
	for i, row := range rows {
		play := map[string]policy{
			"chart": referenceChart(t, row["soft17"]), "hit_below_17": hitBelow(17, 17),
			"always_stand": hitBelow(0, 0), "hit_hard_below_12_soft_below_18": hitBelow(12, 18),
		}[row["strategy"]]
		rules, rounds := row.Rules(t, "penetration=0 max_hands="+row["max_hands"]), float64(*sampleRounds)
		var mean, square float64
		for net, count := range sample(t, rules, play, uint64(i), *sampleRounds) {
			mean, square = mean+net*count/rounds, square+net*net*count/rounds
		}
		stderr := math.Sqrt((square - mean*mean) / rounds)
		z := (mean - row.Number(t, "ev_pct")/100) / stderr
		t.Logf("%s, %s: %+.3f%% ± %.3f against %.6s%%, z = %+.2f", row["strategy"], rules.Canonical(), 100*mean, 100*stderr, row["ev_pct"], z)
		if pooled += z; math.Abs(z) > tolerance {
			t.Errorf("%v is %.1f standard errors off", row, z)
		}
	}
	// A fault that all rule sets share shows in their sum long before it shows in any one.
	if z := pooled / math.Sqrt(float64(len(rows))); math.Abs(z) > tolerance {
		t.Errorf("together the returns are %.1f standard errors off", z)
	}
}

func TestDistributionMatchesFarmer(t *testing.T) {
	rounds := 4 * *sampleRounds
	samples := map[string]map[float64]float64{}
	for i, row := range reference.Table(t, "outcomes.tsv") {
		soft17 := row["soft17"]
		if samples[soft17] == nil {
			samples[soft17] = sample(t, row.Rules(t, "penetration=0 max_hands=2"), referenceChart(t, soft17), uint64(100+i), rounds)
		}
		net, p := row.Number(t, "net_result"), row.Number(t, "probability")
		z := (samples[soft17][net] - p*float64(rounds)) / math.Sqrt(p*(1-p)*float64(rounds))
		t.Logf("%s, net %+.1f: %.6f against %.6f, z = %+.2f", soft17, net, samples[soft17][net]/float64(rounds), p, z)
		if math.Abs(z) > tolerance {
			t.Errorf("%v is %.1f standard errors off", row, z)
		}
		delete(samples[soft17], net)
	}
	for soft17, unexpected := range samples {
		if len(unexpected) > 0 {
			t.Errorf("%s gave results that cannot happen: %v", soft17, unexpected)
		}
	}
}

func TestARoundAllocatesNothing(t *testing.T) {
	game := blackjack.NewGame(*reference.Rules(t, "vegas"), nil)
	random := rand.New(rand.NewPCG(1, 2))
	bets := []blackjack.Bet{{Position: 0, Amount: chips.One}, {Position: 3, Amount: chips.One}}
	var key shoe.Key
	shoeOfRounds := func() {
		key.Secret[0]++
		for game.Shuffle(key); game.Drawn() == 0 || !game.Spent(); {
			for game.Deal(bets); game.Open(); {
				if action := blackjack.Action(random.IntN(9)); game.Question(unlimited).Actions.Has(action) && game.Apply(action) != nil {
					t.Fatal("an offered action was refused")
				}
			}
		}
	}
	if allocations := testing.AllocsPerRun(50, shoeOfRounds); allocations != 0 {
		t.Errorf("a shoe of rounds makes %v allocations", allocations)
	}
}

func BenchmarkRound(b *testing.B) {
	for _, rules := range []string{"classic", "classic penetration=0"} {
		b.Run(rules, func(b *testing.B) {
			s := solo{game: blackjack.NewGame(*reference.Rules(b, rules), nil), play: referenceChart(b, "S17")}
			b.ReportAllocs()
			for b.Loop() {
				s.round(b)
			}
		})
	}
}
