package portable

import (
	"context"
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

const selectMatch = "SELECT app_id, number, version, due_ms, encoded FROM matches "

func scanMatch(row database.Row) (store.Match, error) {
	m := store.Match{Match: &stored.Match{}}
	var encoded []byte
	if err := row.Scan(&m.AppID, &m.Number, &m.Version, &m.DueMs, &encoded); err != nil {
		return m, notFound(err)
	}
	if err := proto.Unmarshal(encoded, m.Match); err != nil {
		return m, fmt.Errorf("%w: a match: %w", database.ErrDamaged, err)
	}
	return m, nil
}

// AddMatch implements store.Matches.
func (s *Store) AddMatch(ctx context.Context, m store.Match, limits store.MatchLimits) (store.Match, error) {
	return Result(ctx, s.transact, func(tx Tx) (store.Match, error) {
		if err := tx.Lock("matches"); err != nil {
			return m, err
		}
		if old, err := scanMatch(tx.Row(selectMatch+"WHERE name = $1 AND due_ms > 0", m.FullName().Key())); !errors.Is(err, store.ErrNotFound) {
			return old, err
		}
		if err := checkFree(tx, "SELECT count(*) FROM leagues WHERE name = $1", m.FullName()); err != nil {
			return m, err
		}
		var all, own int
		if err := tx.Row("SELECT count(*), count(*) FILTER (WHERE creator = $1) FROM matches WHERE league_id = '' AND due_ms > 0 AND app_id = $2",
			m.Creator, m.AppID).Scan(&all, &own); err != nil {
			return m, err
		}
		if all >= limits.InAll || own >= limits.PerCreator {
			return m, store.ErrTooManyMatches
		}
		_, err := tx.Exec(`DELETE FROM matches WHERE league_id = '' AND due_ms = 0 AND app_id = $3 AND
			(name = $1 OR id NOT IN (SELECT id FROM matches WHERE league_id = '' AND due_ms = 0 AND app_id = $3 ORDER BY id DESC LIMIT $2))`,
			m.FullName().Key(), limits.Finished, m.AppID)
		if err == nil {
			err = insertMatch(tx, m)
		}
		return m, err
	})
}

func insertMatch(tx Tx, m store.Match) error {
	encoded, err := proto.Marshal(m.Match)
	if err == nil {
		_, err = tx.Exec(`INSERT INTO matches (name, id, creator, version, due_ms, encoded, app_id, league_id, number)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`, m.FullName().Key(), m.Id, m.Creator, m.Version, m.DueMs, encoded, m.AppID, m.LeagueId, m.Number)
	}
	return err
}

// Match implements store.Matches.
func (s *Store) Match(ctx context.Context, name store.Name) (store.Match, error) {
	m, err := scanMatch(s.readers.QueryRowContext(ctx, selectMatch+"WHERE name = $1", searchable(name.Key())))
	if err != nil {
		return m, err
	}
	return m, s.nameEntrants(ctx, m)
}

// PutMatch implements store.Matches.
func (s *Store) PutMatch(ctx context.Context, m store.Match, ledgerSequence int64) error {
	if storedNameless(m) {
		m.Match = proto.CloneOf(m.Match)
		for _, e := range m.Entrants {
			e.PlayerId, e.Name = "", ""
		}
	}
	encoded, err := proto.Marshal(m.Match)
	if err != nil {
		return err
	}
	return s.transact(ctx, func(tx Tx) error {
		if err := lockMembers(tx, m.Members); err != nil {
			return err
		}
		err := fenced(tx.Exec("UPDATE matches SET version = version + 1, due_ms = $1, encoded = $2 WHERE name = $3 AND id = $4 AND version = $5",
			m.DueMs, encoded, m.FullName().Key(), m.Id, m.Version))
		if err == nil {
			err = rateMembers(tx, m)
		}
		if err == nil {
			err = RaiseMark(tx, ledgerSequence)
		}
		return err
	})
}

// fenced takes the result of a statement that changes a row only if that is as it was read.
func fenced(changed int64, err error) error {
	if err == nil && changed == 0 {
		return store.ErrFenced
	}
	return err
}

// Matches implements store.Matches.
func (s *Store) Matches(ctx context.Context, appID string, limit int) ([]store.Match, error) {
	return database.List(database.On(ctx, s.readers), scanMatch,
		selectMatch+"WHERE league_id = '' AND app_id = $1 ORDER BY due_ms = 0, id DESC LIMIT $2", appID, limit)
}

// AllMatches implements store.Matches.
func (s *Store) AllMatches(ctx context.Context, limit int) ([]store.Match, error) {
	return database.List(database.On(ctx, s.readers), scanMatch, selectMatch+`WHERE name IN
		(SELECT name FROM matches WHERE league_id = '' UNION SELECT name FROM matches WHERE due_ms > 0)
		ORDER BY due_ms = 0, id DESC LIMIT $1`, limit)
}

// DueMatches implements store.Matches.
func (s *Store) DueMatches(ctx context.Context, nowMs int64) ([]store.Name, error) {
	return database.List(database.On(ctx, s.readers), func(row database.Row) (store.Name, error) {
		key, err := database.Column[string](row)
		return store.ParseName(key), err
	}, "SELECT name FROM matches WHERE due_ms > 0 AND due_ms <= $1 ORDER BY due_ms, name", nowMs)
}
