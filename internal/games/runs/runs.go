// Package runs plays and sums up many runs of a solo game of rungs.
package runs

import (
	"context"
	"fmt"
	"io"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// Default is enough runs to know a share of wins to within two points.
const Default = 1000

// Plan describes runs to play in process, on the dealer's own engine and shuffle.
type Plan struct {
	Strategy string
	Runs     int64
	Skip     uint64 // how many of the seed's runs come before the first
	Threads  int    // 0 is one for each core. It has no effect on the result.
	Seed     uint64
	// Each is told how many rungs each run cleared, if it is set. On one thread, the runs come in order.
	Each func(cleared int)
}

// Play plays the runs, numbered from Skip+1, until ctx ends. Each thread gets a player, which returns the rungs cleared.
func (p Plan) Play(ctx context.Context, newPlayer func() func(n uint64) int) (total Tally) {
	threads := runtime.GOMAXPROCS(0)
	if p.Threads > 0 {
		threads = min(threads, p.Threads)
	}
	var (
		started atomic.Int64
		workers sync.WaitGroup
	)
	tallies := make([]Tally, threads)
	for i := range tallies {
		play := newPlayer()
		workers.Go(func() {
			for n := started.Add(1); n <= p.Runs && ctx.Err() == nil; n = started.Add(1) {
				cleared := play(p.Skip + uint64(n))
				if tallies[i].Add(cleared); p.Each != nil {
					p.Each(cleared)
				}
			}
		})
	}
	workers.Wait()
	for _, tally := range tallies {
		total.Merge(tally)
	}
	return total
}

// Report is the result of a Plan.
type Report struct {
	Rounds    int64   `json:"rounds"`
	EVPct     float64 `json:"ev_pct"` // the net result, in percent of the bet
	StderrPct float64 `json:"stderr_pct"`
	SD        float64 `json:"sd"` // of one run, in bets
	WinPct    float64 `json:"win_pct"`
	Rungs
}

// Report sums up runs that are won by clearing some rungs, and return a percentage of the bet.
func (t *Tally) Report(toWin int, returnPct func(cleared int) int) Report {
	net := t.measure(func(cleared int) float64 { return float64(returnPct(cleared) - 100) })
	report := Report{EVPct: net.mean, StderrPct: net.stderr, SD: net.sd / 100, Rungs: t.Rungs()}
	for _, runs := range t {
		report.Rounds += runs
	}
	report.WinPct = Percent(t[toWin], report.Rounds)
	return report
}

// Percent returns a share, which is 0 of nothing.
func Percent(part, whole int64) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

// Write prints the report for a person. Each +- is one standard error.
func (r Report) Write(w io.Writer) {
	fmt.Fprintf(w, "runs           %d\n", r.Rounds)
	fmt.Fprintf(w, "rungs cleared  %s\n", r.Rungs)
	fmt.Fprintf(w, "runs won       %.1f%%\n", r.WinPct)
	fmt.Fprintf(w, "return         %+.1f%% +- %.1f\n\n", r.EVPct, r.StderrPct)
	fmt.Fprintf(w, "%5s %10s %7s\n", "rungs", "runs", "share")
	for cleared, runs := range r.Runs {
		fmt.Fprintf(w, "%5d %10d %6.1f%%\n", cleared, runs, Percent(runs, r.Rounds))
	}
}

// MaxRungs is the most that a run of any game can clear.
const MaxRungs = 96

// Tally counts runs by the rungs that they cleared. The zero Tally is empty.
type Tally [MaxRungs + 1]int64

// Add counts one run. A number of rungs that no run can clear counts as the nearest that one can.
func (t *Tally) Add(cleared int) { t[min(max(cleared, 0), MaxRungs)]++ }

// Merge adds the runs of another tally.
func (t *Tally) Merge(other Tally) {
	for cleared, runs := range other {
		t[cleared] += runs
	}
}

// Rungs is how far runs got.
type Rungs struct {
	Mean   float64 `json:"rungs"`
	Stderr float64 `json:"rungs_stderr"`
	Runs   []int64 `json:"runs_by_rungs"` // by rungs cleared, from none to the most that any run cleared
}

func (r Rungs) String() string { return fmt.Sprintf("%.3f +- %.3f", r.Mean, r.Stderr) }

// Rungs sums the tally up.
func (t *Tally) Rungs() Rungs {
	used := len(t)
	for used > 0 && t[used-1] == 0 {
		used--
	}
	rungs := t.measure(func(cleared int) float64 { return float64(cleared) })
	return Rungs{Mean: rungs.mean, Stderr: rungs.stderr, Runs: slices.Clone(t[:used])}
}

type estimate struct{ mean, sd, stderr float64 }

// measure estimates a quantity that depends only on the rungs cleared.
func (t *Tally) measure(value func(cleared int) float64) (e estimate) {
	var count, sum, squares float64
	for cleared, runs := range t {
		if n := float64(runs); n > 0 {
			v := value(cleared)
			count, sum, squares = count+n, sum+n*v, squares+n*v*v
		}
	}
	if count > 0 {
		e.mean = sum / count
	}
	if count > 1 {
		e.sd = math.Sqrt(max(squares-sum*e.mean, 0) / (count - 1))
		e.stderr = e.sd / math.Sqrt(count)
	}
	return e
}
