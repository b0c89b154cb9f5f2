package sqlite

import (
	"context"
	"database/sql"
	"errors"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store/portable"
)

const wholeChain = `WITH RECURSIVE chain (id, previous, since_sitting) AS (
		SELECT id, previous, since_sitting FROM round_rows WHERE id = ?
		UNION ALL
		SELECT r.id, r.previous, r.since_sitting FROM chain JOIN round_rows AS r ON r.id = chain.previous) `

// Erase implements store.Identities.
func (s *Store) Erase(ctx context.Context, ids []string) error {
	if err := s.purgeJournal(ctx, ids); err != nil {
		return err
	}
	err := s.EraseWith(ctx, ids, func(id string) ([]int64, error) {
		head, err := portable.Result(ctx, s.transact, func(portable.Tx) (int64, error) { return s.journal.head(id) })
		if err == nil { // The sittings go first, because only their rounds lead to them.
			err = s.dropSittings(ctx, wholeChain+"SELECT DISTINCT id - since_sitting FROM chain WHERE since_sitting IS NOT NULL", head)
		}
		if err != nil {
			return nil, err
		}
		return database.List(database.On(ctx, s.db.Readers), database.Column[int64], wholeChain+"SELECT id FROM chain ORDER BY id", head)
	})
	if err != nil {
		return err
	}
	return s.transact(ctx, func(tx portable.Tx) error {
		for _, id := range ids { // A round that came meanwhile keeps its head, for the next Erase to find it.
			if _, err := tx.Exec("DELETE FROM heads WHERE player_id = ? AND NOT EXISTS (SELECT 1 FROM rounds WHERE id = round_id)", id); err != nil {
				return err
			}
		}
		return nil
	})
}

// purgeJournal drops the outdated entries that mention the players, from the journal and from the tables' own rows.
// Folding the whole journal would do that too, but would stall a busy dealer.
func (s *Store) purgeJournal(ctx context.Context, ids []string) error {
	tables, err := s.TablesOf(ctx, ids)
	if err != nil {
		return err
	}
	var rows []int64
	err = database.Each(database.On(ctx, s.db.Readers), func(row database.Row) error {
		var id int64
		var records sql.RawBytes
		err := row.Scan(&id, &records)
		if len(portable.Mentioned(records, ids)) > 0 {
			rows = append(rows, id)
		}
		return err
	}, "SELECT id, records FROM journal")
	if err != nil || len(tables)+len(rows) == 0 {
		return err
	}
	return s.transact(ctx, func(portable.Tx) error {
		for id := range tables {
			if err := s.journal.foldTable(id); err != nil {
				return err
			}
		}
		for _, id := range rows {
			if err := s.journal.purge(id, ids); err != nil {
				return err
			}
		}
		return nil
	})
}

// purge takes the records that mention the players out of a row. Those that are still the latest are folded.
func (j *journal) purge(rowID int64, playerIDs []string) error {
	records, err := database.Column[[]byte](j.tx.QueryRow(selectRecords, rowID))
	if errors.Is(err, sql.ErrNoRows) { // It has been trimmed since it was read.
		return nil
	} else if err != nil {
		return err
	}
	kept := []byte{}
	err = eachRecord(records, func(r record) error {
		switch {
		case len(portable.Mentioned(r.data, playerIDs)) == 0:
			kept = appendRecord(kept, r.table, r.number, r.data)
			return nil
		case !r.isHead():
			return j.foldIfLast(r)
		case j.heads[string(r.data)].round == r.number:
			delete(j.heads, string(r.data))
			return fold(j.tx, r)
		default:
			return nil
		}
	})
	if err == nil {
		_, err = j.tx.Exec("UPDATE journal SET records = ? WHERE id = ?", kept, rowID)
	}
	return err
}
