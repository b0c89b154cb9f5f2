package swarm

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/feltwire/feltwire/clients/internal/connect"
	"github.com/feltwire/feltwire/clients/sdk"
)

// A connection has one goroutine that writes, whose batches grow with its streams. Past this many, another is quicker.
const botsPerConnection = 2500

// claimNumber returns the lowest number that no running swarm on the data folder has. Swarms with different numbers use
// different seats, so they do not take over each other's, while a later run finishes the rounds that a killed one left.
func claimNumber(dataDir string) (instance int, release func(), err error) {
	dir := filepath.Join(dataDir, "tokens")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return 0, nil, err
	}
	for instance = 1; ; instance++ {
		lock := flock.New(filepath.Join(dir, fmt.Sprintf("bots-%d.lock", instance)))
		if taken, err := lock.TryLock(); taken || err != nil {
			return instance, func() { _ = lock.Close() }, err // the lock ends with the process at the latest
		}
	}
}

// botName is NAME for a lone named bot, and otherwise such as basic-3, or basic-2.3 in a second swarm.
func botName(plan *Plan, label string, instance, bot int) string {
	if plan.Name != "" && plan.Bots == 1 {
		return plan.Name
	}
	suffix := fmt.Sprintf("-%d", bot+1)
	if plan.Name != "" {
		label = plan.Name
	} else if instance > 1 {
		suffix = fmt.Sprintf("-%d.%d", instance, bot+1)
	}
	return fmt.Sprintf("%.*s%s", connect.MaxNameLength-len(suffix), label, suffix)
}

// signIn returns a client for each name, spread over connections that hangUp closes.
func signIn(ctx context.Context, dealer *connect.Dealer, plan *Plan, names []string) (clients []*sdk.Client, hangUp func(), err error) {
	if plan.Token != "" {
		return []*sdk.Client{dealer.WithToken(plan.Token)}, func() {}, nil
	}
	find := dealer.Bots
	if plan.Name != "" && plan.Bots == 1 { // this may be a person's own player, who must not quietly be replaced
		find = dealer.Players
	}
	if clients, err = find(ctx, names); err != nil {
		return nil, nil, err
	}
	connections := []*sdk.Client{dealer.Client}
	hangUp = func() {
		for _, connection := range connections[1:] {
			_ = connection.Close() // it fails only if closed already
		}
	}
	for len(connections)*botsPerConnection < len(clients) {
		connection, err := dealer.Redial(ctx)
		if err != nil {
			hangUp()
			return nil, nil, err
		}
		connections = append(connections, connection)
	}
	for i, client := range clients {
		clients[i] = connections[i%len(connections)].WithToken(client.Token())
	}
	return clients, hangUp, nil
}
