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
	rows := slices.AppendSeq(slices.Collect(Rows(&c.rules)), longRows(&c.rules))
	for _, upcard := range Upcards {
		opening := solver.NewOpening(&c.rules, upcard)
		own := opening.Return(c.Decide)
		v.Return += own
		v.Basic += opening.Return(basic.Decide)
		for _, row := range rows {
			d := Departure{Row: row, Upcard: upcard, Plays: c.At(row, upcard), Basic: basic.At(row, upcard)}
			if d.Plays == d.Basic || row.Kind >= Pair && c.followsTotal(row, upcard) && basic.followsTotal(row, upcard) {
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

func (c *Chart) followsTotal(row Row, upcard int) bool {
	return c.cells[row.Kind][row.Number][upcard] == Cell{}
}
