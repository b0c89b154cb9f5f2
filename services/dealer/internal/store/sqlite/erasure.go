package sqlite

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store/portable"
)

const selectRoundIDs = `WITH RECURSIVE chain (id, previous) AS (
		SELECT id, previous FROM round_rows WHERE id = ?
		UNION ALL
		SELECT r.id, r.previous FROM chain JOIN round_rows AS r ON r.id = chain.previous)
	SELECT id FROM chain ORDER BY id`

// Erase implements store.Identities.
func (s *Store) Erase(ctx context.Context, ids []string) error {
	if err := s.purgeJournal(ctx, ids); err != nil {
		return err
	}
	heads := map[string]int64{}
	err := s.EraseWith(ctx, ids, func(id string) ([]int64, error) {
		head, err := portable.Result(ctx, s.transact, func(portable.Tx) (int64, error) {
			head, err := s.journal.head(id)
			s.journal.endSittingsBefore(head + 1)
			return head, err
		})
		if err != nil || head == 0 {
			return nil, err
		}
		heads[id] = head
		return database.List(database.On(ctx, s.db.Readers), database.Column[int64], selectRoundIDs, head)
	})
	if err == nil && len(heads) > 0 {
		// The sittings go after their rounds, which would otherwise have no player. After a crash, only this scan can find them.
		byPlayer, _ := json.Marshal(heads) // Strings and numbers can always be encoded.
		err = s.dropSittings(ctx, `SELECT id FROM sittings WHERE player_id IN (SELECT key FROM json_each($1))
			AND id <= (SELECT value FROM json_each($1) WHERE key = player_id)`, string(byPlayer))
	}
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
