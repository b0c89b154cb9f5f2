package sqlite

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/database"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/store/portable"
	"github.com/feltwire/feltwire/services/dealer/internal/store/storetest"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

func TestASittingLastsAsLongAsItsRounds(t *testing.T) {
	s, ctx, now := open(t, filepath.Join(t.TempDir(), "dealer.db")), t.Context(), time.Now()
	table := storetest.TakeNew(t, s, 1)
	check(t, s.Write(ctx, storetest.Next(&table, "entry")))
	play := func(playerID, shoe string, ago time.Duration) {
		round, err := store.EncodeRound(playerID, &dealerv1.Round{ShoeId: []byte(shoe), FinishedAt: timestamppb.New(now.Add(-ago)), Result: &dealerv1.Result{}})
		write := storetest.Next(&table, "entry")
		write.History = &stored.History{Rounds: []*stored.PlayerRound{round}}
		check(t, err, s.Write(ctx, write))
	}
	want := func(sittings []string, playerID string, shoes ...string) {
		t.Helper()
		kept, err := database.List(database.On(ctx, s.db.Readers), database.Column[string], "SELECT player_id FROM sittings ORDER BY id")
		rounds, _, errRounds := s.Rounds(ctx, playerID, 0, 9)
		check(t, err, errRounds)
		sameShoe := func(round *dealerv1.Round, shoe string) bool { return string(round.ShoeId) == shoe }
		if !slices.Equal(kept, sittings) || !slices.EqualFunc(rounds, shoes, sameShoe) {
			t.Fatalf("the sittings are %v's, and %s has %v", kept, playerID, rounds)
		}
	}
	play("ann", "first", 2*time.Hour)
	play("bo", "first", 2*time.Hour)
	play("ann", "first", 0)
	play("ann", "second", 0)
	want([]string{"ann", "bo", "ann"}, "ann", "second", "first", "first")

	check(t, s.SetCounted(ctx, 4), s.Prune(ctx, now.Add(-time.Hour)))
	play("ann", "second", 0) // Pruning ends no sitting whose first round it keeps.
	want([]string{"ann", "ann"}, "ann", "second", "second", "first")
	play("bo", "first", 0) // The table still remembers the sitting that has gone.
	want([]string{"ann", "ann", "bo"}, "bo", "first")

	check(t, s.Erase(ctx, []string{"ann"}))
	want([]string{"bo"}, "ann")
	play("ann", "second", 0)
	want([]string{"bo", "ann"}, "ann", "second")
	// An erasure that is cut short has deleted the rounds, and not yet their sittings.
	check(t, s.transact(ctx, func(tx portable.Tx) error { return errorOf(tx.Exec("DELETE FROM rounds WHERE player_id = 'ann'")) }))
	check(t, s.Erase(ctx, []string{"ann"}))
	want([]string{"bo"}, "ann")
	check(t, s.SetCounted(ctx, 9), s.Prune(ctx, now.Add(time.Hour)))
	want(nil, "bo")
}
