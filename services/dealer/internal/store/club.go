package store

import (
	"context"
	"errors"
)

// Refusals of a change to a player's devices. Nothing was written.
var (
	ErrTooManyDevices = errors.New("too many devices")
	ErrLastDevice     = errors.New("the last device")
)

// Device is one of a player's tokens. Times are Unix milliseconds, or 0.
type Device struct {
	TokenHash        []byte
	Name             string
	LinkedMs, SeenMs int64
}

// Identities holds what players change about themselves. A change that finds nobody returns ErrNotFound.
type Identities interface {
	SetName(ctx context.Context, id, name string) error
	// SetSeen notes a visit, by the device that has a token, if any.
	SetSeen(ctx context.Context, id string, tokenHash []byte, atMs int64) error

	// Devices returns a player's tokens, oldest first.
	Devices(ctx context.Context, id string) ([]Device, error)
	// PutLinkCode replaces the player's link code.
	PutLinkCode(ctx context.Context, id string, codeHash []byte, expiresMs int64) error
	// Link uses up a code that has not expired at the device's LinkedMs, and gives its player the device.
	Link(ctx context.Context, codeHash []byte, device Device, limit int) error
	// SignOut ends a token that is not the player's last, and any link code.
	SignOut(ctx context.Context, id string, tokenHash []byte) error

	// CountRefill counts a refill on a day, unless the player has had the limit that day, and reports whether it did.
	CountRefill(ctx context.Context, id string, day, limit int64) (bool, error)
	// UncountRefill takes one back.
	UncountRefill(ctx context.Context, id string, day int64) error

	// Delete ends a player's tokens, forgets their name, and sets their SeenMs to now. Until Remove, they count as
	// banned and Deleted lists them.
	Delete(ctx context.Context, id string) error
	Deleted(ctx context.Context, limit int) ([]Player, error)
	// TablesOf returns the tables where any of these players may have a seat, and which of them may.
	TablesOf(ctx context.Context, ids []string) (map[int64][]string, error)
	// Erase deletes all else that is kept of deleted players who have no seat: old journal entries that hold their
	// names, their invites, rounds, grades, records and standings. It may be repeated.
	Erase(ctx context.Context, ids []string) error
	// Remove deletes the row of a deleted player.
	Remove(ctx context.Context, id string) error
}

// Invite is an invite's row. One with no name is shared, and is never used up.
type Invite struct {
	SecretHash []byte
	Name       string
	IssuedMs   int64
	PlayerID   string // who used it
	Revoked    bool
}

// Action is a line of the operator's log.
type Action struct {
	ID, AtMs                 int64
	Action, PlayerID, Detail string
	PlayerName               string // not stored
}

// Hosting holds what the operator sees and decides.
type Hosting interface {
	// Members returns the player whose id is the query, or else those whose name contains it, by id and after an id.
	Members(ctx context.Context, query, after string, limit int) ([]Player, error)
	SetMuted(ctx context.Context, id string, muted bool) error
	SetKicked(ctx context.Context, id string, atMs int64) error

	// PutInvites adds each invite in turn, and revokes the unused ones that have its name. A known one stays as it is.
	PutInvites(ctx context.Context, invites ...Invite) error
	// RevokeInvite revokes the unused invite that has a name, or returns ErrNotFound.
	RevokeInvite(ctx context.Context, name string) error
	// Invite returns the invite that has a secret, or ErrNotFound.
	Invite(ctx context.Context, secretHash []byte) (Invite, error)
	// InviteOf returns the personal invite that a player used, or else the shared one that was issued last, or ErrNotFound.
	InviteOf(ctx context.Context, playerID string) (Invite, error)
	// Invites returns the latest invites that have a name, newest first.
	Invites(ctx context.Context, limit int) ([]Invite, error)
	// AddInvitedPlayer is AddPlayer, and uses up an invite. It returns ErrNotFound if that is used or revoked.
	AddInvitedPlayer(ctx context.Context, player Player, secretHash []byte) (Player, error)

	AddAction(ctx context.Context, action Action) error
	// Actions returns the lines of the log before an id, newest first.
	Actions(ctx context.Context, before int64, limit int) ([]Action, error)
}
