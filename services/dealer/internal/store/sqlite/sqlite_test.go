package sqlite

import (
	"errors"
	"path/filepath"
	"testing"

	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/store/portable"
	"github.com/feltwire/feltwire/services/dealer/internal/store/storetest"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

func open(t testing.TB, path string) *Store {
	t.Helper()
	s, err := Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s
}

func newDatabase(t testing.TB) storetest.Open {
	path := filepath.Join(t.TempDir(), "dealer.db")
	return func() store.Store { return open(t, path) }
}

func TestConformance(t *testing.T) { storetest.Run(t, newDatabase) }

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestDamageInsideAValueIsFound(t *testing.T) {
	for _, row := range []string{
		"INSERT INTO rules (hash, encoded) VALUES (zeroblob(32), x'00')",
		"INSERT INTO records (player_id, through, stats) VALUES ('ann', 1, x'ff')",
		"INSERT INTO matches (name, id, creator, version, due_ms, encoded) VALUES ('cup', '1', 'ann', 0, 1, x'ff')",
	} {
		s, ctx := open(t, filepath.Join(t.TempDir(), "dealer.db")), t.Context()
		sound := store.Write{Rules: []byte("\x00\xff"), History: &stored.History{Rounds: []*stored.PlayerRound{{}}}}
		check(t, errorOf(s.Encode(ctx, sound)), s.CheckRecords(ctx))
		check(t, s.transact(ctx, func(tx portable.Tx) error { return errorOf(tx.Exec(row)) }))
		if err := s.CheckRecords(ctx); !errors.Is(err, database.ErrDamaged) {
			t.Errorf("after %s, got %v", row, err)
		}
	}
}

// An error here would fail every table that shared the commit.
func TestATokenThatWasRegisteredAndLinkedAtOnceFailsNoWrite(t *testing.T) {
	s, ctx := open(t, filepath.Join(t.TempDir(), "dealer.db")), t.Context()
	link := func(id, token string) error {
		return errors.Join(s.PutLinkCode(ctx, id, []byte("code"), 1), s.Link(ctx, []byte("code"), store.Device{TokenHash: []byte(token)}, 9))
	}
	for _, id := range []string{"ann", "bo"} {
		check(t, errorOf(s.AddPlayer(ctx, store.Player{ID: id, TokenHash: []byte(id)})))
	}
	check(t, link("ann", "bo"), link("bo", "phone"))
}

func TestDeletedPlayersWhoMustWaitHoldUpNoOthers(t *testing.T) {
	s, ctx, offered := open(t, filepath.Join(t.TempDir(), "dealer.db")), t.Context(), map[string]bool{}
	for _, id := range []string{"ann", "bo"} {
		check(t, errorOf(s.AddPlayer(ctx, store.Player{ID: id})), s.Delete(ctx, id))
	}
	for range 64 {
		players, err := s.Deleted(ctx, 1)
		check(t, err)
		offered[players[0].ID] = true
	}
	if len(offered) != 2 {
		t.Errorf("only %v had a turn", offered)
	}
}

func BenchmarkWrite(b *testing.B) { storetest.Benchmark(b, newDatabase) }

func TestAnUpgradeQueuesEarlierDeletionsAgain(t *testing.T) {
	path, ctx := filepath.Join(t.TempDir(), "dealer.db"), t.Context()
	old, err := openUpTo(ctx, path, 6)
	check(t, err)
	check(t, old.PutApp(ctx, store.App{ID: "app", Name: "shop", TokenHash: []byte("app")}), old.transact(ctx, func(tx portable.Tx) error {
		_, err := tx.Exec("INSERT INTO revocations (subject) VALUES ('erased'), ('erased'), ('banned')")
		return err
	}), errorOf(old.AddPlayer(ctx, store.Player{ID: "banned"})), old.Close())
	if deleted, err := open(t, path).Deleted(ctx, 9); err != nil || len(deleted) != 1 || deleted[0].ID != "erased" {
		t.Errorf("the players to erase are %v (%v)", deleted, err)
	}
}
