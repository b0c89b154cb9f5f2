package sqlite

import (
	"database/sql"
	"errors"
	"time"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/store/portable"
)

// The journal keeps this many records for each table that has its last entry there. By the time that a record is the
// oldest, a busy table has written a later one, and it is dropped at no cost.
const (
	recordsPerTable = 6
	spareRecords    = 64
)

// journal makes a commit cost one appended row, however many tables wrote. Updating each table's own row would cost a
// statement and most of a page for each.
//
// A table's state is its row, or else its record with the highest version in the journal. The same goes for a player's
// head. Records are folded into those rows as they grow old, so the journal's length follows the number of busy tables.
//
// The fields only repeat what the file says. They are thrown away whenever that is in doubt.
type journal struct {
	tx          *database.Tx
	dataVersion int64

	tables     map[int64]*tableState // those whose last entry is in the journal
	heads      map[string]headState  // those that are in the journal
	rows       []*row                // oldest first; the last is the one being filled
	length     int                   // records in all its rows
	lastLength int                   // the same, before this transaction
	lastRound  int64

	oldestSitting int64 // that a new round may share

	// What the transaction under way has yet to write.
	records  []byte
	rounds   []any
	sittings []any
	mark     int64
}

type tableState struct {
	epoch, version int64
	seatsTaken     int
	sittings       []sitting
	row            *row // nil unless its last entry is in the journal
}

type headState struct {
	round int64
	row   *row
}

// row is what must be known of a row of the journal to drop it unread, once its tables have all written again.
type row struct {
	id      int64
	records int
	entries int      // that may still be their tables' last
	players []string // whose heads it has
}

func (j *journal) filling() *row { return j.rows[len(j.rows)-1] }

func (j *journal) counted() *row {
	j.length++
	j.filling().records++
	return j.filling()
}

// resume returns j if it still describes the file. Otherwise it folds the whole journal and starts afresh.
func resume(tx *database.Tx, j *journal) (*journal, error) {
	dataVersion, err := database.Column[int64](tx.QueryRow("PRAGMA data_version")) // changed by another handle's commit
	if err != nil {
		return nil, err
	}
	if j != nil && j.dataVersion == dataVersion {
		return j, nil
	}
	j = &journal{
		tx: tx, dataVersion: dataVersion, rows: []*row{{id: 1}},
		tables: map[int64]*tableState{}, heads: map[string]headState{},
	}
	err = tx.QueryRow("SELECT max(pruned_round, coalesce((SELECT max(id) FROM rounds), 0)) FROM meta").Scan(&j.lastRound)
	if err != nil {
		return nil, err
	}
	return j, foldAll(tx)
}

// foldTable brings a table's row up to its last entry.
func (j *journal) foldTable(id int64) error {
	t, ok := j.tables[id]
	if !ok {
		return nil
	}
	records := j.records
	if t.row != j.filling() {
		if err := j.tx.QueryRow(selectRecords, t.row.id).Scan(&records); err != nil {
			return err
		}
	}
	return eachRecord(records, func(r record) error {
		if r.table != id {
			return nil
		}
		return j.foldIfLast(r)
	})
}

func (j *journal) take(id, holder int64) (store.Table, error) {
	if err := j.foldTable(id); err != nil {
		return store.Table{}, err
	}
	return portable.ScanTaken(j.tx.QueryRow(
		"UPDATE tables SET holder = ?, epoch = epoch + 1 WHERE id = ? RETURNING "+portable.TakenColumns, holder, id))
}

