package sqlite

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/store/portable"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// FromPostgres builds the tables that PostgreSQL does without: it has no journal and no sittings, and an index in place
// of the chains.
var FromPostgres = map[string]string{
	"journal":    "",
	"sittings":   "",
	"heads":      "SELECT player_id, max(id) FROM rounds GROUP BY player_id",
	"round_rows": chainedRounds + ", NULL FROM rounds ORDER BY id",
	"rounds":     chainedRounds + " FROM rounds ORDER BY id", // a table until schema 13
}

const chainedRounds = "SELECT id, player_id, coalesce(lag(id) OVER (PARTITION BY player_id ORDER BY id), 0), rules_id, finished_ms, round"

// OpenCopy opens a backup's file, whose schema may be of any release. So Ledger and the methods in this file need only
// the tables and columns of the first.
func OpenCopy(ctx context.Context, path string) (*Store, error) {
	return openUpTo(ctx, path, database.AsItIs)
}

// CheckRecords decodes what the tables hold as bytes, where SQLite's own checks see no damage.
func (s *Store) CheckRecords(ctx context.Context) error {
	decodes := func(message proto.Message) func([]byte) error {
		return func(encoded []byte) error { return proto.Unmarshal(encoded, message) }
	}
	entry := &stored.Entry{}
	checkEntry := func(encoded []byte) error {
		if err := proto.Unmarshal(encoded, entry); err != nil {
			return err
		}
		return proto.Unmarshal(entry.State, &stored.State{})
	}
	checkJournal := func(row []byte) error {
		return eachRecord(row, func(r record) error {
			if r.isHead() {
				return nil
			}
			return checkEntry(r.data)
		})
	}
	checkRules := func(hashed []byte) error {
		if len(hashed) < sha256.Size || sha256.Sum256(hashed[sha256.Size:]) != [sha256.Size]byte(hashed) {
			return database.ErrDamaged
		}
		return nil
	}
	checkRound := func(encoded []byte) error {
		_, err := store.DecodeRound(encoded, 0)
		return err
	}
	tables, err := database.List(database.On(ctx, s.db.Readers), database.Column[string], "SELECT name FROM sqlite_schema")
	if err != nil {
		return err
	}
	for _, held := range []struct {
		table, column string
		check         func([]byte) error
	}{
		{"tables", "settings", decodes(&dealerv1.Settings{})}, {"tables", "entry", checkEntry}, {"journal", "records", checkJournal},
		{"rounds", "round", checkRound}, {"shoes", "shoe", decodes(&dealerv1.Shoe{})},
		{"rules", "CAST(hash || encoded AS BLOB)", checkRules},
		{"records", "stats", decodes(&dealerv1.Stats{})}, {"matches", "encoded", decodes(&stored.Match{})},
		{"leagues", "terms", decodes(&dealerv1.MatchTerms{})}, {"league_members", "encoded", decodes(&stored.Member{})},
	} {
		if !slices.Contains(tables, held.table) { // a later release added it
			continue
		}
		err := database.Each(database.On(ctx, s.db.Readers), func(row database.Row) error {
			encoded, err := database.Column[[]byte](row)
			if err == nil && held.check(encoded) != nil {
				err = fmt.Errorf("%w: %s has a value that cannot be read", database.ErrDamaged, held.table)
			}
			return err
		}, "SELECT "+held.column+" FROM "+held.table)
		if err != nil {
			return err
		}
	}
	return nil
}

// RewriteEntries folds the whole journal, and changes the entry of every table. No dealer may be running.
func (s *Store) RewriteEntries(ctx context.Context, change func([]byte) ([]byte, error)) error {
	// A handle's first transaction does the folding, and commits it for the readers.
	if err := s.transact(ctx, func(portable.Tx) error { return nil }); err != nil {
		return err
	}
	ids, err := database.List(database.On(ctx, s.db.Readers), database.Column[int64], "SELECT id FROM tables WHERE entry IS NOT NULL")
	if err != nil {
		return err
	}
	return s.transact(ctx, func(tx portable.Tx) error {
		for _, id := range ids {
			entry, err := database.Column[[]byte](tx.Row("SELECT entry FROM tables WHERE id = ?", id))
			if err == nil {
				entry, err = change(entry)
			}
			if err == nil {
				_, err = tx.Exec("UPDATE tables SET entry = ? WHERE id = ?", entry, id)
			}
			if err != nil {
				return fmt.Errorf("table %d: %w", id, err)
			}
		}
		return nil
	})
}

// KeepRoundIDs has PostgreSQL number new rounds after the deleted ones too, as SQLite does. The records would pass over
// a round whose id they have counted before.
func (s *Store) KeepRoundIDs(ctx context.Context) error {
	return s.transact(ctx, func(tx portable.Tx) error {
		_, err := tx.Exec(`INSERT INTO sqlite_sequence (name, seq) SELECT 'rounds', pruned_round FROM meta
			WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'rounds' AND seq >= pruned_round)`)
		return err
	})
}
