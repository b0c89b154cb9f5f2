package storetest

import (
	"fmt"
	"testing"

	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

func matches(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	add := func(id, name, creator string) (store.Match, error) {
		m := store.Match{Match: &stored.Match{Id: id, Name: name, Creator: creator}, DueMs: 100}
		return s.AddMatch(ctx, m, store.MatchLimits{PerCreator: 2, InAll: 3, Finished: 1})
	}
	listed := func() (ids string) {
		for _, m := range must(s.Matches(ctx, "", 10)) {
			ids += m.Id
		}
		return ids
	}
	cup, bowl := must(add("1", "cup", "kim")), must(add("2", "bowl", "kim"))
	equal(t, "a name in use", must(add("3", "cup", "lee")).Id, "1")
	equal(t, "a creator's third", failure(add("3", "plate", "kim")), store.ErrTooManyMatches)
	must(add("3", "plate", "lee"))
	equal(t, "a fourth in all", failure(add("4", "vase", "lee")), store.ErrTooManyMatches)

	cup.DueMs, bowl.DueMs = 0, 0
	check(s.PutMatch(ctx, cup, 7))
	check(s.PutMatch(ctx, bowl, 0))
	equal(t, "a write from an old version", s.PutMatch(ctx, cup, 0), store.ErrFenced)
	equal(t, "the ledger mark", must(s.Ledger(ctx)).Sequence, 7)
	equal(t, "due", fmt.Sprint(must(s.DueMatches(ctx, 99)), must(s.DueMatches(ctx, 100))), "[] [{ plate}]")
	equal(t, "listed", listed(), "321")

	must(add("4", "cup", "lee"))
	equal(t, "a write to the name's former match", s.PutMatch(ctx, cup, 0), store.ErrFenced)
	plate := must(s.Match(ctx, store.Name{Name: "plate"}))
	plate.DueMs = 0
	check(s.PutMatch(ctx, plate, 0))
	must(add("5", "vase", "lee"))
	equal(t, "once the oldest is dropped", listed(), "543")
	equal(t, "it", failure(s.Match(ctx, store.Name{Name: "bowl"})), store.ErrNotFound)

	apps := store.Match{Match: &stored.Match{Id: "6", Name: "cup", Creator: "app"}, AppID: "app", DueMs: 100}
	equal(t, "an app's own cup", must(s.AddMatch(ctx, apps, store.MatchLimits{PerCreator: 1, InAll: 1})).Id, "6")
	equal(t, "everybody else's matches", listed(), "543")
	equal(t, "the app's", must(s.Match(ctx, apps.FullName())).AppID, "app")
	equal(t, "all of them", len(must(s.AllMatches(ctx, 10))), 4)
}
