package sqlite

import (
	"github.com/feltwire/feltwire/internal/platform/database"
)

const selectRecords = "SELECT records FROM journal WHERE id = ?"

// A commit stops trimming once it is this many records beyond those that it adds, so the journal shrinks without a stall.
const trimStep = 64

// trim folds and deletes the oldest rows while the journal is too long.
func (j *journal) trim() error {
	floor, first := j.lastLength-trimStep, j.rows[0].id
	for len(j.rows) > 1 && j.length > max(floor, recordsPerTable*len(j.tables)+spareRecords) {
		if err := j.foldRow(j.rows[0]); err != nil {
			return err
		}
		j.length -= j.rows[0].records
		j.rows = j.rows[1:]
	}
	j.lastLength = j.length
	if j.rows[0].id == first {
		return nil
	}
	_, err := j.tx.Exec("DELETE FROM journal WHERE id < ?", j.rows[0].id)
	return err
}

func (j *journal) foldRow(old *row) error {
	for _, playerID := range old.players {
		if head := j.heads[playerID]; head.row == old {
			delete(j.heads, playerID)
			if err := fold(j.tx, record{number: head.round, data: []byte(playerID)}); err != nil {
				return err
			}
		}
	}
	if old.entries == 0 {
		return nil
	}
	records, err := database.Column[[]byte](j.tx.QueryRow(selectRecords, old.id))
	if err != nil {
		return err
	}
	return eachRecord(records, j.foldIfLast)
}

// foldIfLast folds a table's record unless a later one has replaced it.
func (j *journal) foldIfLast(r record) error {
	if t, ok := j.tables[r.table]; !ok || t.version != r.number {
		return nil
	}
	delete(j.tables, r.table)
	return fold(j.tx, r)
}

// fold brings a row up to a record. A row that is further on stays as it is.
func fold(tx *database.Tx, r record) (err error) {
	if r.isHead() {
		_, err = tx.Exec(`INSERT INTO heads (player_id, round_id) VALUES (?, ?)
			ON CONFLICT DO UPDATE SET round_id = max(round_id, excluded.round_id)`, string(r.data), r.number)
	} else {
		_, err = tx.Exec("UPDATE tables SET version = ?, entry = ? WHERE id = ? AND version < ?", r.number, r.data, r.table, r.number)
	}
	return err
}

// foldAll empties the journal, going by the file alone.
func foldAll(tx *database.Tx) error {
	last, err := lastRecords(tx)
	if err != nil {
		return err
	}
	for _, r := range last {
		if err := fold(tx, r); err != nil {
			return err
		}
	}
	_, err = tx.Exec("DELETE FROM journal WHERE id > 0") // Without a condition, it would write even if there is no row.
	return err
}

type subject struct {
	table    int64
	playerID string
}

func lastRecords(tx database.Session) (map[subject]record, error) {
	last := map[subject]record{}
	return last, database.Each(tx, func(row database.Row) error {
		records, err := database.Column[[]byte](row)
		if err != nil {
			return err
		}
		return eachRecord(records, func(r record) error {
			key := subject{table: r.table}
			if r.isHead() {
				key.playerID = string(r.data)
			}
			last[key] = r
			return nil
		})
	}, "SELECT records FROM journal ORDER BY id")
}
