package coach

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// marks give each cell one letter, so that the three blocks fit side by side in 80 columns.
var marks = []struct{ cell, letter string }{
	{"H", "H"}, {"S", "S"}, {"P", "P"}, {"Dh", "D"}, {"Ds", "d"}, {"Rh", "R"}, {"Rs", "r"}, {"Rp", "p"},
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
	var label, heading string
	var upcard, size int
	if q, err := blackjackwire.ParseQuestion(&c.Rules, d.Question); d.Question != nil && err == nil {
		label, upcard = strategy.Label(&c.Rules, &q), blackjack.Value(q.Upcard)
		if n := q.Hand.Size(); n > 2 && n < c.Rules.Charlie { // the totals are shown as they are played with so many cards
			size, heading = n, theme.Accent.Render(c.words.T("chart.cards", "n", n))
		}
	}
	var blocks []string
	used := map[string]bool{}
	for kind, bands := range c.bands(plays, label, size) {
		if len(bands) == 0 {
			continue
		}
		title := c.words.T([]string{"chart.hard", "chart.soft", "chart.pairs"}[kind])
		labelWidth := len("13-16")
		if kind == int(chart.Pair) {
			labelWidth = len("8,8")
		}
		lines := []string{theme.Accent.Render(title), theme.Faint.Render(draw.Spaces(labelWidth) + " 2 3 4 5 6 7 8 9 T A")}
		for _, b := range bands {
			row := []string{theme.Strong.Render(theme.Fit(b.label(), labelWidth))}
			for i, cell := range b.cells {
				used[cell.String()] = true
				style := tint(theme, cell.String())
				if b.asked && chart.Upcards[i] == upcard {
					style = theme.Chosen
				}
				row = append(row, style.Render(letter(cell)))
			}
			lines = append(lines, strings.Join(row, " "))
		}
		blocks = append(blocks, strings.Join(lines, "\n"), "  ")
	}
	grid := lipgloss.JoinHorizontal(lipgloss.Top, blocks[:len(blocks)-1]...)
	return theme.Stack(80, grid, heading, c.legend(theme, used))
}

func (c *Coach) bands(plays *chart.Chart, asked string, size int) (byKind [chart.Pair + 1][]band) {
	for row := range chart.Rows(&c.Rules) {
		if row.Kind == chart.Pair && c.Rules.MaxHands == 1 {
			continue
		}
		next := band{first: row, last: row, asked: row.String() == asked}
		played := row
		if size > 0 && row.Kind != chart.Pair {
			played = row.WithCards(size)
		}
		for _, upcard := range chart.Upcards {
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
