package reference

import (
	"math/rand/v2"
	"slices"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// sweeping keys make many others moot, so they more often stay as in classic.
var sweeping = []string{"naturals", "aces_low", "double", "dealer_max_draws", "charlie"}

// RandomRules draws one of its usual values for every key that has any. It skips a value that contradicts those drawn before.
func RandomRules(t testing.TB, random *rand.Rand) *blackjack.Rules {
	t.Helper()
	rules, keys := blackjack.Classic(), blackjack.Keys()
	for _, i := range random.Perm(len(keys)) {
		usual := keys[i].Usual()
		if len(usual) == 0 || slices.Contains(sweeping, keys[i].Name) && random.IntN(2) == 0 {
			continue
		}
		changed := rules
		if err := changed.Set(keys[i].Name, usual[random.IntN(len(usual))]); err != nil {
			t.Fatal(err)
		}
		if changed.Validate() == nil {
			rules = changed
		}
	}
	return &rules
}
