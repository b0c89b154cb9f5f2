package portable

import (
	"context"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// SetName implements store.Identities.
func (s *Store) SetName(ctx context.Context, id, name string) error {
	return s.transact(ctx, func(tx Tx) error { return setPlayer(tx, id, "name", name) })
}

// SetSeen implements store.Identities.
func (s *Store) SetSeen(ctx context.Context, id string, tokenHash []byte, atMs int64) error {
	return s.transact(ctx, func(tx Tx) error {
		if err := setPlayer(tx, id, "seen_ms", atMs); err != nil {
			return err
		}
		_, err := tx.Exec("UPDATE devices SET seen_ms = $1 WHERE token_hash = $2", atMs, tokenHash)
		return err
	})
}

const selectOwnToken = "SELECT token_hash, id, '', 0, seen_ms FROM players WHERE id = $1 AND token_hash IS NOT NULL"

// Devices implements store.Identities.
func (s *Store) Devices(ctx context.Context, id string) ([]store.Device, error) {
	return database.List(database.On(ctx, s.readers), func(row database.Row) (d store.Device, err error) {
		err = row.Scan(&d.TokenHash, new(string), &d.Name, &d.LinkedMs, &d.SeenMs)
		return d, err
	}, "SELECT token_hash, player_id, name, linked_ms, seen_ms FROM devices WHERE player_id = $1 UNION ALL "+selectOwnToken+" ORDER BY 4", id)
}

// PutLinkCode implements store.Identities.
func (s *Store) PutLinkCode(ctx context.Context, id string, codeHash []byte, expiresMs int64) error {
	return s.transact(ctx, func(tx Tx) error {
		_, err := tx.Exec(`INSERT INTO link_codes (player_id, code_hash, expires_ms) VALUES ($1, $2, $3)
			ON CONFLICT (player_id) DO UPDATE SET code_hash = excluded.code_hash, expires_ms = excluded.expires_ms`, id, codeHash, expiresMs)
		return err
	})
}

// Link implements store.Identities. It goes through revoke for the lock, under which every change of tokens is made.
func (s *Store) Link(ctx context.Context, codeHash []byte, d store.Device, limit int) error {
	return s.revoke(ctx, func(tx Tx) (string, error) {
		id, err := database.Column[string](tx.Row(`SELECT id FROM link_codes JOIN players ON id = player_id
			WHERE code_hash = $1 AND expires_ms > $2 AND NOT banned`, codeHash, d.LinkedMs))
		if err != nil {
			return "", notFound(err)
		}
		if devices, err := countDevices(tx, id); err != nil {
			return "", err
		} else if devices >= limit {
			return "", store.ErrTooManyDevices
		}
		const insert = "INSERT INTO devices (token_hash, player_id, name, linked_ms, seen_ms) "
		// A token that was registered and linked at the same instant is a device already.
		err = execAll(tx, id, insert+selectOwnToken+" ON CONFLICT DO NOTHING", "UPDATE players SET token_hash = NULL WHERE id = $1", dropLinkCode)
		if err == nil {
			_, err = tx.Exec(insert+"VALUES ($1, $2, $3, $4, $4) ON CONFLICT DO NOTHING", d.TokenHash, id, d.Name, d.LinkedMs)
		}
		return id, err
	})
}

const (
	dropLinkCode = "DELETE FROM link_codes WHERE player_id = $1"
	dropDevices  = "DELETE FROM devices WHERE player_id = $1"
)

func countDevices(tx Tx, id string) (int, error) {
	return database.Column[int](tx.Row("SELECT count(*) FROM devices WHERE player_id = $1", id))
}

// execAll runs statements that each take a player's id.
func execAll(tx Tx, id string, statements ...string) error {
	for _, statement := range statements {
		if _, err := tx.Exec(statement, id); err != nil {
			return err
		}
	}
	return nil
}

// SignOut implements store.Identities.
func (s *Store) SignOut(ctx context.Context, id string, tokenHash []byte) error {
	return s.revoke(ctx, func(tx Tx) (string, error) {
		if devices, err := countDevices(tx, id); err != nil {
			return "", err
		} else if devices < 2 {
			return "", store.ErrLastDevice
		}
		if _, err := tx.Exec("DELETE FROM devices WHERE player_id = $1 AND token_hash = $2", id, tokenHash); err != nil {
			return "", err
		}
		return id, execAll(tx, id, dropLinkCode) // the device may have made it, to come back with
	})
}

// Delete implements store.Identities. An app's user id is freed, so that the user can start again.
func (s *Store) Delete(ctx context.Context, id string) error {
	return s.revoke(ctx, func(tx Tx) (string, error) { return id, deletePlayer(tx, id) })
}

func deletePlayer(tx Tx, id string) error {
	if err := setPlayer(tx, id, "user_id", []byte{}); err != nil {
		return err
	}
	return execAll(tx, id, dropDevices, dropLinkCode,
		"UPDATE players SET deleted = true, banned = true, name = '', token_hash = NULL, app_id = '' WHERE id = $1")
}

// Deleted implements store.Identities. It picks at random, so that those who wait for a match hold up nobody else.
func (s *Store) Deleted(ctx context.Context, limit int) ([]string, error) {
	return database.List(database.On(ctx, s.readers), database.Column[string], "SELECT id FROM players WHERE deleted ORDER BY random() LIMIT $1", limit)
}

// SoloTables implements store.Identities.
func (s *Store) SoloTables(ctx context.Context, id string) ([]int64, error) {
	return database.List(database.On(ctx, s.readers), database.Column[int64],
		"SELECT id FROM tables WHERE key > $1 AND key < $2", []byte(id+"/"), []byte(id+"0"))
}

// EraseRounds is the first part of Erase. In SQLite a reader scans all history once, since a chain that a crash left
// half deleted could not be followed again.
func (s *Store) EraseRounds(ctx context.Context, id string) error {
	for last := int64(0); ; {
		rounds, err := database.List(database.On(ctx, s.readers), database.Column[int64],
			"SELECT id FROM rounds WHERE player_id = $1 AND id > $2 ORDER BY id LIMIT $3", id, last, pruneStep)
		if err != nil || len(rounds) == 0 {
			return err
		}
		last = rounds[len(rounds)-1]
		if err := s.transact(ctx, func(tx Tx) error { return eraseRounds(tx, rounds) }); err != nil {
			return err
		}
	}
}

// ErasePlayer is the rest of Erase.
func ErasePlayer(tx Tx, id string) error {
	return execAll(tx, id, "DELETE FROM records WHERE player_id = $1", "DELETE FROM standings WHERE player_id = $1",
		"DELETE FROM grades WHERE player_id = $1", "DELETE FROM mistakes WHERE player_id = $1", "DELETE FROM players WHERE id = $1")
}

func eraseRounds(tx Tx, ids []int64) error {
	if err := tx.Lock("prune"); err != nil {
		return err
	}
	if _, err := tx.Exec("UPDATE meta SET pruned_round = $1 WHERE pruned_round < $1", ids[len(ids)-1]); err != nil {
		return err
	}
	rows := make([][]any, len(ids))
	for i, id := range ids {
		rows[i] = []any{id}
	}
	return tx.ExecEach("DELETE FROM rounds WHERE id = $1", rows)
}
