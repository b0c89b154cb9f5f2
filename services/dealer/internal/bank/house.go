package bank

import (
	"context"
	"fmt"
	"slices"

	"google.golang.org/grpc/status"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
)

const (
	// houseCredit is how far below zero the ledger lets a house account go.
	houseCredit = chips.Chips(1e18)
	// simultaneousWins is how many open wagers can all have their best result, and be paid.
	simultaneousWins = 100_000
)

// MaxPayout returns one wager's share of what the house can still pay. The share shrinks as the house loses, so large
// bets are refused long before the books are full, and small bets go on.
func (l *Ledger) MaxPayout() chips.Chips {
	return (houseCredit + chips.Chips(min(0, l.houseCents.Load()))) / simultaneousWins
}

func (l *Ledger) readHouse(ctx context.Context) error {
	response, err := l.client.GetBalances(ctx, &ledgerv1.GetBalancesRequest{Accounts: []string{"house/players", "house/challenges"}})
	if err != nil {
		return fmt.Errorf("the ledger does not answer: %s", status.Convert(err).Message())
	}
	l.houseCents.Store(slices.Min(append(response.BalancesCents, 0)))
	return nil
}
