package portable

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// Uncounted implements store.Records where rounds commit in the order of their ids.
func (s *Store) Uncounted(ctx context.Context) (after, through int64, err error) {
	err = s.readers.QueryRowContext(ctx, "SELECT counted_round, (SELECT coalesce(max(id), 0) FROM rounds) FROM meta").Scan(&after, &through)
	return after, through, err
}

// PlayedBetween implements store.Records.
func (s *Store) PlayedBetween(ctx context.Context, after, through int64, limit int) ([]store.Played, error) {
	return database.List(database.On(ctx, s.readers), func(row database.Row) (p store.Played, err error) {
		err = row.Scan(&p.ID, &p.PlayerID, &p.RulesID, &p.FinishedMs, &p.Round)
		return p, err
	}, "SELECT id, player_id, rules_id, finished_ms, round FROM rounds WHERE id > $1 AND id <= $2 ORDER BY id LIMIT $3", after, through, limit)
}

// Rules implements store.Records.
func (s *Store) Rules(ctx context.Context, id int64) (*dealerv1.Rules, error) {
	encoded, err := database.Column[[]byte](s.readers.QueryRowContext(ctx, "SELECT encoded FROM rules WHERE id = $1", id))
	if errors.Is(err, sql.ErrNoRows) {
		return nil, store.ErrUnreadable
	} else if err != nil {
		return nil, err
	}
	rules := &dealerv1.Rules{}
	return rules, decode(encoded, rules)
}

func decode(encoded []byte, message proto.Message) error {
	if err := proto.Unmarshal(encoded, message); err != nil {
		return fmt.Errorf("%w: %w", store.ErrUnreadable, err)
	}
	return nil
}

// Record implements store.Records.
func (s *Store) Record(ctx context.Context, playerID string) (store.Record, error) {
	var encoded []byte
	record := store.Record{Stats: &dealerv1.Stats{}}
	err := s.readers.QueryRowContext(ctx, `SELECT coalesce(through, 0), stats, coalesce(counted_before, 0), coalesce(graded_afresh, false)
		FROM players LEFT JOIN records ON player_id = id WHERE id = $1 AND NOT deleted`,
		playerID).Scan(&record.Through, &encoded, &record.CountedBefore, &record.GradedAfresh)
	if err != nil {
		return record, notFound(err)
	}
	return record, decode(encoded, record.Stats)
}

const (
	changeRecord = `INSERT INTO records AS r (player_id, through, stats) SELECT id, $2, $3 FROM players WHERE id = $1
		ON CONFLICT (player_id) DO UPDATE SET through = excluded.through, stats = excluded.stats WHERE r.through = $4`
	addScore = `INSERT INTO standings AS s (board, period, player_id, bots, rounds, total) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (board, period, player_id, bots) DO UPDATE SET rounds = s.rounds + excluded.rounds, total = s.total + excluded.total`
	dropOpenRound = "DELETE FROM open_rounds WHERE player_id = $1 AND table_id = $2 AND round = $3 AND position = $4"
	replaceRound  = "UPDATE rounds SET round = $1 WHERE id = $2"
)

