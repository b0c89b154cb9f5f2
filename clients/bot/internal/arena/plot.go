package arena

import (
	"github.com/feltwire/feltwire/internal/cli/plot"
	"github.com/feltwire/feltwire/internal/games/runs"
)

func (e *entrant) plotted() plot.Series { return plot.Series{Name: e.Name, Number: e.Number} }

func plotIntervals(unit string, entrants []*entrant, figure func(*entrant) (estimate, string)) plot.Intervals {
	var bars []plot.Interval
	for _, e := range entrants {
		at, label := figure(e)
		bars = append(bars, plot.Interval{Series: e.plotted(), Label: label, Low: at.Value - at.Margin(), Value: at.Value, High: at.Value + at.Margin()})
	}
	return plot.NewIntervals(unit, bars)
}

// plotClimbs draws the share of each entrant's runs that cleared so many rungs.
func (a *Arena) plotClimbs(entrants []*entrant) plot.Curves {
	var curves []plot.Curve
	for _, e := range entrants {
		curve, left := plot.Curve{Series: e.plotted()}, int64(a.Shoes)
		var ended runs.Tally
		copy(ended[:], a.climbed(e).Runs)
		for rungs := range a.climb.Rungs + 1 {
			curve.Line = append(curve.Line, plot.Point{X: float64(rungs), Y: runs.Percent(left, int64(a.Shoes))})
			left -= ended[rungs]
		}
		curves = append(curves, curve)
	}
	return plot.NewCurves("%", curves)
}

const curvePoints = 500

// plotCurves draws the running sum of each entrant's gain against the shoes dealt.
func (a *Arena) plotCurves(entrants []*entrant, gain func(e *entrant, block int) float64) plot.Curves {
	every := (a.Blocks + curvePoints - 1) / curvePoints
	var curves []plot.Curve
	for _, e := range entrants {
		curve, sum := plot.Curve{Series: e.plotted(), Line: []plot.Point{{}}}, 0.0
		for block := range a.Blocks {
			if sum += gain(e, block); (block+1)%every == 0 || block == a.Blocks-1 {
				curve.Line = append(curve.Line, plot.Point{X: float64(a.FirstShoe(block+1) - 1), Y: sum})
			}
		}
		curves = append(curves, curve)
	}
	return plot.NewCurves("", curves)
}
