package fairness

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
)

// tableRules are the rules that a round or a table states, in each form that the checks need.
type tableRules struct {
	message *dealerv1.Rules
	module  games.Module
	kind    games.Kind
	invalid error
	pairs   [][2]string // none if the rules are invalid
	// text names the rules in a notebook, so it must stay the same in later releases.
	text string
}

func readRules(message *dealerv1.Rules) *tableRules {
	r := &tableRules{message: message, module: all.Of(message)}
	if r.kind, r.invalid = all.Resolve(message); r.invalid == nil {
		r.pairs = r.kind.Pairs()
	}
	if r.text = r.module.Info().Name; r.module.Info().Renews {
		// The dealer adds more than keys can say, and its defaults may change, so all of it is hashed.
		encoded, _ := proto.MarshalOptions{Deterministic: true}.Marshal(games.Chosen(message, "game")) // it came from protobuf
		r.text += fmt.Sprintf(" %.16x", sha256.Sum256(encoded))
		return r
	}
	// Only the keys that differ from the defaults are named, so a key that is added later leaves the text as it is.
	usual, _ := r.module.Draft("") // every game has usual rules
	defaults := usual.Pairs()
	for _, pair := range r.pairs {
		if !slices.Contains(defaults, pair) {
			r.text += " " + pair[0] + "=" + strings.Trim(pair[1], `"`)
		}
	}
	return r
}
