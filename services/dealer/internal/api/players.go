package api

import (
	"cmp"
	"context"
	"net/netip"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// Register makes a player.
func (d *Dealer) Register(ctx context.Context, request *dealerv1.RegisterRequest) (*dealerv1.RegisterResponse, error) {
	from, believed := service.Visitor(ctx, d.GatewayToken)
	if !believed {
		d.warn.Do(func() {
			d.Logger.Warn("a gateway lacks this dealer's --gateway-token, so its visitors count as one", "gateway", from)
		})
	}
	if !d.newcomers.allow(service.Network(from)) {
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
	return &dealerv1.Player{Id: player.ID, Name: player.Name, Refills: player.Refills}
}

const (
	registerBurst    = 20_000 // a large swarm of bots starts at once
	registerRate     = 100
	trackedAddresses = 10_000
)

// newcomers limits registrations by address, since they come with no token to count them under.
type newcomers struct {
	mu       sync.Mutex
	limiters *lru.Cache[netip.Prefix, *rate.Limiter]
}

func newNewcomers() *newcomers {
	limiters, _ := lru.New[netip.Prefix, *rate.Limiter](trackedAddresses) // fails only for a size below 1
	return &newcomers{limiters: limiters}
}

func (n *newcomers) allow(from netip.Prefix) bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	limiter, known := n.limiters.Get(from)
	if !known {
		limiter = rate.NewLimiter(registerRate, registerBurst)
		n.limiters.Add(from, limiter)
	}
	return limiter.Allow()
}
