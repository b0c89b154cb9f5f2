package postgres

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// TakeQueue implements store.Leagues. It writes only when the queue changes hands.
func (s *Store) TakeQueue(ctx context.Context, leagueID string) error {
	for {
		var holder int64
		var address *string
		err := s.pool.QueryRow(ctx, "SELECT holder, (SELECT address FROM ("+liveOthers+") AS others WHERE others.id = holder) FROM leagues WHERE id = $4",
			s.address, store.LeaseTime, s.lease.inDoubt(), leagueID).Scan(&holder, &address)
		switch {
		case errors.Is(err, pgx.ErrNoRows):
			return store.ErrNotFound
		case err != nil || holder == s.holder:
			return err
		case address != nil:
			return &store.HeldError{Address: *address}
		}
		if _, err := s.pool.Exec(ctx, "UPDATE leagues SET holder = $1 WHERE id = $2 AND holder = $3", s.holder, leagueID, holder); err != nil {
			return err
		}
	}
}
