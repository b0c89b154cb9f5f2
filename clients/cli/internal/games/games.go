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
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/narration/text"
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

	// record is the player's in the table's game, or nil if they have none. Prepare sets it once.
	record   *dealerv1.GameRecord
	prepared bool
}

// Prepare fetches what New will need from the dealer. Call it with each event as it arrives, away from the loop that
// draws the screen.
func (s *Setup) Prepare(ctx context.Context, event *dealerv1.Event) {
	if s.prepared || s.Dealer == nil || event.GetSnapshot().GetTable().GetSettings().GetRules().GetSummit() == nil {
		return
	}
	s.prepared = true
	ctx, cancel := context.WithTimeout(ctx, recordPatience)
	defer cancel()
	response, _ := s.Dealer.GetStats(ctx, &dealerv1.GetStatsRequest{}) // a run can be played without it
	for _, record := range response.GetStats().GetGames() {
		if record.GetGame() == "summit" {
			s.record = record
		}
	}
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
		return summit.New(table, s.Coaching.Speaks && !settings.GetNoAdvice(), s.record)
	default:
		return nil, fmt.Errorf("the table's game is %w", wire.ErrTooNew)
	}
}

// Onlooker returns an empty view with no coach.
func Onlooker(words *text.Printer) *view.Table { return view.New(words, new(Setup).New) }
