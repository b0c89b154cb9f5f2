// Package games picks the view for a table's game. It is the one place in the terminal that knows every game.
package games

import (
	"fmt"

	"github.com/feltwire/feltwire/clients/cli/internal/blackjack"
	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	"github.com/feltwire/feltwire/clients/cli/internal/ladder"
	"github.com/feltwire/feltwire/clients/cli/internal/text"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/wire"
)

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
		rules, err := wire.ParseBlackjackRules(game.Blackjack)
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
	default:
		return nil, fmt.Errorf("the table's game is %w", wire.ErrTooNew)
	}
}

// Onlooker returns an empty view with no coach.
func Onlooker(words *text.Printer) *view.Table { return view.New(words, new(Setup).New) }
