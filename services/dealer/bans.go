package dealer

import (
	"context"
	"errors"
	"slices"

	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// expelBanned takes newly banned players out of their matches and named tables. Every dealer does so, because only the one
// that holds a table can change it. The first pass covers every ban, so a restart loses none.
//
// It is a job of its own because returning a stake waits for the ledger, and ending a banned player's streams must not.
func (d *dealer) expelBanned(ctx context.Context) error {
	ids, next, err := d.store.Revoked(ctx, d.expelled)
	if err != nil {
		return err
	}
	slices.Sort(ids)
	var banned []string
	for _, id := range slices.Compact(ids) {
		player, err := d.store.Player(ctx, id)
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
		if player.Banned && !player.Deleted {
			banned = append(banned, id)
		}
	}
	if len(banned) > 0 {
		if err := errors.Join(d.unseat(ctx, banned), d.hub.Matches.Expel(ctx, banned)); err != nil {
			return err
		}
	}
	d.expelled = next
	return nil
}

func (d *dealer) unseat(ctx context.Context, banned []string) error {
	for _, practice := range d.hub.Lobby.PracticeTables() {
		_ = practice.Expel(banned, access.ErrBanned) // A practice table that fails is gone, and its seats with it.
	}
	tables, failures := d.store.TablesOf(ctx, banned)
	for id, seated := range tables {
		failures = errors.Join(failures, d.hub.Lobby.Expel(id, seated, access.ErrBanned))
	}
	return failures
}
