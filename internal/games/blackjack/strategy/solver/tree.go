package solver

import (
	"math"
	"slices"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// tree values hands against one upcard, in opening bets, from shoes that all descend from one.
//
// Under a peek, a value here counts a dealer natural as 0, and is not divided by the chance of there being none.
// That chance is the same for every action of a hand, so they compare as they should, and values add up across draws.
// A natural that takes only the opening bet is the same to a player as one found by a peek, and is counted the same way.
// So is one that is dealt face up.
type tree struct {
	rules        *blackjack.Rules
	upcard       int
	dealer       blackjack.Hand
	peeks        bool    // a dealer natural counts as 0
	partner      int     // the value of the card that would give the dealer a natural, or 0
	shownNatural float64 // 1 if the dealer's face-up cards are a natural already
	draws        *draws
	endings      int
	bonuses      bool
	longest      int // hands of this many cards or more are paid alike
	// mixedAs is set if the infinite deck is to have the mix of cards that would be left under these rules.
	mixedAs *blackjack.Rules
	// exhaustive turns off the short cuts that leeway allows, so that tests can show that they change nothing.
	exhaustive bool
	// byTotal is true where the play of a long hand is hit or stand, on its total alone. The rough values assume that.
	byTotal bool
	payoffs [stakeKinds]*payoffs // worked out as needed

	chancesAt memo[int] // by shoe: where in chances its endings start
	chances   []float64
	choices   handMemo[choice]
	products  [maxHalves]float64
}

// choice is the best action for a hand that has hit or doubled.
type choice struct {
	value  float64
	action blackjack.Action
}

// Longest returns the number of cards from which one more makes no difference to what a hand is paid. It is 0 under
// rules that pay no hand for its length.
func Longest(rules *blackjack.Rules) int {
	const bestBonusCards = 7
	if rules.Bonuses == blackjack.BonusesSpanish {
		return bestBonusCards
	}
	return rules.Charlie
}

func newTree(rules *blackjack.Rules, upcard int) *tree {
	t := &tree{
		rules: rules, upcard: upcard, dealer: DealerHand(upcard), endings: maxEndings,
		peeks:   rules.Peeks(upcard) || rules.SparesStakes(upcard),
		bonuses: rules.Bonuses == blackjack.BonusesSpanish, longest: Longest(rules),
	}
	t.byTotal = t.longest == 0 && !rules.DoublesLater(blackjack.Hand{})
	t.draws = drawsFrom(rules, t.dealer)
	if rules.DealerMaxDraws == 0 && rules.Dealer22 == blackjack.Dealer22Bust {
		t.endings = end21 + blackjack.TwentyOne - 17 + 1
	}
	if partner := blackjack.Ace + blackjack.Ten - upcard; partner > 0 && rules.IsNatural(t.dealer.Add(partner)) {
		t.partner = partner
	} else if rules.IsNatural(t.dealer) {
		t.peeks, t.shownNatural = true, 1
	}
	return t
}

func (t *tree) dealerChances(s *shoe) []float64 {
	at, ok := t.chancesAt.get(s.key)
	if !ok {
		at = len(t.chances)
		t.chancesAt.put(s.key, at)
		if at+t.endings > cap(t.chances) {
			t.chances = slices.Grow(t.chances, at+64*t.endings)
		}
		t.chances = t.chances[:at+t.endings]
		dealer := t.dealer
		if s.hole != 0 {
			dealer = dealer.Add(int(s.hole))
		}
		t.playDealer(*s, dealer, 1, t.chances[at:])
	}
	return t.chances[at : at+t.endings]
}

// playDealer goes card by card while the shoe might run out under the dealer, which is seldom.
func (t *tree) playDealer(s shoe, dealer blackjack.Hand, weight float64, chances []float64) {
	switch {
	case !t.rules.DealerDraws(dealer):
		chances[endingOf(t.rules, dealer)] += weight
	case dealer.Hard()+int(s.pips) < 17:
		s.held = 0
		for value, n := range s.left {
			if n > 0 {
				t.playDealer(s.without(value), dealer.Add(value), weight*s.chance(value), chances)
			}
		}
	case dealer == t.dealer:
		t.draws.addChances(&s, weight, &t.products, chances)
	default:
		drawsFrom(t.rules, dealer).addChances(&s, weight, &t.products, chances)
	}
}

// playOn values a hand that has hit or doubled.
func (t *tree) playOn(behind shoe, hand blackjack.Hand) choice {
	s := &behind
	total, soft := t.rules.Total(hand)
	if total >= blackjack.TwentyOne || t.rules.IsCharlie(hand) {
		return choice{t.stand(s, hand), blackjack.Stand}
	}
	if hand.IsDoubled() && t.rules.DoubleThen == blackjack.DoubleOneCard {
		return t.standOrRescue(s, hand, total)
	}
	known, key := t.choices.place(t, s, hand)
	best, ok := known.get(key)
	if ok {
		return best
	}
	pays, chances := t.payoffsOf(hand), t.dealerChances(s)
	best = choice{pays.standOn(total, chances), blackjack.Stand}
	if total < 12 || !t.byTotal || pays.roughHit(s, total, soft, chances)+t.leeway(s, hand) > best.value {
		if hit := t.hit(s, hand); hit > best.value {
			best = choice{hit, blackjack.Hit}
		}
	}
	if !t.byTotal && t.rules.Legal(hand, t.upcard, 1).Has(blackjack.Double) {
		if double := t.double(s, hand); double > best.value {
			best = choice{double, blackjack.Double}
		}
	}
	known.put(key, best)
	return best
}

// standOrRescue values a hand under 21 that has taken the one card of its double.
func (t *tree) standOrRescue(s *shoe, hand blackjack.Hand, total int) choice {
	best := choice{t.payoffsOf(hand).standOn(total, t.dealerChances(s)), blackjack.Stand}
	if t.rules.Rescue {
		if rescue := t.giveUp(s, hand); rescue > best.value {
			return choice{rescue, blackjack.Rescue}
		}
	}
	return best
}

// hit leaves out the trioGain.
func (t *tree) hit(s *shoe, hand blackjack.Hand) float64 {
	sum, last := t.busts(s, hand)
	for value := blackjack.Ace; value <= last; value++ {
		if s.left[value] > 0 {
			sum += s.chance(value) * t.playOn(s.without(value), hand.Add(value)).value
		}
	}
	return sum
}

// busts values the cards that bust the hand, all at once, and returns the highest card that is left to the caller.
// Over all cards, what a bust is worth after the card averages out to what it is worth before it. So the cards that
// bust come to that, less the few that do not, whose shoes are needed anyway.
func (t *tree) busts(s *shoe, hand blackjack.Hand) (sum float64, last int) {
	last = blackjack.TwentyOne - hand.Hard()
	if last >= blackjack.Ten || t.exhaustive || s.mayRunOut(0) {
		return 0, blackjack.Ten
	}
	busted := hand.Add(blackjack.Ten)
	sum = t.stand(s, busted)
	for value := blackjack.Ace; value <= last; value++ {
		if s.left[value] > 0 {
			next := s.without(value)
			sum -= s.chance(value) * t.stand(&next, busted)
		}
	}
	return sum, last
}

// roughHit values a hit on 12 or more as if the cards drawn left the shoe as it is.
func (p *payoffs) roughHit(s *shoe, total int, soft bool, chances []float64) float64 {
	// after[0] is by hard total, and after[1] by soft total, where what would be a bust is a hard total.
	var after [2][blackjack.TwentyOne + blackjack.Ten]float64
	lost := p.standOn(bust, chances)
	for i := bust; i < len(after[0]); i++ {
		after[0][i] = lost
	}
	climbDown := func(values []float64, least int) (hit float64) {
		values[blackjack.TwentyOne] = p.standOn(blackjack.TwentyOne, chances)
		for from := blackjack.TwentyOne - 1; from >= least; from-- {
			hit = 0
			for value, worth := range values[from+1 : from+1+blackjack.Ten] {
				hit += float64(s.left[value+1]) * worth
			}
			hit /= float64(s.size)
			values[from] = max(hit, p.standOn(from, chances))
		}
		return hit
	}
	if !soft {
		return climbDown(after[0][:], total)
	}
	climbDown(after[0][:], 12)
	copy(after[1][bust:], after[0][12:])
	return climbDown(after[1][:], total)
}

// leeway is more than a rough value can be out by, so an action that is behind by more needs no exact one.
// Taking a card out of the shoe matters only in the deals that would have drawn it. What is left of a hand and the
// dealer draws about 21 pips, so that chance is 21/pips, the result moves by at most 2, and hits follow hits less than
// half the time. The true error is about a tenth of this.
func (t *tree) leeway(s *shoe, hand blackjack.Hand) float64 {
	switch {
	case t.exhaustive || s.mayRunOut(roundPips):
		return math.Inf(1)
	case s.infinite:
		return Tie
	case hand.IsDoubled():
		return 2 * t.leeway(s, blackjack.Hand{})
	}
	return 2 * 2 * blackjack.TwentyOne / float64(s.pips)
}

func (t *tree) double(s *shoe, hand blackjack.Hand) float64 {
	if hand = t.rules.Doubled(hand); t.rules.DoubleThen == blackjack.DoublePlayOn {
		return t.playOn(*s, hand).value
	}
	return t.hit(s, hand)
}

// advise values the legal actions of a hand, other than a split. See trioGain for match.
func (t *tree) advise(s *shoe, hand blackjack.Hand, legal blackjack.Actions, match float64) Advice {
	advice := Advice{Actions: legal}
	advice.Value[blackjack.Stand] = t.stand(s, hand)
	if legal.Has(blackjack.Hit) {
		advice.Value[blackjack.Hit] = t.hit(s, hand) + t.trioGain(s, hand, match)
	}
	if legal.Has(blackjack.Double) {
		advice.Value[blackjack.Double] = t.double(s, hand)
	}
	for _, action := range [...]blackjack.Action{blackjack.Surrender, blackjack.Rescue} {
		if legal.Has(action) {
			advice.Value[action] = t.giveUp(s, hand)
		}
	}
	return advice
}
