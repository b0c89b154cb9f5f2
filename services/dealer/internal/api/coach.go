package api

import (
	"context"
	"slices"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/advice"
)

// DescribeRules describes the rules asked about, or else all that the dealer offers.
func (d *Dealer) DescribeRules(ctx context.Context, request *dealerv1.DescribeRulesRequest) (*dealerv1.DescribeRulesResponse, error) {
	var offered []*dealerv1.Rules
	names := map[string]string{}
	for _, preset := range all.Presets() {
		kind, err := all.Resolve(preset.Rules)
		if err != nil {
			return nil, err
		}
		offered, names[kind.Key] = append(offered, preset.Rules), preset.Name
	}
	asked := slices.Concat(offered, d.StakedRules)
	if request.Rules != nil {
		asked = []*dealerv1.Rules{request.Rules}
	}
	response, described := &dealerv1.DescribeRulesResponse{}, map[string]bool{}
	for _, rules := range asked {
		kind, err := d.Hub.Lobby.House.Resolve(rules, time.Now())
		if err != nil {
			return nil, err
		}
		if described[kind.Key] {
			continue
		}
		described[kind.Key] = true
		description := &dealerv1.RulesDescription{Name: names[kind.Key], Rules: kind.Rules, MaxSeats: int32(kind.MaxSeats)}
		if !request.GetSkipEdges() {
			if err := d.addEdges(ctx, description, kind); err != nil {
				return nil, err
			}
		}
		if request.GetForm() && kind.Form != nil {
			description.Form = kind.Form()
		}
		if request.GetPhrases() && kind.Phrases != nil {
			description.Phrases = kind.Phrases()
		}
		response.Descriptions = append(response.Descriptions, description)
	}
	return response, nil
}

// addEdges fills in the parts of a description that may need the solver.
func (d *Dealer) addEdges(ctx context.Context, description *dealerv1.RulesDescription, kind games.Kind) (err error) {
	description.MayStake, err = d.Hub.Lobby.Stakes.Allows(ctx, access.CallerOf(ctx).ID, kind)
	if err != nil || kind.Rules.GetBlackjack() == nil {
		return err
	}
	rules, err := blackjackwire.ParseRules(kind.Rules.GetBlackjack())
	if err != nil {
		return err
	}
	edges, err := d.Adviser.HouseEdges(ctx, callerOf(ctx), rules)
	description.HouseEdge, description.SideBetEdges = &edges.Main, edges.Sides
	return err
}

// GetChart returns the basic chart, and what it says to a question.
func (d *Dealer) GetChart(ctx context.Context, request *dealerv1.GetChartRequest) (*dealerv1.GetChartResponse, error) {
	rules, err := d.advisedRules(ctx, request.GetTable(), request.GetRules())
	if err != nil {
		return nil, err
	}
	chart, reading, err := d.Adviser.Chart(ctx, callerOf(ctx), rules, request.Question)
	return &dealerv1.GetChartResponse{Chart: chart, Reading: reading}, err
}

// Preview scores a play that has not been made.
func (*Dealer) Preview(_ context.Context, request *dealerv1.PreviewRequest) (*dealerv1.PreviewResponse, error) {
	return advice.Preview(request.Prompt, request.Command)
}

// Hint answers a solo game's prompt, or a match's prompt for a bet.
func (d *Dealer) Hint(ctx context.Context, request *dealerv1.HintRequest) (*dealerv1.HintResponse, error) {
	if request.Table != "" {
		if _, err := d.advisedTable(ctx, request.Table); err != nil {
			return nil, err
		}
	}
	return d.Adviser.Hint(ctx, request.Prompt)
}
