package lobby

import (
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
)

// These bound the cache of kindOf. Any preset's rules fit, written out in full.
const cachedKinds, largestCachedRulesBytes = 256, 1 << 10

// kindOf returns the game of a table that is made now. Every Act call asks, so it remembers those that cannot change.
func (l *Lobby) kindOf(rules *dealerv1.Rules) (games.Kind, error) {
	encoded, err := encodeRules(rules)
	if err != nil {
		return games.Kind{}, err
	}
	if kind, ok := l.kinds.Get(string(encoded)); ok {
		return kind, nil
	}
	kind, err := l.House.Resolve(rules, time.Now())
	if err == nil && !kind.Renews && len(encoded) <= largestCachedRulesBytes {
		l.kinds.Add(string(encoded), kind)
	}
	return kind, err
}
