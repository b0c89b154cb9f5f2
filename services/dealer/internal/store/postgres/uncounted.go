package postgres

import (
	"context"
	"time"
)

const writerPoll = 2 * time.Millisecond

// A transaction takes this lock before it draws a round's id, and keeps it until its rounds can be seen.
const roundWriters = `SELECT array(SELECT virtualtransaction FROM pg_locks
	WHERE relation = 'rounds'::regclass AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
		AND mode = 'RowExclusiveLock' AND ($1::text[] IS NULL OR virtualtransaction = ANY ($1)))`

// Uncounted implements store.Records. Another dealer may have drawn a lower id than the highest in sight and not yet
// committed, so it waits for the transactions that are writing rounds just now. None of them waits for it.
func (s *Store) Uncounted(ctx context.Context) (after, through int64, err error) {
	if after, through, err = s.Store.Uncounted(ctx); err != nil || through <= after {
		return after, through, err
	}
	for writers := []string(nil); ; time.Sleep(writerPoll) {
		if err := s.pool.QueryRow(ctx, roundWriters, writers).Scan(&writers); err != nil || len(writers) == 0 {
			return after, through, err
		}
	}
}
