package solver

import (
	"cmp"
	"slices"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// Tie is the least difference between two values that is not rounding.
const Tie = 1e-10

// Advice is what each action is worth if best play follows it.
type Advice struct {
	Actions blackjack.Actions
	// Value is indexed by action. It is in opening bets, given no dealer natural where the dealer has peeked.
	// Insure and Decline value the side bet alone. Split values both hands, and any that come of them.
	Value [blackjack.LastAction + 1]float64
}

// Best returns the action that is worth most. A tie goes to the one that does least.
func (a Advice) Best() blackjack.Action {
	var best blackjack.Action
	if idle := a.Actions.Default(); a.Actions.Has(idle) {
		best = idle
	}
	for action := range a.Actions.All() {
		if best == 0 || a.Value[action] > a.Value[best]+Tie {
			best = action
		}
	}
	return best
}

// Worth returns the value of the best action.
func (a Advice) Worth() float64 { return a.Value[a.Best()] }

// Without returns the advice with some actions ruled out.
func (a Advice) Without(actions ...blackjack.Action) Advice {
	for _, action := range actions {
		a.Actions = a.Actions.Without(action)
	}
	return a
}

// Ranked returns the actions, best first.
func (a Advice) Ranked() []blackjack.Action {
	best := a.Best()
	rest := slices.SortedStableFunc(a.Actions.Without(best).All(), func(x, y blackjack.Action) int {
		return cmp.Compare(a.Value[y], a.Value[x])
	})
	return append([]blackjack.Action{best}, rest...)
}

// Loss returns what an action gives up against the best, and exactly 0 for a tie.
func (a Advice) Loss(action blackjack.Action) float64 {
	if loss := a.Worth() - a.Value[action]; loss > Tie {
		return loss
	}
	return 0
}

// Position is all that decides the advice on a question under given rules. It is comparable, to key a cache.
type Position struct {
	actions       blackjack.Actions
	hand, dealer  blackjack.Hand
	suits         suiting
	hands, behind uint8
	splitOff      bool // the opening bet rides on an earlier hand
	onTable, seen counts
}

var largestShoe = packs(blackjack.PackStandard, blackjack.MaxDecks)

// NewPosition reduces a question that the rules can ask. The tally has the hand and the dealer's face-up cards in it, as
// a prompt's does. With nil, the hand comes off the top of a full shoe.
func NewPosition(q *blackjack.Question, seen *blackjack.Tally) Position {
	p := Position{actions: q.Actions, hand: q.Hand, dealer: q.Dealer().WithTrio(0), hands: uint8(max(q.Hands, 1))}
	p.splitOff = q.Index > 0
	if q.Actions.Has(blackjack.Split) {
		p.behind = p.hands - 1 - uint8(q.Index)
	}
	p.onTable[blackjack.Value(q.Upcard)]++
	if q.Hole != 0 {
		p.onTable[blackjack.Value(q.Hole)]++
	}
	p.onTable[q.Hand.First()] += int16(p.hands) - 1
	for _, card := range q.Cards {
		p.onTable[blackjack.Value(card)]++
	}
	if mayMakeTrios(q.Hand) {
		p.suits = suiting{[2]cards.Card(q.Cards), suitsOut{}.with(q.Cards[0]).with(q.Cards[1]).with(q.Upcard).with(q.Hole)}
	}
	p.seen = p.onTable
	if seen != nil {
		var byValue [len(p.seen)]int
		for rank, n := range seen {
			byValue[min(rank+1, blackjack.Ten)] += int(n)
		}
		for value, most := range largestShoe {
			p.seen[value] = max(p.seen[value], int16(min(byValue[value], int(most))))
		}
	}
	return p
}

// OffTheTop returns the position with no cards seen but the seat's own and the dealer's.
func (p Position) OffTheTop() Position {
	p.seen = p.onTable
	return p
}

// Advise values each of the position's actions.
func (p Position) Advise(rules *blackjack.Rules) Advice {
	return p.advise(newTree(rules, UpcardOf(rules, p.dealer)))
}

func (p Position) advise(t *tree) Advice {
	rules := t.rules
	s := t.shoeFor(p)
	switch {
	case p.actions&blackjack.InsuranceActions != 0:
		advice := Advice{Actions: p.actions}
		advice.Value[blackjack.Insure] = t.insurance(&s)
		return advice
	case p.actions.Has(blackjack.Continue):
		return p.adviseEarlySurrender(t, s)
	case rules.Peeks(t.upcard) && t.survives(&s) == 0: // the peek has proved the tally wrong, as stacked cards can
		p = p.OffTheTop()
		s = t.shoeFor(p)
	}
	advice := p.adviseTurn(t, s)
	scale, lost := 1.0, 0.0
	switch {
	case rules.Peeks(t.upcard):
		scale /= t.survives(&s)
	case !p.splitOff && !rules.IsNatural(p.hand):
		lost = 1 - t.survives(&s)
	}
	if rules.IsNatural(p.hand) && !rules.Peeks(t.upcard) {
		advice.Value[blackjack.Stand] = t.standOnNatural(&s, p.hand)
	}
	for action := range advice.Actions.All() {
		advice.Value[action] = scale*advice.Value[action] - lost
	}
	return advice
}

func (p Position) adviseTurn(t *tree, s shoe) Advice {
	match := p.suits.match(t.rules, p.hand)
	if !p.actions.Has(blackjack.Split) {
		return t.advise(&s, p.hand, p.actions, match)
	}
	guide, pair := s, p.hand.First()
	if p.hands == 1 && p.seen == p.onTable && !s.infinite {
		p.onTable[pair]--
		guide = newShoe(t.rules, p.onTable, p.onTable)
		s = guide
		s.draw(pair)
	}
	advice := t.advise(&s, p.hand, p.actions, match)
	advice.Value[blackjack.Split] = t.follower(nil).splitter(&s, &guide, p.hand, &p.suits).best(int(p.hands), int(p.behind), t.kept(advice, p.hand))
	return advice
}

// adviseEarlySurrender comes before insurance and the peek, so going on has the worth of both in it.
func (p Position) adviseEarlySurrender(t *tree, s shoe) Advice {
	advice := Advice{Actions: p.actions}
	p.actions = t.rules.Legal(p.hand, t.upcard, 1).With(blackjack.Stand)
	goOn := p.adviseTurn(t, s).Worth() - (1 - t.survives(&s))
	if t.rules.OffersInsurance(t.upcard) {
		goOn += max(t.insurance(&s), 0)
	}
	advice.Value[blackjack.Continue] = goOn
	advice.Value[blackjack.Surrender] = net(t.rules, p.hand.AsSurrendered(), t.dealer)
	return advice
}

func (t *tree) insurance(s *shoe) float64 {
	const bet = 100
	stake := blackjack.Insure.Cost(bet)
	won := t.rules.InsurancePayout(stake, handEnding(endNatural))
	return (t.natural(s)*float64(won) - float64(stake)) / bet
}

// Advise values each answer to a question that the rules can ask. See NewPosition for the tally.
func Advise(rules *blackjack.Rules, q *blackjack.Question, seen *blackjack.Tally) Advice {
	return NewPosition(q, seen).Advise(rules)
}
