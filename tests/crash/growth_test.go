//go:build unix

package crash

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func TestRetainBoundsTheDisk(t *testing.T) {
	testbin.Long(t)
	t.Parallel()
	const waves = 3
	data := t.TempDir()
	// A single deck shuffled every round leaves a retired shoe for each.
	wave := func() {
		testbin.Run(t, "", "bot", "--data", data, "--bots=50", "--rounds=2000", "--rules=plain")
	}
	pages := func(name string) int {
		n, err := strconv.Atoi(query(t, data, name, "PRAGMA page_count")[0])
		check(t, err)
		return n
	}
	oneWave := map[string]int{}
	for range waves {
		// Pruning waits until play is over, so that no stall of a busy machine can expire an operation under way.
		wave()
		if len(oneWave) == 0 {
			oneWave["dealer"], oneWave["ledger"] = pages("dealer"), pages("ledger")
		}
		before := audit(t, "--data", data)
		pruner := startService(t, "serve", "--data", data, "--retain=200ms")
		for deadline := time.Now().Add(patience); count(t, data, "dealer", "rounds")+count(t, data, "dealer", "shoes")+count(t, data, "ledger", "operations") > 0; {
			if time.Sleep(50 * time.Millisecond); time.Now().After(deadline) {
				t.Fatal("old records are still there")
			}
		}
		terminate(t, pruner)
		if after := audit(t, "--data", data); after != before || !after.OK {
			t.Fatalf("pruning changed the audit from %+v to %+v", before, after)
		}
	}
	for name, first := range oneWave {
		last := pages(name)
		t.Logf("the %s had %d pages after one wave, and %d after %d", name, first, last, waves)
		if last > first*3/2 {
			t.Errorf("the %s's database goes on growing", name)
		}
	}
}

// BenchmarkRestart kills a dealer and a ledger in mid-play. It times them from their start until 100 bots have each
// finished a round.
func BenchmarkRestart(b *testing.B) {
	for _, rounds := range []int{1000, 1_000_000} {
		b.Run(fmt.Sprint("rounds=", rounds), func(b *testing.B) {
			data := b.TempDir()
			both := startService(b, "serve", "--data", data)
			bots := []string{"bot", "--data", data, "--server", both.Addr, "--bots=100"}
			testbin.Run(b, "", append(bots, "--seats=10", fmt.Sprint("--rounds=", rounds))...)
			for b.Loop() {
				b.StopTimer()
				swarm := startClient(b, append(bots, untilStopped, "--think=500ms")...)
				awaitPlay(b, swarm)
				both.Kill()
				swarm.kill()
				b.StartTimer()
				both.start(b)
				testbin.Run(b, "", append(bots, "--rounds=100")...)
			}
		})
	}
}
