package api

import (
	"cmp"
	"context"
	"math"
	"strconv"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// CreateLeague makes a league.
func (d *Dealer) CreateLeague(ctx context.Context, request *dealerv1.CreateLeagueRequest) (*dealerv1.CreateLeagueResponse, error) {
	league, err := d.Hub.Leagues.Create(ctx, callerOf(ctx), request)
	return &dealerv1.CreateLeagueResponse{League: league}, err
}

// ListLeagues returns the leagues.
func (d *Dealer) ListLeagues(ctx context.Context, request *dealerv1.ListLeaguesRequest) (*dealerv1.ListLeaguesResponse, error) {
	limit, err := pageSize(request.Limit)
	if err != nil {
		return nil, err
	}
	leagues, err := d.Hub.Leagues.List(ctx, callerOf(ctx), limit)
	return &dealerv1.ListLeaguesResponse{Leagues: fitting(leagues)}, err
}

// GetLeague returns a page of a league's standings. The token is how many came before it.
func (d *Dealer) GetLeague(ctx context.Context, request *dealerv1.GetLeagueRequest) (*dealerv1.GetLeagueResponse, error) {
	size, skip, err := numberedPage(request.PageSize, request.PageToken)
	if err != nil {
		return nil, err
	}
	league, standings, err := d.Hub.Leagues.Standings(ctx, callerOf(ctx).Named(request.Name), int(skip), size+1)
	page := &dealerv1.GetLeagueResponse{League: league, Standings: standings}
	if len(standings) > size {
		page.Standings, page.NextPageToken = standings[:size], strconv.FormatInt(skip+int64(size), 10)
	}
	return page, err
}

// GetLeagueMember returns one player's record in a league.
func (d *Dealer) GetLeagueMember(ctx context.Context, request *dealerv1.GetLeagueMemberRequest) (_ *dealerv1.GetLeagueMemberResponse, err error) {
	var player store.Player
	if request.MemberId == "" {
		if player, err = d.Hub.Gate.Actor(ctx, callerOf(ctx), request.PlayerId); err != nil {
			return nil, err
		}
	}
	return d.Hub.Leagues.Record(ctx, callerOf(ctx).Named(request.League), request.MemberId, player)
}

// ListLeagueMatches returns a page of a league's matches. The token is the number of the last.
func (d *Dealer) ListLeagueMatches(ctx context.Context, request *dealerv1.ListLeagueMatchesRequest) (*dealerv1.ListLeagueMatchesResponse, error) {
	size, below, err := numberedPage(request.PageSize, request.PageToken)
	if err != nil {
		return nil, err
	}
	matches, numbers, err := d.Hub.Leagues.ListMatches(ctx, callerOf(ctx).Named(request.League), request.MemberId, cmp.Or(below, math.MaxInt64), size+1)
	page := &dealerv1.ListLeagueMatchesResponse{Matches: fitting(matches[:min(size, len(matches))])}
	if count := len(page.Matches); count < len(matches) {
		page.NextPageToken = strconv.FormatInt(numbers[count-1], 10)
	}
	return page, err
}

// DeleteLeague removes a league.
func (d *Dealer) DeleteLeague(ctx context.Context, request *dealerv1.DeleteLeagueRequest) (*dealerv1.DeleteLeagueResponse, error) {
	err := d.Hub.Leagues.Delete(ctx, callerOf(ctx), request.Name)
	if err == nil && callerOf(ctx).Role == access.Admin {
		d.note(ctx, "delete-league", "", request.Name)
	}
	return &dealerv1.DeleteLeagueResponse{}, err
}

// AddHouseBot vouches for one of the operator's bots.
func (d *Dealer) AddHouseBot(ctx context.Context, request *dealerv1.AddHouseBotRequest) (*dealerv1.AddHouseBotResponse, error) {
	player, err := d.Hub.Gate.Find(ctx, request.PlayerId)
	if err != nil {
		return nil, err
	}
	return &dealerv1.AddHouseBotResponse{}, d.Hub.Leagues.AddHouseBot(ctx, request.League, player)
}
