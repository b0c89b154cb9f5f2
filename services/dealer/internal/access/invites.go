package access

import (
	"context"
	"errors"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

var uninvited = refusal.New(dealerv1.Reason_REASON_INVITE_NEEDED,
	"this dealer takes new players by invite, and the invite is missing, wrong, used or revoked: ask its operator")

// admit adds a new player if their invite allows it.
func (g *Gate) admit(ctx context.Context, player store.Player, secret string) (store.Player, error) {
	if g.Invite == "" {
		return g.Players.AddPlayer(ctx, player)
	}
	invite, err := g.Players.Invite(ctx, service.HashToken(secret))
	switch {
	case errors.Is(err, store.ErrNotFound) && sameSecret(secret, g.Invite), err == nil && invite.Name == "" && !invite.Revoked:
		return g.Players.AddPlayer(ctx, player)
	case err == nil:
		player, err = g.Players.AddInvitedPlayer(ctx, player, invite.SecretHash)
	}
	if errors.Is(err, store.ErrNotFound) {
		err = uninvited
	}
	return player, err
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
