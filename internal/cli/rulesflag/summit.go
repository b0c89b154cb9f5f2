package rulesflag

import (
	"fmt"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/cli/rulesfile"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// Summit returns the Summit rules that the flags describe.
func (f *Flags) Summit() (summit.Rules, error) {
	base := summit.Standard()
	if f.Jokers != "" {
		var err error
		if base.Jokers, err = rulesfile.ReadJokers(f.Jokers, true); err != nil {
			return base, usage.Mark(err)
		}
	}
	return resolve(f, "standard", func(name string) (summit.Rules, error) {
		rules := base
		if rules.Daily = strings.EqualFold(name, "daily"); !rules.Daily && !strings.EqualFold(name, "standard") {
			return rules, fmt.Errorf("unknown preset %.40q: Summit's are standard and daily", name)
		}
		return rules, nil
	})
}

func resolveSummit(f *Flags) (Resolved, error) {
	rules, err := f.Summit()
	if err != nil {
		return Resolved{}, err
	}
	return Resolved{&dealerv1.Rules{Game: &dealerv1.Rules_Summit{Summit: summitwire.Rules(&rules)}}, rules.Pairs()}, nil
}