// ChangeRecords implements store.Records.
func (s *Store) ChangeRecords(ctx context.Context, changes []store.RecordChange) (all bool, err error) {
	// Dealers that lock rows in the same order cannot deadlock. A record's row guards its player's standings.
	changes = slices.SortedFunc(slices.Values(changes), func(a, b store.RecordChange) int { return cmp.Compare(a.PlayerID, b.PlayerID) })
	encoded := make([][]byte, len(changes))
	for i, change := range changes {
		if encoded[i], err = (proto.MarshalOptions{}).MarshalAppend([]byte{}, change.Stats); err != nil {
			return false, err
		}
	}
	return Result(ctx, s.transact, func(tx Tx) (bool, error) {
		var scores, finished, regraded [][]any
		all := true
		for i, c := range changes {
			changed, err := tx.Exec(changeRecord, c.PlayerID, c.Through, encoded[i], c.From)
			if err != nil {
				return false, err
			}
			if changed == 0 {
				all = false
				continue
			}
			for _, score := range c.Scores {
				scores = append(scores, []any{score.Key, score.Period, c.PlayerID, score.Bots, score.Rounds, score.Total})
			}
			for _, key := range c.Finished {
				finished = append(finished, []any{c.PlayerID, key.TableID, key.Round, key.Position})
			}
			for _, played := range c.Regraded {
				regraded = append(regraded, []any{played.Round, played.ID})
			}
		}
		if err := tx.ExecEach(addScore, scores); err != nil {
			return false, err
		}
		if err := tx.ExecEach(dropOpenRound, finished); err != nil {
			return false, err
		}
		return all, tx.ExecEach(replaceRound, regraded)
	})
}

// PutOpenRound implements store.Records.
func (s *Store) PutOpenRound(ctx context.Context, taken store.Table, r store.OpenRound) error {
	return s.transact(ctx, func(tx Tx) error {
		_, err := tx.Exec(`INSERT INTO open_rounds (player_id, table_id, round, position, board, week, bots, points)
			SELECT id, $2, $3, $4, $5, $6, $7, $8 FROM players
			WHERE id = $1 AND NOT deleted AND EXISTS (SELECT 1 FROM tables WHERE tables.id = $9 AND epoch = $10)
			ON CONFLICT (player_id, table_id, round, position) DO UPDATE SET points = excluded.points`,
			r.PlayerID, r.TableID, r.Round, r.Position, r.Key, r.Period, r.Bots, r.Points, taken.ID, taken.Epoch)
		return err
	})
}

// HasStanding implements store.Records.
func (s *Store) HasStanding(ctx context.Context, playerID, key, period string) (bool, error) {
	return database.Column[bool](s.readers.QueryRowContext(ctx,
		"SELECT EXISTS (SELECT 1 FROM standings WHERE board = $1 AND period = $2 AND player_id = $3)", key, period, playerID))
}

// SetCounted implements store.Records.
func (s *Store) SetCounted(ctx context.Context, through int64) error {
	return s.transact(ctx, func(tx Tx) error {
		_, err := tx.Exec("UPDATE meta SET counted_round = $1 WHERE counted_round < $1", through)
		return err
	})
}

// Standings implements store.Records.
func (s *Store) Standings(ctx context.Context, q store.BoardQuery) ([]store.Standing, error) {
	return database.List(database.On(ctx, s.readers), func(row database.Row) (line store.Standing, err error) {
		err = row.Scan(&line.PlayerID, &line.UserID, &line.Name, &line.Rank, &line.Rounds, &line.Total)
		return line, err
	}, `SELECT player_id, user_id, name, place, rounds, total FROM (
			SELECT player_id, user_id, name, rounds, total,
				rank() OVER (ORDER BY rounds >= $5 DESC, total / rounds DESC, rounds DESC) AS place,
				row_number() OVER (ORDER BY rounds >= $5 DESC, total / rounds DESC, rounds DESC, player_id) AS line
			FROM (SELECT player_id, CAST(sum(rounds) AS bigint) AS rounds, sum(total) AS total FROM (
					SELECT player_id, rounds, total FROM standings WHERE board = $1 AND period = $2 AND bots = $3 AND rounds > 0
					UNION ALL SELECT player_id, 1, points FROM open_rounds WHERE board = $1 AND (week = $2 OR $8) AND bots = $3
				) AS parts GROUP BY player_id) AS sums JOIN players ON id = player_id
			WHERE app_id = $4 AND NOT banned) AS ranked
		WHERE line <= $6 AND rounds >= $5 OR player_id = $7 ORDER BY line`,
		q.Key, q.Period, q.Bots, q.AppID, q.MinRounds, q.Limit, q.PlayerID, q.Period == store.AllTime)
}
