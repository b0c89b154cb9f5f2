package api

import (
	"context"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
)

// CreateMatch makes a match.
func (d *Dealer) CreateMatch(ctx context.Context, request *dealerv1.CreateMatchRequest) (*dealerv1.CreateMatchResponse, error) {
	match, err := d.Hub.Matches.Create(ctx, callerOf(ctx), request.Name, request.Terms)
	return &dealerv1.CreateMatchResponse{Match: match}, err
}

// GetMatch returns a match's standings.
func (d *Dealer) GetMatch(ctx context.Context, request *dealerv1.GetMatchRequest) (*dealerv1.GetMatchResponse, error) {
	match, err := d.Hub.Leagues.Match(ctx, callerOf(ctx).Named(request.Name), callerOf(ctx).ID)
	return &dealerv1.GetMatchResponse{Match: match}, err
}

// ListMatches returns the latest matches.
func (d *Dealer) ListMatches(ctx context.Context, request *dealerv1.ListMatchesRequest) (*dealerv1.ListMatchesResponse, error) {
	limit, err := pageSize(request.Limit)
	if err != nil {
		return nil, err
	}
	list := d.Hub.Matches.List
	if request.Entered {
		list = d.Hub.Matches.ListEntered
	}
	matches, err := list(ctx, callerOf(ctx), limit)
	return &dealerv1.ListMatchesResponse{Matches: fitting(matches)}, err
}

// EnterMatch takes a buy-in.
func (d *Dealer) EnterMatch(ctx context.Context, request *dealerv1.EnterMatchRequest) (*dealerv1.EnterMatchResponse, error) {
	player, err := d.Hub.Gate.Actor(ctx, callerOf(ctx), request.PlayerId)
	if err != nil {
		return nil, err
	}
	match, err := d.Hub.Leagues.Enter(ctx, callerOf(ctx).Named(request.Name), player, request)
	return &dealerv1.EnterMatchResponse{Match: match}, err
}

// LeaveMatch gives a buy-in back.
func (d *Dealer) LeaveMatch(ctx context.Context, request *dealerv1.LeaveMatchRequest) (*dealerv1.LeaveMatchResponse, error) {
	player, err := d.Hub.Gate.Actor(ctx, callerOf(ctx), request.PlayerId)
	if err != nil {
		return nil, err
	}
	match, err := d.Hub.Leagues.Leave(ctx, callerOf(ctx).Named(request.Name), player.ID)
	return &dealerv1.LeaveMatchResponse{Match: match}, err
}

// CancelMatch calls a match off.
func (d *Dealer) CancelMatch(ctx context.Context, request *dealerv1.CancelMatchRequest) (*dealerv1.CancelMatchResponse, error) {
	match, err := d.Hub.Matches.Cancel(ctx, callerOf(ctx), request.Name)
	if err == nil && callerOf(ctx).Role == access.Admin {
		d.note(ctx, "cancel-match", "", match.Name)
	}
	return &dealerv1.CancelMatchResponse{Match: match}, err
}
