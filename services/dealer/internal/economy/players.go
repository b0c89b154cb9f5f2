package economy

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	placeFormat = "%d/%d/%s" // of a page token: the order, and the last player's place in it
	// balancesAtOnce keeps a large app's accounts from holding up the balances that tables are waiting for.
	balancesAtOnce = 1000
)

// A place is where a player stands in an order.
type place struct {
	cents    int64
	playerID string
}

func (p place) compare(other place) int {
	return cmp.Or(cmp.Compare(other.cents, p.cents), cmp.Compare(p.playerID, other.playerID))
}

// Players returns a page of an app's players. Balances are in the ledger and names are here, so it sorts them in memory.
func (e *Economy) Players(ctx context.Context, appID string, order dealerv1.PlayerOrder, pageToken string, size int) (*dealerv1.ListPlayersResponse, error) {
	order = cmp.Or(order, dealerv1.PlayerOrder_PLAYER_ORDER_BALANCE)
	byBalance := order == dealerv1.PlayerOrder_PLAYER_ORDER_BALANCE
	if !byBalance && order != dealerv1.PlayerOrder_PLAYER_ORDER_WINNINGS {
		return nil, refusal.BadField("order", "is PLAYER_ORDER_BALANCE or PLAYER_ORDER_WINNINGS, not %d", order)
	}
	var after place
	if pageToken != "" {
		var tokenOrder int32
		if _, err := fmt.Sscanf(pageToken, placeFormat, &tokenOrder, &after.cents, &after.playerID); err != nil || tokenOrder != int32(order) {
			return nil, refusal.BadPageToken
		}
	}
	done, err := e.listings.Turn(ctx, appID)
	if err != nil {
		return nil, err
	}
	defer done()
	players, err := e.allPlayers(ctx, appID)
	if err != nil {
		return nil, err
	}
	placeOf := func(p *dealerv1.AppPlayer) place {
		if byBalance {
			return place{p.BalanceCents, p.PlayerId}
		}
		return place{p.WinningsCents, p.PlayerId}
	}
	if pageToken != "" {
		players = slices.DeleteFunc(players, func(p *dealerv1.AppPlayer) bool { return placeOf(p).compare(after) <= 0 })
	}
	slices.SortFunc(players, func(a, b *dealerv1.AppPlayer) int { return placeOf(a).compare(placeOf(b)) })
	if len(players) <= size {
		return &dealerv1.ListPlayersResponse{Players: players}, nil
	}
	last := placeOf(players[size-1])
	return &dealerv1.ListPlayersResponse{Players: slices.Clone(players[:size]), NextPageToken: fmt.Sprintf(placeFormat, order, last.cents, last.playerID)}, nil
}

func (e *Economy) allPlayers(ctx context.Context, appID string) ([]*dealerv1.AppPlayer, error) {
	if err := e.Recorder.CatchUp(ctx); err != nil {
		return nil, err
	}
	rows, err := e.Store.AppPlayers(ctx, appID)
	if err != nil {
		return nil, err
	}
	players := make([]*dealerv1.AppPlayer, 0, len(rows))
	for some := range slices.Chunk(rows, balancesAtOnce) {
		balances, err := e.balances(ctx, some)
		if err != nil {
			return nil, refusal.LedgerAway
		}
		for i, row := range some {
			players = append(players, &dealerv1.AppPlayer{
				PlayerId: row.ID, UserId: row.UserID, Name: row.Name, BalanceCents: balances[i], WinningsCents: row.WinningsCents,
			})
		}
	}
	return players, nil
}

func (e *Economy) balances(ctx context.Context, players []store.AppPlayer) ([]int64, error) {
	accounts := make([]string, len(players))
	for i, player := range players {
		accounts[i] = table.Account(player.ID)
	}
	return e.Gate.Ledger.Balances(ctx, accounts)
}
