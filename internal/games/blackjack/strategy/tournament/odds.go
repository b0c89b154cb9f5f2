package tournament

import (
	"sync"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// A finish is how the dealer's hand ends. Below dealerBust, it is the total less 17.
type finish int

const (
	dealerBust finish = 5 + iota
	dealerNatural
	finishes
)

func finishOf(rules *blackjack.Rules, dealer blackjack.Hand) finish {
	switch total, _ := rules.Total(dealer); {
	case rules.IsNatural(dealer):
		return dealerNatural
	case dealer.IsBust():
		return dealerBust
	default:
		return finish(max(total-17, 0))
	}
}

// halfBets are the results of a round that the odds tell apart, in halves of the opening bet.
var halfBets = [...]chips.Chips{-4, -2, 0, 2, 3, 4}

// odds say how often the dealer finishes each way, and how often basic strategy then has each of the results.
type odds [finishes]struct {
	chance  float64
	results [len(halfBets)]float64
}

// tableOdds counts them once, at a full classic table. They serve for all rules: a bet needs only their rough shape.
var tableOdds = sync.OnceValue(func() *odds {
	const shoes = 500
	rules := blackjack.Classic()
	basic, game, counted := chart.Basic(&rules), blackjack.NewGame(rules, nil), new(odds)
	bets := make([]blackjack.Bet, blackjack.MaxSeats)
	for i := range bets {
		bets[i] = blackjack.Bet{Position: i, Amount: chips.One}
	}
	hands := 0.0
	for number := range uint64(shoes) {
		for game.Shuffle(shoe.Key{Secret: shoe.PracticeSecret(0, number)}); !game.Spent(); hands += blackjack.MaxSeats {
			for game.Deal(bets); game.Open(); {
				_ = game.Apply(basic.Answer(new(game.Question(chips.NoLimit)))) // A chart's answer is legal.
			}
			counted.add(game)
		}
	}
	for i := range counted {
		row := &counted[i]
		for result := range row.results {
			row.results[result] /= row.chance
		}
		row.chance /= hands
	}
	return counted
})

func (o *odds) add(game *blackjack.Game) {
	dealer, _ := game.Dealer()
	row := &o[finishOf(game.Rules(), dealer.Hand)]
	for i := range game.Seats() {
		seat := &game.Seats()[i]
		halves, result := 2*(game.Payout(seat)-seat.Staked())/seat.Bet, 0
		for result < len(halfBets)-1 && halfBets[result] < halves {
			result++
		}
		row.chance++
		row.results[result]++
	}
}

// after returns a stack after a result. A seat that has bet more than half of its stack cannot double or split.
func after(stack, bet chips.Chips, result int) chips.Chips {
	halves := halfBets[result]
	if 2*bet > stack && halves%4 == 0 {
		halves /= 2
	}
	return stack + bet*halves/2
}

// finalWorth values ending the match with a stack, once the dealer has finished.
func (f *field) finalWorth(stack chips.Chips, dealer finish) float64 {
	results := &tableOdds()[dealer].results
	return f.worth(func(r rival) (ahead float64) {
		for result, chance := range results {
			if theirs := after(r.stack, r.bet, result); theirs > stack {
				ahead += chance
			} else if theirs == stack {
				ahead += chance / 2
			}
		}
		return ahead
	})
}
