package ladder

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/internal/game/cards"
	"github.com/feltwire/feltwire/internal/game/ladder"
	ladderplay "github.com/feltwire/feltwire/internal/strategy/ladder"
)

// numberKeys select the first ten cards on show.
const numberKeys = "1234567890"

// A grid of the deck runs from aces down to twos, and from spades down to clubs, as a hand does.
var (
	gridRanks = []cards.Rank{cards.Ace, cards.King, cards.Queen, cards.Jack, cards.Ten, 9, 8, 7, 6, 5, 4, 3, 2}
	gridSuits = []cards.Suit{cards.Spades, cards.Hearts, cards.Diamonds, cards.Clubs}
)

// controls is what the player has set on the full screen. None of it reaches the dealer.
type controls struct {
	selected ladder.Selection // of the state's hand
	cursor   int              // among the cards on show
	cell     image.Point      // in the grid, between rungs
	bySuit   bool
	showDeck bool // in place of the table of hands

	// What was last drawn: whether both tables had room, and where the hand or the grid lay.
	roomy   bool
	targets image.Rectangle
	pitch   int
}

// shown returns the places of the hand, from left to right on the screen.
func (g *game) shown() []int {
	hand := g.state.Hand
	places := slices.Collect(ladder.Everything.First(len(hand)).Places())
	if g.bySuit {
		slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(hand[b].Suit(), hand[a].Suit()) })
	}
	return places
}

func (g *game) pointedCard() cards.Card { return cards.New(gridRanks[g.cell.X], gridSuits[g.cell.Y]) }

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
		pick := key("space", "select")
		pick.Cap = "1-" + numberKeys[min(len(g.state.Hand), len(numberKeys))-1:][:1]
		point := key("space", "select")
		point.Cap = theme.LeftRight + " " + g.words.T("ladder.key.space")
		play := key("enter", "play")
		play.Cap = "Enter"
		if moves = []view.Key{pick, point, play}; g.state.Discards > 0 {
			moves = append(moves, key("d", "discard"))
		}
	}
	if g.state.Stage == ladder.Playing {
		aids = append(aids, key("s", either(g.bySuit, "by_rank", "by_suit")))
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
		g.bySuit = !g.bySuit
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
		g.selected, _ = ladder.Select(g.state.Hand, move.Cards)
	default:
		g.cell = image.Pt(slices.Index(gridRanks, move.Cards[0].Rank()), slices.Index(gridSuits, move.Cards[0].Suit()))
	}
}

func (g *game) pressOnHand(key string) view.Reaction {
	held := len(g.state.Hand)
	switch key {
	case "left":
		g.cursor = (g.cursor + held - 1) % held
	case "right":
		g.cursor = (g.cursor + 1) % held
	case "space":
		return g.toggle(g.cursor)
	case "enter", "p":
		return send(ladder.Play, g.selected.Of(g.state.Hand)...)
	case "d":
		return send(ladder.Discard, g.selected.Of(g.state.Hand)...)
	case "esc", "backspace":
		g.selected = 0
	default:
		if i := strings.Index(numberKeys, key); len(key) == 1 && i >= 0 && i < held {
			return g.toggle(i)
		}
		return view.Reaction{}
	}
	return view.Reaction{Taken: true}
}

func (g *game) toggle(i int) view.Reaction {
	g.cursor = i
	selected := g.selected ^ 1<<g.shown()[i]
	if selected.Len() > ladder.MaxPlay {
		return view.Reaction{Remark: view.Note{Event: "refused", Text: g.words.T("ladder.refused.sixth"), Tone: view.Bad}}
	}
	g.selected = selected
	return view.Reaction{Taken: true}
}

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
	g.cell = g.cell.Add(step).Mod(image.Rect(0, 0, len(gridRanks), len(gridSuits)))
	return view.Reaction{Taken: isArrow}
}

func send(action ladder.Action, named ...cards.Card) view.Reaction {
	return view.Reaction{Line: ladder.Move{Action: action, Cards: named}.String()}
}

func (g *game) Click(x, y int) view.Reaction {
	if !g.table.Playing() || !image.Pt(x, y).In(g.targets) {
		return view.Reaction{}
	}
	column := (x - g.targets.Min.X) / g.pitch
	if g.state.Stage == ladder.Editing {
		g.cell = image.Pt(column, y-g.targets.Min.Y).Mod(image.Rect(0, 0, len(gridRanks), len(gridSuits)))
		return view.Reaction{Taken: true}
	}
	return g.toggle(min(column, len(g.state.Hand)-1))
}
