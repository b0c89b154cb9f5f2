package skill

import (
	"cmp"
	"context"
	"strconv"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

const (
	leaderRounds    = 1000
	defaultPageSize = 100
	maxPageSize     = 1000
)

func parseRules(message *blackjackv1.Rules) (*ruleSet, error) {
	rules, err := blackjackwire.ParseRules(message)
	if err != nil {
		return nil, refusal.New(dealerv1.Reason_REASON_BAD_RULES, "%v", err)
	}
	return &ruleSet{rules, rules.Canonical()}, nil
}

// Skill returns a player's grade, with every round that has been settled at this dealer in it.
func (g *Grader) Skill(ctx context.Context, playerID string, message *blackjackv1.Rules) (*dealerv1.GetSkillResponse, error) {
	rules, err := parseRules(message)
	if err != nil {
		return nil, err
	}
	if err := g.catchUp(ctx); err != nil {
		return nil, err
	}
	grade, err := g.store.Grade(ctx, playerID, rules.canonical)
	if err != nil {
		return nil, err
	}
	response, totals := new(dealerv1.GetSkillResponse), store.Leader{Rounds: grade.Rounds, Decisions: grade.Decisions}
	for _, m := range grade.Mistakes {
		totals.Mistakes, totals.LostBets = totals.Mistakes+m.Count, totals.LostBets+m.LostBets
		response.Mistakes = append(response.Mistakes, &blackjackv1.Mistake{
			Hand: m.Hand, Upcard: cardsv1.Card(m.Upcard), Played: blackjackv1.Action(m.Played), Best: blackjackv1.Action(m.Best),
			Count: m.Count, LostBets: m.LostBets,
		})
	}
	response.Skill = skillOf(totals)
	return response, nil
}

// Leaders returns a page of the leaderboard of one app's players, or with "" of those who belong to none.
func (g *Grader) Leaders(ctx context.Context, appID string, request *dealerv1.ListLeadersRequest) (*dealerv1.ListLeadersResponse, error) {
	rules, err := parseRules(request.GetRules())
	if err != nil {
		return nil, err
	}
	size := cmp.Or(int(request.GetPageSize()), defaultPageSize)
	if size < 1 || size > maxPageSize {
		return nil, refusal.New(dealerv1.Reason_REASON_BAD_REQUEST, "page_size is %d, and must be from 0 to %d", size, maxPageSize)
	}
	offset, err := strconv.ParseUint(cmp.Or(request.GetPageToken(), "0"), 10, 30)
	if err != nil {
		return nil, refusal.New(dealerv1.Reason_REASON_BAD_REQUEST, "page_token is not one that this call gave")
	}
	if err := g.catchUp(ctx); err != nil {
		return nil, err
	}
	// One more than the page tells whether another follows.
	query := store.LeaderQuery{Rules: rules.canonical, AppID: appID, MinRounds: leaderRounds, Offset: int(offset), Limit: size + 1}
	leaders, err := g.store.Leaders(ctx, query)
	if err != nil {
		return nil, err
	}
	response := new(dealerv1.ListLeadersResponse)
	if len(leaders) > size {
		leaders, response.NextPageToken = leaders[:size], strconv.Itoa(query.Offset+size)
	}
	for i, leader := range leaders {
		response.Leaders = append(response.Leaders, &dealerv1.Leader{Rank: int64(query.Offset + i + 1), Name: leader.Name, Skill: skillOf(leader)})
	}
	return response, nil
}

func skillOf(totals store.Leader) *dealerv1.Skill {
	return &dealerv1.Skill{
		Rounds: totals.Rounds, Decisions: totals.Decisions, Mistakes: totals.Mistakes,
		LostBetsPer_100Rounds: 100 * totals.LostBets / float64(max(totals.Rounds, 1)),
	}
}
