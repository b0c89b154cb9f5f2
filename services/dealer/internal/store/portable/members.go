package portable

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

const (
	selectMember = `SELECT id, league_id, player_id, version, entered_ms, last_match, coalesce(rating, 0), encoded,
		(SELECT name FROM players WHERE players.id = player_id) FROM league_members `
	isRanked = "WHERE league_id = $1 AND rating IS NOT NULL AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = player_id AND banned) "
)

func scanMember(row database.Row) (store.Member, error) {
	m := store.Member{Member: &stored.Member{}}
	var encoded []byte
	var name sql.NullString
	if err := row.Scan(&m.ID, &m.LeagueID, &m.PlayerID, &m.Version, &m.EnteredMs, &m.LastMatch, &m.Rating, &encoded, &name); err != nil {
		return m, notFound(err)
	}
	if err := proto.Unmarshal(encoded, m.Member); err != nil {
		return m, fmt.Errorf("%w: a league's member: %w", database.ErrDamaged, err)
	}
	if name.Valid { // They may have changed it since they entered.
		m.Name = name.String
	}
	return m, nil
}

// Member implements store.Leagues and store.Matches.
func (s *Store) Member(ctx context.Context, id string) (store.Member, error) {
	return scanMember(s.readers.QueryRowContext(ctx, selectMember+"WHERE id = $1", searchable(id)))
}

// PutMember implements store.Leagues.
func (s *Store) PutMember(ctx context.Context, m store.Member) error {
	if m.Version > 0 {
		return s.transact(ctx, func(tx Tx) error { return updateMember(tx, m) })
	}
	encoded, err := proto.MarshalOptions{}.MarshalAppend([]byte{}, m.Member)
	if err != nil {
		return err
	}
	return s.transact(ctx, func(tx Tx) error {
		return fenced(tx.Exec(`INSERT INTO league_members (id, league_id, player_id, version, entered_ms, last_match, encoded)
			SELECT $1, id, $2, 1, $3, 0, $4 FROM leagues WHERE id = $5 ON CONFLICT DO NOTHING`, m.ID, m.PlayerID, m.EnteredMs, encoded, m.LeagueID))
	})
}

func updateMember(tx Tx, m store.Member) error {
	encoded, err := proto.MarshalOptions{}.MarshalAppend([]byte{}, m.Member)
	if err != nil {
		return err
	}
	return fenced(tx.Exec("UPDATE league_members SET version = version + 1, entered_ms = $1, last_match = $2, encoded = $3 WHERE id = $4 AND version = $5",
		m.EnteredMs, m.LastMatch, encoded, m.ID, m.Version))
}

// lockMembers returns ErrFenced unless every row is as it was read. It changes nothing, but holds off other writers until
// the commit. It goes in order of id, so that no two transactions deadlock.
func lockMembers(tx Tx, members []store.Member) error {
	for _, m := range slices.SortedFunc(slices.Values(members), func(a, b store.Member) int { return cmp.Compare(a.ID, b.ID) }) {
		if err := fenced(tx.Exec("UPDATE league_members SET version = version WHERE id = $1 AND version = $2", m.ID, m.Version)); err != nil {
			return err
		}
	}
	return nil
}

// rateMembers writes the members of a match that has just ended, and their results.
func rateMembers(tx Tx, match store.Match) error {
	for _, m := range match.Members {
		if err := updateMember(tx, m); err != nil {
			return err
		}
		if _, err := tx.Exec("UPDATE league_members SET rating = $1 WHERE id = $2", m.Rating, m.ID); err != nil {
			return err
		}
		_, err := tx.Exec(`INSERT INTO league_results (member_id, slot, number, finished_ms, rating, deviation) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (member_id, slot) DO UPDATE SET
				number = excluded.number, finished_ms = excluded.finished_ms, rating = excluded.rating, deviation = excluded.deviation`,
			m.ID, m.Matches%store.KeptResults, match.Number, match.ProgressMs, m.Rating, m.Deviation)
		if err != nil {
			return err
		}
	}
	return nil
}

// nameEntrants puts the players back into a league's finished match. One who has been erased stays nameless.
func (s *Store) nameEntrants(ctx context.Context, m store.Match) error {
	if !storedNameless(m) || len(m.Entrants) == 0 {
		return nil
	}
	ids, marks := make([]any, len(m.Entrants)), make([]string, len(m.Entrants))
	for i, e := range m.Entrants {
		ids[i], marks[i] = e.MemberId, fmt.Sprint("$", i+1)
	}
	return database.Each(database.On(ctx, s.readers), database.Into(scanMember, func(member store.Member) {
		e := m.Entrants[slices.Index(ids, any(member.ID))]
		e.PlayerId, e.Name = member.PlayerID, member.Name
	}), selectMember+"WHERE id IN ("+strings.Join(marks, ", ")+")", ids...)
}

func storedNameless(m store.Match) bool { return m.LeagueId != "" && m.DueMs == 0 }

// Ranked implements store.Leagues.
func (s *Store) Ranked(ctx context.Context, leagueID string, skip, limit int) ([]store.Member, error) {
	return database.List(database.On(ctx, s.readers), scanMember, selectMember+isRanked+"ORDER BY rating DESC, id LIMIT $2 OFFSET $3", leagueID, limit, skip)
}

// CountRanked implements store.Leagues.
func (s *Store) CountRanked(ctx context.Context, leagueID string) (int64, error) {
	return database.Column[int64](s.readers.QueryRowContext(ctx, "SELECT count(*) FROM league_members "+isRanked, leagueID))
}

// Rank implements store.Leagues.
func (s *Store) Rank(ctx context.Context, m store.Member) (int64, error) {
	return database.Column[int64](s.readers.QueryRowContext(ctx,
		"SELECT count(*) + 1 FROM league_members "+isRanked+"AND rating >= $2 AND (rating > $2 OR id < $3)", m.LeagueID, m.Rating, m.ID))
}

// Results implements store.Leagues.
func (s *Store) Results(ctx context.Context, memberID string) ([]store.Result, error) {
	return database.List(database.On(ctx, s.readers), func(row database.Row) (r store.Result, err error) {
		err = row.Scan(&r.Number, &r.FinishedMs, &r.Rating, &r.Deviation)
		return r, err
	}, "SELECT number, finished_ms, rating, deviation FROM league_results WHERE member_id = $1 ORDER BY finished_ms, number", memberID)
}
