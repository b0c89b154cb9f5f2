package solver

import blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"

// Policy picks one of the legal actions from the hand and the upcard alone, as a chart does.
type Policy func(hand blackjack.Hand, upcard int, legal blackjack.Actions) blackjack.Action

// follower values hands whose play is fixed beforehand: by a policy, or else as is best in a second shoe, the guide,
// which differs from the real one only by some cards of the pair that was split.
type follower struct {
	*tree
	policy Policy
	known  handMemo[float64]
}

func (t *tree) follower(policy Policy) *follower {
	return &follower{tree: t, policy: policy}
}

// play values a hand that will not be split. See trioGain for match.
func (f *follower) play(behind, guided shoe, hand blackjack.Hand, match float64) float64 {
	s, guide := &behind, &guided
	legal := f.rules.Legal(hand, f.upcard, blackjack.MaxHands)
	if legal == 0 {
		return f.stand(s, hand)
	}
	if hand.Size() == 2 {
		return f.take(f.choose(guide, hand, legal, match), s, guide, hand, match)
	}
	known, key := f.known.place(f.tree, s, hand)
	value, ok := known.get(key)
	if !ok {
		value = f.take(f.choose(guide, hand, legal, 0), s, guide, hand, 0)
		known.put(key, value)
	}
	return value
}

func (f *follower) choose(guide *shoe, hand blackjack.Hand, legal blackjack.Actions, match float64) blackjack.Action {
	if f.policy != nil {
		return f.policy(hand, f.upcard, legal)
	}
	if hand.Size() > 2 {
		return f.playOn(*guide, hand).action
	}
	return f.advise(guide, hand, legal, match).Best()
}

func (f *follower) take(action blackjack.Action, s, guide *shoe, hand blackjack.Hand, match float64) float64 {
	switch {
	case action == blackjack.Stand:
		return f.stand(s, hand)
	case action == blackjack.Surrender, action == blackjack.Rescue:
		return f.giveUp(s, hand)
	case action == blackjack.Hit:
		return f.draw(s, guide, hand) + f.trioGain(s, hand, match)
	case f.rules.DoubleThen == blackjack.DoublePlayOn:
		return f.play(*s, *guide, f.rules.Doubled(hand), 0)
	}
	return f.draw(s, guide, f.rules.Doubled(hand))
}

// draw values the hand with one more card.
func (f *follower) draw(s, guide *shoe, hand blackjack.Hand) float64 {
	sum, last := f.busts(s, hand)
	for value := blackjack.Ace; value <= last; value++ {
		if s.left[value] > 0 {
			sum += s.chance(value) * f.play(s.without(value), guide.without(value), hand.Add(value), 0)
		}
	}
	return sum
}
