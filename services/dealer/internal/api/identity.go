package api

import (
	"bytes"
	"cmp"
	"context"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

// At this rate, ten thousand networks together have one chance in a million of guessing a code in its life.
const (
	guessBurst    = 20
	guessInterval = 6 * time.Second
)

// Rename changes a player's name.
func (d *Dealer) Rename(ctx context.Context, request *dealerv1.RenameRequest) (*dealerv1.RenameResponse, error) {
	if err := access.CheckPlayerName(request.Name); err != nil {
		return nil, err
	}
	player, err := d.Hub.Gate.Actor(ctx, callerOf(ctx), request.PlayerId)
	if err != nil {
		return nil, err
	}
	return &dealerv1.RenameResponse{}, d.Store.SetName(ctx, player.ID, request.Name)
}

// owner returns the id of the player whose own token made the call.
func owner(ctx context.Context) (string, error) {
	if caller := callerOf(ctx); caller.Role == access.Player {
		return caller.ID, nil
	}
	return "", access.NotAllowed("only a player's own token has devices")
}

// CreateLinkCode returns a code for another device.
func (d *Dealer) CreateLinkCode(ctx context.Context, _ *dealerv1.CreateLinkCodeRequest) (*dealerv1.CreateLinkCodeResponse, error) {
	id, err := owner(ctx)
	if err != nil {
		return nil, err
	}
	code, expires, err := d.Hub.Gate.NewLinkCode(ctx, id)
	return &dealerv1.CreateLinkCodeResponse{Code: code, ExpiresAt: timestamppb.New(expires)}, err
}

// RedeemLinkCode signs a device in.
func (d *Dealer) RedeemLinkCode(ctx context.Context, request *dealerv1.RedeemLinkCodeRequest) (*dealerv1.RedeemLinkCodeResponse, error) {
	if !d.guessers.Allow(d.visitor(ctx)) {
		return nil, refusal.Limit("this address has tried too many link codes: wait %s for each further try", guessInterval)
	}
	token := cmp.Or(request.Token, service.NewToken())
	return &dealerv1.RedeemLinkCodeResponse{Token: token}, d.Hub.Gate.Link(ctx, request.Code, token, request.DeviceName)
}

// ListDevices returns the caller's devices.
func (d *Dealer) ListDevices(ctx context.Context, _ *dealerv1.ListDevicesRequest) (*dealerv1.ListDevicesResponse, error) {
	id, err := owner(ctx)
	if err != nil {
		return nil, err
	}
	devices, err := d.Store.Devices(ctx, id)
	response, current := &dealerv1.ListDevicesResponse{}, service.HashToken(callerOf(ctx).Token)
	for _, device := range devices {
		response.Devices = append(response.Devices, &dealerv1.Device{
			Id: access.DeviceID(device.TokenHash), Name: device.Name, Current: bytes.Equal(device.TokenHash, current),
			LinkedAt: timestamp(device.LinkedMs), LastSeenAt: timestamp(device.SeenMs),
		})
	}
	return response, err
}

func timestamp(unixMs int64) *timestamppb.Timestamp {
	if unixMs == 0 {
		return nil
	}
	return timestamppb.New(time.UnixMilli(unixMs))
}

// SignOutDevice ends one of the caller's tokens.
func (d *Dealer) SignOutDevice(ctx context.Context, request *dealerv1.SignOutDeviceRequest) (*dealerv1.SignOutDeviceResponse, error) {
	id, err := owner(ctx)
	if err != nil {
		return nil, err
	}
	return &dealerv1.SignOutDeviceResponse{}, d.Hub.Gate.SignOut(ctx, id, request.Id)
}

// DeletePlayer deletes a player.
func (d *Dealer) DeletePlayer(ctx context.Context, request *dealerv1.DeletePlayerRequest) (*dealerv1.DeletePlayerResponse, error) {
	if request.PlayerId == "" {
		return nil, refusal.BadField("player_id", "must name the player to delete")
	}
	if caller := callerOf(ctx); caller.Role == access.Player && caller.AppID != "" {
		// Otherwise they could come back with new starting chips, and claim each of the app's keys again.
		return nil, access.NotAllowed("this player belongs to an app, and only that app can delete them")
	}
	player, err := d.Hub.Gate.Actor(ctx, callerOf(ctx), request.PlayerId)
	if err != nil {
		return nil, err
	}
	if err := d.Store.Delete(ctx, player.ID); err != nil {
		return nil, err
	}
	// The dealer's upkeep finishes and reports whatever fails here.
	if d.Hub.Recheck(ctx, []string{player.ID}) == nil {
		_ = d.Eraser.Erase(ctx, player.ID)
	}
	return &dealerv1.DeletePlayerResponse{}, nil
}
