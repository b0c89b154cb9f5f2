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

func cacheKey(rules *blackjack.Rules, p Position) ruledPosition {
	if rules.Decks == blackjack.Infinite {
		p = p.OffTheTop()
	}
	p.splitOff = p.splitOff && rules.OriginalBetsOnly // which alone tells split hands apart
	if rules.Bonuses != blackjack.BonusesSpanish {
		p.hand, p.suits = p.hand.WithTrio(0), suiting{}
	}
	return ruledPosition{rules: unique.Make(*rules), position: p}
}

// Known returns the advice only if it needs no solving.
func (c *Cache) Known(rules *blackjack.Rules, p Position) (Advice, bool) {
	return c.known.Get(cacheKey(rules, p))
}

// Advise is Position.Advise, solved only the first time.
func (c *Cache) Advise(rules *blackjack.Rules, p Position) Advice {
	advice, ok := c.Known(rules, p)
	if !ok {
		advice = p.Advise(rules)
		c.known.Add(cacheKey(rules, p), advice)
	}
	return advice
}
