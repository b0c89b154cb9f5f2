// Package runs plays and sums up many runs of a solo game of rungs.
package runs

import (
	"fmt"
	"math"
	"slices"
)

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
