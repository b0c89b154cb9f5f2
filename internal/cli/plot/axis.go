package plot

import (
	"math"
	"slices"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

var grouped = message.NewPrinter(language.English)

// axis maps values to a place along it, in percent of its length.
type axis struct {
	low, high float64
	Ticks     []tick
}

type tick struct {
	value float64
	At    float64
	Label string
	Zero  bool
}

// newAxis spans the values and zero, from one round number to another.
func newAxis(unit string, values ...float64) axis {
	low, high := min(0, slices.Min(values)), max(0, slices.Max(values))
	if low == high {
		low, high = -1, 1
	}
	step := roundStep((high - low) / 5)
	first, last := math.Floor(low/step), math.Ceil(high/step)
	a := axis{low: first * step, high: last * step}
	decimals := max(0, -int(math.Floor(math.Log10(step))))
	for n := first; n <= last; n++ {
		label := grouped.Sprintf("%.*f", decimals, n*step) + unit
		if n == 0 {
			label = "0"
		}
		a.Ticks = append(a.Ticks, tick{value: n * step, At: a.place(n * step), Label: label, Zero: n == 0})
	}
	return a
}

// between cuts the axis short, so that curves use the whole width.
func (a axis) between(low, high float64) axis {
	if low == high {
		return a
	}
	cut := axis{low: low, high: high}
	for _, t := range a.Ticks {
		if t.At = cut.place(t.value); t.value >= low && t.value <= high {
			cut.Ticks = append(cut.Ticks, t)
		}
	}
	return cut
}

// roundStep returns the least of 1, 2 and 5 times a power of ten that is no smaller than least.
func roundStep(least float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= least {
			return factor * power
		}
	}
	return 10 * power
}

func (a axis) place(value float64) float64 {
	return math.Round((value-a.low)/(a.high-a.low)*1e4) / 100
}
