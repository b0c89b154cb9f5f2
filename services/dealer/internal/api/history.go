package api

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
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
	for _, round := range rounds {
		round.Result = all.Conceal(round.Rules, round.Result, time.Now())
	}
	page := &dealerv1.ListRoundsResponse{Rounds: rounds}
	if next != 0 {
		page.NextPageToken = strconv.FormatInt(next, 10)
	}
	return page, err
}

// GetShoes returns retired shoes, except those whose secret is still a day's.
func (d *Dealer) GetShoes(ctx context.Context, request *dealerv1.GetShoesRequest) (*dealerv1.GetShoesResponse, error) {
	if len(request.Ids) > maxPageSize || slices.ContainsFunc(request.Ids, func(id []byte) bool { return len(id) != timeid.Size }) {
		return nil, refusal.BadRequest("ids holds up to %d ids of %d bytes", maxPageSize, timeid.Size)
	}
	if _, err := d.syncedActor(ctx, request.PlayerId); err != nil {
		return nil, err
	}
	shoes, err := d.Store.Shoes(ctx, request.Ids)
	if err != nil {
		return nil, err
	}
	secrets, err := d.Store.DaySecrets(ctx, games.FirstSecretDay(time.Now()))
	if err != nil {
		return nil, err
	}
	shoes = slices.DeleteFunc(shoes, func(shoe *dealerv1.Shoe) bool {
		return slices.ContainsFunc(secrets, func(secret []byte) bool { return bytes.Equal(secret, shoe.Secret) })
	})
	return &dealerv1.GetShoesResponse{Shoes: shoes}, nil
}
