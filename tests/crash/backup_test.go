//go:build unix

package crash

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"google.golang.org/grpc"
	_ "modernc.org/sqlite"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

var (
	soloBots   = []string{"bot", "--name=solo", "--bots=40", "--strategy=random"}
	sharedBots = []string{"bot", "--name=shared", "--bots=5", "--table=shared", "--clock=5m"}
)

// A pair from two instants would leave wagers that no table knows, or tables whose wagers the ledger has closed.
func TestABackupDuringPlayIsAMatchingPair(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	for _, database := range []string{"SQLite", "PostgreSQL"} {
		t.Run(database, func(t *testing.T) {
			data, backup, restored := t.TempDir(), t.TempDir(), t.TempDir()
			site := []string{"--data", data}
			if database == "PostgreSQL" {
				site = append(site, "--database", pgtest.Start(t).URL)
			}
			live := startService(t, append([]string{"serve"}, site...)...)
			swarm := startClient(t, slices.Concat(soloBots, []string{"--data", data, untilStopped})...)
			awaitPlay(t, swarm)
			testbin.Run(t, "", append([]string{"backup", backup}, site...)...)
			awaitPlay(t, swarm)
			checkBooks(t, interrupt(t, swarm), site...)
			live.Kill()

			testbin.Run(t, "", "restore", backup, "--data", restored)
			before := audit(t, "--data", restored)
			if before.Open == 0 {
				t.Fatal("the backup caught no open round")
			}
			playOn(t, restored, soloBots)
			after := audit(t, "--data", restored)
			if rounds := count(t, restored, "dealer", "rounds"); !after.OK || after.Open != 0 || after.Settled != rounds {
				t.Errorf("the dealer has %d rounds, and the audit says %+v", rounds, after)
			}
		})
	}
}

// playOn has a data folder's saved bots finish their open rounds.
func playOn(t *testing.T, data string, bots []string) {
	t.Helper()
	finish(t, startClient(t, slices.Concat(bots, []string{"--data", data, "--rounds=200"})...))
}

func TestADataFolderMovesToPostgreSQL(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	data, backup, moved, url := t.TempDir(), t.TempDir(), t.TempDir(), pgtest.Start(t).URL
	old := startService(t, "serve", "--data", data)
	testbin.Run(t, strings.Repeat(oneRound, 5), "play", "--data", data, "--name=ann")
	testbin.Run(t, "", "ledger", "token", "issue", "shop", "--data", data)
	playOn(t, data, append(slices.Clone(sharedBots), "--grade"))
	swarm := startClient(t, slices.Concat(soloBots, []string{"--data", data, untilStopped, "--think=20ms"})...)
	awaitPlay(t, swarm)
	history := testbin.Run(t, "", "history", "--data", data, "--name=ann", "--json")
	swarm.kill()
	old.Kill()

	testbin.Run(t, "", "backup", backup, "--data", data)
	testbin.Run(t, "", "restore", backup, "--data", moved, "--database", url)
	if got, want := audit(t, "--data", moved, "--database", url), audit(t, "--data", data); got != want || got.Open == 0 {
		t.Fatalf("PostgreSQL has the books %+v, and SQLite had %+v", got, want)
	}

	// Every row comes back from PostgreSQL as a restore to SQLite has it.
	returned, direct := t.TempDir(), t.TempDir()
	testbin.Run(t, "", "backup", returned, "--data", moved, "--database", url)
	testbin.Run(t, "", "restore", backup, "--data", direct)
	for _, name := range []string{"dealer", "ledger"} {
		for _, table := range query(t, direct, name, `SELECT name FROM sqlite_schema WHERE (type = 'table' OR name = 'rounds')
			AND name NOT IN ('schema_versions', 'sqlite_sequence', 'round_rows', 'sittings')`) { // The view rounds has those two whole.
			all := "SELECT * FROM " + table
			if got, want := query(t, returned, name, all), query(t, direct, name, all); !slices.Equal(got, want) {
				t.Errorf("%s's %s came back as %.300q, not %.300q", name, table, got[:min(3, len(got))], want[:min(3, len(want))])
			}
		}
	}

	startService(t, "serve", "--data", moved, "--database", url)
	if got := testbin.Run(t, "", "history", "--data", moved, "--name=ann", "--json"); got != history {
		t.Errorf("ann's history was\n%s\nand is now\n%s", history, got)
	}
	playOn(t, moved, soloBots)
	playOn(t, moved, sharedBots)
	if books := audit(t, "--data", moved, "--database", url); !books.OK || books.Open != 0 {
		t.Errorf("after more play, the audit says %+v", books)
	}
	testbin.Run(t, "", "verify", "--data", moved, "--name=ann")
}

func TestServicesThatLiveApartAreBackedUpAndRestoredApart(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	for _, flag := range []string{"data", "database"} {
		t.Run(flag, func(t *testing.T) {
			newPlace := t.TempDir
			if flag == "database" {
				cluster := pgtest.Start(t)
				newPlace = func() string { return cluster.NewDatabase(t) }
			}
			at := func(place string) []string { return []string{"--data", t.TempDir(), "--" + flag, place} }

			backup, ledgerPlace, dealerPlace := t.TempDir(), newPlace(), newPlace()
			_, dealer := startAt(t, at(ledgerPlace), at(dealerPlace))
			seen := finish(t, startBots(t, dealer.Addr, "--rounds=50"))
			testbin.Run(t, "", slices.Concat([]string{"backup", backup, "--ledger-" + flag, ledgerPlace}, at(dealerPlace))...)

			ledgerPlace, dealerPlace = newPlace(), newPlace()
			testbin.Run(t, "", slices.Concat([]string{"restore", backup, "--ledger-" + flag, ledgerPlace}, at(dealerPlace))...)
			ledger, dealer := startAt(t, at(ledgerPlace), at(dealerPlace))
			more := finish(t, startBots(t, dealer.Addr, "--rounds=50"))
			checkLedger(t, outcome{Rounds: seen.Rounds + more.Rounds, Net: seen.Net + more.Net}, ledger)
		})
	}
}

