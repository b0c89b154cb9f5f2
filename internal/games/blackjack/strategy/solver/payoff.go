package solver

import (
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// bust stands for every total over 21.
const bust = blackjack.TwentyOne + 1

// net returns what a finished hand wins, in opening bets.
func net(rules *blackjack.Rules, hand, dealer blackjack.Hand) float64 {
	return float64(rules.Net(0, hand, dealer, chips.One)) / float64(chips.One)
}

// stakeKinds counts the numbers that stakeKind returns.
const stakeKinds = 6

// stakeKind tells apart what rides on hands: a paid or a free bet, with no double, a paid one or a free one.
func stakeKind(hand blackjack.Hand) (kind int) {
	if hand.IsFreeBet() {
		kind++
	}
	if hand.IsDoubled() {
		kind += 2
	}
	if hand.IsFreeDoubled() {
		kind += 2
	}
	return kind
}

// payoffs holds what the hands of one stakeKind win with no bonus, by their total and the dealer's ending.
type payoffs [bust + 1][maxEndings]float64

func (t *tree) payoffsOf(hand blackjack.Hand) *payoffs {
	kind := stakeKind(hand)
	if t.payoffs[kind] == nil {
		t.payoffs[kind] = t.listPayoffs(hand)
	}
	return t.payoffs[kind]
}

func (t *tree) listPayoffs(like blackjack.Hand) *payoffs {
	var staked blackjack.Hand
	if like.IsFreeBet() {
		staked = staked.AsFreeBet()
	}
	if like.IsFreeDoubled() {
		staked = staked.AsFreeDoubled()
	} else if like.IsDoubled() {
		staked = staked.AsDoubled()
	}
	p := new(payoffs)
	for total := range p {
		for ending := range t.endings {
			p[total][ending] = t.netAt(staked.Add(total), ending)
		}
	}
	return p
}

// netAt is net on the tree's scale.
func (t *tree) netAt(hand blackjack.Hand, ending int) float64 {
	if ending == endNatural && t.peeks {
		return 0
	}
	return net(t.rules, hand, handEnding(ending))
}

func (p *payoffs) standOn(total int, chances []float64) float64 {
	nets, value := p[total][:len(chances)], 0.0
	for ending, chance := range chances {
		value += chance * nets[ending]
	}
	return value
}

// natural returns the chance that the dealer has, or will get, a natural.
func (t *tree) natural(s *shoe) float64 {
	switch {
	case t.partner == 0:
		return t.shownNatural
	case s.hole == 0:
		return s.chance(t.partner)
	case int(s.hole) == t.partner:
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
	total, _ := t.rules.Total(hand)
	switch needsDealer := t.rules.NeedsDealer(hand); {
	case !needsDealer && hand.IsBust():
		return t.payoffsOf(hand)[bust][endBust] * t.survives(s)
	case !needsDealer:
		natural := t.natural(s)
		return t.netAt(hand, endBust)*(1-natural) + t.netAt(hand, endNatural)*natural
	case t.bonuses && total == blackjack.TwentyOne:
		value := 0.0
		for ending, chance := range t.dealerChances(s) {
			value += chance * t.netAt(hand, ending)
		}
		return value
	}
	return t.payoffsOf(hand).standOn(min(total, bust), t.dealerChances(s))
}

// standOnNatural is in bets, and not on the tree's scale: a natural is not always lost at the peek.
func (t *tree) standOnNatural(s *shoe, hand blackjack.Hand) float64 {
	natural := t.natural(s)
	return t.netAt(hand, endBust)*(1-natural) + net(t.rules, hand, handEnding(endNatural))*natural
}

// giveUp values a surrender, or the rescue of a doubled hand.
func (t *tree) giveUp(s *shoe, hand blackjack.Hand) float64 {
	return t.netAt(hand.AsSurrendered(), endBust) * t.survives(s)
}
