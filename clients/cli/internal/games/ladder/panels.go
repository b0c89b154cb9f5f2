package ladder

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/pick"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	"github.com/feltwire/feltwire/internal/games/poker"
	told "github.com/feltwire/feltwire/internal/narration/ladder"
)

// drawPanels puts the score between the ladder and the tables. They keep their places whichever table is on show.
func (g *game) drawPanels(theme *draw.Theme, width int) string {
	rungs, hands, deck := g.drawRungs(theme), g.drawHands(theme), g.drawDeck(theme)
	tables := theme.Frame(either(g.showDeck, deck, hands), max(lipgloss.Width(hands), lipgloss.Width(deck)), panelHeight)
	if g.roomy {
		tables = lipgloss.JoinHorizontal(lipgloss.Top, hands, "    ", deck)
	}
	middle := width - lipgloss.Width(rungs) - lipgloss.Width(tables) - 2
	return lipgloss.JoinHorizontal(lipgloss.Top, " ", rungs, g.drawScore(theme, middle), tables)
}

// drawRungs climbs from the bottom. Of a ladder too tall for the panel, it shows the part around the player.
func (g *game) drawRungs(theme *draw.Theme) string {
	count := min(len(g.rules.Targets), panelHeight-1)
	lowest := min(max(g.State.Rung-count/2, 1), len(g.rules.Targets)-count+1)
	rows := [][]string{{"", g.words.T("ladder.pane.target"), g.words.T("ladder.pane.pays")}}
	styles := []lipgloss.Style{theme.Faint}
	for rung := lowest + count - 1; rung >= lowest; rung-- {
		mark, style := "", theme.Plain
		switch {
		case rung <= g.State.Cleared():
			mark, style = theme.Check, theme.Good
		case rung == g.State.Rung && g.State.Stage == ladder.Lost:
			mark, style = theme.Cross, theme.Bad
		case rung == g.State.Rung:
			mark, style = theme.Pointer, theme.Accent
		}
		pays := either(g.rules.ReturnsPct[rung] == 0, "-", told.Number(g.rules.ReturnsPct[rung])+"%")
		label := theme.Fit(mark, lipgloss.Width(theme.Check)) + fmt.Sprintf("%2d", rung)
		rows, styles = append(rows, []string{label, told.Number(g.rules.Targets[rung-1]), pays}), append(styles, style)
	}
	return paint(draw.Columns("lrr", rows...), styles)
}

func paint(lines []string, styles []lipgloss.Style) string {
	for i, line := range lines {
		lines[i] = styles[i].Render(line)
	}
	return strings.Join(lines, "\n")
}

// drawHands is the table of hands, with the row of the selection marked.
func (g *game) drawHands(theme *draw.Theme) string {
	chosen := either(g.hand.Discarding(), 0, g.rules.Chips.Score(g.selected()).Category)
	rows, styles := [][]string{{" " + g.words.T("ladder.pane.hands"), ""}}, []lipgloss.Style{theme.Faint}
	for category := poker.StraightFlush; category >= poker.HighCard; category-- {
		rows = append(rows, []string{
			either(category == chosen, theme.Pointer, " ") + g.CategoryName(category),
			fmt.Sprintf("%d x %d", category.BaseChips(), category.Multiplier()),
		})
		styles = append(styles, either(category == chosen, theme.Chosen, theme.Plain))
	}
	return paint(draw.Columns("lr", rows...), styles)
}

func (g *game) drawDeck(theme *draw.Theme) string {
	pile := g.shownPile()
	heading := g.words.T(either(g.State.Stage == ladder.Playing, "ladder.pane.undrawn", "ladder.pane.deck"), "n", pile.Len())
	return theme.Faint.Render(heading) + "\n" + strings.Join(pick.Tally(theme, pile), "\n")
}

// drawScore shows the rung, and under it the value of the selection or else of the last play.
func (g *game) drawScore(theme *draw.Theme, width int) string {
	s := &g.State
	if s.Rung == 0 {
		return theme.Stack(width, append([]string{theme.Accent.Render(g.Title()), ""}, strings.Split(g.words.T("ladder.pane.intro"), "\n")...)...)
	}
	heading := theme.Faint.Render(g.words.T("ladder.pane.rung", "rung", s.Rung, "rungs", len(g.rules.Targets)))
	switch s.Stage {
	case ladder.Editing:
		heading = theme.Good.Render(g.words.T("ladder.cleared", "rung", s.Rung))
	case ladder.Won:
		heading = theme.Good.Render(g.words.T("ladder.pane.won"))
	case ladder.Lost:
		heading = theme.Bad.Render(g.words.T("ladder.pane.lost"))
	}
	lines := []string{
		heading,
		theme.Accent.Render(told.Number(s.Score)) + " / " + theme.Strong.Render(told.Number(g.Target())),
		theme.Bar(float64(s.Score)/float64(g.Target()), min(width-6, 30)),
		g.words.T("ladder.pane.plays") + " " + theme.Strong.Render(fmt.Sprint(s.Plays)) + "   " +
			g.words.T("ladder.pane.discards") + " " + theme.Strong.Render(fmt.Sprint(s.Discards)),
		"",
	}
	return theme.Stack(width, append(lines, g.drawValue(theme)...)...)
}

func (g *game) drawValue(theme *draw.Theme) []string {
	if g.hand.Discarding() {
		return []string{"", theme.Accent.Render(g.words.T("ladder.pane.to_discard"))}
	}
	play, heading, style := g.Last.Cards, theme.Faint.Render(g.words.T("ladder.pane.last")), theme.Plain
	scored := g.Last.Scored
	if g.hand.Selected != 0 {
		play = g.selected()
		scored, style = g.rules.Chips.Score(play), theme.Accent
		heading = theme.Faint.Render(g.words.T("ladder.pane.selected", "n", len(play), "most", poker.MaxPlay))
		if g.State.Score+scored.Points() >= g.Target() {
			heading = theme.Good.Render(g.words.T("ladder.pane.clears"))
		}
	}
	if len(play) == 0 {
		return []string{"", theme.Faint.Render(either(g.table.Playing() && g.State.Stage == ladder.Playing, g.words.T("ladder.pane.select"), ""))}
	}
	return []string{
		heading,
		style.Render(g.CategoryName(scored.Category)),
		theme.Tags(scored.Scoring.Of(play)),
		style.Render(fmt.Sprintf("%d x %d = %s", scored.Chips, scored.Category.Multiplier(), told.Number(scored.Points()))),
	}
}
