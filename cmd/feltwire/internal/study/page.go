package study

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"math"
	"os"
	"strings"

	"github.com/feltwire/feltwire/internal/cli/plot"
)

//go:embed page.html
var pageHTML string

var pageTemplate = plot.MustParse(pageHTML, template.FuncMap{"typeset": strings.NewReplacer("+-", "±").Replace})

// page is the plots of some results.
type page struct {
	Description, Count, Money, Swept string
	Sweep                            [][]string
	Wins, Scores                     plot.Intervals
	Edges, Shares                    plot.Curves
	Games                            []game
}

// game is one outcome's part of the page.
type game struct {
	plot.Series
	Facts    [][2]string
	Ramp     [][]string
	Bankroll plot.Curves
	Sides    [][]string
}

// leastShare is that of the counts that are plotted. Rarer ones would set the scale by their noise.
const leastShare = 0.002

func (r *results) writePage(path string) error {
	first := r.Outcomes[0]
	p := page{Count: countName(first.strategy.Counter()), Swept: r.Swept}
	p.Description = fmt.Sprintf("%s, over %s rounds from seed %d", first.Strategy, grouped(first.Rounds), first.Seed)
	var edges, shares []plot.Curve
	var wins, scores []plot.Interval
	for i, o := range r.Outcomes {
		var scale float64
		scale, p.Money = r.money(o)
		series := plot.Series{Name: o.Rules, Number: i + 1}
		if r.Swept != "" {
			series.Name = r.Swept + " " + o.Value
		}
		edge, share := o.byCount(series)
		edges, shares = append(edges, edge), append(shares, share)
		wins = append(wins, interval(series, scale*o.UnitsPer100, scale*o.Stderr.UnitsPer100))
		if o.Score != nil {
			scores = append(scores, interval(series, *o.Score, *o.Stderr.Score))
		}
		g := game{series, append([][2]string{{"rules", o.Rules}}, r.facts(o)...), nil, o.bankrollBands(series.Number, scale), nil}
		if o.SideBets != nil {
			g.Sides = o.sideTable()
		}
		if r.inChips {
			g.Ramp = o.rampTable()
		}
		p.Games = append(p.Games, g)
	}
	p.Edges, p.Shares = plot.NewCurves("%", edges), plot.NewCurves("%", shares)
	if r.Swept != "" {
		p.Sweep, p.Wins, p.Scores = r.sweepTable(), plot.NewIntervals("", wins), plot.NewIntervals("", scores)
	}
	var html bytes.Buffer
	if err := pageTemplate.Execute(&html, p); err != nil {
		return err
	}
	return os.WriteFile(path, html.Bytes(), 0o644)
}

func interval(series plot.Series, value, stderr float64) plot.Interval {
	return plot.Interval{Series: series, Label: english.Sprintf("%.2f ± %.2f", value, stderr), Low: value - stderr, Value: value, High: value + stderr}
}

func (o *outcome) byCount(series plot.Series) (edge, share plot.Curve) {
	edge.Series, share.Series = series, series
	for _, c := range o.ByCount {
		at, part := float64(c.TrueCount), float64(c.Rounds)/float64(o.Rounds)
		if part < leastShare {
			continue
		}
		edge.Line = append(edge.Line, plot.Point{X: at, Y: c.EVPct})
		edge.Lower = append(edge.Lower, plot.Point{X: at, Y: c.EVPct - c.StderrPct})
		edge.Upper = append(edge.Upper, plot.Point{X: at, Y: c.EVPct + c.StderrPct})
		share.Line = append(share.Line, plot.Point{X: at - 0.5, Y: 100 * part}, plot.Point{X: at + 0.5, Y: 100 * part})
	}
	return edge, share
}

// bankrollBands goes on for twice N0, when the lower band of a winning game is well on its way back up.
func (o *outcome) bankrollBands(colour int, scale float64) plot.Curves {
	const steps, mostRounds = 80, 500_000.0
	rounds := mostRounds / 10
	if o.N0 != nil {
		rounds = min(2**o.N0, mostRounds)
	}
	along := func(deviations float64) (points []plot.Point) {
		for step := range steps + 1 {
			played := rounds * float64(step*step) / (steps * steps) // closest where the bands bend most
			bankroll := o.Means.Bankroll + o.UnitsPer100/100*played + deviations*o.SD*math.Sqrt(played)
			points = append(points, plot.Point{X: played / o.RoundsPerHour, Y: scale * max(bankroll, 0)})
		}
		return points
	}
	return plot.NewCurves("", []plot.Curve{
		{Series: plot.Series{Name: "19 in 20 are within the light band", Number: colour}, Lower: along(-2), Upper: along(2)},
		{Series: plot.Series{Name: "2 in 3 within the dark", Number: colour}, Line: along(0), Lower: along(-1), Upper: along(1)},
	})
}
