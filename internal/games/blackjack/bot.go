package blackjack

import (
	"cmp"
	"errors"
	"fmt"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/tournament"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/wire"
)

// StrategyOptions are the options of blackjack's NewStrategy.
type StrategyOptions struct {
	strategy.Options
	// Sides are the side bets to make, as engine.Rules.ParseStakes reads them.
	Sides []string
	// Unit is the bet that a counter multiplies. Zero is the table's minimum.
	Unit chips.Chips
	// Warn, if set, is told how the table's limit cuts the bets, or "" if it does not.
	Warn func(string)
}

// Strategies names those that are built in. NewStrategy also takes the path of a chart file.
func (Module) Strategies() []string { return strategy.Names() }

func newStrategy(rules *engine.Rules, name string, given any) (games.Strategy, error) {
	options, _ := given.(StrategyOptions)
	plays, err := strategy.New(name, rules, options.Options)
	if err != nil {
		return games.Strategy{}, err
	}
	warning, err := plays.CheckBets(cmp.Or(options.Unit, rules.MinBet))
	if err != nil {
		return games.Strategy{}, err
	}
	if options.Warn != nil {
		options.Warn(warning)
	}
	return games.Strategy{Name: plays.Name(), NeedsTally: plays.NeedsTally(), NewBot: func(seed uint64) (games.Bot, error) {
		stakes, err := rules.ParseStakes(options.Sides)
		if err != nil {
			return games.Bot{}, fmt.Errorf("--side: %w", err)
		}
		seat := bot{plays.Seeded(seed)}
		answers := games.Bot{Bet: seat.bet, SideBets: blackjackwire.Sides(stakes), Move: seat.move}
		if plays.ReadsStacks() {
			answers.MatchBet = MatchBet
		}
		return answers, nil
	}}, nil
}

type bot struct{ plays *strategy.Strategy }

func (b bot) bet(prompt *dealerv1.Prompt) (units int, sitOut bool, err error) {
	seen, err := blackjackwire.ParseTally(prompt.GetSeen())
	units, sitOut = b.plays.Bet(seen)
	return units, sitOut, err
}

func (b bot) move(prompt *dealerv1.Prompt) (*dealerv1.Command, error) {
	question, err := blackjackwire.ParseQuestion(b.plays.Rules(), prompt.GetBlackjack())
	if err != nil {
		return nil, err
	}
	seen, err := blackjackwire.ParseTally(prompt.GetSeen())
	if err != nil {
		return nil, err
	}
	if prompt.GetMatch() == nil || !b.plays.ReadsStacks() {
		return command(b.plays.Decide(&question, seen)), nil
	}
	at, err := wire.ParseMatchPosition(prompt.GetMatch())
	if err != nil {
		return nil, err
	}
	return command(b.plays.DecideInMatch(&question, seen, at)), nil
}

// MatchBet returns the tournament strategy's answer to a match's prompt for a bet.
func MatchBet(prompt *dealerv1.Prompt) (chips.Chips, error) {
	at, err := wire.ParseMatchPosition(prompt.GetMatch())
	if err != nil {
		return 0, err
	}
	minBet, maxBet := chips.Chips(prompt.GetBet().GetMinCents()), chips.Chips(prompt.GetBet().GetMaxCents())
	if minBet <= 0 || minBet > min(maxBet, at.Stacks[at.Own]) {
		return 0, errors.New("the limits and the seat's stack allow no bet")
	}
	return tournament.Bet(at, minBet, maxBet), nil
}
