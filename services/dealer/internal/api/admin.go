package api

import (
	"context"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/game/chips"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

const maxMatches = 100

// FindPlayers looks players up by id or name.
func (d *Dealer) FindPlayers(ctx context.Context, request *dealerv1.FindPlayersRequest) (*dealerv1.FindPlayersResponse, error) {
	if err := access.CheckName(request.Query); err != nil { // an id passes as a name
		return nil, err
	}
	players, err := d.Store.FindPlayers(ctx, request.Query, maxMatches)
	response := &dealerv1.FindPlayersResponse{}
	for _, player := range players {
		response.Players = append(response.Players, describe(player))
	}
	return response, err
}

// GrantChips gives a player chips.
func (d *Dealer) GrantChips(ctx context.Context, request *dealerv1.GrantChipsRequest) (*dealerv1.GrantChipsResponse, error) {
	amount, id := chips.Chips(request.AmountCents), request.GrantId
	if amount <= 0 || amount > access.MaxGrant {
		return nil, refusal.BadRequest("a grant is above 0 and at most %s chips, not %s", access.MaxGrant, amount)
	}
	if len(id) == 0 {
		id = timeid.New()
	} else if len(id) != timeid.Size {
		return nil, refusal.BadRequest("a grant_id is %d bytes, not %d", timeid.Size, len(id))
	}
	player, err := d.Hub.Gate.Find(ctx, request.PlayerId)
	if err != nil {
		return nil, err
	}
	answer, err := d.Hub.Gate.Grant(ctx, timeid.Derive(id, "grant"), player.ID, amount, "operator's grant")
	if err != nil {
		return nil, err
	}
	if answer.Status != ledgerv1.Status_STATUS_ACCEPTED {
		return nil, refusal.BadRequest("the ledger refused the grant: %s", answer.Status)
	}
	d.Logger.Info("chips granted", "player", player.ID, "chips", amount.String())
	return &dealerv1.GrantChipsResponse{BalanceCents: answer.BalanceCents}, nil
}

// ResetToken replaces a player's token.
func (d *Dealer) ResetToken(ctx context.Context, request *dealerv1.ResetTokenRequest) (*dealerv1.ResetTokenResponse, error) {
	player, err := d.Hub.Gate.Find(ctx, request.PlayerId)
	if err != nil {
		return nil, err
	}
	if player.AppID != "" {
		return nil, refusal.BadRequest("that player is an app's, and has no token")
	}
	token := service.NewToken()
	if err := d.Store.SetToken(ctx, player.ID, service.HashToken(token)); err != nil {
		return nil, err
	}
	d.Logger.Info("token reset", "player", player.ID)
	return &dealerv1.ResetTokenResponse{Token: token}, nil
}

// SetBanned bans a player, or lifts the ban.
func (d *Dealer) SetBanned(ctx context.Context, request *dealerv1.SetBannedRequest) (*dealerv1.SetBannedResponse, error) {
	player, err := d.Hub.Gate.Find(ctx, request.PlayerId)
	if err != nil {
		return nil, err
	}
	if err := d.Store.SetBanned(ctx, player.ID, request.Banned); err != nil {
		return nil, err
	}
	d.Logger.Info("ban set", "player", player.ID, "banned", request.Banned)
	return &dealerv1.SetBannedResponse{}, nil
}

// IssueAppToken makes an app, or replaces its token.
func (d *Dealer) IssueAppToken(ctx context.Context, request *dealerv1.IssueAppTokenRequest) (*dealerv1.IssueAppTokenResponse, error) {
	if err := access.CheckName(request.Name); err != nil {
		return nil, err
	}
	token := service.NewToken()
	if err := d.Store.PutApp(ctx, store.App{ID: access.NewID(), Name: request.Name, TokenHash: service.HashToken(token)}); err != nil {
		return nil, err
	}
	d.Logger.Info("app token issued", "app", request.Name)
	return &dealerv1.IssueAppTokenResponse{Token: token}, nil
}
