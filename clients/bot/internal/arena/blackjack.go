package arena

import (
	"cmp"
	"context"
	"errors"

	"github.com/feltwire/feltwire/clients/bot/internal/booth"
	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/contest"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
)

const defaultRounds = 100_000

type blackjackGame struct {
	*contest.Blackjack
	options strategy.Options
	warning *string
}

func (a *Arena) setBlackjack() error {
	rules, err := a.cfg.Rules.Blackjack()
	if err != nil {
		return err
	}
	options, err := a.cfg.Counting.Options(a.cfg.Entrants...)
	if err != nil {
		return err
	}
	a.cfg.Rounds = cmp.Or(a.cfg.Rounds, defaultRounds)
	c, err := contest.NewBlackjack(rules, a.cfg.Seed, a.cfg.Rounds, a.cfg.Grade)
	if err != nil {
		return err
	}
	a.game, a.Deal, a.measure = &blackjackGame{c, options, &a.Warning}, c.Deal, contest.ReturnPct
	a.rules = &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: blackjackwire.Rules(c.Rules)}}
	a.title, a.unit = cmp.Or(rules.PresetName(), c.Rules.Canonical()), "shoe"
	if c.ByRound() {
		a.unit = "round"
	}
	return nil
}

func (g *blackjackGame) builtIn(name string) (blockPlayer, error) {
	plays, err := strategy.New(name, &g.Rules, g.options)
	if err != nil {
		return nil, err
	}
	warning, err := plays.CheckBets(g.Rules.MinBet)
	if err != nil {
		return nil, err
	}
	*g.warning = cmp.Or(*g.warning, warning)
	return func(ctx context.Context, block int) (contest.Block, error) {
		return g.PlayBlock(ctx, block, contest.BuiltIn{Plays: plays.Seeded(sdk.SeatSeed(g.Seed, block))})
	}, nil
}

// replay has programs and built-in strategies scored and graded by the same code.
func (g *blackjackGame) replay(ctx context.Context, block int, did *transcript) (contest.Block, error) {
	played, err := g.PlayBlock(ctx, block, did)
	if !errors.Is(err, errLeft) && ctx.Err() == nil && (err != nil || played.Net != did.net) {
		err = errOtherCards
	}
	return played, err
}

func (t *transcript) Bet(*blackjack.Game) (chips.Chips, error)      { return shift(&t.bets) }
func (t *transcript) Act(*blackjack.Game) (blackjack.Action, error) { return shift(&t.actions) }
func (t *transcript) Settle(_, _, _ chips.Chips)                    {}

func (g *blackjackGame) ask(ctx context.Context, block int, seat *booth.Seat) (contest.Block, error) {
	return g.PlayBlock(ctx, block, seated{seat})
}

// seated is a program's seat as a player.
type seated struct{ seat *booth.Seat }

func (s seated) Bet(game *blackjack.Game) (chips.Chips, error) {
	limits := &dealerv1.BetPrompt{MinCents: int64(game.Rules().MinBet), MaxCents: int64(game.Rules().MaxBet)}
	return s.seat.AskBet(limits, new(game.Seen()))
}

func (s seated) Act(game *blackjack.Game) (blackjack.Action, error) {
	return s.seat.AskAction(game.Rules(), game.Question(contest.NoLimit), game.Seen())
}

func (s seated) Settle(bet, staked, payout chips.Chips) {
	s.seat.Settle(&dealerv1.Result{BetCents: int64(bet), StakedCents: int64(staked), PayoutCents: int64(payout)})
}
