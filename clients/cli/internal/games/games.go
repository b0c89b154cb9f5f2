// Package games picks the view for a table's game. It is the one place in the terminal that knows every game.
package games

import (
	"context"
	"fmt"
	"time"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	"github.com/feltwire/feltwire/clients/cli/internal/games/blackjack"
	"github.com/feltwire/feltwire/clients/cli/internal/games/ladder"
	"github.com/feltwire/feltwire/clients/cli/internal/games/summit"
	"github.com/feltwire/feltwire/clients/cli/internal/text"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/wire"
)

const recordPatience = 2 * time.Second

// Setup is what a sitting brings to its game. The zero Setup suits a spectator or a replay.
type Setup struct {
	Dealer   dealerv1.DealerServiceClient
	Coaching coach.Options
	// Stacked is how many cards the table deals before its shoe.
	Stacked int
	// Coach is set by New at a blackjack table that allows advice. It outlives a reconnect.
	Coach *coach.Coach
}

// New returns the game for a table.
func (s *Setup) New(table *view.Table) (view.Game, error) {
	settings := table.Info.GetSettings()
	switch game := settings.GetRules().GetGame().(type) {
	case *dealerv1.Rules_Blackjack:
		rules, err := blackjackwire.ParseRules(game.Blackjack)
		if err != nil {
			return nil, err
		}
		if s.Dealer == nil || settings.GetNoAdvice() {
			s.Coach = nil
		} else if s.Coach == nil || s.Coach.Rules != rules {
			s.Coach = coach.New(table.Words, s.Dealer, rules, s.Coaching)
		}
		return blackjack.New(table, rules, s.Coach, s.Stacked), nil
	case *dealerv1.Rules_Ladder:
		return ladder.New(table, s.Coaching.Speaks && !settings.GetNoAdvice())
	case *dealerv1.Rules_Summit:
		return summit.New(table, s.Coaching.Speaks && !settings.GetNoAdvice(), s.record("summit"))
	default:
		return nil, fmt.Errorf("the table's game is %w", wire.ErrTooNew)
	}
}

// record returns the player's record in a game, or nil if they have none or it cannot be had at once.
func (s *Setup) record(game string) *dealerv1.GameRecord {
	if s.Dealer == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), recordPatience)
	defer cancel()
	response, _ := s.Dealer.GetStats(ctx, &dealerv1.GetStatsRequest{}) // a run can be played without it
	for _, record := range response.GetStats().GetGames() {
		if record.GetGame() == game {
			return record
		}
	}
	return nil
}

// Onlooker returns an empty view with no coach.
func Onlooker(words *text.Printer) *view.Table { return view.New(words, new(Setup).New) }
