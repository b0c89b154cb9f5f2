package api

import (
	"context"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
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
	balance, err := d.moveChips(ctx, "grant", d.Hub.Gate.Grant, request.GrantId, request.PlayerId, chips.Chips(request.AmountCents))
	return &dealerv1.GrantChipsResponse{BalanceCents: balance}, err
}

// TakeChips takes a player's chips back.
func (d *Dealer) TakeChips(ctx context.Context, request *dealerv1.TakeChipsRequest) (*dealerv1.TakeChipsResponse, error) {
	balance, err := d.moveChips(ctx, "take-back", d.Hub.Gate.Charge, request.TakeId, request.PlayerId, chips.Chips(request.AmountCents))
	return &dealerv1.TakeChipsResponse{BalanceCents: balance}, err
}

type movement = func(ctx context.Context, id []byte, playerID string, amount chips.Chips, reference string) (*ledgerv1.Answer, error)

// moveChips returns the balance afterwards. The action's name is frozen, since the ledger's id and reference come from it.
func (d *Dealer) moveChips(ctx context.Context, action string, move movement, id []byte, playerID string, amount chips.Chips) (int64, error) {
	if amount <= 0 || amount > access.MaxGrant {
		return 0, refusal.BadRequest("a %s is above 0 and at most %s chips, not %s", action, access.MaxGrant, amount)
	}
	if len(id) == 0 {
		id = timeid.New()
	} else if len(id) != timeid.Size {
		return 0, refusal.BadRequest("a %s's id is %d bytes, not %d", action, timeid.Size, len(id))
	}
	player, err := d.Hub.Gate.Find(ctx, playerID)
	if err != nil {
		return 0, err
	}
	answer, err := move(ctx, timeid.Derive(id, action), player.ID, amount, "operator's "+action)
	switch {
	case err != nil:
		return 0, err
	case answer.Status == ledgerv1.Status_STATUS_INSUFFICIENT_CHIPS:
		return 0, refusal.New(dealerv1.Reason_REASON_INSUFFICIENT_CHIPS, "the player has only %s chips, so none were taken", chips.Chips(answer.BalanceCents))
	case answer.Status != ledgerv1.Status_STATUS_ACCEPTED:
		return 0, refusal.BadRequest("the ledger refused the %s: %s", action, answer.Status)
	}
	d.note(ctx, action, player.ID, amount.String())
	return answer.BalanceCents, nil
}

// ResetToken replaces a player's tokens.
func (d *Dealer) ResetToken(ctx context.Context, request *dealerv1.ResetTokenRequest) (*dealerv1.ResetTokenResponse, error) {
	token := service.NewToken()
	return &dealerv1.ResetTokenResponse{Token: token}, d.change(ctx, "reset-token", request.PlayerId, func(player store.Player) error {
		return d.Store.SetToken(ctx, player.ID, service.HashToken(token))
	})
}

// SetBanned bans a player, or lifts the ban. The dealers' upkeep then takes them out of their tables and matches, so that
// a ban never waits for the ledger.
func (d *Dealer) SetBanned(ctx context.Context, request *dealerv1.SetBannedRequest) (*dealerv1.SetBannedResponse, error) {
	response, rotate := &dealerv1.SetBannedResponse{}, false
	err := d.change(ctx, switched("ban", request.Banned), request.PlayerId, func(player store.Player) error {
		if request.Banned {
			matches, err := d.Hub.Matches.Unfinished(ctx, []string{player.ID})
			if err != nil {
				return err
			}
			for _, name := range matches {
				response.Matches = append(response.Matches, name.Key())
			}
			if rotate, err = d.Hub.Gate.UsedSharedInvite(ctx, player); err != nil {
				return err
			}
		}
		return d.Store.SetBanned(ctx, player.ID, request.Banned)
	})
	if err != nil || !rotate {
		return response, err
	}
	issued, err := d.IssueInvite(ctx, &dealerv1.IssueInviteRequest{})
	response.Invite = issued.GetInvite()
	return response, err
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
	d.note(ctx, "app", "", request.Name)
	return &dealerv1.IssueAppTokenResponse{Token: token}, nil
}
