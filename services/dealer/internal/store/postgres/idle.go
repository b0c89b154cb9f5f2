package postgres

import (
	"context"

	"github.com/feltwire/feltwire/internal/platform/database"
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
func (s *Store) Erase(ctx context.Context, ids []string) error {
	return s.EraseWith(ctx, ids, func(id string) ([]int64, error) {
		return database.List(database.On(ctx, s.readers), database.Column[int64], "SELECT id FROM rounds WHERE player_id = $1 ORDER BY id", id)
	})
}
