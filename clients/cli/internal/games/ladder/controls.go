package ladder

import (
	"image"
	"slices"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/pick"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/internal/games/cards"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderplay "github.com/feltwire/feltwire/internal/games/ladder/strategy"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// controls is what the player has set on the full screen. None of it reaches the dealer.
type controls struct {
	hand     pick.Hand
	cell     image.Point // in the grid, between rungs
	showDeck bool        // in place of the table of hands

	// What was last drawn: whether both tables had room, and where the grid lay.
	roomy bool
	grid  image.Rectangle
}

func (g *game) pointedCard() cards.Card {
	return cards.New(pick.GridRanks[g.cell.X], pick.GridSuits[g.cell.Y])
}

func (g *game) mayHint() bool { return slices.Contains(g.table.Legal(), "hint") }

func (g *game) Keys(theme *draw.Theme) (moves, aids []view.Key) {
	key := func(name, label string) view.Key {
		return view.Key{Name: name, Label: g.words.T("ladder.key." + label)}
	}
	switch {
	case !g.table.Playing():
	case g.state.Stage == ladder.Editing:
		arrows := view.Key{Name: "right", Cap: g.words.T("ladder.key.arrows"), Label: g.words.T("ladder.key.choose")}
		moves = []view.Key{arrows, key("c", "copy"), key("r", "remove"), key("n", "pass")}
	default:
		play := key("enter", "play")
		play.Cap = "Enter"
		if moves = append(g.hand.Keys(theme), play); g.state.Discards > 0 {
			moves = append(moves, key("d", "discard"))
		}
	}
	if g.state.Stage == ladder.Playing {
		aids = append(aids, g.hand.SortKey())
	}
	if !g.roomy {
		aids = append(aids, key("v", either(g.showDeck, "hands", "deck")))
	}
	return moves, aids
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func (g *game) Press(key string) view.Reaction {
	switch {
	case key == "s":
		g.hand.Sort()
	case key == "v" || key == "tab":
		g.showDeck = !g.showDeck
	case !g.table.Playing():
		return view.Reaction{}
	case key == "?":
		g.pointAtAdvice()
		return view.Reaction{Line: "hint"}
	case g.state.Stage == ladder.Editing:
		return g.pressOnDeck(key)
	default:
		return g.pressOnHand(key)
	}
	return view.Reaction{Taken: true}
}

func (g *game) pointAtAdvice() {
	switch move := ladderplay.Advise(&g.rules, &g.state); {
	case !g.mayHint():
	case g.state.Stage == ladder.Playing:
		g.hand.Selected, _ = poker.Select(g.state.Hand, move.Cards)
	default:
		g.cell = image.Pt(slices.Index(pick.GridRanks, move.Cards[0].Rank()), slices.Index(pick.GridSuits, move.Cards[0].Suit()))
	}
}

func (g *game) pressOnHand(key string) view.Reaction {
	switch key {
	case "enter", "p":
		return send(ladder.Play, g.selected()...)
	case "d":
		return send(ladder.Discard, g.selected()...)
	default:
		return g.hand.Press(key)
	}
}

func (g *game) selected() []cards.Card { return g.hand.Selected.Of(g.state.Hand) }

var arrows = map[string]image.Point{"left": {X: -1}, "right": {X: 1}, "up": {Y: -1}, "down": {Y: 1}}

// pressOnDeck shares no key with pressOnHand's moves, so that one pressed twice cannot spend the edit.
func (g *game) pressOnDeck(key string) view.Reaction {
	switch key {
	case "c":
		return send(ladder.Copy, g.pointedCard())
	case "r":
		return send(ladder.Remove, g.pointedCard())
	case "n":
		return send(ladder.Pass)
	}
	step, isArrow := arrows[key]
	g.cell = g.cell.Add(step).Mod(image.Rect(0, 0, len(pick.GridRanks), len(pick.GridSuits)))
	return view.Reaction{Taken: isArrow}
}

func send(action ladder.Action, named ...cards.Card) view.Reaction {
	return view.Reaction{Line: ladder.Move{Action: action, Cards: named}.String()}
}

func (g *game) Click(x, y int) view.Reaction {
	switch {
	case !g.table.Playing():
	case g.state.Stage != ladder.Editing:
		return g.hand.Click(x, y)
	case image.Pt(x, y).In(g.grid):
		g.cell = image.Pt((x-g.grid.Min.X)/cellWidth, y-g.grid.Min.Y)
		return view.Reaction{Taken: true}
	}
	return view.Reaction{}
}
