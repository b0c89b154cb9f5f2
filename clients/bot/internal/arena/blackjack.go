package arena

import (
	"cmp"
	"context"
	"errors"

	"github.com/feltwire/feltwire/clients/sdk"
	"github.com/feltwire/feltwire/internal/cli/countflag"
	"github.com/feltwire/feltwire/internal/games/all"
	module "github.com/feltwire/feltwire/internal/games/blackjack"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/paired"
)

const defaultRounds = 100_000

type blackjackGame struct {
	*paired.Blackjack
	counting *countflag.Flags
	warning  *string
}

func (a *Arena) setBlackjack() error {
	rules, err := a.cfg.Rules.Blackjack()
	if err != nil {
		return err
	}
	a.cfg.Rounds = cmp.Or(a.cfg.Rounds, defaultRounds)
	c, err := paired.NewBlackjack(rules, a.cfg.Seed, a.cfg.Rounds, a.cfg.Grade)
	if err != nil {
		return err
	}
	a.game, a.Schedule, a.measure = &blackjackGame{c, &a.cfg.Counting, &a.Warning}, c.Schedule, paired.ReturnPct
	a.title, a.unit = cmp.Or(rules.PresetName(), c.Rules.Canonical()), "shoe"
	if a.minBet = rules.MinBet; c.ByRound() {
		a.unit = "round"
	}
	a.kind, err = all.Resolve(module.Message(c.Rules)) // without side bets or a challenge
	return err
}

// loadStrategy reads an entrant that is no program. It keeps the first warning about any entrant's bets.
func loadStrategy(entrant string, rules *blackjack.Rules, counting *countflag.Flags, firstWarning *string) (*strategy.Strategy, error) {
	name, options, err := counting.ForEntrant(entrant)
	if err != nil {
		return nil, err
	}
	plays, err := strategy.New(name, rules, options)
	if err != nil {
		return nil, err
	}
	warning, err := plays.CheckBets(rules.MinBet)
	*firstWarning = cmp.Or(*firstWarning, warning)
	return plays, err
}

func (g *blackjackGame) builtIn(entrant string) (blockPlayer, error) {
	plays, err := loadStrategy(entrant, &g.Rules, g.counting, g.warning)
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context, block int) (paired.Block, error) {
		return g.PlayBlock(ctx, block, paired.BuiltIn{Plays: plays.Seeded(sdk.SeatSeed(g.Seed, block))})
	}, nil
}

// replay has programs and built-in strategies scored and graded by the same code.
func (g *blackjackGame) replay(ctx context.Context, block int, did *transcript) (paired.Block, error) {
	played, err := g.PlayBlock(ctx, block, did)
	if !errors.Is(err, errLeft) && ctx.Err() == nil && (err != nil || played.Net != did.paid.Net) {
		err = errOtherCards
	}
	return played, err
}

func (t *transcript) Bet(*blackjack.Game) (chips.Chips, error)      { return takeFirst(&t.bets) }
func (t *transcript) Act(*blackjack.Game) (blackjack.Action, error) { return takeFirst(&t.actions) }
