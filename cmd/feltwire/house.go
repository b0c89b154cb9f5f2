package main

import (
	"context"
	"errors"
	"sync"

	"github.com/feltwire/feltwire/clients/bot"
	"github.com/feltwire/feltwire/clients/sdk"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/services/dealer"
)

// startHouse sets up quick matches at the data folder's dealer, and returns a function that stops the house bots.
// The page works without them, so a failure is only logged.
func (g *gatewayFlags) startHouse(ctx context.Context, client *sdk.Client, d dealer.Config, reachable func() bool) (stop func()) {
	adminToken, errAdmin := givenOrSaved(d.AdminToken, d.Data, service.AdminTokenFile)
	secret, errSecret := givenOrSaved(d.ServiceToken, d.Data, service.ServiceTokenFile)
	house := &bot.House{Operator: client.WithToken(adminToken), Secret: secret, Reachable: reachable, Logger: d.Logger}
	house.Invites = func() []string {
		rotated, _ := service.ReadSecret(d.Data, service.InviteFile) // A dealer that needs no invite has no such file.
		return []string{d.Invite, rotated}
	}
	err := errors.Join(errAdmin, errSecret)
	if err == nil {
		err = house.Offer(ctx, !g.noHouseBots)
	}
	if err != nil && !g.noHouseBots && ctx.Err() == nil {
		d.Logger.Warn("there will be no quick matches; --no-house-bots silences this", "err", err)
	}
	if err != nil || g.noHouseBots {
		return func() {}
	}
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { house.Run(ctx) })
	return func() {
		cancel()
		running.Wait()
	}
}

func givenOrSaved(given, data, file string) (string, error) {
	if given != "" {
		return given, nil
	}
	return service.ReadSecret(data, file)
}
