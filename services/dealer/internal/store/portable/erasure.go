package portable

import (
	"bytes"
	"context"
	"slices"
	"time"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// Delete implements store.Identities. An app's user id is freed, so that the user can start again.
func (s *Store) Delete(ctx context.Context, id string) error {
	return s.revoke(ctx, func(tx Tx) (string, error) {
		if err := setPlayer(tx, id, "seen_ms", time.Now().UnixMilli()); err != nil {
			return "", err
		}
		return id, deletePlayer(tx, id)
	})
}

func deletePlayer(tx Tx, id string) error {
	if err := setPlayer(tx, id, "user_id", []byte{}); err != nil {
		return err
	}
	return execAll(tx, id, dropDevices, dropLinkCode,
		"UPDATE players SET deleted = true, banned = true, name = '', token_hash = NULL, app_id = '' WHERE id = $1")
}

// Deleted implements store.Identities. It picks at random, so that those who cannot be erased yet hold up nobody else.
func (s *Store) Deleted(ctx context.Context, limit int) ([]store.Player, error) {
	return database.List(database.On(ctx, s.readers), scanPlayer, selectPlayer+"WHERE deleted ORDER BY random() LIMIT $1", limit)
}

// TablesOf implements store.Identities. It searches the entries as bytes, so that it finds those that cannot be decoded
// too. SQLite's journal need not be read, because a write that adds a seat always goes to the table's own row.
func (s *Store) TablesOf(ctx context.Context, ids []string) (map[int64][]string, error) {
	db, found := database.On(ctx, s.readers), map[int64][]string{}
	for _, id := range ids {
		solo, err := database.List(db, database.Column[int64], "SELECT id FROM tables WHERE key > $1 AND key < $2", []byte(id+"/"), []byte(id+"0"))
		if err != nil {
			return nil, err
		}
		for _, table := range solo {
			found[table] = []string{id}
		}
	}
	// The test of the creator lets the index of named tables serve.
	return found, database.Each(db, func(row database.Row) error {
		var table int64
		var entry []byte
		err := row.Scan(&table, &entry)
		if seated := Mentioned(entry, ids); len(seated) > 0 {
			found[table] = seated
		}
		return err
	}, `SELECT id, entry FROM tables WHERE name <> '' AND creator >= ''
		UNION ALL SELECT id, entry FROM tables WHERE key > $1 AND key < $2`, []byte("match/"), []byte("match0"))
}

// Mentioned returns those of the players' ids that occur in something encoded.
func Mentioned(encoded []byte, ids []string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !bytes.Contains(encoded, []byte(id)) })
}

// EraseWith is Erase, given the ids of a player's rounds from the oldest. The rounds go a few at a time, so that play
// goes on, and in that order, so that SQLite's chain from the newest still reaches all that a crash leaves.
func (s *Store) EraseWith(ctx context.Context, ids []string, roundsOf func(id string) ([]int64, error)) error {
	for _, id := range ids {
		if err := s.transact(ctx, func(tx Tx) error { return eraseInvite(tx, id) }); err != nil {
			return err
		}
		rounds, err := roundsOf(id)
		if err != nil {
			return err
		}
		for some := range slices.Chunk(rounds, pruneStep) {
			if err := s.transact(ctx, func(tx Tx) error { return eraseRounds(tx, some) }); err != nil {
				return err
			}
		}
		if err := s.transact(ctx, func(tx Tx) error { return eraseRecords(tx, id) }); err != nil {
			return err
		}
	}
	return nil
}

// eraseInvite removes the operator's label for a player, which is usually their name, from the invites and the log.
func eraseInvite(tx Tx, id string) error {
	const label = "(SELECT name FROM invites WHERE player_id = $1)"
	return execAll(tx, id, "UPDATE admin_actions SET detail = '' WHERE action IN ('invite', 'revoke-invite') AND detail IN "+label,
		"DELETE FROM invites WHERE player_id = $1 OR revoked AND name IN "+label)
}

func eraseRecords(tx Tx, id string) error {
	return execAll(tx, id, "DELETE FROM records WHERE player_id = $1", "DELETE FROM standings WHERE player_id = $1",
		"DELETE FROM open_rounds WHERE player_id = $1", "DELETE FROM transfers WHERE player_id = $1",
		"DELETE FROM league_results WHERE member_id IN (SELECT id FROM league_members WHERE player_id = $1)",
		"DELETE FROM league_members WHERE player_id = $1", "UPDATE leagues SET creator = '', creator_tag = '' WHERE creator = $1",
		"DELETE FROM grades WHERE player_id = $1", "DELETE FROM mistakes WHERE player_id = $1")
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

// Remove implements store.Identities.
func (s *Store) Remove(ctx context.Context, id string) error {
	return s.transact(ctx, func(tx Tx) error { return execAll(tx, id, "DELETE FROM players WHERE id = $1 AND deleted") })
}
