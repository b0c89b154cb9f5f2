package tournament

import (
	"math"
	"math/rand/v2"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/matchplay"
)

func whole(amounts ...int64) (list []chips.Chips) {
	for _, amount := range amounts {
		list = append(list, chips.Whole(amount))
	}
	return list
}

// headsUp is a position in which the seat bets second.
func headsUp(roundsLeft int, theirStack, theirBet, stack int64) *matchplay.Position {
	return &matchplay.Position{RoundsLeft: roundsLeft, Places: 1, Own: 1, Stacks: whole(theirStack, stack), Bets: whole(theirBet), LastBets: whole(0, 0)}
}

func TestBets(t *testing.T) {
	for _, c := range []struct {
		why         string
		at          *matchplay.Position
		least, most int64
	}{
		{"far ahead, it risks nothing", headsUp(1, 500, 100, 1000), 1, 1},
		{"just ahead, it stays ahead if both win and if both lose", headsUp(1, 1000, 200, 1050), 151, 249},
		{"behind, it bets enough to pass a rival who wins too", headsUp(1, 1000, 50, 900), 151, 500},
		{"behind a rival who sits out, it bets the gap", headsUp(1, 1000, 0, 900), 101, 500},
		{"early on, it waits to see where the rival ends", headsUp(20, 1100, 50, 1000), 1, 1},
		{"with few tries left, it chases", headsUp(3, 1100, 50, 1000), 101, 500},
		{"the second of two places is enough", &matchplay.Position{
			RoundsLeft: 2, Places: 2, Own: 2, Stacks: whole(3000, 100, 1000), Bets: whole(10, 10), LastBets: whole(0, 0, 0),
		}, 1, 1},
	} {
		if bet := Bet(c.at, chips.One, chips.Whole(500)); bet < chips.Whole(c.least) || bet > chips.Whole(c.most) {
			t.Errorf("%s: it bets %v, want %d to %d", c.why, bet, c.least, c.most)
		}
	}
}

func TestEveryBetIsLegal(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		seats, minBet := 2+random.IntN(matchplay.MaxSeats-1), chips.Whole(1+random.Int64N(25))
		at := &matchplay.Position{RoundsLeft: 1 + random.IntN(4)*random.IntN(50), Places: 1 + random.IntN(seats), Own: random.IntN(seats)}
		for range seats {
			at.Stacks = append(at.Stacks, chips.Chips(random.Int64N(3)*random.Int64N(2000)*50))
			at.LastBets = append(at.LastBets, chips.Whole(random.Int64N(500)))
		}
		at.Bets, at.Stacks[at.Own] = at.LastBets[:at.Own], at.Stacks[at.Own]+minBet
		maxBet := minBet + chips.Whole(random.Int64N(1000))
		if bet := Bet(at, minBet, maxBet); !bet.IsWhole() || bet < minBet || bet > min(maxBet, at.Stacks[at.Own]) {
			t.Fatalf("it bets %v within %v to %v at %+v", bet, minBet, maxBet, at)
		}
	}
}

func TestPlays(t *testing.T) {
	rules := blackjack.Classic()
	rules.Surrender = blackjack.SurrenderLate
	for _, c := range []struct {
		why, cards string // the hand, and then the upcard
		at         *matchplay.Position
		want       blackjack.Action
	}{
		{"only a double can pass the leader", "Ts 3h 6d", headsUp(1, 1150, 1, 1000), blackjack.Double},
		{"there are more rounds to come", "Ts 3h 6d", headsUp(2, 1150, 1, 1000), blackjack.Stand},
		{"half of the bet is all that it can afford to lose", "Ts 8h 9d", headsUp(1, 930, 1, 1000), blackjack.Surrender},
		{"a lost double would cost the lead", "6s 5h 6d", headsUp(1, 850, 1, 1000), blackjack.Hit},
		{"nothing can change the result", "6s 5h 6d", headsUp(1, 100, 1, 1000), blackjack.Double},
	} {
		dealt, err := cards.ParseRanks(c.cards)
		if err != nil {
			t.Fatal(err)
		}
		q := &blackjack.Question{Cards: dealt[:2], Hand: blackjack.HandOf(dealt[:2]...), Upcard: dealt[2], Hands: 1, Bet: chips.Whole(100)}
		q.Actions = rules.Legal(q.Hand, blackjack.Value(q.Upcard), 1)
		if got := Play(&rules, c.at, q, chart.Basic(&rules).Answer(q)); got != c.want {
			t.Errorf("%s: it plays %v, want %v", c.why, got, c.want)
		}
	}
}

func TestTheDealersHandsAddUp(t *testing.T) {
	rules := blackjack.Classic()
	for upcard, want := range map[int]float64{6: 1, blackjack.Ten: 12.0 / 13, blackjack.Ace: 9.0 / 13} {
		sum := 0.0
		for _, end := range dealerHands(&rules, blackjack.Hand{}.Add(upcard)) {
			sum += end.chance
		}
		if math.Abs(sum-want) > 1e-9 {
			t.Errorf("under %d the chances sum to %v, want %v", upcard, sum, want)
		}
	}
}
