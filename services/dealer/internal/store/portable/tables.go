package portable

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/bounded"
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

const (
	tableColumns = "id, key, name, creator, settings, seats_taken, stopped"
	selectTable  = "SELECT " + tableColumns + " FROM tables "

	// TakenColumns are what ScanTaken reads.
	TakenColumns = tableColumns + ", epoch, version, entry"
)

// A listed table keeps the parts of its rules up to this size. They are two levels down: Settings, Rules, a game's rules.
const listedPartBytes, levelsToParts = 1 << 10, 2

// ScanTaken reads a table with its entry.
func ScanTaken(row database.Row) (t store.Table, err error) {
	err = scanTableInto(row, &t, math.MaxInt, &t.Epoch, &t.Version, &t.Entry)
	return t, err
}

func scanTable(row database.Row) (t store.Table, err error) {
	err = scanTableInto(row, &t, math.MaxInt)
	return t, err
}

func scanSummary(row database.Row) (t store.Table, err error) {
	err = scanTableInto(row, &t, listedPartBytes)
	return t, err
}

func scanTableInto(row database.Row, t *store.Table, maxPartBytes int, more ...any) error {
	var key, settings []byte
	if err := row.Scan(append([]any{&t.ID, &key, &t.Name, &t.Creator, &settings, &t.SeatsTaken, &t.Stopped}, more...)...); err != nil {
		return notFound(err)
	}
	t.Key, t.Settings = string(key), &dealerv1.Settings{}
	settings = bounded.Abridge(t.Settings.ProtoReflect().Descriptor(), settings, maxPartBytes, levelsToParts)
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
		if full := checkRoom(tx, t, len(settings)); errors.Is(full, store.ErrTooManyTables) || errors.Is(full, store.ErrTablesTooLarge) {
			table, err := scanTable(tx.Row(selectTable+"WHERE key = $1", []byte(t.Key)))
			if errors.Is(err, store.ErrNotFound) {
				err = full
			}
			return table, err
		} else if full != nil {
			return store.Table{}, full
		}
		// The update changes nothing. It makes the statement return a table that exists already.
		return scanTable(tx.Row(`INSERT INTO tables (key, name, creator, listed, settings, app_id) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (key) DO UPDATE SET seats_taken = tables.seats_taken RETURNING `+tableColumns,
			[]byte(t.Key), t.Name, t.Creator, t.Name != "" && !t.Settings.GetUnlisted(), settings, appOf(t)))
	})
}

func appOf(t store.NewTable) string {
	if t.Name == "" {
		return ""
	}
	return store.ParseName(t.Key).AppID
}

// checkRoom refuses a table that would take its creator, or a solo table's player, past either of their limits.
func checkRoom(tx Tx, t store.NewTable, settingsBytes int) error {
	if t.Limit == math.MaxInt {
		return nil
	}
	theirs, args := " FROM tables WHERE creator = $1 AND name <> ''", []any{t.Creator}
	if t.Name == "" { // Counting without a lock may let a few too many in, but it spares each join the wait.
		owner, _, _ := strings.Cut(t.Key, "/")
		theirs, args = " FROM tables WHERE key > $1 AND key < $2", []any{[]byte(owner + "/"), []byte(owner + "0")}
	} else if err := tx.Lock("tables of " + t.Creator); err != nil {
		return err
	}
	count, err := database.Column[int](tx.Row("SELECT count(*)"+theirs, args...))
	if err == nil && count >= t.Limit {
		return store.ErrTooManyTables
	}
	if err != nil || t.LimitBytes == 0 {
		return err
	}
	used, err := database.Column[int](tx.Row("SELECT coalesce(sum(length(settings)), 0)"+theirs, args...))
	if err == nil && used+settingsBytes > t.LimitBytes {
		return store.ErrTablesTooLarge
	}
	return err
}

// FindTable implements store.Tables.
func (s *Store) FindTable(ctx context.Context, key string) (store.Table, error) {
	return scanTable(s.readers.QueryRowContext(ctx, selectTable+"WHERE key = $1", []byte(key)))
}

// ListTables implements store.Tables.
func (s *Store) ListTables(ctx context.Context, after store.Name, limit int) ([]store.Table, error) {
	return database.List(database.On(ctx, s.readers), scanSummary,
		selectTable+"WHERE listed AND app_id = $1 AND name > $2 ORDER BY name LIMIT $3", after.AppID, searchable(after.Name), limit)
}

// ListAllTables implements store.Tables.
func (s *Store) ListAllTables(ctx context.Context, after store.Name, limit int) ([]store.Table, error) {
	return database.List(database.On(ctx, s.readers), scanSummary,
		selectTable+"WHERE listed AND (app_id, name) > ($1, $2) ORDER BY app_id, name LIMIT $3", searchable(after.AppID), searchable(after.Name), limit)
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
	return database.List(database.On(ctx, s.readers), scanSummary, selectTable+"WHERE stopped <> '' ORDER BY id LIMIT $1", limit)
}
