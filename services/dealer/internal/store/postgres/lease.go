package postgres

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/store/portable"
)

// liveOthers selects the other dealers that are alive, given this one's address as $1, store.LeaseTime as $2, and
// lease.inDoubt as $3. PostgreSQL's start time gives the same grace for a dealer that has only just started.
// A dealer at this one's address is never among them, since relaying to it would be relaying to itself.
const liveOthers = `SELECT id, address FROM dealers WHERE address <> $1
	AND ($3 OR greatest(expires_at, pg_postmaster_start_time() + $2::interval) > clock_timestamp())`

// A longer time between two renewals is an outage.
const longestGap = store.LeaseTime / 2

// lease is what a dealer knows of its own lease without asking.
type lease struct {
	mu         sync.Mutex
	renewedAt  time.Time // when the last heartbeat that was answered was sent
	returnedAt time.Time // when the last outage ended
}

// inDoubt holds during an outage, and for a lease's time after it. Whatever kept this dealer from the database may have
// kept the others too, so they all count as alive: otherwise the first to return would take every table.
func (l *lease) inDoubt() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return time.Since(l.renewedAt) > longestGap || time.Since(l.returnedAt) < store.LeaseTime
}

// note records a heartbeat, and reports whether the lease may have run out. The database cannot be asked while it is
// away, and its one answer that says so may be lost.
func (l *lease) note(sent time.Time, answered bool) (lapsed bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	var gap time.Duration
	if !l.renewedAt.IsZero() {
		gap = time.Since(l.renewedAt)
	}
	if answered {
		if l.renewedAt = sent; gap > longestGap {
			l.returnedAt = time.Now()
		}
	}
	return gap > store.LeaseTime
}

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
	sent := time.Now()
	// The last part of the statement sees the lease as it was before the first part renewed it.
	err = s.leases.QueryRow(ctx, `WITH renewed AS (
			INSERT INTO dealers (id, address, expires_at) VALUES ($4, $1, clock_timestamp() + $2::interval)
			ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at)
		SELECT array(SELECT DISTINCT address FROM (`+liveOthers+`) AS others ORDER BY address),
			NOT EXISTS (SELECT FROM dealers WHERE id = $4 AND expires_at > clock_timestamp())`,
		s.address, store.LeaseTime, s.lease.inDoubt(), s.holder).Scan(&others, &lapsed)
	return others, s.lease.note(sent, err == nil) || lapsed, err
}

// Orphans implements store.Tables.
func (s *Store) Orphans(ctx context.Context, limit int) ([]int64, error) {
	// It steps through the index from one holder to the next, and so never reads the tables of the living.
	return database.List(database.On(ctx, s.readers), database.Column[int64], `WITH RECURSIVE holders (id) AS (
			SELECT min(holder) FROM tables
			UNION ALL
			SELECT (SELECT min(holder) FROM tables WHERE holder > holders.id) FROM holders WHERE id IS NOT NULL)
		SELECT id FROM tables WHERE holder = ANY (array(
			SELECT id FROM holders WHERE id <> $4 EXCEPT SELECT id FROM (`+liveOthers+`) AS others)) LIMIT $5`,
		s.address, store.LeaseTime, s.lease.inDoubt(), s.holder, limit)
}

// Take implements store.Tables.
func (s *Store) Take(ctx context.Context, id int64) (store.Table, error) {
	return portable.Result(ctx, s.transact, func(tx portable.Tx) (store.Table, error) {
		// The lock comes first and by itself, so that the next statement sees the lease of whoever took the table last.
		if _, err := tx.Exec("SELECT FROM tables WHERE id = $1 FOR UPDATE", id); err != nil {
			return store.Table{}, err
		}
		var held store.HeldError
		err := tx.Row("SELECT address FROM ("+liveOthers+") AS others WHERE id = (SELECT holder FROM tables WHERE id = $4)",
			s.address, store.LeaseTime, s.lease.inDoubt(), id).Scan(&held.Address)
		if err == nil {
			return store.Table{}, &held
		} else if !errors.Is(err, pgx.ErrNoRows) {
			return store.Table{}, err
		}
		return portable.ScanTaken(tx.Row(
			"UPDATE tables SET holder = $1, epoch = epoch + 1 WHERE id = $2 RETURNING "+portable.TakenColumns, s.holder, id))
	})
}
