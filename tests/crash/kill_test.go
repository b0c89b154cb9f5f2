//go:build unix

package crash

import (
	"flag"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

var (
	kills    = flag.Int("kills", 20, "how many times TestRandomKills kills a service")
	killSeed = flag.Uint64("seed", 1, "chooses the victims and the times")
)

const meanKillGap = 1500 * time.Millisecond

func TestRandomKills(t *testing.T) {
	testbin.Long(t)
	ledger, dealer := startApart(t)
	swarms := []*client{
		startBots(t, dealer.Addr, untilStopped, "--bots=130", "--strategy=basic", "--strategy=random", "--rules=vegas", "--bet=25"),
		startBots(t, dealer.Addr, untilStopped, "--bots=10", "--seats=3"),
		startBots(t, dealer.Addr, untilStopped, "--bots=49", "--table=shared", "--tables=7", "--clock=5m"),
		startBots(t, dealer.Addr, untilStopped, "--bots=10", "--game=ladder", "--strategy=greedy"),
		startBots(t, dealer.Addr, untilStopped, "--bots=1", "--game=ladder", "--strategy=planner"),
	}
	awaitPlay(t, swarms...)

	random := rand.New(rand.NewPCG(*killSeed, 0))
	began := time.Now()
	for kill := range *kills {
		// The moment is meant to be blind: it may fall in play, in a recovery, or while the bots come back.
		due := time.Duration((float64(kill) + random.Float64()) * float64(meanKillGap))
		time.Sleep(due - time.Since(began))
		victims := [][]*service{{dealer}, {ledger}, {ledger, dealer}}[random.IntN(3)]
		for _, victim := range victims {
			victim.Kill()
		}
		for _, victim := range victims {
			victim.start(t)
		}
	}
	t.Logf("%d kills in %.0f s", *kills, time.Since(began).Seconds())

	calm := time.Now()
	awaitPlay(t, swarms...)
	t.Logf("every swarm reported play again after %.0f s", time.Since(calm).Seconds())
	seen := interrupt(t, swarms...)
	t.Logf("the last open round was finished after %.0f s", time.Since(calm).Seconds())
	if seen.Reconnects == 0 {
		t.Error("no bot noticed a kill")
	}
	checkLedger(t, seen, ledger)
	checkRecords(t, seen, dealer)
}
