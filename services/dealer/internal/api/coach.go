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
		description, err := d.describeRules(ctx, names[kind.Key], kind)
		if err != nil {
			return nil, err
		}
		if request.GetPhrases() && kind.Phrases != nil {
			description.Phrases = kind.Phrases()
		}
		response.Descriptions = append(response.Descriptions, description)
	}
	return response, nil
}

func (d *Dealer) describeRules(ctx context.Context, name string, kind games.Kind) (*dealerv1.RulesDescription, error) {
	staked, err := d.Hub.Lobby.Stakes.Allows(ctx, access.CallerOf(ctx).ID, kind)
	if err != nil {
		return nil, err
	}
	description := &dealerv1.RulesDescription{Name: name, Rules: kind.Rules, MayStake: staked, MaxSeats: int32(kind.MaxSeats)}
	if kind.Rules.GetBlackjack() == nil {
		return description, nil
	}
	rules, err := blackjackwire.ParseRules(kind.Rules.GetBlackjack())
	if err != nil {
		return nil, err
	}
	edges, err := d.Adviser.HouseEdges(ctx, callerOf(ctx), rules)
	description.HouseEdge, description.SideBetEdges = &edges.Main, edges.Sides
	return description, err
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

// Hint answers a solo game's prompt.
func (d *Dealer) Hint(ctx context.Context, request *dealerv1.HintRequest) (*dealerv1.HintResponse, error) {
	if request.Table != "" {
		if _, err := d.advisedTable(ctx, request.Table); err != nil {
			return nil, err
		}
	}
	return d.Adviser.Hint(ctx, request.Prompt)
}
