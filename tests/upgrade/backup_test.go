package upgrade

import (
	"database/sql"
	"math"
	"path/filepath"
	"strings"
	"testing"

	_ "modernc.org/sqlite"

	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

const schema6 = "testdata/b74aaaa.zip"

// inBackup backs up a site, and runs a query for a number on the dealer's copy.
func inBackup(t *testing.T, site []string, query string) (number int) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), backupDir)
	testbin.Run(t, "", append([]string{"backup", dir}, site...)...)
	db, err := sql.Open("sqlite", filepath.Join(dir, "dealer.db"))
	check(t, err)
	check(t, db.QueryRowContext(t.Context(), query).Scan(&number))
	check(t, db.Close())
	return number
}

func TestAReleasesBackupIsMigratedOnlyWhenADealerStarts(t *testing.T) {
	t.Parallel()
	const (
		version = "SELECT max(version_id) FROM schema_versions"
		// Schema 6 has a prefix before the names of some presets, in these four tables.
		prefixed = `SELECT count(DISTINCT source) FROM (SELECT 1 AS source, settings AS encoded FROM tables UNION SELECT 2, encoded FROM rules
			UNION SELECT 3, stats FROM records UNION SELECT 4, encoded FROM matches) WHERE instr(encoded, CAST('too new' AS BLOB))`
	)
	for _, kind := range []string{"SQLite", "PostgreSQL"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			released, _ := openFixture(t, schema6)
			data := t.TempDir()
			site := []string{"--data", data}
			if kind == "PostgreSQL" {
				site = append(site, "--database", pgtest.Start(t).NewDatabase(t))
			}
			for _, args := range [][]string{{"restore", filepath.Join(released, backupDir)}, {"audit"}, {"ledger", "token", "issue", "shop"}} {
				testbin.Run(t, "", append(args, site...)...)
			}
			if got := inBackup(t, site, version); got != 6 {
				t.Errorf("before a dealer has started, the schema is version %d, so the release could not run on it", got)
			}
			if got := inBackup(t, site, prefixed); got != 4 {
				t.Errorf("the release left its prefix in %d tables", got)
			}

			server := testbin.Start(t, append([]string{"serve", "--listen=127.0.0.1:0"}, site...)...)
			if got := inBackup(t, site, prefixed); got != 0 {
				t.Errorf("the prefix is still in %d tables", got)
			}
			for _, s := range []step{
				{Args: "bot --name ann --table side --rules side-bets --side pairs --rounds 5", Want: fields{"rounds": 5.0, "errors": 0.0}},
				{Args: "verify --name bo", Want: fields{"rounds": 60.0, "failed": 0.0}},
				{Args: "match show cup --name bo", Want: fields{"state": "done"}},
			} {
				s.Args += " --server " + server.Addr
				s.check(t, testbin.Current(t), released) // whose saved tokens are the players'
			}
			// The release said that bo's decisions cost 2.81 bets. The rest of the record is as it printed it.
			record := fields{"rounds": 60.0, "net": 3.0, "graded_rounds": 60.0, "decisions": 90.0, "mistakes": 18.0, "net_bets": 3.0}
			stats := step{Args: "stats --name bo --server " + server.Addr, Want: record}.check(t, testbin.Current(t), released).(fields)
			if lost := stats["lost_bets"].(float64); math.Abs(lost-3.29) > 0.005 {
				t.Errorf("graded again, bo's decisions cost %v bets", lost)
			}
			habits := testbin.Run(t, "", "stats", "--name=bo", "--json", "--server", server.Addr, "--data", released)
			if !strings.Contains(habits, "charlie=5") {
				t.Errorf("bo's habits have lost their rules: %s", habits)
			}
		})
	}
}
