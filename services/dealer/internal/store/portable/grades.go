package portable

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// gradeStep is how many grades go in one transaction, so that play never waits long behind them.
const gradeStep = 256

// AddGrades implements store.Grades.
func (s *Store) AddGrades(ctx context.Context, grades []store.Grade) error {
	// Dealers that lock rows in the same order cannot deadlock. A grade's row guards its mistakes.
	grades = slices.SortedFunc(slices.Values(grades), func(a, b store.Grade) int {
		return cmp.Or(cmp.Compare(a.Rules, b.Rules), cmp.Compare(a.PlayerID, b.PlayerID))
	})
	for step := range slices.Chunk(grades, gradeStep) {
		if err := s.addGrades(ctx, step); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) addGrades(ctx context.Context, grades []store.Grade) error {
	var totals, mistakes [][]any
	for _, g := range grades {
		rules, err := s.rulesID(ctx, []byte(g.Rules))
		if err != nil {
			return err
		}
		var count int64
		for _, m := range g.Mistakes {
			count += m.Count
			mistakes = append(mistakes, []any{rules, g.PlayerID, m.Hand, m.Upcard, m.Played, m.Best, m.Count, m.LostBets})
		}
		totals = append(totals, []any{rules, g.PlayerID, g.Rounds, g.Decisions, count, g.LostBets})
	}
	return s.transact(ctx, func(tx Tx) error {
		err := tx.ExecEach(`INSERT INTO grades AS g (rules_id, player_id, rounds, decisions, mistakes, lost_bets)
			VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (rules_id, player_id) DO UPDATE SET
			rounds = g.rounds + excluded.rounds, decisions = g.decisions + excluded.decisions,
			mistakes = g.mistakes + excluded.mistakes, lost_bets = g.lost_bets + excluded.lost_bets`, totals)
		if err != nil {
			return err
		}
		return tx.ExecEach(`INSERT INTO mistakes AS m (rules_id, player_id, hand, upcard, played, best, times, lost_bets)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (rules_id, player_id, hand, upcard, played, best) DO UPDATE SET
			times = m.times + excluded.times, lost_bets = m.lost_bets + excluded.lost_bets`, mistakes)
	})
}

// Grade implements store.Grades.
func (s *Store) Grade(ctx context.Context, playerID, rules string) (store.Grade, error) {
	const where = " WHERE rules_id = (SELECT id FROM rules WHERE hash = $1) AND player_id = $2"
	g, hash := store.Grade{PlayerID: playerID, Rules: rules}, hashRules([]byte(rules))
	err := s.readers.QueryRowContext(ctx, "SELECT rounds, decisions, lost_bets FROM grades"+where, hash, playerID).Scan(&g.Rounds, &g.Decisions, &g.LostBets)
	if errors.Is(err, sql.ErrNoRows) {
		return g, nil
	} else if err != nil {
		return g, err
	}
	g.Mistakes, err = database.List(database.On(ctx, s.readers), func(row database.Row) (m store.Mistake, err error) {
		err = row.Scan(&m.Hand, &m.Upcard, &m.Played, &m.Best, &m.Count, &m.LostBets)
		return m, err
	}, "SELECT hand, upcard, played, best, times, lost_bets FROM mistakes"+where+
		" ORDER BY lost_bets DESC, hand, upcard, played, best", hash, playerID)
	return g, err
}

// Leaders implements store.Grades.
func (s *Store) Leaders(ctx context.Context, q store.LeaderQuery) ([]store.Leader, error) {
	return database.List(database.On(ctx, s.readers), func(row database.Row) (l store.Leader, err error) {
		err = row.Scan(&l.UserID, &l.Name, &l.Rounds, &l.Decisions, &l.Mistakes, &l.LostBets)
		return l, err
	}, `SELECT user_id, name, rounds, decisions, mistakes, lost_bets FROM grades JOIN players ON players.id = player_id
		WHERE rules_id = (SELECT id FROM rules WHERE hash = $1) AND app_id = $2 AND NOT banned AND rounds >= $3
		ORDER BY lost_bets / rounds, rounds DESC, player_id LIMIT $4 OFFSET $5`,
		hashRules([]byte(q.Rules)), q.AppID, max(q.MinRounds, 1), q.Limit, q.Offset)
}
