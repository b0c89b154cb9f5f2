// Package plot draws the plots of the HTML reports, as pages that need no script and no other file.
//
// A page starts with {{template "head" TITLE}}, which leaves the head open for styles of its own. It draws with
// {{template "intervals" .}} and {{template "curves" .}}, and marks anything that has a Name and a Number with its
// colour by {{template "name" .}}.
package plot

import (
	_ "embed"
	"fmt"
	"html/template"
	"slices"
	"strings"
)

//go:embed page.html
var shared string

const colours = 8 // as many as page.html has

// MustParse returns the template of a page.
func MustParse(page string, funcs template.FuncMap) *template.Template {
	colour := func(number int) string { return fmt.Sprintf("c%d d%d", (number-1)%colours, (number-1)/colours) }
	t := template.New("page").Funcs(template.FuncMap{"colour": colour}).Funcs(funcs)
	return template.Must(template.Must(t.Parse(shared)).Parse(page))
}

// Series names what is drawn. Its number, from 1, picks its colour.
type Series struct {
	Name   string
	Number int
}

// Interval is an estimate, to be drawn as a dot on a bar.
type Interval struct {
	Series
	Label            string
	Low, Value, High float64
}

// Intervals is a plot of estimates along one axis.
type Intervals struct {
	Axis axis
	Bars []bar
}

type bar struct {
	Interval
	Left, Width, Dot float64
}

// NewIntervals lays out estimates. The unit follows each number on the axis.
func NewIntervals(unit string, intervals []Interval) Intervals {
	ends := []float64{0}
	for _, i := range intervals {
		ends = append(ends, i.Low, i.High)
	}
	plot := Intervals{Axis: newAxis(unit, ends...)}
	for _, i := range intervals {
		left, right := plot.Axis.place(i.Low), plot.Axis.place(i.High)
		plot.Bars = append(plot.Bars, bar{i, left, right - left, plot.Axis.place(i.Value)})
	}
	return plot
}

// Point is a place in a plot.
type Point struct{ X, Y float64 }

// Curve is a line, a shaded band between two edges, or both. Each goes from left to right.
type Curve struct {
	Series
	Line, Lower, Upper []Point
}

// Curves is a plot of curves on two axes.
type Curves struct {
	X, Y   axis
	Curves []drawn
}

type drawn struct {
	Series
	Points, Band string
}

// NewCurves lays out curves. The unit follows each number on the upright axis.
func NewCurves(unit string, curves []Curve) Curves {
	xs, ys := []float64{0}, []float64{0}
	for _, c := range curves {
		for _, p := range slices.Concat(c.Line, c.Lower, c.Upper) {
			xs, ys = append(xs, p.X), append(ys, p.Y)
		}
	}
	plot := Curves{X: newAxis("", xs...).between(slices.Min(xs), slices.Max(xs)), Y: newAxis(unit, ys...)}
	for _, c := range curves {
		back := slices.Clone(c.Lower)
		slices.Reverse(back)
		plot.Curves = append(plot.Curves, drawn{c.Series, plot.trace(c.Line), plot.trace(slices.Concat(c.Upper, back))})
	}
	return plot
}

func (c *Curves) trace(points []Point) string {
	var text strings.Builder
	for _, p := range points {
		fmt.Fprintf(&text, "%g,%.2f ", c.X.place(p.X), 100-c.Y.place(p.Y))
	}
	return text.String()
}
