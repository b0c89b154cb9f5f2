package sqlite

import (
	"context"
	"database/sql"

	"github.com/feltwire/feltwire/internal/platform/database"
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
