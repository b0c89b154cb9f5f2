package postgres

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/store/portable"
)

// Write implements store.Tables.
func (s *Store) Write(ctx context.Context, write store.Write) error {
	w, err := s.Encode(ctx, write)
	if err != nil {
		return err
	}
	refusals, err := s.writes.Do(ctx, w)
	if err != nil {
		return err
	}
	return refusals[0]
}

func (s *Store) commit(ctx context.Context, writes []*portable.Write) ([]error, error) {
	refusals := slices.Repeat([]error{store.ErrFenced}, len(writes))
	return refusals, s.begin(ctx, func(tx sharedTx) error {
		passed, err := replaceEntries(tx, writes)
		if err != nil {
			return err
		}
		var h history
		for _, i := range passed {
			refusals[i] = nil
			h.add(writes[i])
		}
		return h.publish(tx)
	})
}

// The lateral lock makes each write one lookup by id, in the order given, whatever the planner believes about sizes.
// A row that another dealer changed meanwhile is checked again once the lock is had.
const updateTables = `WITH passed AS MATERIALIZED (
		SELECT w.* FROM unnest($1::int[], $2::bigint[], $3::bigint[], $4::bigint[], $5::int[], $6::bytea[], $7::bool[])
			AS w (position, id, epoch, version, seats_taken, entry, hold),
		LATERAL (SELECT FROM tables WHERE id = w.id AND epoch = w.epoch AND version = w.version FOR NO KEY UPDATE) AS locked
	), updated AS (
		UPDATE tables SET version = w.version + 1, seats_taken = w.seats_taken, entry = w.entry,
			holder = CASE WHEN w.hold THEN holder END
		FROM passed AS w WHERE tables.id = w.id RETURNING w.position)
	SELECT array(SELECT position FROM updated ORDER BY position)`

// replaceEntries returns the positions of the writes that passed the fence. Of two for one version, one passes.
func replaceEntries(tx sharedTx, writes []*portable.Write) ([]int32, error) {
	n := len(writes)
	positions := make([]int32, n)
	for i := range positions {
		positions[i] = int32(i)
	}
	slices.SortFunc(positions, func(a, b int32) int { return cmp.Compare(writes[a].Table, writes[b].Table) })
	ids, epochs, versions := make([]int64, n), make([]int64, n), make([]int64, n)
	seats, entries, holds := make([]int32, n), make([][]byte, n), make([]bool, n)
	for i, position := range positions {
		w := writes[position]
		ids[i], epochs[i], versions[i] = w.Table, w.Epoch, w.Version
		seats[i], entries[i], holds[i] = int32(w.SeatsTaken), w.Entry, w.Then == store.Hold
	}
	return database.Column[[]int32](tx.Row(updateTables, positions, ids, epochs, versions, seats, entries, holds))
}

// history is, by column, all else that follows from the writes that passed.
type history struct {
	removed []int64

	players            []string
	rulesIDs, finished []int64
	rounds             [][]byte

	shoeIDs, shoes [][]byte
	refills        []string
	mark           int64
}

func (h *history) add(w *portable.Write) {
	if w.Then == store.Remove {
		h.removed = append(h.removed, w.Table)
	}
	for _, round := range w.History.GetRounds() {
		h.players, h.rulesIDs = append(h.players, round.PlayerId), append(h.rulesIDs, w.RulesID)
		h.finished, h.rounds = append(h.finished, round.FinishedMs), append(h.rounds, slices.Concat(round.Sitting, round.Rest))
	}
	for _, shoe := range w.Shoes {
		h.shoeIDs, h.shoes = append(h.shoeIDs, shoe.ID), append(h.shoes, shoe.Encoded)
	}
	h.refills = append(h.refills, w.History.GetRefills()...)
	h.mark = max(h.mark, w.LedgerSequence)
}

func (h *history) publish(tx sharedTx) error {
	if len(h.removed) > 0 {
		if _, err := tx.Exec("DELETE FROM tables WHERE id = ANY ($1)", h.removed); err != nil {
			return err
		}
	}
	if len(h.rounds)+len(h.shoes) > 0 {
		_, err := tx.Exec(`WITH retired AS (
				INSERT INTO shoes (id, shoe, retired_ms) SELECT *, $7::bigint FROM unnest($5::bytea[], $6::bytea[]) ON CONFLICT DO NOTHING)
			INSERT INTO rounds (player_id, rules_id, finished_ms, round)
			SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bytea[])`,
			h.players, h.rulesIDs, h.finished, h.rounds, h.shoeIDs, h.shoes, time.Now().UnixMilli())
		if err != nil {
			return err
		}
	}
	slices.Sort(h.refills)
	for _, playerID := range h.refills {
		if _, err := tx.Exec("UPDATE players SET refills = refills + 1 WHERE id = $1", playerID); err != nil {
			return err
		}
	}
	return portable.RaiseMark(tx, h.mark)
}
