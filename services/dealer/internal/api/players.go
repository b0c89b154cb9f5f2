package api

import (
	"cmp"
	"context"
	"net/netip"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	registerBurst = 50_000 // a large swarm of bots starts at once
	registerRate  = 100
)

// Register makes a player.
func (d *Dealer) Register(ctx context.Context, request *dealerv1.RegisterRequest) (*dealerv1.RegisterResponse, error) {
	if !d.newcomers.Allow(d.visitor(ctx)) {
		return nil, refusal.Limit("this address has registered more than %d times a second", registerRate)
	}
	token := cmp.Or(request.Token, service.NewToken())
	player, err := d.Hub.Gate.Register(ctx, request.Name, token, request.Invite)
	return &dealerv1.RegisterResponse{Player: describe(player), Token: token}, err
}

// EnsurePlayer returns an app's player for one of its users.
func (d *Dealer) EnsurePlayer(ctx context.Context, request *dealerv1.EnsurePlayerRequest) (*dealerv1.EnsurePlayerResponse, error) {
	player, err := d.Hub.Gate.Ensure(ctx, callerOf(ctx), request.UserId, request.Name)
	return &dealerv1.EnsurePlayerResponse{Player: describe(player)}, err
}

// GetPlayer returns a player and their balance.
func (d *Dealer) GetPlayer(ctx context.Context, request *dealerv1.GetPlayerRequest) (*dealerv1.GetPlayerResponse, error) {
	player, err := d.syncedActor(ctx, request.PlayerId)
	if err != nil {
		return nil, err
	}
	if player, err = d.Store.Player(ctx, player.ID); err != nil { // the sync may have counted a refill
		return nil, err
	}
	balance, err := d.Hub.Gate.Ledger.Balance(ctx, table.Account(player.ID), 0)
	if err != nil {
		return nil, refusal.LedgerAway
	}
	return &dealerv1.GetPlayerResponse{Player: describe(player), BalanceCents: balance}, nil
}

// syncedActor returns the player that a call is for, once the store has all that they have seen happen.
func (d *Dealer) syncedActor(ctx context.Context, playerID string) (store.Player, error) {
	player, err := d.Hub.Gate.Actor(ctx, callerOf(ctx), playerID)
	if err == nil {
		d.Hub.Sync(callerOf(ctx), player.ID)
	}
	return player, err
}

func describe(player store.Player) *dealerv1.Player {
	return &dealerv1.Player{Id: player.ID, Name: player.Name, Tag: table.Tag(player.ID), Refills: player.Refills, UserId: player.UserID}
}

// visitor returns the network that a call comes from, which limits the calls that have no token to count them under.
func (d *Dealer) visitor(ctx context.Context) netip.Prefix {
	from, believed := service.Visitor(ctx, d.GatewayToken)
	if !believed {
		d.warn.Do(func() {
			d.Logger.Warn("a gateway lacks this dealer's --gateway-token, so its visitors count as one", "gateway", from)
		})
	}
	return service.Network(from)
}
