package arena

import "github.com/feltwire/feltwire/internal/cli/plot"

func (e *entrant) plotted() plot.Series { return plot.Series{Name: e.Name, Number: e.Number} }

func plotIntervals(entrants []*entrant, figure func(*entrant) estimate) plot.Intervals {
	var bars []plot.Interval
	for _, e := range entrants {
		value := figure(e)
		bars = append(bars, plot.Interval{Series: e.plotted(), Label: value.String(), Low: value.low(), Value: value.Pct, High: value.high()})
	}
	return plot.NewIntervals("%", bars)
}

const curvePoints = 500

// plotCurves draws the running sum of each entrant's gain, in cents, against the shoes dealt.
func (c *contest) plotCurves(entrants []*entrant, gain func(e *entrant, block int) float64) plot.Curves {
	every := (c.blocks + curvePoints - 1) / curvePoints
	var curves []plot.Curve
	for _, e := range entrants {
		curve, sum := plot.Curve{Series: e.plotted(), Line: []plot.Point{{}}}, 0.0
		for block := range c.blocks {
			if sum += gain(e, block) / 100; (block+1)%every == 0 || block == c.blocks-1 {
				curve.Line = append(curve.Line, plot.Point{X: float64(c.firstShoe(block+1) - 1), Y: sum})
			}
		}
		curves = append(curves, curve)
	}
	return plot.NewCurves("", curves)
}
