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
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// ListRounds returns a page of a player's history.
func (d *Dealer) ListRounds(ctx context.Context, request *dealerv1.ListRoundsRequest) (*dealerv1.ListRoundsResponse, error) {
	size, cursor, err := numberedPage(request.PageSize, request.PageToken)
	if err != nil {
		return nil, err
	}
	player, err := d.syncedActor(ctx, request.PlayerId)
	if err != nil {
		return nil, err
	}
	read := d.Store.Rounds
	if request.Match != "" {
		name, began, err := d.Hub.Matches.Span(ctx, callerOf(ctx).Named(request.Match))
		if err != nil {
			return nil, err
		}
		read = matchRounds{d.Store, name, began}.read
	}
	rounds, next, err := read(ctx, player.ID, cursor, size)
	for _, round := range rounds {
		round.Result = all.Conceal(round.Rules, round.Result, time.Now())
	}
	page := &dealerv1.ListRoundsResponse{Rounds: rounds}
	if next != 0 {
		page.NextPageToken = strconv.FormatInt(next, 10)
	}
	return page, err
}

// numberedPage checks the size and the token of a page whose token is a number. An empty token is 0.
func numberedPage(askedSize int32, token string) (size int, number int64, err error) {
	if number, err = strconv.ParseInt(cmp.Or(token, "0"), 10, 64); err != nil || number < 0 {
		return 0, 0, refusal.BadPageToken
	}
	size, err = pageSize(askedSize)
	return size, number, err
}

// matchRounds finds one match's rounds in a player's history.
type matchRounds struct {
	store.History
	name  string
	began time.Time
}

// read is Rounds for the match. It passes over a bounded number of later rounds, so it may return none and a cursor.
func (m matchRounds) read(ctx context.Context, playerID string, cursor int64, size int) (found []*dealerv1.Round, next int64, err error) {
	const maxPages = 20
	// History is in order of publication, which can be this far from the order in which rounds ended.
	began := m.began.Add(-5 * time.Second)
	for range maxPages {
		rounds, next, err := m.Rounds(ctx, playerID, cursor, size)
		for _, round := range rounds {
			if finished := round.FinishedAt.AsTime(); finished.Before(began) {
				next = 0
			} else if round.Match == m.name && !finished.Before(m.began) {
				found = append(found, round)
			}
		}
		if cursor = next; err != nil || next == 0 || len(found) > 0 {
			return found, next, err
		}
	}
	return nil, cursor, nil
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
