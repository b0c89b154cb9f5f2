package postgres

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/store/portable"
)

// liveOthers selects the other dealers that are alive, given this one's address as $1 and store.LeaseTime as $2.
// After PostgreSQL restarts, each has that long to come back: otherwise the first to return would take every table.
// A dealer at this one's address is never among them, since relaying to it would be relaying to itself.
const liveOthers = `SELECT id, address FROM dealers WHERE address <> $1
	AND greatest(expires_at, pg_postmaster_start_time() + $2::interval) > clock_timestamp()`

// arrive takes a first lease, and forgets the dealers that it replaces or that are long dead.
func (s *Store) arrive(ctx context.Context) error {
	_, err := s.leases.Exec(ctx, `DELETE FROM dealers WHERE id IN (SELECT id FROM dealers
		WHERE address = $1 OR expires_at < clock_timestamp() - interval '1 day' ORDER BY id FOR UPDATE)`, s.address)
	if err == nil {
		_, _, err = s.Heartbeat(ctx)
	}
	return err
}

// Heartbeat implements store.Tables.
func (s *Store) Heartbeat(ctx context.Context) (others []string, lapsed bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, store.LeaseTime)
	defer cancel()
	// The last part of the statement sees the lease as it was before the first part renewed it.
	err = s.leases.QueryRow(ctx, `WITH renewed AS (
			INSERT INTO dealers (id, address, expires_at) VALUES ($3, $1, clock_timestamp() + $2::interval)
			ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at)
		SELECT array(SELECT DISTINCT address FROM (`+liveOthers+`) AS others ORDER BY address),
			NOT EXISTS (SELECT FROM dealers WHERE id = $3 AND expires_at > clock_timestamp())`,
		s.address, store.LeaseTime, s.holder).Scan(&others, &lapsed)
	return others, lapsed, err
}

// Orphans implements store.Tables.
func (s *Store) Orphans(ctx context.Context, limit int) ([]int64, error) {
	// It steps through the index from one holder to the next, and so never reads the tables of the living.
	return database.List(database.On(ctx, s.readers), database.Column[int64], `WITH RECURSIVE holders (id) AS (
			SELECT min(holder) FROM tables
			UNION ALL
			SELECT (SELECT min(holder) FROM tables WHERE holder > holders.id) FROM holders WHERE id IS NOT NULL)
		SELECT id FROM tables WHERE holder = ANY (array(
			SELECT id FROM holders WHERE id <> $3 EXCEPT SELECT id FROM (`+liveOthers+`) AS others)) LIMIT $4`,
		s.address, store.LeaseTime, s.holder, limit)
}

// Take implements store.Tables.
func (s *Store) Take(ctx context.Context, id int64) (store.Table, error) {
	return portable.Result(ctx, s.transact, func(tx portable.Tx) (store.Table, error) {
		// The lock comes first and by itself, so that the next statement sees the lease of whoever took the table last.
		if _, err := tx.Exec("SELECT FROM tables WHERE id = $1 FOR UPDATE", id); err != nil {
			return store.Table{}, err
		}
		var held store.HeldError
		err := tx.Row("SELECT address FROM ("+liveOthers+") AS others WHERE id = (SELECT holder FROM tables WHERE id = $3)",
			s.address, store.LeaseTime, id).Scan(&held.Address)
		if err == nil {
			return store.Table{}, &held
		} else if !errors.Is(err, pgx.ErrNoRows) {
			return store.Table{}, err
		}
		return portable.ScanTaken(tx.Row(
			"UPDATE tables SET holder = $1, epoch = epoch + 1 WHERE id = $2 RETURNING "+portable.TakenColumns, s.holder, id))
	})
}
