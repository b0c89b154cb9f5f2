package dealer

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// stakePolicy returns which rules can be staked, and the names of those on offer that favour the player.
func (c Config) stakePolicy(public bool, house all.House) (mayStake func(games.Kind) bool, favourable []string, err error) {
	presets := all.Presets()
	offered, names := presets, map[string]string{}
	for _, preset := range presets {
		kind, err := all.Resolve(preset.Rules)
		if err != nil {
			return nil, nil, err
		}
		names[kind.Key] = preset.Name
	}
	if len(c.StakedRules) > 0 {
		offered = nil
		for i, rules := range c.StakedRules {
			offered = append(offered, games.Named{Name: fmt.Sprintf("item %d of --staked-rules", i+1), Rules: rules})
		}
	}
	allowed := map[string]bool{}
	for _, named := range offered {
		kind, err := all.Resolve(named.Rules)
		if err != nil {
			return nil, nil, usage.Mark(fmt.Errorf("staked rules: %w", err))
		}
		favours := kind.FavoursPlayer()
		if favours {
			favourable = append(favourable, cmp.Or(names[kind.Key], named.Name))
		}
		allowed[kind.Key] = !favours || !c.HouseEdgeOnly
	}
	anything := !public && len(c.StakedRules) == 0 && !c.HouseEdgeOnly
	return func(kind games.Kind) bool {
		if kind.Renews { // a stored table's rules hold what the house added, which needs no leave
			kind, _ = house.Resolve(kind.Rules, time.Now()) // after an error it has no key
		}
		return anything || kind.Day != "" || allowed[kind.Key] || allowed[kind.Family]
	}, favourable, nil
}

// nameFavourableRules tells an operator who shares the dealer, or has chosen its rules, where chips can be farmed.
func (s settings) nameFavourableRules() {
	names := strings.Join(s.favourable, ", ")
	switch {
	case names == "":
	case s.HouseEdgeOnly:
		s.Logger.Info("rules that favour the player are for practice only", "rules", names)
	case s.Invite != "" || s.OpenRegistration || len(s.StakedRules) > 0:
		s.Logger.Warn("these staked rules favour the player; --house-edge-only leaves them out", "rules", names)
	}
}
