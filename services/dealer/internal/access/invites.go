package access

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

var uninvited = refusal.New(dealerv1.Reason_REASON_INVITE_NEEDED,
	"this dealer takes new players by invite, and the invite is missing, wrong, used or revoked: ask its operator")

// admit adds a new player if their invite allows it.
func (g *Gate) admit(ctx context.Context, player store.Player, secret string) (store.Player, error) {
	shared, err := g.AdmitsAnybody(ctx, secret)
	if err != nil {
		return player, err
	}
	if shared {
		return g.Players.AddPlayer(ctx, player)
	}
	invite, err := g.Players.Invite(ctx, service.HashToken(secret)) // A wrong guess must cost no write.
	if err == nil {
		player, err = g.Players.AddInvitedPlayer(ctx, player, invite.SecretHash)
	}
	if errors.Is(err, store.ErrNotFound) {
		err = uninvited
	}
	return player, err
}

// AdmitsAnybody reports whether a secret is the shared invite, or the dealer needs none.
func (g *Gate) AdmitsAnybody(ctx context.Context, secret string) (bool, error) {
	if g.Invite == "" {
		return true, nil
	}
	invite, err := g.Players.Invite(ctx, service.HashToken(secret))
	if errors.Is(err, store.ErrNotFound) {
		return sameSecret(secret, g.Invite), nil
	}
	return err == nil && invite.Name == "" && !invite.Revoked, err
}

// UsedSharedInvite reports whether a player may have registered with a shared invite that still works. They did unless
// they had a personal invite, or the shared one has been replaced since. A player's id tells when they registered.
func (g *Gate) UsedSharedInvite(ctx context.Context, player store.Player) (bool, error) {
	if g.Invite == "" || player.AppID != "" {
		return false, nil
	}
	invite, err := g.Players.InviteOf(ctx, player.ID)
	if errors.Is(err, store.ErrNotFound) { // The invite that the dealer started with has never been replaced.
		return true, nil
	} else if err != nil || invite.Name != "" {
		return false, err
	}
	id, err := hex.DecodeString(player.ID)
	if err != nil {
		return false, fmt.Errorf("player %q: %w", player.ID, err)
	}
	if invite.IssuedMs <= timeid.Time(id).UnixMilli() {
		return true, nil
	}
	// The operator may have restarted with yet another invite, which has no row and so no date.
	_, err = g.Players.Invite(ctx, service.HashToken(g.Invite))
	if errors.Is(err, store.ErrNotFound) {
		return true, nil
	}
	return false, err
}

// IssueInvite returns an invite for one person, or with no name the shared one, in place of any that has the name.
func (g *Gate) IssueInvite(ctx context.Context, name string) (string, error) {
	if g.Invite == "" {
		return "", refusal.BadRequest("anyone may register at this dealer, so an invite would keep nobody out: start it with --invite or --share")
	}
	secret := service.NewToken()
	invite := store.Invite{SecretHash: service.HashToken(secret), Name: name, IssuedMs: time.Now().UnixMilli()}
	if name == "" { // the one that the dealer started with gets a row, so that it stays revoked after a restart
		return secret, g.Players.PutInvites(ctx, store.Invite{SecretHash: service.HashToken(g.Invite)}, invite)
	}
	if err := CheckName(name); err != nil {
		return "", err
	}
	return secret, g.Players.PutInvites(ctx, invite)
}

// InviteRevoked reports whether the invite that the dealer started with has been rotated away.
func (g *Gate) InviteRevoked(ctx context.Context) bool {
	invite, err := g.Players.Invite(ctx, service.HashToken(g.Invite))
	return err == nil && invite.Revoked
}
