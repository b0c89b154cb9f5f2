package bot_test

import (
	"os"
	"runtime"
	"testing"
)

type matchShown struct {
	State     string
	Standings []struct {
		Name  string
		Prize float64
	}
}

func (f folder) match(name string) (m matchShown) {
	f.Helper()
	f.start("match show --json " + name).decode(&m)
	return m
}

func (f folder) awaitEntries(name string, n int) {
	f.Helper()
	f.await("entries to "+name, func() bool { return len(f.match(name).Standings) >= n })
}

func TestBotsPlayAMatchThroughHeatsToItsPrizes(t *testing.T) {
	f := newFolder(t)
	f.start("match create cup --players 8 --rounds 2 --buy-in 10 --clock 5m").exits(0)
	f.fails(2, "bot --match nope", "no match named")
	f.fails(2, "bot --match cup --rounds 5", "--rounds cannot go with --match")
	f.fails(2, "bot --match cup --bet 501", "outside the table's limits")
	f.fails(1, "bot --match cup --bots 9", "room for 8 more")
	if m := f.match("cup"); len(m.Standings) != 0 {
		t.Fatalf("bots that were refused are in the match: %+v", m)
	}

	var run struct {
		results
		Reconnects int
		Standings  []struct{ Prize float64 }
	}
	f.start("bot --json --match cup --bots 8 --bet 20").decode(&run)
	var prizes float64
	for _, standing := range run.Standings {
		prizes += standing.Prize
	}
	if run.Rounds != 2*(8+4) || run.Errors+run.Reconnects != 0 || len(run.Standings) != 8 || prizes != 80 {
		t.Errorf("%+v", run)
	}
	if got := f.audit(); got != (books{OK: true, Settled: 8}) {
		t.Errorf("the books have %+v", got)
	}
	f.fails(1, "bot --match cup", "is over")
}

func TestWaitingBotsStopAtAnInterruptOrACancellation(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot be sent an interrupt")
	}
	f := newFolder(t)
	f.serve()
	f.start("match create cup --players 4").exits(0)
	interrupted := f.start("bot --match cup --name a")
	f.awaitEntries("cup", 1)
	cancelled := f.start("bot --match cup --name b")
	f.awaitEntries("cup", 2)
	f.check(interrupted.cmd.Process.Signal(os.Interrupt))
	interrupted.exits(0)
	if m := f.match("cup"); len(m.Standings) != 2 {
		t.Errorf("an interrupt lost a place: %+v", m)
	}
	f.start("match cancel cup").exits(0)
	cancelled.exits(1)
	if got := f.audit(); got != (books{OK: true, Settled: 2}) {
		t.Errorf("the books have %+v", got)
	}
}
