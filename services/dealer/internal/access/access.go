// Package access says who is calling and what they may do: players and their tokens, apps, the operator, and how much
// each may use at once.
package access

import (
	"context"
	"crypto/subtle"
	"errors"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer/internal/bank"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// Role is what a token is for.
type Role int

// The roles.
const (
	Player Role = iota
	App
	Admin
)

// Caller is the holder of a good token.
type Caller struct {
	Role  Role
	ID    string // the player's or the app's
	AppID string // the app whose namespace the caller lives in: an app's own id, its player's app, or else empty
	Token string // to check again after a revocation, and to relay to another dealer

	player store.Player
}

// Owns reports whether the caller may control a table or a match of their own namespace that has this creator. An app
// owns whatever its players make.
func (c Caller) Owns(creator string) bool { return c.Role != Player || c.ID == creator }

// Named returns what the caller means by the name of a table or a match. The operator reaches an app's by its Key.
func (c Caller) Named(name string) store.Name {
	if c.Role == Admin {
		return store.ParseName(name)
	}
	return store.Name{AppID: c.AppID, Name: name}
}

type callerKey struct{}

// WithCaller returns the context of a call whose caller has been identified.
func WithCaller(ctx context.Context, caller Caller) context.Context {
	return context.WithValue(ctx, callerKey{}, caller)
}

// CallerOf returns who made a call. It is the zero Caller if the call needs no token.
func CallerOf(ctx context.Context) Caller {
	caller, _ := ctx.Value(callerKey{}).(Caller)
	return caller
}

// Roll is the part of the store that says who is who.
type Roll interface {
	store.Players
	store.Identities
	store.Hosting
}

// Gate checks tokens, and makes players.
type Gate struct {
	Players       Roll
	Ledger        *bank.Ledger
	AdminToken    string
	Invite        string // empty if anyone may register
	StartingChips chips.Chips
}

var (
	badToken = refusal.New(dealerv1.Reason_REASON_BAD_TOKEN, "the token is not known to this dealer")
	// ErrBanned refuses a banned player.
	ErrBanned = refusal.New(dealerv1.Reason_REASON_BANNED, "the operator has banned this player")
)

// NotAllowed returns the refusal of something that the caller's token may not do.
func NotAllowed(message string) *refusal.Error {
	return refusal.New(dealerv1.Reason_REASON_NOT_ALLOWED, "%s", message)
}

// Identify returns who holds a token.
func (g *Gate) Identify(ctx context.Context, token string) (Caller, error) {
	if token == "" {
		return Caller{}, refusal.New(dealerv1.Reason_REASON_BAD_TOKEN, "this call needs the metadata `authorization: Bearer TOKEN`")
	}
	if sameSecret(token, g.AdminToken) {
		return Caller{Role: Admin, ID: "admin", Token: token}, nil
	}
	hash := service.HashToken(token)
	player, err := g.Players.PlayerByToken(ctx, hash)
	if err == nil && player.Banned {
		return Caller{}, ErrBanned
	}
	if err == nil {
		g.noteVisit(ctx, player, hash)
	}
	if !errors.Is(err, store.ErrNotFound) {
		return Caller{Role: Player, ID: player.ID, AppID: player.AppID, Token: token, player: player}, err
	}
	app, err := g.Players.AppByToken(ctx, hash)
	if errors.Is(err, store.ErrNotFound) {
		return Caller{}, badToken
	}
	return Caller{Role: App, ID: app.ID, AppID: app.ID, Token: token}, err
}

// Actor returns the player that a caller acts for: themselves, or for an app one of its own.
func (g *Gate) Actor(ctx context.Context, caller Caller, playerID string) (store.Player, error) {
	switch {
	case caller.Role == Admin:
		return store.Player{}, NotAllowed("the admin token is no player's")
	case caller.Role == Player && playerID != "" && playerID != caller.ID:
		return store.Player{}, NotAllowed("a player's token acts for that player alone")
	case caller.Role == Player:
		return g.funded(ctx, caller.player)
	case playerID == "":
		return store.Player{}, refusal.BadField("player_id", "is needed with an app's token: EnsurePlayer returns it")
	}
	player, err := g.Find(ctx, playerID)
	switch {
	case err != nil:
		return store.Player{}, err
	case player.AppID != caller.ID: // the same answer as for nobody, so that an app learns nothing of other players
		return store.Player{}, NoSuchPlayer(playerID)
	case player.Banned:
		return store.Player{}, ErrBanned
	}
	g.noteVisit(ctx, player, nil)
	return g.funded(ctx, player)
}

// Find returns a player by id.
func (g *Gate) Find(ctx context.Context, id string) (store.Player, error) {
	if !Printable(id) {
		return store.Player{}, NoSuchPlayer(id)
	}
	player, err := g.Players.Player(ctx, id)
	if errors.Is(err, store.ErrNotFound) || player.Deleted {
		err = NoSuchPlayer(id)
	}
	return player, err
}

// NoSuchPlayer returns the refusal of an id that is no player's, or not one of the calling app's.
func NoSuchPlayer(id string) error {
	refused := refusal.New(dealerv1.Reason_REASON_PLAYER_NOT_FOUND, "no player has the id %.40q", id)
	refused.Field = "player_id"
	return refused
}

func sameSecret(a, b string) bool {
	return subtle.ConstantTimeCompare(service.HashToken(a), service.HashToken(b)) == 1
}
