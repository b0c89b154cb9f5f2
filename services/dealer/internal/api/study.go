package api

import (
	"context"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/all"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

// Advise values each answer to a blackjack question.
func (d *Dealer) Advise(ctx context.Context, request *dealerv1.AdviseRequest) (*dealerv1.AdviseResponse, error) {
	rules, err := d.advisedRules(ctx, request.GetTable(), request.GetRules())
	if err != nil {
		return nil, err
	}
	advice, err := d.Adviser.Advise(ctx, rules, request.Question, request.Seen)
	return &dealerv1.AdviseResponse{Advice: advice}, err
}

// advisedRules returns the rules of the named table, or else those given.
func (d *Dealer) advisedRules(ctx context.Context, name string, message *blackjackv1.Rules) (blackjack.Rules, error) {
	if name != "" {
		table, err := d.advisedTable(ctx, name)
		if err != nil {
			return blackjack.Rules{}, err
		}
		if message = table.Settings.Rules.GetBlackjack(); message == nil {
			return blackjack.Rules{}, refusal.BadRequest("table %q does not play blackjack", table.Name)
		}
	}
	rules, err := blackjackwire.ParseRules(message)
	if err != nil {
		return rules, refusal.New(dealerv1.Reason_REASON_BAD_RULES, "%v", err)
	}
	return rules, nil
}

// advisedTable returns a named table, if it allows advice.
func (d *Dealer) advisedTable(ctx context.Context, name string) (*dealerv1.Table, error) {
	table, err := d.Hub.Lobby.Describe(ctx, callerOf(ctx).Named(name))
	if err == nil && table.Settings.NoAdvice {
		err = refusal.New(dealerv1.Reason_REASON_ADVICE_OFF, "table %q has advice turned off", table.Name)
	}
	return table, err
}

// GetSkill returns a player's grade.
func (d *Dealer) GetSkill(ctx context.Context, request *dealerv1.GetSkillRequest) (*dealerv1.GetSkillResponse, error) {
	player, err := d.Hub.Gate.Actor(ctx, callerOf(ctx), request.PlayerId)
	if err != nil {
		return nil, err
	}
	key, err := keyOf(request.Rules)
	if err != nil {
		return nil, err
	}
	return d.Skill.Skill(ctx, player.ID, key)
}

func keyOf(rules *blackjackv1.Rules) (string, error) {
	kind, err := all.Resolve(&dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: rules}})
	return kind.Key, err
}

// ListLeaders returns a page of a leaderboard.
func (d *Dealer) ListLeaders(ctx context.Context, request *dealerv1.ListLeadersRequest) (*dealerv1.ListLeadersResponse, error) {
	key, err := keyOf(request.Rules)
	if err != nil {
		return nil, err
	}
	page, err := d.Skill.Leaders(ctx, callerOf(ctx).AppID, key, request)
	if callerOf(ctx).Role != access.App { // An app's users do not learn each other's ids.
		for _, leader := range page.GetLeaders() {
			leader.UserId = ""
		}
	}
	return page, err
}
