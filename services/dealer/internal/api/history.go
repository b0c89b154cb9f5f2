package api

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

// ListRounds returns a page of a player's history.
func (d *Dealer) ListRounds(ctx context.Context, request *dealerv1.ListRoundsRequest) (*dealerv1.ListRoundsResponse, error) {
	size, err := pageSize(request.PageSize)
	if err != nil {
		return nil, err
	}
	cursor, err := strconv.ParseInt(cmp.Or(request.PageToken, "0"), 10, 64)
	if err != nil || cursor < 0 {
		return nil, badPageToken
	}
	player, err := d.syncedActor(ctx, request.PlayerId)
	if err != nil {
		return nil, err
	}
	rounds, next, err := d.Store.Rounds(ctx, player.ID, cursor, size)
	page := &dealerv1.ListRoundsResponse{Rounds: rounds}
	if next != 0 {
		page.NextPageToken = strconv.FormatInt(next, 10)
	}
	return page, err
}

// GetShoes returns retired shoes.
func (d *Dealer) GetShoes(ctx context.Context, request *dealerv1.GetShoesRequest) (*dealerv1.GetShoesResponse, error) {
	if len(request.Ids) > maxPageSize || slices.ContainsFunc(request.Ids, func(id []byte) bool { return len(id) != timeid.Size }) {
		return nil, refusal.BadRequest("ids holds up to %d ids of %d bytes", maxPageSize, timeid.Size)
	}
	if _, err := d.syncedActor(ctx, request.PlayerId); err != nil {
		return nil, err
	}
	shoes, err := d.Store.Shoes(ctx, request.Ids)
	return &dealerv1.GetShoesResponse{Shoes: shoes}, err
}
