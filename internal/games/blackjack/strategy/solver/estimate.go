package solver

import (
	"math"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

const (
	// An estimate's error shrinks with the number of cards left. Their product is nearly always below errorCards, once
	// there are fewestCards.
	errorCards  = 2
	fewestCards = 26
)

// Estimate values a position for the cards seen in a small part of the time that Advise takes. The difference between
// two of its values is nearly always right to within the margin, which is infinite if no estimate can be made.
//
// It values the position as if each card drawn went back into the shoe. It then adds what that misses off the top of the
// shoe, where the exact values are in the cache, scaled up for the fewer cards that are left.
func (c Ruled) Estimate(p Position) (advice Advice, margin float64) {
	rules, top := c.rules, p.OffTheTop()
	if p == top || rules.Decks == blackjack.Infinite {
		return c.Advise(top), 0
	}
	left := float64(newShoe(rules, p.seen, p.onTable).size)
	if left < fewestCards {
		return Advice{}, math.Inf(1)
	}
	key := c.key(top)
	key.replaced = true
	replaced, ok := c.known.Get(key)
	if !ok {
		replaced = top.withReplacement(rules)
		c.known.Add(key, replaced)
	}
	exact, scale := c.Advise(top), float64(newShoe(rules, top.seen, top.onTable).size)/left
	advice = p.withReplacement(rules)
	for action := range advice.Actions.All() {
		advice.Value[action] += scale * (exact.Value[action] - replaced.Value[action])
	}
	return advice, errorCards / left
}

// withReplacement is quick because the dealer's odds are the same whatever the player draws.
func (p Position) withReplacement(rules *blackjack.Rules) Advice {
	endless := *rules
	endless.Decks = blackjack.Infinite
	t := newTree(&endless, UpcardOf(rules, p.dealer))
	t.mixedAs = rules
	return p.advise(t)
}

// shoeFor returns the cards that a position leaves to be drawn.
func (t *tree) shoeFor(p Position) shoe {
	if t.mixedAs == nil {
		return newShoe(t.rules, p.seen, p.onTable)
	}
	s := newShoe(t.mixedAs, p.seen, p.onTable)
	s.infinite, s.held = true, 0
	return s
}
