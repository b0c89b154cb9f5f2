package arena

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/feltwire/feltwire/clients/bot/internal/booth"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/contest"
	"github.com/feltwire/feltwire/internal/games/chips"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderplay "github.com/feltwire/feltwire/internal/games/ladder/strategy"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/games/runs"
	"github.com/feltwire/feltwire/internal/games/shoe"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitplay "github.com/feltwire/feltwire/internal/games/summit/strategy"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// maxRuns bounds the record of each run, which takes a byte.
const maxRuns = 10_000_000

// climb is a contest at a game of rungs. Nothing that a player knows before a run bears on it, so each counts as a
// minimum bet, whatever was bet.
type climb struct {
	contest.Deal
	rungs          int // that win
	minBet, maxBet chips.Chips
	mayPlayFree    bool
	payout         func(bet chips.Chips, cleared int) chips.Chips
	// strategy returns what plays the nth run and tells the rungs cleared. askRun has a program's seat play it.
	strategy func(name string) (func(n uint64) int, error)
	askRun   func(n uint64, seat *booth.Seat) (cleared int, result *dealerv1.Result, err error)
}

func (a *Arena) setClimb(c *climb) (err error) {
	switch a.cfg.Rounds = cmp.Or(a.cfg.Rounds, runs.Default); {
	case a.cfg.Rounds > maxRuns:
		return usage.Errorf("--rounds is at most %s at %s", count(maxRuns), a.cfg.Rules.Game().Title)
	case a.cfg.Counting.Given():
		return usage.Errorf("--spread is for blackjack, as are the other flags of a counter")
	}
	c.Deal = contest.NewDeal(a.cfg.Seed, a.cfg.Rounds)
	a.game, a.climb, a.Deal, a.measure, a.unit = c, c, c.Deal, contest.RungsPerRun, "run"
	a.title = strings.Join(append(strings.Fields(a.cfg.Rules.Game().Title+" "+a.cfg.Rules.Rules), a.cfg.Rules.Set...), " ")
	a.rules, err = a.cfg.Rules.Proto()
	return err
}

// playBlock counts no rung past the win, so that an endless climb gains nothing on a strategy that stops there.
func (c *climb) playBlock(ctx context.Context, block int, playRun func(n uint64) (int, error)) (played contest.Block, err error) {
	for n := range c.ShoesOf(ctx, block) {
		cleared, err := playRun(n)
		if err != nil {
			return played, err
		}
		cleared = min(cleared, c.rungs)
		played.Cleared = append(played.Cleared, uint8(cleared))
		played.Add(contest.Totals{Rounds: 1, Rungs: int64(cleared), Bet: c.minBet, Net: c.payout(c.minBet, cleared) - c.minBet})
	}
	return played, nil
}

func (c *climb) builtIn(name string) (blockPlayer, error) {
	play, err := c.strategy(strings.ToLower(name))
	return func(ctx context.Context, block int) (contest.Block, error) {
		return c.playBlock(ctx, block, func(n uint64) (int, error) { return play(n), nil })
	}, err
}

func (c *climb) replay(ctx context.Context, block int, did *transcript) (contest.Block, error) {
	return c.playBlock(ctx, block, func(uint64) (int, error) { return shift(&did.cleared) })
}

func (c *climb) ask(ctx context.Context, block int, seat *booth.Seat) (contest.Block, error) {
	return c.playBlock(ctx, block, func(n uint64) (int, error) {
		bet, err := seat.AskBet(&dealerv1.BetPrompt{MinCents: int64(c.minBet), MaxCents: int64(c.maxBet), MayPlayFree: c.mayPlayFree}, nil)
		if err != nil {
			return 0, err
		}
		cleared, result, err := c.askRun(n, seat)
		if err == nil {
			result.BetCents, result.StakedCents, result.PayoutCents = int64(bet), int64(bet), int64(c.payout(bet, cleared))
			seat.Settle(result)
		}
		return cleared, err
	})
}

func refusedMove(cause error) error { return fmt.Errorf("made a move that is refused: %w", cause) }

func (a *Arena) setLadder() error {
	rules, err := a.cfg.Rules.Ladder()
	if err != nil {
		return err
	}
	start := func(n uint64) *ladder.Game {
		run := ladder.New(rules, nil)
		run.Start(shoe.Key{Secret: shoe.PracticeSecret(a.cfg.Seed, n)}, rules.MinBet)
		return run
	}
	c := &climb{rungs: len(rules.Targets), minBet: rules.MinBet, maxBet: rules.MaxBet, payout: rules.Payout}
	c.strategy = func(name string) (func(uint64) int, error) {
		plays, err := ladderplay.New(name, a.cfg.Seed)
		return func(n uint64) int {
			run := start(n)
			for run.State().Open() {
				run.Apply(plays(&rules, run.State()))
			}
			return run.State().Cleared()
		}, err
	}
	c.askRun = func(n uint64, seat *booth.Seat) (int, *dealerv1.Result, error) {
		run := start(n)
		for run.State().Open() {
			command, err := seat.Ask(&dealerv1.Prompt{Question: &dealerv1.Prompt_Ladder{Ladder: ladderwire.Question(&rules, run.State())}})
			if err != nil {
				return 0, nil, err
			}
			move, err := ladderwire.ParseMove(command.GetLadder())
			if err != nil {
				return 0, nil, refusedMove(err)
			} else if refusal := run.State().Check(move); refusal != nil {
				return 0, nil, refusedMove(refusal)
			}
			run.Apply(move)
		}
		return run.State().Cleared(), &dealerv1.Result{Outcome: &dealerv1.Result_Ladder{Ladder: ladderwire.Outcome(run.State())}}, nil
	}
	return a.setClimb(c)
}

func (a *Arena) setSummit() error {
	rules, err := a.cfg.Rules.Summit()
	if err != nil {
		return err
	} else if rules.Daily {
		return usage.Errorf("the daily run has one seed, and the arena needs many: use --rules standard")
	}
	start := func(n uint64) *summit.Game {
		run := summit.New(rules, nil)
		run.Start(summit.PracticeSeed(a.cfg.Seed, n), 0)
		return run
	}
	c := &climb{rungs: rules.Rungs(), mayPlayFree: true, minBet: rules.MinBet, maxBet: rules.MaxBet, payout: rules.Payout}
	c.strategy = func(name string) (func(uint64) int, error) {
		plays, err := summitplay.New(name, a.cfg.Seed)
		return func(n uint64) int {
			run := start(n)
			for run.State().Open() {
				run.Apply(plays(run.State()))
			}
			return run.State().Cleared
		}, err
	}
	c.askRun = func(n uint64, seat *booth.Seat) (int, *dealerv1.Result, error) {
		run := start(n)
		for run.State().Open() {
			command, err := seat.Ask(&dealerv1.Prompt{Question: &dealerv1.Prompt_Summit{Summit: summitwire.Question(run.State())}})
			if err != nil {
				return 0, nil, err
			}
			move, err := summitwire.ParseMove(command.GetSummit())
			if err != nil {
				return 0, nil, refusedMove(err)
			} else if refusal := run.State().Check(move); refusal != nil {
				return 0, nil, refusedMove(refusal)
			}
			run.Apply(move)
		}
		return run.State().Cleared, &dealerv1.Result{Outcome: &dealerv1.Result_Summit{Summit: summitwire.Outcome(run)}}, nil
	}
	return a.setClimb(c)
}
