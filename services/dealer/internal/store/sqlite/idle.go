package sqlite

import (
	"context"
	"database/sql"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store/portable"
)

// EachEntry implements store.Idlers.
func (s *Store) EachEntry(ctx context.Context, visit func([]byte) error) error {
	tx, err := s.db.Readers.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return err
	}
	defer tx.Rollback()
	snapshot := database.On(ctx, tx)
	last, err := lastRecords(snapshot)
	if err != nil {
		return err
	}
	return database.Each(snapshot, func(row database.Row) error {
		var folded record
		if err := row.Scan(&folded.table, &folded.number, &folded.data); err != nil {
			return err
		}
		if later := last[subject{table: folded.table}]; later.number > folded.number {
			folded = later
		}
		if folded.data == nil {
			return nil
		}
		return visit(folded.data)
	}, "SELECT id, version, entry FROM tables")
}

// Erase implements store.Identities. It spares the scan of all history if nothing is left from before the player's head,
// as is so for most of those who are pruned.
func (s *Store) Erase(ctx context.Context, id string) error {
	mayHaveRounds, err := portable.Result(ctx, s.transact, func(tx portable.Tx) (bool, error) {
		head, err := s.journal.head(id)
		if err != nil {
			return false, err
		}
		return database.Column[bool](tx.Row("SELECT EXISTS (SELECT 1 FROM rounds WHERE id <= ?)", head))
	})
	if err == nil && mayHaveRounds {
		err = s.EraseRounds(ctx, id)
	}
	if err != nil {
		return err
	}
	return s.transact(ctx, func(tx portable.Tx) error {
		if _, err := tx.Exec("DELETE FROM heads WHERE player_id = ?", id); err != nil {
			return err
		}
		return portable.ErasePlayer(tx, id)
	})
}
