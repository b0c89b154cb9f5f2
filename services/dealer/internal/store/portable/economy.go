package portable

import (
	"context"
	"strconv"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

const pendingTransfer = " WHERE player_id = $1 AND key = $2 AND operation_id = $3 AND NOT done"

// AddTransfer implements store.Economies.
func (s *Store) AddTransfer(ctx context.Context, t store.Transfer) (store.Transfer, error) {
	return Result(ctx, s.transact, func(tx Tx) (store.Transfer, error) {
		kept := store.Transfer{PlayerID: t.PlayerID, Key: t.Key}
		// The update changes nothing. It makes the statement return a transfer that exists already.
		err := tx.Row(`INSERT INTO transfers (player_id, key, operation_id, amount_cents, done)
			SELECT id, $2, $3, $4, false FROM players WHERE id = $1 AND NOT deleted
			ON CONFLICT (player_id, key) DO UPDATE SET done = transfers.done RETURNING operation_id, amount_cents, done`,
			t.PlayerID, t.Key, t.OperationID, t.AmountCents).Scan(&kept.OperationID, &kept.AmountCents, &kept.Done)
		return kept, notFound(err)
	})
}

// FinishTransfer implements store.Economies.
func (s *Store) FinishTransfer(ctx context.Context, t store.Transfer, ledgerSequence int64) (bool, error) {
	return Result(ctx, s.transact, func(tx Tx) (bool, error) {
		changed, err := tx.Exec("UPDATE transfers SET done = true"+pendingTransfer, t.PlayerID, t.Key, t.OperationID)
		if err != nil {
			return false, err
		}
		return changed > 0, RaiseMark(tx, ledgerSequence)
	})
}

// DropTransfer implements store.Economies.
func (s *Store) DropTransfer(ctx context.Context, t store.Transfer) error {
	return s.transact(ctx, func(tx Tx) error {
		_, err := tx.Exec("DELETE FROM transfers"+pendingTransfer, t.PlayerID, t.Key, t.OperationID)
		return err
	})
}

// AppPlayers implements store.Economies. The second term of its query lets the partial index serve.
func (s *Store) AppPlayers(ctx context.Context, appID string) ([]store.AppPlayer, error) {
	return database.List(database.On(ctx, s.readers), func(row database.Row) (p store.AppPlayer, err error) {
		var encoded []byte
		stats := &dealerv1.Stats{}
		err = row.Scan(&p.ID, &p.UserID, &p.Name, &encoded)
		if decode(encoded, stats) == nil { // One record that cannot be read must not hide all the app's players.
			p.WinningsCents = stats.NetCents
		}
		return p, err
	}, "SELECT id, user_id, name, stats FROM players LEFT JOIN records ON player_id = id WHERE app_id = $1 AND app_id <> '' AND NOT banned", appID)
}

// UserIDs implements store.Economies.
func (s *Store) UserIDs(ctx context.Context, playerIDs []string) (map[string]string, error) {
	found := map[string]string{}
	if len(playerIDs) == 0 {
		return found, nil
	}
	marks, args := make([]string, len(playerIDs)), make([]any, len(playerIDs))
	for i, id := range playerIDs {
		marks[i], args[i] = "$"+strconv.Itoa(i+1), id
	}
	return found, database.Each(database.On(ctx, s.readers), func(row database.Row) error {
		var id, userID string
		err := row.Scan(&id, &userID)
		found[id] = userID
		return err
	}, "SELECT id, user_id FROM players WHERE id IN ("+strings.Join(marks, ", ")+") AND length(user_id) > 0", args...)
}

// Ungrouped implements store.Economies.
func (s *Store) Ungrouped(ctx context.Context, appID string, limit int) ([]string, error) {
	return database.List(database.On(ctx, s.readers), database.Column[string],
		"SELECT id FROM players WHERE app_id = $1 AND app_id <> '' AND NOT grouped ORDER BY id LIMIT $2", appID, limit)
}

// SetGrouped implements store.Economies. The ids come in the order of Ungrouped, so two dealers cannot deadlock.
func (s *Store) SetGrouped(ctx context.Context, playerIDs []string) error {
	rows := make([][]any, len(playerIDs))
	for i, id := range playerIDs {
		rows[i] = []any{id}
	}
	return s.transact(ctx, func(tx Tx) error { return tx.ExecEach("UPDATE players SET grouped = true WHERE id = $1", rows) })
}
