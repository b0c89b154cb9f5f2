//go:build unix

package crash

import (
	"encoding/hex"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// checkRecords compares the sum of everybody's stats with what the players saw.
func checkRecords(t *testing.T, seen outcome, dealer *service) {
	t.Helper()
	testbin.Run(t, "", "stats", "--data", t.TempDir(), "--server", dealer.Addr) // which counts the last rounds
	var counted outcome
	for _, row := range query(t, dealer.args[slices.Index(dealer.args, "--data")+1], "dealer", "SELECT hex(stats) FROM records") {
		encoded, err := hex.DecodeString(row)
		check(t, err)
		stats := &dealerv1.Stats{}
		check(t, proto.Unmarshal(encoded, stats))
		counted.Rounds, counted.Net = counted.Rounds+stats.Rounds, counted.Net+chips.Chips(stats.NetCents)
	}
	if counted.Rounds != seen.Rounds || counted.Net != seen.Net {
		t.Errorf("the records have %+v, and the players saw %+v", counted, seen)
	}
}

func TestTheClubMovesToPostgreSQL(t *testing.T) {
	t.Parallel()
	data, phone, backup, moved, url := t.TempDir(), t.TempDir(), t.TempDir(), t.TempDir(), pgtest.Start(t).URL
	old := startService(t, "serve", "--data", data)
	testbin.Run(t, "", "bot", "--data", data, "--name=ann", "--rounds=3")
	var link struct{ Code string }
	decodeLastLine(t, testbin.Run(t, "", "link", "--data", data, "--name=ann", "--json"), &link)
	testbin.Run(t, "", "link", link.Code, "--data", phone, "--server", old.Addr)
	testbin.Run(t, "", "admin", "mute", "ann", "--data", data)

	// These rounds have the highest ids, which must not be used again.
	testbin.Run(t, "", "bot", "--data", data, "--name=bo", "--rounds=5")
	testbin.Run(t, "", "stats", "--data", data, "--name=bo")
	testbin.Run(t, "", "account", "delete", "--yes", "--data", data, "--name=bo")
	testbin.Run(t, "", "backup", backup, "--data", data)
	old.Kill()

	testbin.Run(t, "", "restore", backup, "--data", moved, "--database", url)
	server := startService(t, "serve", "--data", moved, "--database", url).Addr
	testbin.Run(t, "", "bot", "--data", phone, "--server", server, "--name=ann", "--rounds=2")
	var stats outcome
	if decodeLastLine(t, testbin.Run(t, "", "stats", "--data", phone, "--server", server, "--json"), &stats); stats.Rounds != 5 {
		t.Errorf("the phone's player has %d rounds, want 5", stats.Rounds)
	}
	testbin.Run(t, "", "admin", "unmute", "ann", "--data", moved)
	if log := testbin.Run(t, "", "admin", "log", "--data", moved); strings.Count(log, "mute") != 2 {
		t.Errorf("the log is\n%s", log)
	}
}
