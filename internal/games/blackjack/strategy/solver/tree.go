package solver

import (
	"math"
	"slices"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// tree values hands against one upcard, from shoes that all descend from one.
//
// Under a peek, a value here counts a dealer natural as 0, and is not divided by the chance of there being none.
// That chance is the same for every action of a hand, so they compare as they should, and values add up across draws.
// A natural that takes only the opening bet is the same to a player as one found by a peek, and is counted the same way.
type tree struct {
	rules   *blackjack.Rules
	upcard  int
	dealer  blackjack.Hand
	peeks   bool // or spares stakes
	draws   *draws
	endings int
	// exhaustive turns off the short cuts that leeway allows, so that tests can show that they change nothing.
	exhaustive bool
	// byTotal is true where the play of a long hand is hit or stand, on its total alone. The rough values assume that.
	byTotal bool
	nets    [bust + 1][maxEndings]float64 // by the player's total

	chancesAt memo[int] // by shoe: where in chances its endings start
	chances   []float64
	choices   handMemo[choice]
	products  [maxHalves]float64
}

// bust stands for every total over 21.
const bust = blackjack.TwentyOne + 1

// choice is the best action for a hand that has hit or doubled.
type choice struct {
	value  float64
	action blackjack.Action
}

func newTree(rules *blackjack.Rules, upcard int) *tree {
	t := &tree{
		rules: rules, upcard: upcard, dealer: blackjack.Hand{}.Add(upcard), endings: maxEndings,
		peeks:   rules.Peeks(upcard) || rules.SparesStakes(upcard),
		byTotal: rules.Charlie == 0 && !rules.DoublesLater(blackjack.Hand{}),
	}
	t.draws = drawsFrom(rules, t.dealer)
	if rules.DealerMaxDraws == 0 && rules.Dealer22 == blackjack.Dealer22Bust {
		t.endings = end21 + blackjack.TwentyOne - 17 + 1
	}
	for total := range t.nets {
		for ending := range t.endings {
			if ending != endNatural || !t.peeks {
				t.nets[total][ending] = net(rules, blackjack.Hand{}.Add(total), handEnding(ending))
			}
		}
	}
	return t
}

// net returns what a finished hand wins for each chip of its stake.
func net(rules *blackjack.Rules, hand, dealer blackjack.Hand) float64 {
	return float64(rules.Payout(rules.Outcome(hand, dealer), chips.One)-chips.One) / float64(chips.One)
}

// natural returns the chance that the dealer has, or will get, a natural.
func (t *tree) natural(s *shoe) float64 {
	partner := blackjack.Ace + blackjack.Ten - t.upcard
	switch {
	case !t.rules.IsNatural(t.dealer.Add(partner)):
		return 0
	case s.hole == 0:
		return s.chance(partner)
	case int(s.hole) == partner:
		return 1
	}
	return 0
}

// survives returns the chance that the round goes on after any peek.
func (t *tree) survives(s *shoe) float64 {
	if t.peeks {
		return 1 - t.natural(s)
	}
	return 1
}

func (t *tree) stand(s *shoe, hand blackjack.Hand) float64 {
	if hand.IsBust() && !t.rules.NeedsDealer(hand) {
		return -t.survives(s)
	}
	if t.rules.IsCharlie(hand) {
		lost := t.natural(s)
		return net(t.rules, hand, t.dealer)*(1-lost) + t.nets[hand.Hard()][endNatural]*lost
	}
	total, _ := t.rules.Total(hand)
	return t.standOn(min(total, bust), t.dealerChances(s))
}

func (t *tree) standOnNatural(s *shoe, hand blackjack.Hand) float64 {
	return net(t.rules, hand, t.dealer) * (1 - t.natural(s))
}

func (t *tree) standOn(total int, chances []float64) float64 {
	nets, value := t.nets[total][:len(chances)], 0.0
	for ending, chance := range chances {
		value += chance * nets[ending]
	}
	return value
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
	known, key := t.choices.place(t.rules, s, hand)
	best, ok := known.get(key)
	if ok {
		return best
	}
	chances := t.dealerChances(s)
	best = choice{t.standOn(total, chances), blackjack.Stand}
	if total < 12 || !t.byTotal || t.roughHit(s, total, soft, chances)+t.leeway(s) > best.value {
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
func (t *tree) roughHit(s *shoe, total int, soft bool, chances []float64) float64 {
	// after[0] is by hard total, and after[1] by soft total, where what would be a bust is a hard total.
	var after [2][blackjack.TwentyOne + blackjack.Ten]float64
	lost := t.standOn(bust, chances)
	for i := bust; i < len(after[0]); i++ {
		after[0][i] = lost
	}
	climbDown := func(values []float64, least int) (hit float64) {
		values[blackjack.TwentyOne] = t.standOn(blackjack.TwentyOne, chances)
		for from := blackjack.TwentyOne - 1; from >= least; from-- {
			hit = 0
			for value, worth := range values[from+1 : from+1+blackjack.Ten] {
				hit += float64(s.left[value+1]) * worth
			}
			hit /= float64(s.size)
			values[from] = max(hit, t.standOn(from, chances))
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
func (t *tree) leeway(s *shoe) float64 {
	switch {
	case t.exhaustive || s.mayRunOut(roundPips):
		return math.Inf(1)
	case s.infinite:
		return Tie
	}
	return 2 * 2 * blackjack.TwentyOne / float64(s.pips)
}

func (t *tree) double(s *shoe, hand blackjack.Hand) float64 {
	if t.rules.DoubleThen == blackjack.DoublePlayOn {
		return 2 * t.playOn(*s, hand.AsDoubled()).value
	}
	sum, last := t.busts(s, hand)
	for value := blackjack.Ace; value <= last; value++ {
		if s.left[value] > 0 {
			next := s.without(value)
			sum += s.chance(value) * t.stand(&next, hand.Add(value))
		}
	}
	return 2 * sum
}

func (t *tree) surrender(s *shoe, hand blackjack.Hand) float64 {
	return net(t.rules, hand.AsSurrendered(), t.dealer) * t.survives(s)
}

// advise values the legal actions of a hand, other than a split, for each chip of its stake.
func (t *tree) advise(s *shoe, hand blackjack.Hand, legal blackjack.Actions) Advice {
	advice := Advice{Actions: legal}
	advice.Value[blackjack.Stand] = t.stand(s, hand)
	if legal.Has(blackjack.Hit) {
		advice.Value[blackjack.Hit] = t.hit(s, hand)
	}
	if legal.Has(blackjack.Double) {
		advice.Value[blackjack.Double] = t.double(s, hand)
	}
	if legal.Has(blackjack.Surrender) {
		advice.Value[blackjack.Surrender] = t.surrender(s, hand)
	}
	return advice
}
