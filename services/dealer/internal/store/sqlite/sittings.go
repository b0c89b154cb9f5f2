package sqlite

import (
	"bytes"
	"context"
	"slices"
	"time"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store/portable"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

const (
	// No round's id is further than this from its sitting's, which bounds the search for sittings that are in use.
	// Stored rounds rely on it, so it can only grow.
	sittingSpan = 1 << 18
	// A table remembers a sitting for each seat, or about that.
	sittingsPerTable = 8
	sittingsPerStep  = 500
)

// A sitting is a row that a table's next rounds may share.
type sitting struct {
	id, rulesID, firstMs int64
	playerID             string
	encoded              []byte
}

// sittingOf returns the sitting of the round that is being published, which it stores if need be.
func (j *journal) sittingOf(t *tableState, rulesID int64, round *stored.PlayerRound) sitting {
	for _, s := range slices.Backward(t.sittings) {
		if s.playerID == round.PlayerId && s.rulesID == rulesID && bytes.Equal(s.encoded, round.Sitting) &&
			s.id >= j.oldestSitting && j.lastRound-s.id < sittingSpan {
			return s
		}
	}
	fresh := sitting{j.lastRound, rulesID, round.FinishedMs, round.PlayerId, round.Sitting}
	t.sittings = slices.DeleteFunc(t.sittings, func(s sitting) bool { return s.playerID == fresh.playerID })
	t.sittings = append(t.sittings[max(0, len(t.sittings)+1-sittingsPerTable):], fresh)
	j.sittings = append(j.sittings, fresh.id, fresh.playerID, rulesID, fresh.firstMs, blob(fresh.encoded))
	return fresh
}

// blob is for a column that takes no NULL.
func blob(value []byte) []byte {
	if value == nil {
		return []byte{}
	}
	return value
}

// Prune implements store.History.
func (s *Store) Prune(ctx context.Context, before time.Time) error {
	if err := s.Store.Prune(ctx, before); err != nil {
		return err
	}
	oldest, err := portable.Result(ctx, s.transact, func(tx portable.Tx) (int64, error) {
		oldest, err := database.Column[int64](tx.Row("SELECT coalesce(min(id), ?) FROM round_rows", s.journal.lastRound+1))
		s.journal.endSittingsBefore(oldest)
		return oldest, err
	})
	if err != nil {
		return err
	}
	return s.dropSittings(ctx, `SELECT id FROM sittings WHERE id < $1
		AND id NOT IN (SELECT id - since_sitting FROM round_rows WHERE id < $1 + $2 AND since_sitting IS NOT NULL)`, oldest, sittingSpan)
}

// endSittingsBefore keeps later rounds from sharing the sittings below an id, so that those can be dropped.
func (j *journal) endSittingsBefore(id int64) { j.oldestSitting = max(j.oldestSitting, id) }

// dropSittings deletes those that a query finds, which must have ended and have no rounds.
func (s *Store) dropSittings(ctx context.Context, query string, args ...any) error {
	ids, err := database.List(database.On(ctx, s.db.Readers), database.Column[any], query, args...)
	for some := range slices.Chunk(ids, sittingsPerStep) {
		if err := s.transact(ctx, func(portable.Tx) error { return deleteSittings.Exec(s.journal.tx, some) }); err != nil {
			return err
		}
	}
	return err
}

var (
	insertSittings = database.NewBulk("INSERT OR FAIL INTO sittings VALUES ", 5, "")
	deleteSittings = database.NewBulk("DELETE FROM sittings WHERE id IN (VALUES ", 1, ")")
)
