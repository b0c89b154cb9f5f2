package access

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	codeBytes  = 5 // eight characters
	codeLife   = 10 * time.Minute
	maxDevices = 16
	seenWithin = 10 * time.Minute
)

var asCode = strings.NewReplacer("-", "", " ", "", "O", "0", "I", "1", "L", "1")

func hashCode(typed string) []byte { return service.HashToken(asCode.Replace(strings.ToUpper(typed))) }

// NewLinkCode replaces a player's link code.
func (g *Gate) NewLinkCode(ctx context.Context, playerID string) (code string, expires time.Time, err error) {
	var secret [codeBytes]byte
	rand.Read(secret[:])
	code, expires = table.Legible.EncodeToString(secret[:]), time.Now().Add(codeLife)
	return code[:4] + "-" + code[4:], expires, g.Players.PutLinkCode(ctx, playerID, hashCode(code), expires.UnixMilli())
}

// Link makes a token one of the devices of the player who has the code. A token that is a player's already stays theirs.
func (g *Gate) Link(ctx context.Context, code, token, deviceName string) error {
	if deviceName != "" {
		if err := CheckName(deviceName); err != nil {
			return err
		}
	}
	if _, known, err := g.claimant(ctx, token); known || err != nil {
		return err
	}
	device := store.Device{TokenHash: service.HashToken(token), Name: deviceName, LinkedMs: time.Now().UnixMilli()}
	switch err := g.Players.Link(ctx, hashCode(code), device, maxDevices); {
	case errors.Is(err, store.ErrNotFound):
		return refusal.New(dealerv1.Reason_REASON_BAD_CODE, "the link code is wrong, used or over ten minutes old: make another on the first device")
	case errors.Is(err, store.ErrTooManyDevices):
		return refusal.Limit("this player has %d devices, which is the limit: sign one out", maxDevices)
	default:
		return err
	}
}

// DeviceID names a device by a little of its token's hash.
func DeviceID(tokenHash []byte) string { return table.Legible.EncodeToString(tokenHash[:codeBytes]) }

// SignOut ends the token of one of a player's devices.
func (g *Gate) SignOut(ctx context.Context, playerID, deviceID string) error {
	devices, err := g.Players.Devices(ctx, playerID)
	if err != nil {
		return err
	}
	for _, device := range devices {
		if strings.EqualFold(DeviceID(device.TokenHash), deviceID) {
			if err = g.Players.SignOut(ctx, playerID, device.TokenHash); errors.Is(err, store.ErrLastDevice) {
				err = refusal.BadRequest("that is this player's last device, so nobody could sign in again: link another first, or delete the player")
			}
			return err
		}
	}
	return refusal.BadRequest("this player has no device with the id %.40q", deviceID)
}

// noteVisit writes seldom, since every call comes here. A visit that cannot be noted is no reason to refuse the call.
func (g *Gate) noteVisit(ctx context.Context, player store.Player, tokenHash []byte) {
	if now := time.Now(); now.Sub(time.UnixMilli(player.SeenMs)) > seenWithin {
		_ = g.Players.SetSeen(ctx, player.ID, tokenHash, now.UnixMilli())
	}
}