func (j *journal) write(w *portable.Write) error {
	t, err := j.table(w.Table)
	if err != nil {
		return err
	}
	if t.epoch != w.Epoch || t.version != w.Version {
		return store.ErrFenced
	}
	t.version++
	switch {
	case w.Then == store.Remove:
		delete(j.tables, w.Table)
		_, err = j.tx.Exec("DELETE FROM tables WHERE id = ?", w.Table)
	case w.Then == store.Release:
		delete(j.tables, w.Table)
		_, err = j.tx.Exec("UPDATE tables SET version = ?, seats_taken = ?, entry = ?, holder = NULL WHERE id = ?",
			t.version, w.SeatsTaken, w.Entry, w.Table)
	case w.SeatsTaken != t.seatsTaken: // readers see only the row
		delete(j.tables, w.Table)
		_, err = j.tx.Exec("UPDATE tables SET version = ?, seats_taken = ?, entry = ? WHERE id = ?",
			t.version, w.SeatsTaken, w.Entry, w.Table)
	default:
		if t.row != nil {
			t.row.entries--
		}
		t.row, j.tables[w.Table] = j.counted(), t
		t.row.entries++
		j.records = appendRecord(j.records, w.Table, t.version, w.Entry)
	}
	if err != nil {
		return err
	}
	j.mark = max(j.mark, w.LedgerSequence)
	return j.publish(t, w)
}

func (j *journal) table(id int64) (*tableState, error) {
	if t, ok := j.tables[id]; ok {
		return t, nil
	}
	t := &tableState{}
	err := j.tx.QueryRow("SELECT epoch, version, seats_taken FROM tables WHERE id = ?", id).Scan(&t.epoch, &t.version, &t.seatsTaken)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, store.ErrFenced
	}
	return t, err
}

// head returns the id of a player's last round, or 0.
func (j *journal) head(playerID string) (int64, error) {
	if head, ok := j.heads[playerID]; ok {
		return head.round, nil
	}
	return database.Column[int64](j.tx.QueryRow("SELECT coalesce((SELECT round_id FROM heads WHERE player_id = ?), 0)", playerID))
}

func (j *journal) publish(t *tableState, w *portable.Write) error {
	for _, round := range w.History.GetRounds() {
		previous, err := j.head(round.PlayerId)
		if err != nil {
			return err
		}
		j.lastRound++
		row := j.counted()
		j.heads[round.PlayerId], row.players = headState{j.lastRound, row}, append(row.players, round.PlayerId)
		j.records = appendRecord(j.records, 0, j.lastRound, round.PlayerId)
		shared := j.sittingOf(t, w.RulesID, round)
		j.rounds = append(j.rounds, j.lastRound, previous, round.FinishedMs-shared.firstMs, blob(round.Rest), j.lastRound-shared.id)
	}
	for _, shoe := range w.Shoes {
		_, err := j.tx.Exec("INSERT OR IGNORE INTO shoes (id, retired_ms, shoe) VALUES (?, ?, ?)", shoe.ID, time.Now().UnixMilli(), shoe.Encoded)
		if err != nil {
			return err
		}
	}
	for _, playerID := range w.History.GetRefills() {
		if _, err := j.tx.Exec("UPDATE players SET refills = refills + 1 WHERE id = ?", playerID); err != nil {
			return err
		}
	}
	return nil
}

// finish writes what the transaction has gathered.
func (j *journal) finish() error {
	if err := errors.Join(insertSittings.Exec(j.tx, j.sittings), insertRounds.Exec(j.tx, j.rounds)); err != nil {
		return err
	}
	if err := portable.RaiseMark(soleTx{j.tx}, j.mark); err != nil {
		return err
	}
	if len(j.records) > 0 {
		// Trimming first lets the new row reuse the pages of the old.
		if err := j.trim(); err != nil {
			return err
		}
		if _, err := j.tx.Exec("INSERT INTO journal (id, records) VALUES (?, ?)", j.filling().id, j.records); err != nil {
			return err
		}
		j.rows = append(j.rows, &row{id: j.filling().id + 1})
	}
	clear(j.rounds)
	j.records, j.rounds, j.sittings, j.mark = j.records[:0], j.rounds[:0], nil, 0
	return nil
}

// OR FAIL spares SQLite the means to undo one statement of many rows: any failure undoes the whole transaction.
var insertRounds = database.NewBulk(`INSERT OR FAIL INTO round_rows (player_id, rules_id, id, previous, finished_ms, round, since_sitting)
	SELECT '', 0, * FROM (VALUES `, 5, ")")
