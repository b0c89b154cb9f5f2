package portable

import (
	"context"
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

const selectLeague = "SELECT name, id, creator, creator_tag, quick_match, matches, terms FROM leagues "

func scanLeague(row database.Row) (store.League, error) {
	l := store.League{Terms: &dealerv1.MatchTerms{}}
	var key string
	var terms []byte
	if err := row.Scan(&key, &l.ID, &l.Creator, &l.CreatorTag, &l.QuickMatch, &l.Matches, &terms); err != nil {
		return l, notFound(err)
	}
	l.Name = store.ParseName(key)
	if err := proto.Unmarshal(terms, l.Terms); err != nil {
		return l, fmt.Errorf("%w: a league: %w", database.ErrDamaged, err)
	}
	return l, nil
}

// AddLeague implements store.Leagues.
func (s *Store) AddLeague(ctx context.Context, l store.League, limits store.LeagueLimits) (store.League, error) {
	terms, err := proto.Marshal(l.Terms)
	if err != nil {
		return l, err
	}
	return Result(ctx, s.transact, func(tx Tx) (store.League, error) {
		if err := tx.Lock("matches"); err != nil {
			return l, err
		}
		if old, err := scanLeague(tx.Row(selectLeague+"WHERE name = $1", l.Name.Key())); !errors.Is(err, store.ErrNotFound) {
			return old, err
		}
		if err := checkFree(tx, "SELECT count(*) FROM matches WHERE name = $1 AND due_ms > 0", l.Name); err != nil {
			return l, err
		}
		var all, own int
		if err := tx.Row("SELECT count(*), count(*) FILTER (WHERE creator = $1) FROM leagues WHERE app_id = $2", l.Creator, l.Name.AppID).Scan(&all, &own); err != nil {
			return l, err
		}
		if all >= limits.InAll || own >= limits.PerCreator {
			return l, store.ErrTooManyMatches
		}
		_, err := tx.Exec("INSERT INTO leagues (name, id, app_id, creator, creator_tag, quick_match, terms) VALUES ($1, $2, $3, $4, $5, $6, $7)",
			l.Name.Key(), l.ID, l.Name.AppID, l.Creator, l.CreatorTag, l.QuickMatch, terms)
		return l, err
	})
}

// checkFree returns ErrNameTaken if a query counts any holder of a name.
func checkFree(tx Tx, query string, name store.Name) error {
	holders, err := database.Column[int](tx.Row(query, name.Key()))
	if err == nil && holders > 0 {
		return store.ErrNameTaken
	}
	return err
}

// League implements store.Leagues.
func (s *Store) League(ctx context.Context, name store.Name) (store.League, error) {
	return scanLeague(s.readers.QueryRowContext(ctx, selectLeague+"WHERE name = $1", searchable(name.Key())))
}

// Leagues implements store.Leagues.
func (s *Store) Leagues(ctx context.Context, appID string, limit int) ([]store.League, error) {
	return database.List(database.On(ctx, s.readers), scanLeague,
		selectLeague+"WHERE app_id = $1 ORDER BY quick_match DESC, matches DESC, name LIMIT $2", appID, limit)
}

// SetQuickMatch implements store.Leagues.
func (s *Store) SetQuickMatch(ctx context.Context, leagueID string, quick bool) error {
	return s.transact(ctx, func(tx Tx) error {
		return mustChange(tx.Exec("UPDATE leagues SET quick_match = $1 WHERE id = $2", quick, leagueID))
	})
}

// DeleteLeague implements store.Leagues.
func (s *Store) DeleteLeague(ctx context.Context, leagueID string, maxMatches int64) error {
	return s.transact(ctx, func(tx Tx) error {
		if err := fenced(tx.Exec("DELETE FROM leagues WHERE id = $1 AND matches <= $2", leagueID, maxMatches)); err != nil {
			return err
		}
		return execAll(tx, leagueID, "DELETE FROM matches WHERE league_id = $1",
			"DELETE FROM league_results WHERE member_id IN (SELECT id FROM league_members WHERE league_id = $1)",
			"DELETE FROM league_members WHERE league_id = $1")
	})
}

// StartMatch implements store.Leagues.
func (s *Store) StartMatch(ctx context.Context, l store.League, m store.Match) (store.Match, error) {
	m.Match = proto.CloneOf(m.Match) // The work may outlive this call.
	return Result(ctx, s.transact, func(tx Tx) (store.Match, error) {
		if err := lockMembers(tx, m.Members); err != nil {
			return m, err
		}
		if err := tx.Row("UPDATE leagues SET matches = matches + 1 WHERE id = $1 RETURNING matches", l.ID).Scan(&m.Number); err != nil {
			return m, notFound(err)
		}
		m.Name = l.MatchName(m.Number).Name
		for _, member := range m.Members {
			member.EnteredMs, member.LastMatch = 0, m.Number
			if err := updateMember(tx, member); err != nil {
				return m, err
			}
		}
		if m.Number > store.KeptLeagueMatches {
			_, err := tx.Exec("DELETE FROM matches WHERE league_id = $1 AND number <= $2 AND due_ms = 0", l.ID, m.Number-store.KeptLeagueMatches)
			if err != nil {
				return m, err
			}
		}
		return m, insertMatch(tx, m)
	})
}

// LeagueMatches implements store.Leagues.
func (s *Store) LeagueMatches(ctx context.Context, leagueID, memberID string, below int64, limit int) ([]store.Match, error) {
	const newest = "WHERE league_id = $1 AND number < $2 %s ORDER BY number DESC LIMIT $3"
	query, args := fmt.Sprintf(newest, ""), []any{leagueID, below, limit}
	if memberID != "" {
		query, args = fmt.Sprintf(newest, "AND number IN (SELECT number FROM league_results WHERE member_id = $4)"), append(args, searchable(memberID))
	}
	matches, err := database.List(database.On(ctx, s.readers), scanMatch, selectMatch+query, args...)
	for i := 0; err == nil && i < len(matches); i++ {
		err = s.nameEntrants(ctx, matches[i])
	}
	return matches, err
}
