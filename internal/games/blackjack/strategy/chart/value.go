package chart

import (
	"cmp"
	"slices"

	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
)

// Valuation is a chart's exact return on the first round of a full shoe, in opening bets.
type Valuation struct {
	Return  float64
	Basic   float64 // the return of the basic chart
	Departs []Departure
}

// Departure is a cell that is worse than the basic chart's. Its cost is what mending it alone would gain.
type Departure struct {
	Row          Row
	Upcard       int
	Plays, Basic Cell
	Cost         float64
}

// Value returns the chart's return, and the cells that cost something, costliest first.
func (c *Chart) Value() Valuation {
	var v Valuation
	basic := Basic(&c.rules)
	rows := slices.AppendSeq(slices.Collect(Rows(&c.rules)), narrowRows(&c.rules))
	for _, upcard := range solver.Upcards(&c.rules) {
		opening := solver.NewOpening(&c.rules, upcard)
		own := opening.Return(c.Decide)
		v.Return += own
		v.Basic += opening.Return(basic.Decide)
		for _, row := range rows {
			d := Departure{Row: row, Upcard: upcard, Plays: c.At(row, upcard), Basic: basic.At(row, upcard)}
			if d.Plays == d.Basic || c.inherits(row, upcard) && basic.inherits(row, upcard) {
				continue
			}
			mended := *c
			mended.Set(row, upcard, d.Basic)
			if d.Cost = opening.Return(mended.Decide) - own; d.Cost > solver.Tie {
				v.Departs = append(v.Departs, d)
			}
		}
	}
	slices.SortStableFunc(v.Departs, func(a, b Departure) int { return cmp.Compare(b.Cost, a.Cost) })
	return v
}

// inherits reports whether a cell is that of another row.
func (c *Chart) inherits(row Row, upcard int) bool { return c.line(row)[upcard] == Cell{} }

// Return returns the chart's return on the first round of a full shoe, in opening bets.
func (c *Chart) Return() (sum float64) {
	for _, upcard := range solver.Upcards(&c.rules) {
		sum += solver.NewOpening(&c.rules, upcard).Return(c.Decide)
	}
	return sum
}
