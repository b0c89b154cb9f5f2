package operate

import (
	"database/sql"
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	_ "modernc.org/sqlite" // registers the driver

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func TestAHostKeepsABannedPlayerOut(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := start(t, "serve", data, "--invite", "friends").Addr
	admin := func(args ...string) string {
		return strings.TrimSpace(testbin.Run(t, "", append([]string{"admin", "--data", data}, args...)...))
	}
	visit := func(invite string) []string {
		return []string{"account", "--name", "sam", "--server", server, "--invite", invite}
	}
	var pest struct{ Tag string }
	pests := t.TempDir()
	if err := json.Unmarshal([]byte(testbin.Run(t, "", append(visit("friends"), "--json", "--data", pests)...)), &pest); err != nil {
		t.Fatal(err)
	}
	run(t, t.TempDir(), visit(admin("invite", "the other sam"))...)

	fails(t, 2, "2 players are named", data, "admin", "ban", "sam")
	admin("ban", "sam#"+pest.Tag)
	admin("rotate-invite")
	fails(t, 1, "banned", pests, visit("friends")...)
	fails(t, 1, "invite", t.TempDir(), visit("friends")...)
	run(t, data, "account", "--name", "the host")

	if found := admin("find", "SA"); strings.Count(found, "sam#") != 2 || strings.Count(found, "banned") != 1 {
		t.Errorf("found\n%s", found)
	}
	if invites := admin("invites"); !strings.Contains(invites, "used") {
		t.Errorf("the invites are\n%s", invites)
	}
}

func TestAStoredNameThatImitatesATagMisleadsNoHost(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	var ann struct{ Tag string }
	if err := json.Unmarshal([]byte(testbin.Run(t, "", "account", "--name", "ann", "--json", "--data", data)), &ann); err != nil {
		t.Fatal(err)
	}
	fails(t, 2, "another player's tag", data, "account", "--name", "ann#"+ann.Tag)
	run(t, data, "account", "--name", "impostor")
	db := must(sql.Open("sqlite", filepath.Join(data, "dealer.db")))
	must(db.Exec("UPDATE players SET name = ? WHERE name = 'impostor'", "ann#"+ann.Tag))
	if err := db.Close(); err != nil {
		t.Fatal(err)
	}
	fails(t, 2, "2 players are named", data, "admin", "ban", "ann#"+ann.Tag)
	if found := testbin.Run(t, "", "admin", "find", "ann#"+ann.Tag, "--data", data); strings.Count(found, "ann#") != 2 {
		t.Errorf("found\n%s", found)
	}
}
