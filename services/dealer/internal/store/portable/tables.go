package portable

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

const (
	tableColumns = "id, key, name, creator, settings, seats_taken, stopped"
	selectTable  = "SELECT " + tableColumns + " FROM tables "

	// TakenColumns are what ScanTaken reads.
	TakenColumns = tableColumns + ", epoch, version, entry"
)

// ScanTaken reads a table with its entry.
func ScanTaken(row database.Row) (t store.Table, err error) {
	err = scanTableInto(row, &t, &t.Epoch, &t.Version, &t.Entry)
	return t, err
}

func scanTable(row database.Row) (t store.Table, err error) {
	err = scanTableInto(row, &t)
	return t, err
}

func scanTableInto(row database.Row, t *store.Table, more ...any) error {
	var key, settings []byte
	if err := row.Scan(append([]any{&t.ID, &key, &t.Name, &t.Creator, &settings, &t.SeatsTaken, &t.Stopped}, more...)...); err != nil {
		return notFound(err)
	}
	t.Key, t.Settings = string(key), &dealerv1.Settings{}
	if err := proto.Unmarshal(settings, t.Settings); err != nil {
		return fmt.Errorf("%w: the settings of table %d: %w", database.ErrDamaged, t.ID, err)
	}
	return nil
}

// AddTable implements store.Tables.
func (s *Store) AddTable(ctx context.Context, t store.NewTable) (store.Table, error) {
	settings, err := proto.MarshalOptions{}.MarshalAppend([]byte{}, t.Settings) // never nil, which would be NULL
	if err != nil {
		return store.Table{}, err
	}
	return Result(ctx, s.transact, func(tx Tx) (store.Table, error) {
		room, err := hasRoom(tx, t)
		if err != nil {
			return store.Table{}, err
		}
		if !room {
			table, err := scanTable(tx.Row(selectTable+"WHERE key = $1", []byte(t.Key)))
			if errors.Is(err, store.ErrNotFound) {
				err = store.ErrTooManyTables
			}
			return table, err
		}
		// The update changes nothing. It makes the statement return a table that exists already.
		return scanTable(tx.Row(`INSERT INTO tables (key, name, creator, listed, settings) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (key) DO UPDATE SET seats_taken = tables.seats_taken RETURNING `+tableColumns,
			[]byte(t.Key), t.Name, t.Creator, t.Name != "" && !t.Settings.GetUnlisted(), settings))
	})
}

func hasRoom(tx Tx, t store.NewTable) (bool, error) {
	if t.Name == "" { // a count without a lock may let a few too many in, and spares each join the wait
		owner, _, _ := strings.Cut(t.Key, "/")
		kept, err := database.Column[int](tx.Row("SELECT count(*) FROM tables WHERE key > $1 AND key < $2", []byte(owner+"/"), []byte(owner+"0")))
		return kept < t.Limit, err
	}
	if err := tx.Lock("tables of " + t.Creator); err != nil {
		return false, err
	}
	made, err := database.Column[int](tx.Row("SELECT count(*) FROM tables WHERE creator = $1 AND name <> ''", t.Creator))
	return made < t.Limit, err
}

// FindTable implements store.Tables.
func (s *Store) FindTable(ctx context.Context, key string) (store.Table, error) {
	return scanTable(s.readers.QueryRowContext(ctx, selectTable+"WHERE key = $1", []byte(key)))
}

// ListTables implements store.Tables.
func (s *Store) ListTables(ctx context.Context, after string, limit int) ([]store.Table, error) {
	return database.List(database.On(ctx, s.readers), scanTable, selectTable+"WHERE listed AND name > $1 ORDER BY name LIMIT $2", searchable(after), limit)
}

// SetStopped implements store.Tables.
func (s *Store) SetStopped(ctx context.Context, id int64, cause string) error {
	return s.transact(ctx, func(tx Tx) error {
		_, err := tx.Exec("UPDATE tables SET stopped = $1 WHERE id = $2", searchable(cause), id)
		return err
	})
}

// StoppedTables implements store.Tables. Only an operator asks, so it has no index.
func (s *Store) StoppedTables(ctx context.Context, limit int) ([]store.Table, error) {
	return database.List(database.On(ctx, s.readers), scanTable, selectTable+"WHERE stopped <> '' ORDER BY id LIMIT $1", limit)
}
