package storetest

import (
	"testing"

	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

func stoppedTables(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	solo := must(s.AddTable(ctx, store.NewTable{Key: "kim/1", Creator: "kim", Limit: 2}))
	must(s.AddTable(ctx, store.NewTable{Key: "kim/2", Creator: "kim", Limit: 2}))
	check(s.SetStopped(ctx, solo.ID, "panic: \x00"))
	stopped := must(s.StoppedTables(ctx, 5))
	equal(t, "stopped tables", len(stopped), 1)
	equal(t, "its key and cause", stopped[0].Key+" "+stopped[0].Stopped, "kim/1 panic: \uFFFD")
	check(s.SetStopped(ctx, solo.ID, ""))
	equal(t, "once mended", len(must(s.StoppedTables(ctx, 5))), 0)
}