func TestARestoreRetiresLiveShoes(t *testing.T) {
	t.Parallel()
	data, backup, restored := t.TempDir(), t.TempDir(), t.TempDir()
	live := startService(t, "serve", "--data", data)
	player := register(t, live.Addr)
	before := liveShoe(t, player)
	testbin.Run(t, "", "backup", backup, "--data", data)

	live.Kill()
	live.start(t)
	if !bytes.Equal(liveShoe(t, player), before) {
		t.Fatal("a restart changed the shoe")
	}
	live.Kill()
	testbin.Run(t, "", "restore", backup, "--data", restored)
	live.args = append(live.args, "--data", restored)
	live.start(t)
	if bytes.Equal(liveShoe(t, player), before) {
		t.Fatal("a shoe whose cards may be known is still dealt after a restore")
	}
}

// liveShoe returns the commitment at a player's solo table.
func liveShoe(t *testing.T, player *sdk.Client) []byte {
	t.Helper()
	stream, err := player.Dealer().Play(t.Context(), grpc.WaitForReady(true))
	check(t, err)
	check(t, stream.Send(&dealerv1.PlayRequest{Commands: []*dealerv1.Command{{Kind: &dealerv1.Command_Join{Join: &dealerv1.Join{}}}}}))
	response, err := stream.Recv()
	check(t, err)
	commitment := response.GetEvents()[0].GetSnapshot().GetShoe().GetCommitment()
	if commitment == nil {
		t.Fatalf("joining gave %v", response)
	}
	return commitment
}

func TestBadBackupsAndRestoresAreRefused(t *testing.T) {
	t.Parallel()
	played := func() string {
		data := t.TempDir()
		testbin.Run(t, oneRound, "play", "--data", data)
		return data
	}
	data, other, backup, later := played(), played(), t.TempDir(), t.TempDir()
	testbin.Run(t, "", "backup", backup, "--data", data)
	testbin.Run(t, oneRound, "play", "--data", data)
	testbin.Run(t, "", "backup", later, "--data", data)
	older := t.TempDir()
	testbin.Run(t, "", "restore", backup, "--data", older)

	empty := t.TempDir()
	wantRefusal(t, 2, "no dealer to back up", "backup", empty, "--data", t.TempDir())
	wantRefusal(t, 2, "is not empty", "backup", backup, "--data", data)
	wantRefusal(t, 2, "no pair", "backup", empty, "--data", data, "--ledger-data", other)
	wantRefusal(t, 2, "no pair", "backup", empty, "--data", data, "--ledger-data", older)
	wantRefusal(t, 2, "must be a URL", "backup", empty, "--data", data, "--database", "mysql://x")
	wantRefusal(t, 2, "not a finished backup", "restore", empty, "--data", t.TempDir())
	wantRefusal(t, 2, "replaces nothing", "restore", backup, "--data", other)
	if left, _ := os.ReadDir(empty); len(left) > 0 {
		t.Errorf("a failed backup left %v", left)
	}

	testbin.Run(t, "", "restore", "--check", backup)
	check(t, os.Rename(filepath.Join(later, "ledger.db"), filepath.Join(backup, "ledger.db")))
	wantRefusal(t, 2, "from another backup", "restore", backup, "--data", empty)
	wantRefusal(t, 2, "incomplete", "restore", "--check", later)
}

func TestANewerSchemaIsRefused(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"dealer", "ledger"} {
		data := t.TempDir()
		startService(t, "serve", "--data", data).Kill()
		query(t, data, name, "INSERT INTO schema_versions (version_id, is_applied) VALUES (9999, 1)")
		wantRefusal(t, 1, "newer feltwire", "serve", "--data", data, "--listen=127.0.0.1:0")
		wantRefusal(t, 1, "newer feltwire", "backup", t.TempDir(), "--data", data)
	}
}

func wantRefusal(t *testing.T, code int, text string, args ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testbin.Path(t), args...)
	out, _ := cmd.CombinedOutput() // its exit code is the point
	if cmd.ProcessState.ExitCode() != code || !bytes.Contains(out, []byte(text)) {
		t.Errorf("feltwire %s: want exit %d and %q, got %s: %s", args, code, text, cmd.ProcessState, out)
	}
}

// query returns the rows of a service's SQLite database as text, sorted.
func query(t testing.TB, data, name, statement string) (lines []string) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(data, name+".db")+"?_pragma=busy_timeout(60000)")
	check(t, err)
	defer func() { check(t, db.Close()) }()
	rows, err := db.QueryContext(t.Context(), statement)
	check(t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	check(t, err)
	for rows.Next() {
		values, into := make([]any, len(columns)), make([]any, len(columns))
		for i := range values {
			into[i] = &values[i]
		}
		check(t, rows.Scan(into...))
		lines = append(lines, strings.TrimSpace(fmt.Sprintln(values...)))
	}
	check(t, rows.Err())
	slices.Sort(lines)
	return lines
}

func count(t testing.TB, data, name, rows string) (n int64) {
	t.Helper()
	_, err := fmt.Sscan(query(t, data, name, "SELECT count(*) FROM "+rows)[0], &n)
	check(t, err)
	return n
}
