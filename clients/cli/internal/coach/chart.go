package coach

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// marks give each cell one letter, so that the three blocks fit side by side in 80 columns.
var marks = []struct{ cell, letter string }{
	{"H", "H"}, {"S", "S"}, {"P", "P"}, {"Dh", "D"}, {"Ds", "d"}, {"Rh", "R"}, {"Rs", "r"}, {"Rp", "p"}, {"Re", "X"},
}

// band is neighbouring rows that play alike.
type band struct {
	first, last chart.Row
	cells       []chart.Cell
	asked       bool
}

// DrawChart draws the chart, with the cell of any open question marked. It does not wait for Study.
func (c *Coach) DrawChart(theme *draw.Theme, d Decision) string {
	if !c.studied.Load() {
		return c.words.T("chart.working")
	}
	plays, _ := c.Study().ChartAt(c.counter.Level(c.tally(&d)))
	var asked chart.Row
	var upcard int
	if q, err := blackjackwire.ParseQuestion(&c.Rules, d.Question); d.Question != nil && err == nil && !q.Actions.Has(blackjack.Decline) {
		asked, upcard = chart.RowAsked(&c.Rules, &q), chart.ColumnOf(&c.Rules, &q)
	}
	columns := pageOf(chart.Columns(&c.Rules), upcard)
	var blocks []string
	used := map[string]bool{}
	for kind, bands := range c.bands(plays, asked, columns) {
		if len(bands) == 0 {
			continue
		}
		title := c.words.T([]string{"chart.hard", "chart.soft", "chart.pairs"}[kind])
		labelWidth := len("13-16")
		if kind == int(chart.Pair) {
			labelWidth = len("8,8")
		}
		lines := []string{theme.Accent.Render(title)}
		for _, line := range header(columns) {
			lines = append(lines, theme.Faint.Render(draw.Spaces(labelWidth)+line))
		}
		for _, b := range bands {
			row := []string{theme.Strong.Render(theme.Fit(b.label(), labelWidth))}
			for i, cell := range b.cells {
				used[cell.String()] = true
				style := tint(theme, cell.String())
				if b.asked && columns[i] == upcard {
					style = theme.Chosen
				}
				row = append(row, style.Render(letter(cell)))
			}
			lines = append(lines, strings.Join(row, " "))
		}
		blocks = append(blocks, strings.Join(lines, "\n"), "  ")
	}
	grid := lipgloss.JoinHorizontal(lipgloss.Top, blocks[:len(blocks)-1]...)
	return theme.Stack(80, grid, c.caption(theme, asked.Case, columns), c.legend(theme, used))
}

// pageOf returns the columns that fit. The dealer's totals are too many, so it takes those around the one that is asked about.
func pageOf(columns []int, upcard int) []int {
	const width = len(chart.Upcards)
	soft := slices.IndexFunc(columns, func(column int) bool { _, soft := solver.TotalOf(column); return soft })
	if soft < 0 {
		soft = len(columns)
	}
	switch at := slices.Index(columns, upcard); {
	case at >= soft:
		return columns[soft:]
	case at >= 0 && at < soft-width:
		return columns[:width]
	}
	return columns[soft-width : soft]
}

// header gives each column one character. A total has its tens digit on a line above.
func header(columns []int) []string {
	var tens, units strings.Builder
	for _, column := range columns {
		total, _ := solver.TotalOf(column)
		if total == 0 {
			units.WriteString(" " + cards.Rank(column).String())
			continue
		}
		digits := fmt.Sprintf("%2d", total)
		tens.WriteString(" " + digits[:1])
		units.WriteString(" " + digits[1:])
	}
	if tens.Len() == 0 {
		return []string{units.String()}
	}
	return []string{tens.String(), units.String()}
}

// caption says which part of the chart is drawn, if it is not the usual one.
func (c *Coach) caption(theme *draw.Theme, of chart.Case, columns []int) string {
	subject := c.words.T("chart.plays")
	if total, _ := solver.TotalOf(columns[0]); total != 0 {
		subject = c.words.T("chart.against", "from", columnName(c.words, columns[0]), "to", columnName(c.words, columns[len(columns)-1]))
	} else if of == (chart.Case{}) {
		return ""
	}
	return theme.Accent.Render(withCase(c.words, subject, of.String()))
}

// bands shows every row as it is played in the case of the one that is asked about.
func (c *Coach) bands(plays *chart.Chart, asked chart.Row, columns []int) (byKind [chart.Pair + 1][]band) {
	for row := range chart.Rows(&c.Rules) {
		if row.Kind == chart.Pair && (c.Rules.MaxHands == 1 || asked.Case.Double != 0) {
			continue
		}
		next := band{first: row, last: row, asked: row == asked.With(chart.Case{})}
		played := row
		if row.Kind != chart.Pair || asked.Case.Cards == 0 {
			played = row.With(asked.Case)
		}
		for _, upcard := range columns {
			next.cells = append(next.cells, plays.At(played, upcard))
		}
		bands := byKind[row.Kind]
		if n := len(bands) - 1; n >= 0 && row.Kind != chart.Pair && slices.Equal(bands[n].cells, next.cells) {
			bands[n].last, bands[n].asked = row, bands[n].asked || next.asked
		} else {
			byKind[row.Kind] = append(bands, next)
		}
	}
	return byKind
}

func (b *band) label() string {
	switch {
	case b.first.Kind == chart.Pair:
		rank := cards.Rank(b.first.Number).String()
		return rank + "," + rank
	case b.first == b.last:
		return fmt.Sprint(b.first.Number)
	default:
		return fmt.Sprintf("%d-%d", b.first.Number, b.last.Number)
	}
}

func letter(cell chart.Cell) string {
	for _, mark := range marks {
		if mark.cell == cell.String() {
			return mark.letter
		}
	}
	return cell.String()[:1]
}

func tint(theme *draw.Theme, cell string) lipgloss.Style {
	switch cell[0] {
	case 'S':
		return theme.Accent
	case 'D':
		return theme.Good
	case 'P', 'R':
		return theme.Bad
	default:
		return theme.Faint
	}
}

func (c *Coach) legend(theme *draw.Theme, used map[string]bool) string {
	lines := []string{""}
	for _, mark := range marks {
		if !used[mark.cell] {
			continue
		}
		entry := tint(theme, mark.cell).Render(mark.letter) + " " + c.words.T("legend."+mark.cell) + "  "
		if lipgloss.Width(lines[len(lines)-1]+entry) > 80 {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += entry
	}
	return strings.Join(lines, "\n")
}
