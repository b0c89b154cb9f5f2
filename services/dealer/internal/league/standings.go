package league

import (
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/rating"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// Standings returns a league, and its standings without the first few.
func (o *Organizer) Standings(ctx context.Context, name store.Name, skip, limit int) (*dealerv1.League, []*dealerv1.LeagueStanding, error) {
	l, err := o.find(ctx, name)
	if err != nil {
		return nil, nil, err
	}
	members, err := o.Store.Ranked(ctx, l.ID, skip, limit)
	if err != nil {
		return nil, nil, err
	}
	standings := make([]*dealerv1.LeagueStanding, len(members))
	for i, member := range members {
		standings[i] = standing(member, int64(skip+i+1))
	}
	league, err := o.describe(ctx, l)
	return league, standings, err
}

// Record returns the standing and the history of the member with an id, or if that is empty of a player.
func (o *Organizer) Record(ctx context.Context, name store.Name, id string, player store.Player) (*dealerv1.GetLeagueMemberResponse, error) {
	l, err := o.find(ctx, name)
	if err != nil {
		return nil, err
	}
	var member store.Member
	if id != "" {
		member, err = o.Store.Member(ctx, id)
	} else if member, err = o.member(ctx, l, player.ID); err == nil && member.Version == 0 {
		member.Name = player.Name
	}
	if errors.Is(err, store.ErrNotFound) || err == nil && member.LeagueID != l.ID {
		return nil, refusal.New(dealerv1.Reason_REASON_PLAYER_NOT_FOUND, "league %q has no member %.40q", l.Name.Name, id)
	} else if err != nil {
		return nil, err
	}
	var rank int64
	if member.Matches > 0 {
		if rank, err = o.Store.Rank(ctx, member); err != nil {
			return nil, err
		}
	}
	results, err := o.Store.Results(ctx, member.ID)
	record := &dealerv1.GetLeagueMemberResponse{Standing: standing(member, rank)}
	for _, r := range results {
		record.History = append(record.History, &dealerv1.RatingPoint{
			Match: l.MatchName(r.Number).Name, FinishedAt: timestamppb.New(time.UnixMilli(r.FinishedMs)),
			Rating: &dealerv1.Rating{Value: r.Rating, Deviation: r.Deviation},
		})
	}
	return record, err
}

// ListMatches returns a league's matches with a number below the given one, or one member's, and their numbers.
func (o *Organizer) ListMatches(ctx context.Context, name store.Name, memberID string, below int64, limit int) ([]*dealerv1.Match, []int64, error) {
	l, err := o.find(ctx, name)
	if err != nil {
		return nil, nil, err
	}
	return o.Matches.ListRated(ctx, l.ID, memberID, below, limit)
}

func standing(m store.Member, rank int64) *dealerv1.LeagueStanding {
	return &dealerv1.LeagueStanding{
		Rank: rank, MemberId: m.ID, Name: m.Name, Tag: table.Tag(m.PlayerID), Bot: m.Bot,
		Rating: rating.Of(m.Member), Matches: m.Matches, Wins: m.Wins, Pace: m.Pace,
	}
}
