package postgres

import (
	"context"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store/portable"
)

// EachEntry implements store.Idlers.
func (s *Store) EachEntry(ctx context.Context, visit func([]byte) error) error {
	return database.Each(database.On(ctx, s.readers), func(row database.Row) error {
		entry, err := database.Column[[]byte](row)
		if err != nil {
			return err
		}
		return visit(entry)
	}, "SELECT entry FROM tables WHERE entry IS NOT NULL")
}

// Erase implements store.Identities.
func (s *Store) Erase(ctx context.Context, id string) error {
	if err := s.EraseRounds(ctx, id); err != nil {
		return err
	}
	return s.transact(ctx, func(tx portable.Tx) error { return portable.ErasePlayer(tx, id) })
}
