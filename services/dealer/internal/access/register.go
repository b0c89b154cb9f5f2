package access

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"regexp"
	"time"

	"google.golang.org/grpc/status"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/printable"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const maxUserIDBytes = 128

// MaxGrant bounds one grant, well within what the ledger takes.
const MaxGrant = 1_000_000_000_000 * chips.One

var tokenPattern = regexp.MustCompile(`^[!-~]{26,128}$`)

// NewID returns an id for a player or an app.
func NewID() string { return hex.EncodeToString(timeid.New()) }

// Printable reports whether text stays text wherever it goes.
func Printable(text string) bool { return printable.Is(text) }

// CheckPlayerName refuses a name that a player may not take.
func CheckPlayerName(name string) error {
	if err := printable.CheckPlayerName(name); err != nil {
		return refusal.BadRequest("%v", err)
	}
	return nil
}

// CheckName refuses a label that could disturb somebody's screen.
func CheckName(name string) error {
	if !printable.IsName(name) {
		return refusal.BadRequest("the name %.40q is not allowed: a name is 1 to %d printable characters", name, printable.MaxNameLength)
	}
	return nil
}

// Register returns the player who has the token, made if need be. Only a new player needs the invite.
func (g *Gate) Register(ctx context.Context, name, token, invite string) (store.Player, error) {
	player, known, err := g.claimant(ctx, token)
	if err == nil && !known { // A known player keeps their name, even one that a new player could not take.
		if err := CheckPlayerName(name); err != nil {
			return player, err
		}
		player, err = g.admit(ctx, newcomer(store.Player{Name: name, TokenHash: service.HashToken(token)}), invite)
	}
	if err != nil {
		return player, err
	}
	return g.funded(ctx, player)
}

// claimant checks a token that a client has chosen, and returns the player who has it already, if any.
func (g *Gate) claimant(ctx context.Context, token string) (player store.Player, known bool, err error) {
	if !tokenPattern.MatchString(token) {
		return player, false, refusal.BadRequest("a token is 26 to 128 visible ASCII characters, chosen at random")
	}
	switch caller, err := g.Identify(ctx, token); {
	case errors.Is(err, badToken):
		return player, false, nil
	case err == nil && caller.Role != Player:
		return player, false, NotAllowed("that token is an app's or the operator's")
	default:
		return caller.player, err == nil, err
	}
}

func newcomer(player store.Player) store.Player {
	player.ID, player.SeenMs = NewID(), time.Now().UnixMilli()
	return player
}

// Ensure returns an app's player for one of its users, made if need be.
func (g *Gate) Ensure(ctx context.Context, caller Caller, userID, name string) (store.Player, error) {
	if userID == "" || len(userID) > maxUserIDBytes || !Printable(userID) {
		return store.Player{}, refusal.BadField("user_id", "is 1 to %d bytes of printable text", maxUserIDBytes)
	}
	// The app's user chose the name elsewhere, and cannot be asked for another.
	player, err := g.Players.AddPlayer(ctx, newcomer(store.Player{Name: printable.MendPlayerName(name), AppID: caller.ID, UserID: userID}))
	if err != nil {
		return player, err
	}
	return g.funded(ctx, player)
}

// funded grants the starting chips if that is not known to be done. The id is derived, so a repeat grants nothing.
func (g *Gate) funded(ctx context.Context, player store.Player) (store.Player, error) {
	if player.Funded {
		return player, nil
	}
	if g.StartingChips > 0 {
		id, err := hex.DecodeString(player.ID)
		if err != nil {
			return player, fmt.Errorf("player %q: %w", player.ID, err)
		}
		// Any answer will do. A conflict means that they were granted under an earlier setting, and a player whose
		// grant has expired can ask for a refill.
		if _, err := g.Grant(ctx, timeid.Derive(id, "starting chips"), player.ID, g.StartingChips, "starting chips"); err != nil {
			return player, err
		}
	}
	player.Funded = true
	return player, g.Players.SetFunded(ctx, player.ID, g.Ledger.Sequence())
}

// Grant moves chips from the house to a player.
func (g *Gate) Grant(ctx context.Context, id []byte, playerID string, amount chips.Chips, reference string) (*ledgerv1.Answer, error) {
	return g.apply(ctx, &ledgerv1.Operation{Id: id, Reference: reference, Kind: &ledgerv1.Operation_Transfer{
		Transfer: &ledgerv1.Transfer{Account: table.Account(playerID), AmountCents: int64(amount)},
	}})
}

// Charge moves chips from a player to the house.
func (g *Gate) Charge(ctx context.Context, id []byte, playerID string, amount chips.Chips, reference string) (*ledgerv1.Answer, error) {
	return g.apply(ctx, &ledgerv1.Operation{Id: id, Reference: reference, Kind: &ledgerv1.Operation_Charge{
		Charge: &ledgerv1.Charge{Account: table.Account(playerID), AmountCents: int64(amount)},
	}})
}

func (g *Gate) apply(ctx context.Context, operation *ledgerv1.Operation) (*ledgerv1.Answer, error) {
	answers, err := g.Ledger.Apply(ctx, []*ledgerv1.Operation{operation})
	if refusal.IsMalformed(err) {
		return nil, refusal.BadRequest("the ledger refuses this: %s", status.Convert(err).Message())
	} else if err != nil {
		return nil, refusal.LedgerAway
	}
	return answers[0], nil
}
