package portable

import (
	"context"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// Members implements store.Hosting. The dialects name their search for a part differently, and both have replace.
func (s *Store) Members(ctx context.Context, query, after string, limit int) ([]store.Player, error) {
	return database.List(database.On(ctx, s.readers), scanPlayer, selectPlayer+`WHERE id > $2 AND NOT deleted AND (id = $1 OR $1 = '' OR
			replace(lower(name), lower($1), '') <> lower(name) AND NOT EXISTS (SELECT 1 FROM players WHERE id = $1))
		ORDER BY id LIMIT $3`, searchable(query), searchable(after), limit)
}

// SetMuted implements store.Hosting.
func (s *Store) SetMuted(ctx context.Context, id string, muted bool) error {
	return s.transact(ctx, func(tx Tx) error { return setPlayer(tx, id, "muted", muted) })
}

// SetKicked implements store.Hosting.
func (s *Store) SetKicked(ctx context.Context, id string, atMs int64) error {
	return s.revoke(ctx, func(tx Tx) (string, error) { return id, setPlayer(tx, id, "kicked_ms", atMs) })
}

const (
	selectInvite = "SELECT secret_hash, name, issued_ms, player_id, revoked FROM invites "
	revokeInvite = "UPDATE invites SET revoked = true WHERE name = $1 AND player_id = '' AND NOT revoked"
)

func scanInvite(row database.Row) (i store.Invite, err error) {
	err = row.Scan(&i.SecretHash, &i.Name, &i.IssuedMs, &i.PlayerID, &i.Revoked)
	return i, notFound(err)
}

// PutInvites implements store.Hosting.
func (s *Store) PutInvites(ctx context.Context, invites ...store.Invite) error {
	return s.transact(ctx, func(tx Tx) error {
		err := tx.Lock("invites")
		for _, i := range invites {
			if err == nil {
				_, err = tx.Exec(revokeInvite, i.Name)
			}
			if err == nil {
				_, err = tx.Exec(`INSERT INTO invites (secret_hash, name, issued_ms, player_id, revoked)
					VALUES ($1, $2, $3, '', false) ON CONFLICT DO NOTHING`, i.SecretHash, i.Name, i.IssuedMs)
			}
		}
		return err
	})
}

// RevokeInvite implements store.Hosting.
func (s *Store) RevokeInvite(ctx context.Context, name string) error {
	return s.transact(ctx, func(tx Tx) error { return mustChange(tx.Exec(revokeInvite, name)) })
}

// Invite implements store.Hosting.
func (s *Store) Invite(ctx context.Context, secretHash []byte) (store.Invite, error) {
	return scanInvite(s.readers.QueryRowContext(ctx, selectInvite+"WHERE secret_hash = $1", secretHash))
}

// InviteOf implements store.Hosting.
func (s *Store) InviteOf(ctx context.Context, playerID string) (store.Invite, error) {
	return scanInvite(s.readers.QueryRowContext(ctx, selectInvite+"WHERE player_id = $1 OR name = '' AND NOT revoked ORDER BY player_id DESC LIMIT 1", playerID))
}

// Invites implements store.Hosting.
func (s *Store) Invites(ctx context.Context, limit int) ([]store.Invite, error) {
	return database.List(database.On(ctx, s.readers), scanInvite, selectInvite+"WHERE name <> '' ORDER BY issued_ms DESC, revoked LIMIT $1", limit)
}

// AddInvitedPlayer implements store.Hosting.
func (s *Store) AddInvitedPlayer(ctx context.Context, p store.Player, secretHash []byte) (store.Player, error) {
	return Result(ctx, s.transact, func(tx Tx) (store.Player, error) {
		err := mustChange(tx.Exec("UPDATE invites SET player_id = $1 WHERE secret_hash = $2 AND player_id = '' AND NOT revoked", p.ID, secretHash))
		if err != nil {
			return p, err
		}
		return addPlayer(tx, p)
	})
}

// AddAction implements store.Hosting.
func (s *Store) AddAction(ctx context.Context, a store.Action) error {
	return s.transact(ctx, func(tx Tx) error {
		_, err := tx.Exec("INSERT INTO admin_actions (at_ms, action, player_id, detail) VALUES ($1, $2, $3, $4)", a.AtMs, a.Action, a.PlayerID, a.Detail)
		return err
	})
}

// Actions implements store.Hosting.
func (s *Store) Actions(ctx context.Context, before int64, limit int) ([]store.Action, error) {
	return database.List(database.On(ctx, s.readers), func(row database.Row) (a store.Action, err error) {
		err = row.Scan(&a.ID, &a.AtMs, &a.Action, &a.PlayerID, &a.PlayerName, &a.Detail)
		return a, err
	}, `SELECT a.id, at_ms, action, player_id, coalesce(name, ''), detail FROM admin_actions AS a LEFT JOIN players ON players.id = player_id
		WHERE a.id < $1 ORDER BY a.id DESC LIMIT $2`, before, limit)
}
