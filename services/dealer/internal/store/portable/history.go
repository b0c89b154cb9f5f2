package portable

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// pruneStep is how many rows one transaction of a Prune deletes.
const pruneStep = 500

// Write is a store.Write with its history ready for the database. Callers encode it side by side, which leaves less
// for the one goroutine that commits.
type Write struct {
	store.Write
	RulesID int64
	Shoes   []Shoe
}

// Shoe is a row of shoes.
type Shoe struct{ ID, Encoded []byte }

// Encode prepares a write.
func (s *Store) Encode(ctx context.Context, write store.Write) (w *Write, err error) {
	w = &Write{Write: write}
	for _, shoe := range write.History.GetShoes() {
		encoded, err := proto.Marshal(shoe)
		if err != nil {
			return nil, err
		}
		w.Shoes = append(w.Shoes, Shoe{shoe.GetId(), encoded})
	}
	if len(write.History.GetRounds()) > 0 {
		w.RulesID, err = s.rulesID(ctx, write.Rules)
	}
	return w, err
}

// Page runs a query for up to limit+1 rows of a round's id, its time, the round and its rules, newest first, and returns them as
// store.History's Rounds does. The query takes a player, the highest id that it may return, and that count.
// It reads no further once the page has store.MaxPageBytes. A round that cannot be read is left out, as it is from the
// records, and only the last page can be empty.
func (s *Store) Page(ctx context.Context, query, playerID string, from int64, limit int) (rounds []*dealerv1.Round, next int64, err error) {
	for next = from; ; {
		if rounds, next, err = s.readPage(ctx, query, playerID, next, limit); len(rounds) > 0 || next == 0 {
			return rounds, next, err
		}
	}
}

func (s *Store) readPage(ctx context.Context, query, playerID string, from int64, limit int) ([]*dealerv1.Round, int64, error) {
	rows, err := s.readers.QueryContext(ctx, query, playerID, from, limit+1)
	if err != nil {
		return nil, 0, err
	}
	defer rows.Close()
	var rounds []*dealerv1.Round
	pageBytes, decoded := 0, map[string]*dealerv1.Rules{}
	for read := 0; rows.Next(); read++ {
		var id, finishedMs int64
		var encoded, rules sql.RawBytes
		if err := rows.Scan(&id, &finishedMs, &encoded, &rules); err != nil {
			return nil, 0, err
		}
		if pageBytes += len(encoded) + len(rules); read == limit || pageBytes > store.MaxPageBytes && read > 0 {
			return rounds, id, nil
		}
		round, err := store.DecodeRound(encoded, finishedMs)
		if err != nil {
			continue
		}
		if round.Rules = decoded[string(rules)]; round.Rules == nil {
			round.Rules = &dealerv1.Rules{}
			if proto.Unmarshal(rules, round.Rules) != nil {
				continue
			}
			decoded[string(rules)] = round.Rules
		}
		rounds = append(rounds, round)
	}
	return rounds, 0, rows.Err()
}

// Shoes implements store.History. A shoe that cannot be read is left out, like one that has been pruned.
func (s *Store) Shoes(ctx context.Context, ids [][]byte) ([]*dealerv1.Shoe, error) {
	var shoes []*dealerv1.Shoe
	for _, id := range ids {
		encoded, err := database.Column[[]byte](s.readers.QueryRowContext(ctx, "SELECT shoe FROM shoes WHERE id = $1", id))
		if errors.Is(err, sql.ErrNoRows) {
			continue
		} else if err != nil {
			return nil, err
		}
		if shoe := new(dealerv1.Shoe); proto.Unmarshal(encoded, shoe) == nil {
			shoes = append(shoes, shoe)
		}
	}
	return shoes, nil
}

// Prune implements store.History.
func (s *Store) Prune(ctx context.Context, before time.Time) error {
	for _, step := range []func(Tx, time.Time) (int64, error){pruneRounds, pruneShoes} {
		for deleted := int64(pruneStep); deleted == pruneStep; {
			var err error
			deleted, err = Result(ctx, s.transact, func(tx Tx) (int64, error) {
				if err := tx.Lock("prune"); err != nil {
					return 0, err
				}
				return step(tx, before)
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// pruneRounds stops at the first round that is to be kept. So it needs no index by time, and cuts no player's chain of
// rounds in the middle.
func pruneRounds(tx Tx, before time.Time) (int64, error) {
	var last, old int64
	err := tx.Row(`SELECT coalesce(min(CASE WHEN finished_ms >= $1 THEN id - 1 END), max(id), 0), count(CASE WHEN finished_ms < $1 THEN 1 END)
		FROM (SELECT id, finished_ms FROM rounds WHERE id <= (SELECT counted_round FROM meta) ORDER BY id LIMIT $2) AS oldest`,
		before.UnixMilli(), pruneStep).Scan(&last, &old)
	if err != nil {
		return 0, err
	}
	if _, err := tx.Exec("UPDATE meta SET pruned_round = $1 WHERE pruned_round < $1", last); err != nil {
		return 0, err
	}
	_, err = tx.Exec("DELETE FROM rounds WHERE id <= $1", last) // SQLite does not count the rows that go from a view.
	return old, err
}

// pruneShoes needs no index by time either: a shoe's id begins with the time it was made, before it was retired.
func pruneShoes(tx Tx, before time.Time) (int64, error) {
	return tx.Exec("DELETE FROM shoes WHERE id IN (SELECT id FROM shoes WHERE id < $1 AND retired_ms < $2 ORDER BY id LIMIT $3)",
		timeid.Floor(before), before.UnixMilli(), pruneStep)
}
