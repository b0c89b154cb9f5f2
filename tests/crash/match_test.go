//go:build unix

package crash

import (
	"testing"

	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

type standings struct {
	State     string
	Standings []struct {
		Heat, Rounds int
		Prize        chips.Chips
	}
}

// A tournament is nine players, in two heats and a final, who pay 50 each.
type tournament struct{ where []string }

func openTournament(t *testing.T, where ...string) tournament {
	t.Helper()
	testbin.Run(t, "", append([]string{"match", "create", "cup", "--players=9", "--rounds=12", "--buy-in=50", "--clock=5m"}, where...)...)
	return tournament{where}
}

func (m tournament) show(t *testing.T) (s standings) {
	t.Helper()
	decodeLastLine(t, testbin.Run(t, "", append([]string{"match", "show", "cup", "--json"}, m.where...)...), &s)
	return s
}

func (m tournament) awaitRound(t *testing.T, bots *client) {
	t.Helper()
	bots.await(t, "a round of the match", func() bool { s := m.show(t); return len(s.Standings) > 0 && s.Standings[0].Rounds > 0 })
}

func (m tournament) checkPaid(t *testing.T, booksAt ...string) {
	t.Helper()
	s := m.show(t)
	var prizes chips.Chips
	for _, standing := range s.Standings {
		prizes += standing.Prize
	}
	if s.State != "done" || prizes != 450*chips.One || s.Standings[0].Heat != 0 || s.Standings[8].Heat == 0 {
		t.Errorf("the match ended as %+v", s)
	}
	checkBooks(t, outcome{Rounds: 9}, booksAt...) // the buy-ins are the only wagers
}

func TestAMatchOutlivesItsDealer(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	url := pgtest.Start(t).URL
	ledger := startService(t, "ledger", "--data", t.TempDir(), "--database", url)
	var dealers [2]*service
	for i := range dealers {
		dealers[i] = startService(t, "dealer", "--data", t.TempDir(), "--database", url, "--ledger", ledger.Addr)
	}
	m := openTournament(t, "--data", t.TempDir(), "--server", dealers[1].Addr)
	early := startBots(t, startingAt(1, dealers), "--match=cup", "--bots=4", "--think=20ms", "--name=early")
	early.await(t, "four entries", func() bool { return len(m.show(t).Standings) == 4 })
	late := startBots(t, startingAt(0, dealers), "--match=cup", "--bots=5", "--think=20ms", "--name=late")
	m.awaitRound(t, late)
	dealers[0].Kill()
	ledger.Kill()
	ledger.start(t)
	finish(t, early, late)
	m.checkPaid(t, "--data", t.TempDir(), "--ledger", ledger.Addr, "--service-token", serviceToken)
}

func TestAMatchGoesOnFromABackupAndVerifies(t *testing.T) {
	t.Parallel()
	data, backup, restored := t.TempDir(), t.TempDir(), t.TempDir()
	old := startService(t, "serve", "--data", data)
	m := openTournament(t, "--data", data)
	bots := startClient(t, "bot", "--match=cup", "--bots=9", "--think=100ms", "--data", data)
	m.awaitRound(t, bots)
	bots.kill()
	old.Kill()

	testbin.Run(t, "", "backup", backup, "--data", data)
	testbin.Run(t, "", "restore", backup, "--data", restored)
	finish(t, startClient(t, "bot", "--match=cup", "--bots=9", "--data", restored))
	tournament{[]string{"--data", restored}}.checkPaid(t, "--data", restored)
	var verified struct{ Rounds, Verified, Pending int } // the last two count shoes
	decodeLastLine(t, testbin.Run(t, "", "verify", "--data", restored, "--name=basic-1", "--json"), &verified)
	if verified.Rounds == 0 || verified.Verified == 0 || verified.Pending != 0 {
		t.Errorf("verify says %+v", verified)
	}
}
