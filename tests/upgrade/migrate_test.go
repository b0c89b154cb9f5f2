package upgrade

import (
	"path/filepath"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// The release refuses a schema that is newer than its own, so it shows whether anything has been migrated.
func TestInstallingAndBackingUpLeavesAWayBack(t *testing.T) {
	released, today := testbin.Released(t), testbin.Current(t)
	for _, kind := range []string{"SQLite", "PostgreSQL"} {
		t.Run(kind, func(t *testing.T) {
			newSite := func() []string { return []string{"--data", t.TempDir()} }
			if kind == "PostgreSQL" {
				cluster := pgtest.Start(t)
				newSite = func() []string { return []string{"--data", t.TempDir(), "--database", cluster.NewDatabase(t)} }
			}
			at := func(site []string, args ...string) []string { return append(args, site...) }
			serveAndPlay := func(binary testbin.Binary, site []string) *testbin.Service {
				service := binary.Start(t, at(site, "serve", "--listen=127.0.0.1:0")...)
				binary.Run(t, "", at(site[:2], "bot", "--rounds=5")...)
				return service
			}
			live, restored, backup := newSite(), newSite(), filepath.Join(t.TempDir(), "backup")
			running := serveAndPlay(released, live)
			today.Run(t, "", at(live, "backup", backup)...)
			today.Run(t, "", at(live, "audit")...)
			today.Run(t, "", at(live, "ledger", "token", "issue", "shop")...)
			today.Run(t, "", "restore", "--check", backup)
			today.Run(t, "", at(restored, "restore", backup)...)
			running.Kill()

			released.Run(t, "", at(newSite(), "restore", backup)...)
			serveAndPlay(released, live).Kill()
			serveAndPlay(released, restored).Kill()
			serveAndPlay(today, restored).Kill()
		})
	}
}
