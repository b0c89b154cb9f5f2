package solver

import (
	"unique"

	lru "github.com/hashicorp/golang-lru/v2"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// Cache keeps the advice on the positions last asked about, in about 400 bytes each. Goroutines may share one.
type Cache struct {
	known *lru.Cache[ruledPosition, Advice]
}

type ruledPosition struct {
	rules    unique.Handle[blackjack.Rules]
	position Position
	replaced bool // whether the advice is that of withReplacement
}

// NewCache returns a cache of so many positions, under any rules.
func NewCache(positions int) *Cache {
	known, _ := lru.New[ruledPosition, Advice](max(positions, 1)) // fails only for a size below 1
	return &Cache{known}
}

// Ruled is the part of a Cache that is for one set of rules.
type Ruled struct {
	*Cache
	rules  *blackjack.Rules
	handle unique.Handle[blackjack.Rules]
}

// Under returns the part for some rules, which must not change. It costs as much as a lookup, so keep it for the next.
func (c *Cache) Under(rules *blackjack.Rules) Ruled { return Ruled{c, rules, unique.Make(*rules)} }

func (c Ruled) key(p Position) ruledPosition {
	if c.rules.Decks == blackjack.Infinite {
		p = p.OffTheTop()
	}
	p.splitOff = p.splitOff && c.rules.OriginalBetsOnly // which alone tells split hands apart
	if c.rules.Bonuses != blackjack.BonusesSpanish {
		p.hand, p.suits = p.hand.WithTrio(0), suiting{}
	}
	return ruledPosition{rules: c.handle, position: p}
}

// Known returns the advice only if it needs no solving.
func (c Ruled) Known(p Position) (Advice, bool) { return c.known.Get(c.key(p)) }

// Advise is Position.Advise, solved only the first time.
func (c Ruled) Advise(p Position) Advice {
	advice, ok := c.Known(p)
	if !ok {
		advice = p.Advise(c.rules)
		c.known.Add(c.key(p), advice)
	}
	return advice
}
