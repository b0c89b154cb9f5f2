//go:build unix

package crash

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func overwrite(t *testing.T, path string) {
	t.Helper()
	pages, err := os.ReadFile(path)
	check(t, err)
	copy(pages[len(pages)/2&^4095:], bytes.Repeat([]byte("felt"), 4096))
	check(t, os.WriteFile(path, pages, 0o600))
}

func copyOf(t *testing.T, dir string) string {
	t.Helper()
	copied := t.TempDir()
	check(t, os.CopyFS(copied, os.DirFS(dir)))
	return copied
}

func TestDamageIsCalledDamage(t *testing.T) {
	t.Parallel()
	sound, soundBackup := t.TempDir(), t.TempDir()
	finish(t, startClient(t, "bot", "--data", sound, "--bots=5", "--rounds=500"))
	testbin.Run(t, "", "backup", soundBackup, "--data", sound)
	sum := func(path string) []byte {
		content, err := os.ReadFile(path)
		check(t, err)
		return fmt.Appendf(nil, "%x", sha256.Sum256(content))
	}
	for _, c := range []struct {
		name, file  string
		seenAtStart bool
		damage      func(dir string)
	}{
		{"the dealer's pages", "dealer.db", true, func(dir string) { overwrite(t, filepath.Join(dir, "dealer.db")) }},
		{"the ledger's pages", "ledger.db", true, func(dir string) { overwrite(t, filepath.Join(dir, "ledger.db")) }},
		{"a round", "dealer.db", false, func(dir string) { query(t, dir, "dealer", "UPDATE rounds SET round = x'ff' WHERE id = 7") }},
	} {
		t.Log(c.name)
		data, backup, target := copyOf(t, sound), copyOf(t, soundBackup), t.TempDir()
		c.damage(data)
		wantRefusal(t, 1, "is damaged", "backup", t.TempDir(), "--data", data)
		if c.seenAtStart {
			wantRefusal(t, 1, c.file+": the database is damaged", "serve", "--data", data, "--listen=127.0.0.1:0")
		}

		// A backup that was taken of the damage, so that its checksums agree.
		c.damage(backup)
		manifest, err := os.ReadFile(filepath.Join(backup, "backup.json"))
		check(t, err)
		manifest = bytes.Replace(manifest, sum(filepath.Join(soundBackup, c.file)), sum(filepath.Join(backup, c.file)), 1)
		check(t, os.WriteFile(filepath.Join(backup, "backup.json"), manifest, 0o600))
		wantRefusal(t, 1, "the database is damaged", "restore", "--check", backup)
		wantRefusal(t, 1, "the database is damaged", "restore", backup, "--data", target)
		if left, _ := filepath.Glob(filepath.Join(target, "*.db")); len(left) > 0 {
			t.Errorf("the refused restore left %v", left)
		}
	}
}

func TestServicesInTwoFoldersGetTheirTokenBack(t *testing.T) {
	t.Parallel()
	ledgerData, data, backup := t.TempDir(), t.TempDir(), t.TempDir()
	startLedger := func() string { return testbin.Start(t, "ledger", "--data", ledgerData, "--listen=127.0.0.1:0").Addr }
	play := func(flags ...string) {
		dealer := testbin.Start(t, append([]string{"dealer", "--data", data, "--listen=127.0.0.1:0"}, flags...)...)
		finish(t, startClient(t, "bot", "--data", data, "--server", dealer.Addr, "--rounds=1"))
	}
	address := startLedger()
	token, err := os.ReadFile(filepath.Join(ledgerData, "service.token"))
	check(t, err)
	play("--ledger", address, "--service-token", string(bytes.TrimSpace(token)))
	testbin.Run(t, "", "backup", backup, "--data", data, "--ledger-data", ledgerData)

	ledgerData, data = t.TempDir(), t.TempDir()
	testbin.Run(t, "", "restore", backup, "--data", data, "--ledger-data", ledgerData)
	play("--ledger", startLedger())
}

// A file of over 32 MiB is not read at start.
func TestDamageThatIsMetWhileServingIsCalledDamage(t *testing.T) {
	t.Parallel()
	for name, tree := range map[string]string{"dealer": "tables", "ledger": "entries_by_id"} {
		data := t.TempDir()
		testbin.Run(t, oneRound, "play", "--data", data)
		query(t, data, name, "CREATE TABLE padding AS SELECT zeroblob(34000000)")
		page, err := strconv.ParseInt(query(t, data, name, "SELECT rootpage FROM sqlite_schema WHERE name = '"+tree+"'")[0], 10, 64)
		check(t, err)
		file, err := os.OpenFile(filepath.Join(data, name+".db"), os.O_WRONLY, 0)
		check(t, err)
		_, err = file.WriteAt([]byte("felt"), (page-1)*4096)
		check(t, errors.Join(err, file.Close()))

		live := startService(t, "serve", "--data", data)
		if name == "dealer" {
			wantRefusal(t, 1, "database is damaged", "play", "--data", data, "--json")
			continue
		}
		startBots(t, live.Addr, "--rounds=1")
		if err := live.Wait(); err == nil || !strings.Contains(live.Log(), "ledger.db: the database is damaged") {
			t.Errorf("the service ended with %v:\n%s", err, live.Log())
		}
	}
}
