package dealer

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/platform/fair"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const cachedVerdicts = 1 << 14

// stakes says which rules play for the players' own chips. It is a lobby.Stakes.
type stakes struct {
	house    all.House
	anything bool
	listed   map[string]bool // by key, and nil unless the operator has listed rules
	// favourable names the listed rules that favour the player.
	favourable []string

	solver   *fair.Queue
	verdicts *lru.Cache[string, bool] // by key
}

func (c Config) newStakes(public bool, house all.House) (*stakes, error) {
	s := &stakes{house: house, solver: fair.New(fair.Limits{Workers: 1})}
	s.verdicts, _ = lru.New[string, bool](cachedVerdicts) // It fails only for a size below 1.
	if len(c.StakedRules) == 0 {
		s.anything = !public && !c.HouseEdgeOnly
		return s, nil
	}
	names := map[string]string{}
	for _, preset := range all.Presets() {
		kind, err := all.Resolve(preset.Rules)
		if err != nil {
			return nil, err
		}
		names[kind.Key] = preset.Name
	}
	s.listed = map[string]bool{}
	for i, rules := range c.StakedRules {
		kind, err := all.Resolve(rules)
		if err != nil {
			return nil, usage.Mark(fmt.Errorf("staked rules: %w", err))
		}
		favours := kind.FavoursPlayer()
		if favours {
			s.favourable = append(s.favourable, cmp.Or(names[kind.Key], fmt.Sprintf("item %d of --staked-rules", i+1)))
		}
		s.listed[kind.Key] = !favours || !c.HouseEdgeOnly
	}
	return s, nil
}

// Allows implements lobby.Stakes.
func (s *stakes) Allows(ctx context.Context, callerID string, kind games.Kind) (bool, error) {
	if s.anything || kind.Day != "" { // The daily run takes no bet.
		return true, nil
	}
	safe, err := s.solve(ctx, callerID, kind)
	if s.listed == nil || err != nil {
		return safe, err
	}
	if kind.Renews { // A stored table's rules hold what the house added, which the operator did not list.
		kind, _ = s.house.Resolve(kind.Rules, time.Now()) // After an error it has no key.
	}
	return s.listed[kind.Key] || s.listed[kind.Family], nil
}

// solve reports whether rules are safe to stake. It takes turns among callers, since any player can ask for rules that
// nobody has asked for before. For the same reason it also works out what the records will need to know of the rules,
// which they would otherwise do with every player's stats waiting.
func (s *stakes) solve(ctx context.Context, callerID string, kind games.Kind) (bool, error) {
	isSafe := func() bool { return kind.SafeToStake != nil && kind.SafeToStake() }
	if kind.Preset || kind.SafeToStake == nil && kind.Scoring.Grading == nil {
		return isSafe(), nil
	}
	safe, known := s.verdicts.Get(kind.Key)
	if known {
		return safe, nil
	}
	done, err := s.solver.Turn(ctx, callerID)
	if err != nil {
		return false, err
	}
	defer done()
	if safe, known = s.verdicts.Get(kind.Key); !known { // Another caller may have asked first.
		if safe = isSafe(); kind.Scoring.Grading != nil {
			kind.Scoring.Grading.Expected()
		}
		s.verdicts.Add(kind.Key, safe)
	}
	return safe, nil
}

// nameFavourableRules tells an operator who has listed rules that favour the player what becomes of them.
func (s settings) nameFavourableRules() {
	switch names := strings.Join(s.stakes.favourable, ", "); {
	case names == "":
	case s.HouseEdgeOnly:
		s.Logger.Info("rules that favour the player play for table chips", "rules", names)
	default:
		s.Logger.Warn("these staked rules favour the player; --house-edge-only leaves them out", "rules", names)
	}
}
