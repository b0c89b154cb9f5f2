package swarm

import (
	"errors"
	"path/filepath"
	"strings"
	"sync"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/blackjack"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// player is one seat's bot, and the limits of its table.
type player struct {
	games.Bot
	maxBet chips.Chips
}

// fitted is a strategy under one table's rules.
type fitted struct {
	games.Strategy
	terms games.Terms
}

// players fits one strategy to the rules of the tables that the bots find, once for each set of rules.
type players struct {
	name       string
	plan       *Plan
	label      string
	needsTally bool

	mu      sync.Mutex
	byRules map[string]fitted
}

func newPlayers(name string, plan *Plan) (*players, error) {
	p := &players{name: name, plan: plan, byRules: map[string]fitted{}}
	expected, err := p.forRules(plan.Settings.GetRules())
	if err != nil {
		return nil, err
	}
	p.label, p.needsTally = strings.TrimSuffix(expected.Name, filepath.Ext(expected.Name)), expected.NeedsTally
	return p, nil
}

func (p *players) forRules(rules *dealerv1.Rules) (fitted, error) {
	key, err := proto.MarshalOptions{Deterministic: true}.Marshal(rules)
	if err != nil {
		return fitted{}, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	known, found := p.byRules[string(key)]
	if !found {
		if known, err = p.fit(rules); err != nil {
			return fitted{}, usage.Mark(err)
		}
		p.byRules[string(key)] = known
	}
	return known, nil
}

func (p *players) fit(rules *dealerv1.Rules) (fitted, error) {
	kind, err := all.Resolve(rules)
	if err != nil {
		return fitted{}, err
	}
	var options any
	if plan := p.plan; kind.Rules.GetBlackjack() != nil {
		options = blackjack.StrategyOptions{Options: plan.Betting, Sides: plan.Sides, Unit: plan.Bet, Warn: plan.Warn}
	} else if plan.Betting != (strategy.Options{}) || plan.Graded || plan.Sides != nil {
		return fitted{}, errors.New("--grade, --side, --spread and the other flags of a counter are for blackjack")
	}
	plays, err := kind.NewStrategy(p.name, options)
	return fitted{plays, kind.New(nil).Terms()}, err
}

// forSeat returns a player with random choices of its own, and refuses a bet that the table would.
func (p *players) forSeat(rules *dealerv1.Rules, seed uint64) (*player, error) {
	table, err := p.forRules(rules)
	if err != nil {
		return nil, err
	}
	if bet, terms := p.plan.Bet, table.terms; bet != 0 && (bet < terms.MinBet || bet > terms.MaxBet) {
		return nil, usage.Errorf("--bet %s is outside the table's limits of %s to %s", bet, terms.MinBet, terms.MaxBet)
	}
	own, err := table.NewBot(seed)
	return &player{own, table.terms.MaxBet}, usage.Mark(err)
}

func (p *player) sideCents() (sum int64) {
	for _, side := range p.SideBets {
		sum += side.GetAmountCents()
	}
	return sum
}

// placeBet makes the player's side bets too, if the chips cover them all.
func (p *player) placeBet(cents, fundsCents int64) *dealerv1.Command {
	command := sdk.Bet(cents)
	if cents+p.sideCents() <= fundsCents {
		command.GetBet().SideBets = p.SideBets
	}
	return command
}
