package portable

import (
	"context"
	"errors"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

const (
	playerColumns = "id, name, token_hash, app_id, user_id, funded, banned, muted, deleted, refills, kicked_ms"
	selectPlayer  = "SELECT " + playerColumns + ", seen_ms FROM players "
)

func scanPlayer(row database.Row) (p store.Player, err error) {
	var userID []byte
	err = row.Scan(&p.ID, &p.Name, &p.TokenHash, &p.AppID, &userID, &p.Funded, &p.Banned, &p.Muted, &p.Deleted, &p.Refills, &p.KickedMs, &p.SeenMs)
	p.UserID = string(userID)
	return p, notFound(err)
}

// AddPlayer implements store.Players.
func (s *Store) AddPlayer(ctx context.Context, p store.Player) (store.Player, error) {
	return Result(ctx, s.transact, func(tx Tx) (store.Player, error) { return addPlayer(tx, p) })
}

func addPlayer(tx Tx, p store.Player) (store.Player, error) {
	added, err := tx.Exec(`INSERT INTO players (id, name, token_hash, app_id, user_id, funded, banned, refills, seen_ms)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING`,
		p.ID, p.Name, p.TokenHash, p.AppID, []byte(p.UserID), p.Funded, p.Banned, p.Refills, p.SeenMs)
	switch {
	case err != nil || added == 1:
		return p, err
	case p.AppID != "":
		// The last term lets the partial index serve.
		return scanPlayer(tx.Row(selectPlayer+"WHERE app_id = $1 AND user_id = $2 AND app_id <> ''", p.AppID, []byte(p.UserID)))
	default:
		return scanPlayer(tx.Row(selectPlayer+"WHERE token_hash = $1", p.TokenHash))
	}
}

// Player implements store.Players.
func (s *Store) Player(ctx context.Context, id string) (store.Player, error) {
	return scanPlayer(s.readers.QueryRowContext(ctx, selectPlayer+"WHERE id = $1", searchable(id)))
}

// PlayerByToken implements store.Players.
func (s *Store) PlayerByToken(ctx context.Context, hash []byte) (store.Player, error) {
	player, err := scanPlayer(s.readers.QueryRowContext(ctx, selectPlayer+"WHERE token_hash = $1", hash))
	if !errors.Is(err, store.ErrNotFound) {
		return player, err
	}
	return scanPlayer(s.readers.QueryRowContext(ctx, "SELECT "+playerColumns+`, device_seen_ms FROM players
		JOIN (SELECT player_id, seen_ms AS device_seen_ms FROM devices WHERE token_hash = $1) AS device ON id = player_id`, hash))
}

// FindPlayers implements store.Players. Only an operator asks, so names have no index to slow registration.
func (s *Store) FindPlayers(ctx context.Context, query string, limit int) ([]store.Player, error) {
	return database.List(database.On(ctx, s.readers), scanPlayer, selectPlayer+
		"WHERE NOT deleted AND (id = $1 OR name = $1 AND NOT EXISTS (SELECT 1 FROM players WHERE id = $1)) ORDER BY id LIMIT $2",
		searchable(query), limit)
}

// SetFunded implements store.Players.
func (s *Store) SetFunded(ctx context.Context, id string, ledgerSequence int64) error {
	return s.transact(ctx, func(tx Tx) error {
		if err := setPlayer(tx, id, "funded", true); err != nil {
			return err
		}
		return RaiseMark(tx, ledgerSequence)
	})
}

// SetBanned implements store.Players.
func (s *Store) SetBanned(ctx context.Context, id string, banned bool) error {
	return s.revoke(ctx, func(tx Tx) (string, error) { return id, setPlayer(tx, id, "banned", banned) })
}

// SetToken implements store.Players.
func (s *Store) SetToken(ctx context.Context, id string, hash []byte) error {
	return s.revoke(ctx, func(tx Tx) (string, error) {
		if err := setPlayer(tx, id, "token_hash", hash); err != nil {
			return "", err
		}
		return id, execAll(tx, id, dropDevices, dropLinkCode)
	})
}

func setPlayer(tx Tx, id, column string, value any) error {
	return mustChange(tx.Exec("UPDATE players SET "+column+" = $1 WHERE id = $2 AND NOT deleted", value, searchable(id)))
}

func mustChange(changed int64, err error) error {
	if err == nil && changed == 0 {
		return store.ErrNotFound
	}
	return err
}

// PutApp implements store.Players.
func (s *Store) PutApp(ctx context.Context, app store.App) error {
	return s.revoke(ctx, func(tx Tx) (string, error) {
		return database.Column[string](tx.Row(`INSERT INTO apps (id, name, token_hash) VALUES ($1, $2, $3)
			ON CONFLICT (name) DO UPDATE SET token_hash = excluded.token_hash RETURNING id`, app.ID, app.Name, app.TokenHash))
	})
}

// AppByToken implements store.Players.
func (s *Store) AppByToken(ctx context.Context, hash []byte) (app store.App, err error) {
	err = s.readers.QueryRowContext(ctx, "SELECT id, name, token_hash FROM apps WHERE token_hash = $1", hash).
		Scan(&app.ID, &app.Name, &app.TokenHash)
	return app, notFound(err)
}

// revoke makes a change, and lists whoever it touched. The lock keeps the list's numbers in commit order.
func (s *Store) revoke(ctx context.Context, change func(Tx) (id string, err error)) error {
	return s.transact(ctx, func(tx Tx) error {
		if err := tx.Lock("revocations"); err != nil {
			return err
		}
		id, err := change(tx)
		if err == nil {
			_, err = tx.Exec("INSERT INTO revocations (subject) VALUES ($1)", id)
		}
		return err
	})
}

// Revoked implements store.Players.
func (s *Store) Revoked(ctx context.Context, cursor int64) (ids []string, next int64, err error) {
	if cursor < 0 {
		next, err = database.Column[int64](s.readers.QueryRowContext(ctx, "SELECT coalesce(max(id), 0) FROM revocations"))
		return nil, next, err
	}
	next = cursor
	ids, err = database.List(database.On(ctx, s.readers), func(row database.Row) (id string, err error) {
		err = row.Scan(&next, &id)
		return id, err
	}, "SELECT id, subject FROM revocations WHERE id > $1 ORDER BY id", cursor)
	if err != nil {
		return nil, cursor, err
	}
	return ids, next, nil
}
