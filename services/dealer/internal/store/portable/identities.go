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

// CountRefill implements store.Identities.
func (s *Store) CountRefill(ctx context.Context, id string, day, limit int64) (bool, error) {
	changed, err := Result(ctx, s.transact, func(tx Tx) (int64, error) {
		return tx.Exec(`UPDATE players SET refills_on_day = CASE WHEN refill_day = $1 THEN refills_on_day + 1 ELSE 1 END, refill_day = $1
			WHERE id = $2 AND refill_day <= $1 AND CASE WHEN refill_day = $1 THEN refills_on_day ELSE 0 END < $3`, day, id, limit)
	})
	return changed > 0, err
}

// UncountRefill implements store.Identities.
func (s *Store) UncountRefill(ctx context.Context, id string, day int64) error {
	return s.transact(ctx, func(tx Tx) error {
		_, err := tx.Exec("UPDATE players SET refills_on_day = refills_on_day - 1 WHERE id = $1 AND refill_day = $2 AND refills_on_day > 0", id, day)
		return err
	})
}
