package swarm

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
	ladderplay "github.com/feltwire/feltwire/internal/games/ladder/strategy"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	summitplay "github.com/feltwire/feltwire/internal/games/summit/strategy"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/internal/platform/usage"
	"github.com/feltwire/feltwire/internal/wire"
)

// player is a strategy fitted to one table's rules, in the terms of the contract.
type player struct {
	blackjack      *strategy.Strategy  // or
	ladder         ladderplay.Strategy // or
	summit         summitplay.Strategy
	name           string
	minBet, maxBet chips.Chips
	sides          blackjack.SideStakes
}

// players fits one strategy to the rules of the tables that the bots find, once for each set of rules.
type players struct {
	name       string
	plan       *Plan
	label      string
	needsTally bool

	mu      sync.Mutex
	byRules map[string]player
}

func newPlayers(name string, plan *Plan) (*players, error) {
	p := &players{name: name, plan: plan, byRules: map[string]player{}}
	expected, err := p.forRules(plan.Settings.GetRules())
	if err != nil {
		return nil, err
	}
	p.label = strings.TrimSuffix(expected.name, filepath.Ext(expected.name))
	p.needsTally = expected.blackjack != nil && expected.blackjack.NeedsTally()
	return p, nil
}

func (p *players) forRules(rules *dealerv1.Rules) (player, error) {
	key, err := proto.MarshalOptions{Deterministic: true}.Marshal(rules)
	if err != nil {
		return player{}, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	fitted, found := p.byRules[string(key)]
	if !found {
		if fitted, err = p.fit(rules); err != nil {
			return player{}, usage.Mark(err)
		}
		p.byRules[string(key)] = fitted
	}
	return fitted, nil
}

func (p *players) fit(message *dealerv1.Rules) (player, error) {
	if err := wire.CheckKnown(message); err != nil {
		return player{}, err
	}
	if (message.GetLadder() != nil || message.GetSummit() != nil) && (p.plan.Betting != (strategy.Options{}) || p.plan.Graded || p.plan.Sides != nil) {
		return player{}, errors.New("--grade, --side, --spread and the other flags of a counter are for blackjack")
	}
	if message.GetSummit() != nil {
		rules, err := summitwire.ParseRules(message.GetSummit())
		if err != nil {
			return player{}, err
		}
		if rules.Daily {
			rules.MinBet, rules.MaxBet = 0, 0
		}
		name := strings.ToLower(cmp.Or(p.name, summitplay.Default))
		plays, err := summitplay.New(name, 0)
		return player{summit: plays, name: name, minBet: rules.MinBet, maxBet: rules.MaxBet}, err
	}
	if message.GetLadder() != nil {
		rules, err := ladderwire.ParseRules(message.GetLadder())
		if err != nil {
			return player{}, err
		}
		name := strings.ToLower(cmp.Or(p.name, ladderplay.Default))
		plays, err := ladderplay.New(name, 0)
		return player{ladder: plays, name: name, minBet: rules.MinBet, maxBet: rules.MaxBet}, err
	}
	rules, err := blackjackwire.ParseRules(message.GetBlackjack())
	if err != nil {
		return player{}, err
	}
	plays, err := strategy.New(p.name, &rules, p.plan.Betting)
	if err != nil {
		return player{}, err
	}
	warning, err := plays.CheckBets(cmp.Or(p.plan.Bet, rules.MinBet))
	if err != nil {
		return player{}, err
	}
	if p.plan.Warn != nil {
		p.plan.Warn(warning)
	}
	return player{blackjack: plays, name: plays.Name(), minBet: rules.MinBet, maxBet: rules.MaxBet}, nil
}

// forSeat returns a player with random choices of its own, and refuses a bet that the table would.
func (p *players) forSeat(rules *dealerv1.Rules, seed uint64) (*player, error) {
	own, err := p.forRules(rules)
	if err != nil {
		return nil, err
	}
	if bet := p.plan.Bet; bet != 0 && (bet < own.minBet || bet > own.maxBet) {
		return nil, usage.Errorf("--bet %s is outside the table's limits of %s to %s", bet, own.minBet, own.maxBet)
	}
	if own.blackjack != nil {
		own.blackjack = own.blackjack.Seeded(seed)
		if own.sides, err = own.blackjack.Rules().ParseStakes(p.plan.Sides); err != nil {
			return nil, usage.Errorf("--side: %w", err)
		}
	}
	return &own, nil
}

// bet returns the bet in units, and whether the player would rather sit out.
func (p *player) bet(prompt *dealerv1.Prompt) (units int, sitOut bool, err error) {
	if p.blackjack == nil {
		return 1, false, nil
	}
	seen, err := blackjackwire.ParseTally(prompt.GetSeen())
	units, sitOut = p.blackjack.Bet(seen)
	return units, sitOut, err
}

func (p *player) move(prompt *dealerv1.Prompt) (*dealerv1.Command, error) {
	switch {
	case p.blackjack != nil && prompt.GetBlackjack() != nil:
		question, err := blackjackwire.ParseQuestion(p.blackjack.Rules(), prompt.GetBlackjack())
		if err != nil {
			return nil, err
		}
		seen, err := blackjackwire.ParseTally(prompt.GetSeen())
		if err != nil {
			return nil, err
		}
		return sdk.Blackjack(blackjackwire.Action(p.blackjack.Decide(&question, seen))), nil
	case p.ladder != nil && prompt.GetLadder() != nil:
		rules, state, err := ladderwire.ParseQuestion(prompt.GetLadder())
		if err != nil {
			return nil, err
		}
		return sdk.Ladder(ladderwire.Move(p.ladder(&rules, &state))), nil
	case p.summit != nil && prompt.GetSummit() != nil:
		state, err := summitwire.ParseQuestion(prompt.GetSummit())
		if err != nil {
			return nil, err
		}
		return sdk.Summit(summitwire.Move(p.summit(state))), nil
	default:
		return nil, fmt.Errorf("the dealer asks something that the strategy %s does not know", p.name)
	}
}
