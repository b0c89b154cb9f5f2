package api

import (
	"cmp"
	"context"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer/internal/economy"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

const maxWait = time.Minute

// appsOnly are the calls that Admit refuses to any token but an app's.
var appsOnly = map[string]bool{
	dealerv1.DealerService_EnsurePlayer_FullMethodName:     true,
	dealerv1.DealerService_Grant_FullMethodName:            true,
	dealerv1.DealerService_Charge_FullMethodName:           true,
	dealerv1.DealerService_ListPlayers_FullMethodName:      true,
	dealerv1.DealerService_ListChanges_FullMethodName:      true,
	dealerv1.DealerService_CreateSignInLink_FullMethodName: true,
}

// Grant gives chips to an app's player.
func (d *Dealer) Grant(ctx context.Context, request *dealerv1.GrantRequest) (*dealerv1.GrantResponse, error) {
	receipt, err := d.Economy.Transfer(ctx, callerOf(ctx), economy.Grant, request)
	return &dealerv1.GrantResponse{BalanceCents: receipt.BalanceCents, Repeated: receipt.Repeated, AmountCents: receipt.AmountCents}, err
}

// Charge takes chips from an app's player.
func (d *Dealer) Charge(ctx context.Context, request *dealerv1.ChargeRequest) (*dealerv1.ChargeResponse, error) {
	receipt, err := d.Economy.Transfer(ctx, callerOf(ctx), economy.Charge, request)
	return &dealerv1.ChargeResponse{BalanceCents: receipt.BalanceCents, Repeated: receipt.Repeated, AmountCents: receipt.AmountCents}, err
}

// ListPlayers returns a page of an app's players.
func (d *Dealer) ListPlayers(ctx context.Context, request *dealerv1.ListPlayersRequest) (*dealerv1.ListPlayersResponse, error) {
	size, err := pageSize(request.PageSize)
	if err != nil {
		return nil, err
	}
	d.Hub.Sync(callerOf(ctx), "")
	return d.Economy.Players(ctx, callerOf(ctx).AppID, request.Order, request.PageToken, size)
}

// ListChanges returns the next of an app's changes.
func (d *Dealer) ListChanges(ctx context.Context, request *dealerv1.ListChangesRequest) (*dealerv1.ListChangesResponse, error) {
	size, err := pageSize(cmp.Or(request.PageSize, maxPageSize))
	if err != nil {
		return nil, err
	}
	wait, err := waitOf(request.Wait, 0)
	if err != nil {
		return nil, err
	}
	return d.Economy.Changes(ctx, callerOf(ctx).AppID, request.Cursor, size, wait)
}

func waitOf(asked *durationpb.Duration, usual time.Duration) (time.Duration, error) {
	if asked == nil {
		return usual, nil
	}
	wait := asked.AsDuration()
	if wait < 0 || wait > maxWait {
		return 0, refusal.BadField("wait", "is from 0 to %.0f s, not %v", maxWait.Seconds(), wait)
	}
	return wait, nil
}

// GetStatement returns a page of one player's changes.
func (d *Dealer) GetStatement(ctx context.Context, request *dealerv1.GetStatementRequest) (*dealerv1.GetStatementResponse, error) {
	size, err := pageSize(request.PageSize)
	if err != nil {
		return nil, err
	}
	player, err := d.Hub.Gate.Actor(ctx, callerOf(ctx), request.PlayerId)
	if err != nil {
		return nil, err
	}
	return d.Economy.Statement(ctx, player, request.PageToken, size)
}

// CreateSignInLink gives an app's player a token of their own, in place of any earlier ones.
func (d *Dealer) CreateSignInLink(ctx context.Context, request *dealerv1.CreateSignInLinkRequest) (*dealerv1.CreateSignInLinkResponse, error) {
	player, err := d.Hub.Gate.Actor(ctx, callerOf(ctx), request.PlayerId)
	if err != nil {
		return nil, err
	}
	token := service.NewToken()
	link := &dealerv1.CreateSignInLinkResponse{Url: service.SignInLink(d.PageURL(), token), Token: token}
	return link, d.Store.SetToken(ctx, player.ID, service.HashToken(token))
}
