package tournament

import (
	"slices"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/matchplay"
)

// leastGain is what a larger bet or a departure from the chart must add to the worth of the finish. It is about the
// error of the odds.
const leastGain = 0.01

// lastBet tries each bet that just passes a rival's result by winning, or just stays above it by losing.
func (f *field) lastBet(allowed func(chips.Chips) chips.Chips) chips.Chips {
	bets := []chips.Chips{allowed(0), allowed(f.stack / 2), allowed(f.stack)}
	for _, r := range f.rivals {
		for wins := chips.Chips(-1); wins <= 2; wins++ {
			if gap := r.stack + wins*r.bet - f.stack; gap >= 0 {
				bets = append(bets, allowed(gap+1))
			} else {
				bets = append(bets, allowed(-gap-chips.One))
			}
		}
	}
	slices.Sort(bets)
	chosen, best := bets[0], 0.0
	for _, bet := range slices.Compact(bets) {
		value := 0.0
		for dealer, row := range tableOdds() {
			for result, chance := range row.results {
				if chance > 0 {
					value += row.chance * chance * f.finalWorth(after(f.stack, bet, result), finish(dealer))
				}
			}
		}
		if value > best+leastGain {
			chosen, best = bet, value
		}
	}
	return chosen
}

// Play answers a question, given what a chart answers. It departs from that only in the last round, on a hand that has
// not been split or doubled: for instance to double a stiff hand when one bet would not be enough.
func Play(rules *blackjack.Rules, at *matchplay.Position, q *blackjack.Question, charted blackjack.Action) blackjack.Action {
	if at.RoundsLeft > 1 || q.Hands > 1 || q.Hand.IsDoubled() || !q.Actions.Has(blackjack.Hit) {
		return charted
	}
	hand := lastHand{field: newField(at, rules.MinBet), rules: rules, bet: q.Bet, dealer: dealerHands(rules, q.Dealer())}
	chosen, best := charted, hand.value(q.Hand, charted)+leastGain
	for action := range q.Actions.Without(charted).All() {
		if value := hand.value(q.Hand, action); value > best {
			chosen, best = action, value
		}
	}
	return chosen
}

// lastHand values the plays of a hand in the last round, as if the cards came from an infinite deck.
type lastHand struct {
	field
	rules  *blackjack.Rules
	bet    chips.Chips
	dealer [finishes]likelyHand
	played byTotal[*float64] // the value of hitting or standing, whichever is better
}

// likelyHand stands for all the hands that play alike, with the sum of their chances.
type likelyHand struct {
	blackjack.Hand
	chance float64
}

// byTotal holds a value for each hard total that a hand can reach, with an ace and without.
type byTotal[T any] [blackjack.TwentyOne + blackjack.Ten + 1][2]T

func (t *byTotal[T]) of(hand blackjack.Hand) *T {
	if hand.HasAce() {
		return &t[hand.Hard()][1]
	}
	return &t[hand.Hard()][0]
}

func cardChance(value int) float64 {
	if value == blackjack.Ten {
		return 4.0 / 13
	}
	return 1.0 / 13
}

// dealerHands returns a hand for each finish. After a peek there is no natural, and then the chances sum to less than 1.
func dealerHands(rules *blackjack.Rules, shown blackjack.Hand) (ends [finishes]likelyHand) {
	var drawing byTotal[likelyHand]
	reach := func(hand blackjack.Hand, chance float64) {
		into := drawing.of(hand)
		if !rules.DealerDraws(hand) {
			into = &ends[finishOf(rules, hand)]
		}
		into.Hand, into.chance = hand, into.chance+chance
	}
	reach(shown, 1)
	for hard := range drawing {
		for _, from := range drawing[hard] {
			for value := blackjack.Ace; value <= blackjack.Ten && from.chance > 0; value++ {
				reach(from.Add(value), from.chance*cardChance(value))
			}
		}
	}
	if rules.Peeks(shown.First()) {
		ends[dealerNatural].chance = 0
	}
	return ends
}

func (h *lastHand) value(hand blackjack.Hand, action blackjack.Action) float64 {
	switch action {
	case blackjack.Hit:
		return afterCard(hand, h.playOn)
	case blackjack.Double:
		return afterCard(h.rules.Doubled(hand), h.stand)
	case blackjack.Split: // It is valued as one of its hands with twice the bet, since the two mostly end alike.
		split := lastHand{field: h.field, rules: h.rules, bet: 2 * h.bet, dealer: h.dealer}
		first, _ := h.rules.SplitHands(hand)
		return afterCard(first, split.playOn)
	case blackjack.Surrender:
		return h.stand(hand.AsSurrendered())
	}
	return h.stand(hand)
}

func afterCard(hand blackjack.Hand, then func(blackjack.Hand) float64) (mean float64) {
	for value := blackjack.Ace; value <= blackjack.Ten; value++ {
		mean += cardChance(value) * then(hand.Add(value))
	}
	return mean
}

func (h *lastHand) playOn(hand blackjack.Hand) float64 {
	known := h.played.of(hand)
	if *known == nil {
		value := h.stand(hand)
		if h.rules.Legal(hand, blackjack.Ten, 1).Has(blackjack.Hit) {
			value = max(value, afterCard(hand, h.playOn))
		}
		*known = &value
	}
	return **known
}

func (h *lastHand) stand(hand blackjack.Hand) (value float64) {
	for end, dealer := range h.dealer {
		if dealer.chance > 0 {
			value += dealer.chance * h.finalWorth(h.stack+h.rules.Net(0, hand, dealer.Hand, h.bet), finish(end))
		}
	}
	return value
}
