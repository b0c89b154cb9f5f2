// Package swarm runs many bots against a dealer, each a player with one stream, and adds up how they fare.
package swarm

import (
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Plan says what a swarm is to do.
type Plan struct {
	Strategies []string // dealt to the bots in turn; none is the game's default
	Betting    strategy.Options
	Warn       func(string) // if set, it is told how a table's limit cuts the bets, or "" if it does not
	Bots       int
	Seats      int    // for each bot
	Name       string // of a lone bot, or the stem of the names of several; empty names each after its strategy
	Token      string // of a lone bot, in place of a player of its own

	Table    string             // to share; empty gives each seat a solo table
	Tables   int                // if above 1, the bots take turns among TABLE-1, TABLE-2 and so on
	Settings *dealerv1.Settings // of the tables that the bots create. Each gets its own seed from a practice seed here.
	Graded   bool
	Match    string // to enter, in place of all those
	League   string // to play matches in until the run ends, in place of all those
	Standby  bool   // the bots only fill that league's matches for others

	Bet    chips.Chips   // the unit; 0 is the table's minimum
	Sides  []string      // side bets, as blackjack.Rules.ParseStakes reads them
	Rounds int64         // in all; 0 is no limit
	For    time.Duration // 0 is no limit
	Think  time.Duration // before each command, on average
	Ramp   time.Duration // over which the bots start
}

func (p *Plan) seed() *uint64 {
	if practice := p.Settings.GetPractice(); practice != nil {
		return practice.Seed
	}
	return nil
}

// quota returns how many rounds the nth seat of all plays. Fixed shares, unlike a common pool, make a seeded run repeat.
func (p *Plan) quota(n int) int64 {
	if p.Rounds == 0 {
		return -1
	}
	seats := int64(p.Bots * p.Seats)
	if int64(n) < p.Rounds%seats {
		return p.Rounds/seats + 1
	}
	return p.Rounds / seats
}

// table returns the name of the table of a bot's nth seat of all, and its number among the swarm's tables.
func (p *Plan) table(bot, n int) (name string, number int) {
	switch {
	case p.Table == "":
		return "", n
	case p.Tables > 1:
		return fmt.Sprintf("%s-%d", p.Table, bot%p.Tables+1), bot % p.Tables
	default:
		return p.Table, 0
	}
}

// settings returns those of the swarm's nth table.
func (p *Plan) settings(table int) *dealerv1.Settings {
	seed := p.seed()
	if seed == nil {
		return p.Settings
	}
	settings := proto.CloneOf(p.Settings)
	settings.Practice.Seed = new(sdk.SeatSeed(*seed, table))
	return settings
}
