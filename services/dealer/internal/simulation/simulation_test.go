package simulation

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"
	"testing/cryptotest"
	"testing/synctest"
	"time"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

var (
	seeds    = flag.Uint64("seeds", usualSeeds(), "how many seeds TestFaults runs; TestMatchFaults and TestLeagueFaults each run an eighth as many, or enough to meet each fault")
	onlySeed = flag.Uint64("seed", 0, "run this seed alone, and log each step")
	// A seed sets the whole process's randomness, so only processes can run seeds side by side.
	parts = flag.Uint64("parts", 1, "how many processes share the seeds")
	part  = flag.Uint64("part", 1, "which of them this is, from 1")
)

func usualSeeds() uint64 {
	if testbin.RunsLong() {
		return 200
	}
	return 25
}

const (
	stormySteps = 300
	calmSteps   = 20_000 // far more than any table needs to finish
)

func TestFaults(t *testing.T) { runSeeds(t, *seeds, simulate, mustHappen) }

func runSeeds(t *testing.T, seeds uint64, simulate func(*testing.T, uint64) *world, mustHappen []string) {
	if *onlySeed != 0 {
		simulate(t, *onlySeed)
		return
	}
	totals := map[string]int{}
	for seed := *part; seed <= seeds; seed += *parts {
		if !t.Run(fmt.Sprint(seed), func(t *testing.T) {
			for what, count := range simulate(t, seed).counts {
				totals[what] += count
			}
		}) {
			t.Fatalf("replay it with: go test ./services/dealer/internal/simulation -run ^%s -v -seed %d", t.Name(), seed)
		}
		totals["seeds"]++
	}
	for _, what := range slices.Sorted(maps.Keys(totals)) {
		t.Logf("%9d %s", totals[what], what)
	}
	for _, what := range mustHappen {
		if totals[what] == 0 {
			t.Errorf("%d seeds never met: %s", seeds, what)
		}
	}
}

// A simulation that stopped reaching these would pass and prove nothing.
var mustHappen = []string{
	"dealer crashed", "dealer became a zombie", "dealer drained", "ledger restarted", "write fenced",
	"write lost", "write unanswered", "write late", "write repeated",
	"apply lost", "apply unanswered", "apply late", "apply repeated",
	"stake refused", "stake refused with its settlement waiting",
	"round of blackjack", "round of Ladder", "round with company", "round of a challenge", "refill", "side bet",
	"round of table chips", "refill of table chips", "change to table chips", "change to own chips",
	"player deleted", "deleted with a wager open", "wager called off",
}

func TestASeedReplays(t *testing.T) {
	for seed := uint64(1); seed <= 7; seed++ {
		simulate := simulate
		switch seed {
		case 6:
			simulate = simulateMatch
		case 7:
			simulate = simulateLeague
		}
		first, second := simulate(t, seed).trace, simulate(t, seed).trace
		for i := range min(len(first), len(second)) {
			if first[i] != second[i] {
				t.Fatalf("seed %d: line %d was %q, and then %q", seed, i, first[i], second[i])
			}
		}
		if len(first) != len(second) {
			t.Fatalf("seed %d ran for %d lines, and then for %d", seed, len(first), len(second))
		}
	}
}

func simulate(t *testing.T, seed uint64) *world {
	return inWorld(t, seed, func(w *world) {
		w.seatPlayers()
		w.chooseWeather()
		w.tableChips, w.deletion = pick(w, 0, 0, 0, 0.5, 1), pick(w, 0, 0, 0.03)
		if w.tableChips == 1 {
			w.killAll()
			w.startDealer()
		}
		for range stormySteps {
			w.step()
		}

		// With every player gone, a new dealer must finish the ledger's work and run out the clocks by itself.
		w.weather, w.deletion = weather{}, 0
		w.killAll()
		w.startDealer()
		w.idle(deletionLimit)
		w.checkErased()
		w.idle(10 * clock)
		w.checkAtRest()

		w.leaving = true
		for steps := 0; slices.ContainsFunc(w.seats, (*seat).stays); steps++ {
			if steps == calmSteps {
				t.Fatal("the players cannot finish their rounds")
			}
			w.step()
		}
		w.idle(5 * time.Second)
		w.deliverLate()
		w.reconcile()
	})
}

func inWorld(t *testing.T, seed uint64, run func(*world)) (w *world) {
	cryptotest.SetGlobalRandom(t, seed) // the shoes' secrets
	synctest.Test(t, func(t *testing.T) {
		w = newWorld(t, seed)
		defer w.close()
		run(w)
	})
	return w
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
