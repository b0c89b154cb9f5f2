package ladder

import (
	"fmt"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/pick"
	"github.com/feltwire/feltwire/internal/games/cards"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	"github.com/feltwire/feltwire/internal/games/poker"
)

const (
	// panelHeight is that of the row of panels: a heading, and the nine kinds of hand.
	panelHeight = 10
	// roomyWidth has room for both the table of hands and the deck.
	roomyWidth = 112
)

// Draw puts the panels above the hand or, between rungs, above the deck to edit.
func (g *game) Draw(theme *draw.Theme, width, height int) string {
	g.roomy = width >= roomyWidth
	size := draw.Large
	if g.rules.HandSize*(size.Width+1) > width || panelHeight+size.Height+3 > height {
		size = draw.Small
	}
	spare := height - panelHeight - pick.Height(size)
	gap := min((spare+1)/2, 3)
	top := (spare - gap) / 2

	var lower string
	if g.State.Stage == ladder.Editing {
		lower = g.drawGrid(theme, width, top+panelHeight+gap)
	} else {
		lower = g.drawHand(theme, size, width, top+panelHeight+gap)
	}
	panels := theme.Frame(g.drawPanels(theme, width), width, panelHeight+gap)
	return theme.Frame(strings.Repeat("\n", top)+panels+"\n"+lower, width, height)
}

func (g *game) Gauge(theme *draw.Theme) string {
	if g.State.Stage != ladder.Playing {
		return theme.Faint.Render(g.words.T("ladder.pane.deck", "n", g.shownPile().Len()))
	}
	left, whole := g.State.Undrawn.Len(), g.State.Deck.Len()
	return theme.Faint.Render(g.words.T("ladder.pane.deck", "n", fmt.Sprintf("%d/%d", left, whole))) + " " +
		theme.Bar(float64(left)/float64(whole), 12)
}

// drawHand draws the hand from a line of the pane. Before the first run it lies face down.
func (g *game) drawHand(theme *draw.Theme, size draw.Size, width, line int) string {
	if g.State.Rung == 0 {
		return "\n" + theme.Center(theme.Fan(make([]cards.Card, g.rules.HandSize), size, width), width)
	}
	scoring := g.scoringPlaces()
	return g.hand.Draw(theme, size, width, line, g.table.Playing(), func(place int) (look pick.Look) {
		if scoring.Has(place) && !g.hand.Discarding() {
			look.Adds = fmt.Sprint("+", g.rules.Chips.Of(g.State.Hand[place].Rank()))
		}
		return look
	})
}

// scoringPlaces returns the places in the hand of the selected cards that would score.
func (g *game) scoringPlaces() (places poker.Selection) {
	scored, i := g.rules.Chips.Score(g.selected()), 0
	for place := range g.hand.Selected.Places() {
		if scored.Scoring.Has(i) {
			places |= 1 << place
		}
		i++
	}
	return places
}

// drawGrid lays the whole deck out to choose a card from.
func (g *game) drawGrid(theme *draw.Theme, width, line int) string {
	grid := g.deck.Draw(theme, width, len(pick.GridSuits), line+1, g.table.Playing(), func(place int) string { return g.gridFace(theme, cardAt(place)) })
	var caption string
	if card := cardAt(g.deck.Cursor); g.table.Playing() {
		caption = g.words.T("ladder.pane.pointed", "card", g.words.Cards(card), "n", g.State.Deck[card])
	}
	return "\n" + theme.Stack(width, grid, "", caption)
}

func (g *game) gridFace(theme *draw.Theme, card cards.Card) string {
	face := theme.Tags([]cards.Card{card})
	switch copies := int(g.State.Deck[card]); {
	case copies == 0:
		face = theme.Faint.Render("--")
	case copies > 1:
		face += theme.Accent.Render(pick.Digit(copies))
	}
	return face
}
