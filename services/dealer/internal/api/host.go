package api

import (
	"cmp"
	"context"
	"errors"
	"math"
	"strconv"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// ListMembers returns a page of players. The token is the last id.
func (d *Dealer) ListMembers(ctx context.Context, request *dealerv1.ListMembersRequest) (*dealerv1.ListMembersResponse, error) {
	size, err := pageSize(request.PageSize)
	if err != nil {
		return nil, err
	}
	players, err := d.Store.Members(ctx, request.Query, request.PageToken, size+1)
	if err != nil {
		return nil, err
	}
	page := &dealerv1.ListMembersResponse{}
	if len(players) > size {
		players, page.NextPageToken = players[:size], players[size-1].ID
	}
	var accounts []string
	for _, player := range players {
		accounts = append(accounts, table.Account(player.ID))
		page.Members = append(page.Members, &dealerv1.Member{
			Player: describe(player), LastSeenAt: timestamp(player.SeenMs), Banned: player.Banned, Muted: player.Muted,
		})
	}
	if balances, err := d.Hub.Gate.Ledger.Balances(ctx, accounts); err == nil { // a ban must not wait for the ledger
		for i := range balances {
			page.Members[i].BalanceCents = &balances[i]
		}
	}
	return page, nil
}

// Kick gets a player up from every table.
func (d *Dealer) Kick(ctx context.Context, request *dealerv1.KickRequest) (*dealerv1.KickResponse, error) {
	return &dealerv1.KickResponse{}, d.change(ctx, "kick", request.PlayerId, func(player store.Player) error {
		return d.Store.SetKicked(ctx, player.ID, time.Now().UnixMilli())
	})
}

// SetMuted mutes a player, or lets them talk again.
func (d *Dealer) SetMuted(ctx context.Context, request *dealerv1.SetMutedRequest) (*dealerv1.SetMutedResponse, error) {
	return &dealerv1.SetMutedResponse{}, d.change(ctx, switched("mute", request.Muted), request.PlayerId, func(player store.Player) error {
		return d.Store.SetMuted(ctx, player.ID, request.Muted)
	})
}

func switched(action string, on bool) string {
	if on {
		return action
	}
	return "un" + action
}

// IssueInvite makes an invite for one person, or replaces the shared one.
func (d *Dealer) IssueInvite(ctx context.Context, request *dealerv1.IssueInviteRequest) (*dealerv1.IssueInviteResponse, error) {
	invite, err := d.Hub.Gate.IssueInvite(ctx, request.Name)
	if err != nil {
		return nil, err
	}
	action := "invite"
	if request.Name == "" {
		action = "rotate-invite"
		if err := d.SaveInvite(invite); err != nil {
			d.Logger.Warn("the next start will not print the shared invite", "err", err)
		}
	}
	d.note(ctx, action, "", request.Name)
	return &dealerv1.IssueInviteResponse{Invite: invite}, nil
}

// CheckInvite says whether friends could register with an invite. It is limited as Register is, since both test a guess.
func (d *Dealer) CheckInvite(ctx context.Context, request *dealerv1.CheckInviteRequest) (*dealerv1.CheckInviteResponse, error) {
	if !d.newcomers.Allow(d.visitor(ctx)) {
		return nil, refusal.Limit("this address has tried more than %d invites a second", registerRate)
	}
	admits, err := d.Hub.Gate.AdmitsAnybody(ctx, request.Invite)
	return &dealerv1.CheckInviteResponse{Admits: admits}, err
}

// RevokeInvite ends an invite for one person.
func (d *Dealer) RevokeInvite(ctx context.Context, request *dealerv1.RevokeInviteRequest) (*dealerv1.RevokeInviteResponse, error) {
	if err := access.CheckName(request.Name); err != nil {
		return nil, err
	}
	if err := d.Store.RevokeInvite(ctx, request.Name); errors.Is(err, store.ErrNotFound) {
		return nil, refusal.BadRequest("no unused invite is named %q; if it was used, ban its player", request.Name)
	} else if err != nil {
		return nil, err
	}
	d.note(ctx, "revoke-invite", "", request.Name)
	return &dealerv1.RevokeInviteResponse{}, nil
}

// ListInvites returns the invites for one person.
func (d *Dealer) ListInvites(ctx context.Context, _ *dealerv1.ListInvitesRequest) (*dealerv1.ListInvitesResponse, error) {
	invites, err := d.Store.Invites(ctx, maxPageSize)
	response := &dealerv1.ListInvitesResponse{}
	for _, i := range invites {
		response.Invites = append(response.Invites, &dealerv1.Invite{Name: i.Name, IssuedAt: timestamp(i.IssuedMs), PlayerId: i.PlayerID, Revoked: i.Revoked})
	}
	return response, err
}

// ListActions returns a page of the operator's log. The token is the last line's id.
func (d *Dealer) ListActions(ctx context.Context, request *dealerv1.ListActionsRequest) (*dealerv1.ListActionsResponse, error) {
	size, err := pageSize(request.PageSize)
	if err != nil {
		return nil, err
	}
	before, err := strconv.ParseInt(cmp.Or(request.PageToken, "0"), 10, 64)
	if err != nil {
		return nil, refusal.BadPageToken
	}
	actions, err := d.Store.Actions(ctx, cmp.Or(before, math.MaxInt64), size+1)
	page := &dealerv1.ListActionsResponse{}
	if len(actions) > size {
		actions, page.NextPageToken = actions[:size], strconv.FormatInt(actions[size-1].ID, 10)
	}
	for _, a := range actions {
		page.Actions = append(page.Actions, &dealerv1.AdminAction{
			At: timestamp(a.AtMs), Action: a.Action, PlayerId: a.PlayerID, PlayerName: a.PlayerName, Detail: a.Detail,
		})
	}
	return page, err
}

// change does something to a player, and notes it.
func (d *Dealer) change(ctx context.Context, action, playerID string, do func(store.Player) error) error {
	player, err := d.Hub.Gate.Find(ctx, playerID)
	if err == nil {
		err = do(player)
	}
	if err == nil {
		d.note(ctx, action, player.ID, "")
	}
	return err
}

// note logs what the operator has done. It is done, so the call succeeds even if only the dealer's own log has the line.
func (d *Dealer) note(ctx context.Context, action, playerID, detail string) {
	d.Logger.Info("admin action", "action", action, "player", playerID, "detail", detail)
	line := store.Action{AtMs: time.Now().UnixMilli(), Action: action, PlayerID: playerID, Detail: detail}
	if err := d.Store.AddAction(context.WithoutCancel(ctx), line); err != nil {
		d.Logger.Error("cannot store an admin action", "err", err)
	}
}
