package arena

import (
	"cmp"
	"context"
	"strings"

	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/paired"
	"github.com/feltwire/feltwire/internal/games/runs"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// maxRuns bounds the record of each run, which takes a byte.
const maxRuns = 10_000_000

// climb is a contest at a game of rungs. Nothing that a player knows before a run bears on it, so each counts as a
// minimum bet, whatever was bet.
type climb struct {
	paired.Schedule
	*games.Climb
	minBet chips.Chips
}

func (a *Arena) setClimb() error {
	switch a.cfg.Rounds = cmp.Or(a.cfg.Rounds, runs.Default); {
	case a.kind.Daily:
		return usage.Errorf("the daily run has one seed, and the arena needs many: use --rules standard")
	case a.cfg.Rounds > maxRuns:
		return usage.Errorf("--rounds is at most %s at %s", count(maxRuns), a.kind.Title)
	case a.cfg.Counting.Given():
		return usage.Errorf("--spread is for blackjack, as are the other flags of a counter")
	}
	c := &climb{paired.NewSchedule(a.cfg.Seed, a.cfg.Rounds), a.kind.Climb, a.kind.New(nil).Terms().MinBet}
	a.game, a.climb, a.Schedule, a.measure, a.unit = c, c, c.Schedule, paired.RungsPerRun, "run"
	a.title = strings.Join(append(strings.Fields(a.kind.Title+" "+a.cfg.Rules.Rules), a.cfg.Rules.Set...), " ")
	return nil
}

// add counts no rung past the win, so that an endless climb gains nothing on a strategy that stops there.
func (c *climb) add(played *paired.Block, cleared int) {
	cleared = min(cleared, c.Rungs)
	played.Cleared = append(played.Cleared, uint8(cleared))
	played.Add(paired.Totals{Rounds: 1, Rungs: int64(cleared), Bet: c.minBet, Net: c.Payout(c.minBet, cleared) - c.minBet})
}

func (c *climb) builtIn(name string) (blockPlayer, error) {
	_, err := c.Simulate(context.Background(), runs.Plan{Strategy: name}) // A plan of no runs only checks the name.
	return func(ctx context.Context, block int) (played paired.Block, err error) {
		first := c.FirstShoe(block)
		_, err = c.Simulate(ctx, runs.Plan{
			Strategy: name, Seed: c.Seed, Skip: first - 1, Runs: int64(c.FirstShoe(block+1) - first), Threads: 1,
			Each: func(cleared int) { c.add(&played, cleared) },
		})
		return played, err
	}, err
}

func (c *climb) replay(_ context.Context, block int, did *transcript) (played paired.Block, err error) {
	if uint64(len(did.cleared)) != c.FirstShoe(block+1)-c.FirstShoe(block) {
		return played, errLeft
	}
	for _, cleared := range did.cleared {
		c.add(&played, cleared)
	}
	return played, nil
}
