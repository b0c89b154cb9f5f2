package storetest

import (
	"slices"
	"testing"

	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

func idlers(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	for id, seenMs := range map[string]int64{"ann": 10, "bo": 20, "cy": 30, "di": 99, "ed": 10} {
		must(s.AddPlayer(ctx, store.Player{ID: id, Name: id, TokenHash: []byte(id), SeenMs: seenMs, Banned: id == "ed"}))
	}
	ann, bo, cy := store.Idler{ID: "ann", SeenMs: 10}, store.Idler{ID: "bo", SeenMs: 20}, store.Idler{ID: "cy", SeenMs: 30}
	equal(t, "idle", must(s.Idle(ctx, 50, "", 9)), []store.Idler{ann, bo, cy})
	equal(t, "a page", must(s.Idle(ctx, 50, "ann", 1)), []store.Idler{bo})

	check(s.SetPresent(ctx, []string{"nobody", "bo"}, 60))
	check(s.SetBanned(ctx, "cy", true))
	equal(t, "deleting them", []error{s.DeleteIdle(ctx, ann), s.DeleteIdle(ctx, bo), s.DeleteIdle(ctx, cy)}, []error{nil, store.ErrNotFound, store.ErrNotFound})
	deleted := must(s.Deleted(ctx, 9))
	equal(t, "deleted", []any{len(deleted), deleted[0].ID}, []any{1, "ann"})
}

func everyEntry(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	TakeNew(t, s, "unwritten")
	for _, then := range []store.Then{store.Hold, store.Release, store.Remove} {
		table := TakeNew(t, s, then)
		check(s.Write(ctx, Next(&table, "stale")))
		last := Next(&table, []string{"held", "released", "removed"}[then])
		last.Then = then
		check(s.Write(ctx, last))
	}
	var entries []string
	check(s.EachEntry(ctx, func(entry []byte) error {
		entries = append(entries, string(entry))
		return nil
	}))
	slices.Sort(entries)
	equal(t, "entries", entries, []string{"held", "released"})
}
