package index

import (
	"fmt"
	"strconv"

	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
)

// These words surround a system's name or tags. The first also keeps a spreadsheet from taking "-1 1 ..." for a formula.
const tagsPrefix, runningSuffix = "tags ", " running"

// Describe names a system as the system column of a file does.
func Describe(system *count.System) string {
	name := tagsPrefix + system.Tags.String()
	for _, known := range count.Systems {
		if known.Tags == system.Tags {
			name = known.Name
		}
	}
	if system.Estimate == count.NoEstimate {
		name += runningSuffix
	}
	return name
}

// Table returns computed plays as rows of text, the header first.
func (s *Set) Table() [][]string {
	table := [][]string{{"hand", "upcard", "index", "at_or_above", "below", "system", "crossover", "uncertainty", "units_per_100_rounds", "only_if"}}
	for _, p := range s.Plays {
		table = append(table, []string{
			p.Hand(), chart.Column(p.Upcard), strconv.Itoa(p.Index), p.AtOrAbove.String(), p.Below.String(), Describe(s.System),
			fmt.Sprintf("%.1f", p.Crossover), fmt.Sprintf("%.1f", p.Uncertainty), fmt.Sprintf("%.5f", p.Worth), p.OnlyIf(),
		})
	}
	return table
}
