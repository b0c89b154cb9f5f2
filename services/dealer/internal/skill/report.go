package skill

import (
	"cmp"
	"context"
	"strconv"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

const (
	leaderRounds    = 1000
	defaultPageSize = 100
	maxPageSize     = 1000
)

// Skill returns a player's grade under the rules with this Key, with every round that this dealer has settled in it.
func (k *Keeper) Skill(ctx context.Context, playerID, key string) (*dealerv1.GetSkillResponse, error) {
	if err := k.Store(ctx); err != nil {
		return nil, err
	}
	grade, err := k.store.Grade(ctx, playerID, storedName(key))
	if err != nil {
		return nil, err
	}
	response, totals := new(dealerv1.GetSkillResponse), store.Leader{Rounds: grade.Rounds, Decisions: grade.Decisions, LostBets: grade.LostBets}
	for _, m := range grade.Mistakes {
		totals.Mistakes += m.Count
		response.Mistakes = append(response.Mistakes, m.Message())
	}
	response.Skill = skillOf(totals)
	return response, nil
}

// Leaders returns a page of the leaderboard of the rules with this Key. It lists one app's players, or with "" those who
// belong to none.
func (k *Keeper) Leaders(ctx context.Context, appID, key string, request *dealerv1.ListLeadersRequest) (*dealerv1.ListLeadersResponse, error) {
	size := cmp.Or(int(request.GetPageSize()), defaultPageSize)
	if size < 1 || size > maxPageSize {
		return nil, refusal.BadField("page_size", "is %d, and must be from 0 to %d", size, maxPageSize)
	}
	offset, err := strconv.ParseUint(cmp.Or(request.GetPageToken(), "0"), 10, 30)
	if err != nil {
		return nil, refusal.BadPageToken
	}
	if err := k.Store(ctx); err != nil {
		return nil, err
	}
	// One more than the page tells whether another follows.
	query := store.LeaderQuery{Rules: storedName(key), AppID: appID, MinRounds: leaderRounds, Offset: int(offset), Limit: size + 1}
	leaders, err := k.store.Leaders(ctx, query)
	if err != nil {
		return nil, err
	}
	response := new(dealerv1.ListLeadersResponse)
	if len(leaders) > size {
		leaders, response.NextPageToken = leaders[:size], strconv.Itoa(query.Offset+size)
	}
	for i, leader := range leaders {
		response.Leaders = append(response.Leaders, &dealerv1.Leader{
			Rank: int64(query.Offset + i + 1), Name: leader.Name, UserId: leader.UserID, Skill: skillOf(leader),
		})
	}
	return response, nil
}

func skillOf(totals store.Leader) *dealerv1.Skill {
	return &dealerv1.Skill{
		Rounds: totals.Rounds, Decisions: totals.Decisions, Mistakes: totals.Mistakes,
		LostBetsPer_100Rounds: 100 * totals.LostBets / float64(max(totals.Rounds, 1)),
	}
}
