package portable

import (
	"context"
	"slices"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// SetPresent implements store.Idlers.
func (s *Store) SetPresent(ctx context.Context, ids []string, atMs int64) error {
	for some := range slices.Chunk(slices.Sorted(slices.Values(ids)), pruneStep) {
		rows := make([][]any, len(some))
		for i, id := range some {
			rows[i] = []any{atMs, id}
		}
		if err := s.transact(ctx, func(tx Tx) error { return tx.ExecEach("UPDATE players SET seen_ms = $1 WHERE id = $2", rows) }); err != nil {
			return err
		}
	}
	return nil
}

// Idle implements store.Idlers. It is seldom called, so visits have no index to slow them.
func (s *Store) Idle(ctx context.Context, beforeMs int64, after string, limit int) ([]store.Idler, error) {
	return database.List(database.On(ctx, s.readers), func(row database.Row) (p store.Idler, err error) {
		err = row.Scan(&p.ID, &p.SeenMs, &p.Played)
		return p, err
	}, `SELECT id, seen_ms, EXISTS (SELECT 1 FROM records WHERE player_id = players.id) OR id IN (SELECT player_id FROM grades)
		FROM players WHERE id > $1 AND seen_ms < $2 AND NOT banned ORDER BY id LIMIT $3`, after, beforeMs, limit)
}

// DeleteIdle implements store.Idlers.
func (s *Store) DeleteIdle(ctx context.Context, p store.Idler) error {
	return s.revoke(ctx, func(tx Tx) (string, error) {
		// The update changes nothing. It holds off a visit until the commit.
		if err := mustChange(tx.Exec("UPDATE players SET seen_ms = $1 WHERE id = $2 AND seen_ms = $1 AND NOT banned", p.SeenMs, p.ID)); err != nil {
			return "", err
		}
		return p.ID, deletePlayer(tx, p.ID)
	})
}
