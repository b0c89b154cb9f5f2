package ladder

import (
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
	deck     pick.Deck // between rungs
	givingUp pick.GivingUp
	showDeck bool // in place of the table of hands
	roomy    bool // whether both tables had room when they were last drawn
}

// cardAt returns the card at a place of the deck's grid, which has each of the 52 once.
func cardAt(place int) cards.Card {
	return cards.New(pick.GridRanks[place%len(pick.GridRanks)], pick.GridSuits[place/len(pick.GridRanks)])
}

func (g *game) mayHint() bool { return slices.Contains(g.table.Legal(), "hint") }

func (g *game) Keys(theme *draw.Theme) (moves, aids []view.Key) {
	key := func(name, label string) view.Key {
		return view.Key{Name: name, Label: g.words.T("ladder.key." + label)}
	}
	switch {
	case !g.table.Playing():
	case bool(g.givingUp):
		return g.givingUp.Keys(g.words), nil
	case g.State.Stage == ladder.Editing:
		arrows := view.Key{Name: "right", Cap: g.words.T("ladder.key.arrows"), Label: g.words.T("ladder.key.choose")}
		moves = []view.Key{arrows, key("c", "copy"), key("r", "remove"), key("n", "pass")}
	default:
		moves = append(g.hand.Keys(theme), g.hand.MoveKeys(g.State.Discards > 0)...)
	}
	if g.State.Stage == ladder.Playing {
		aids = append(aids, g.hand.SortKey())
	}
	if !g.roomy {
		aids = append(aids, key("v", either(g.showDeck, "hands", "deck")))
	}
	if g.table.Playing() {
		aids = append(aids, view.Key{Name: "e", Label: g.words.T("ladder.key.give_up")})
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
	case bool(g.givingUp):
		return g.givingUp.Press(key)
	case key == "s":
		g.hand.Sort()
	case key == "v" || key == "tab":
		g.showDeck = !g.showDeck
	case !g.table.Playing():
		return view.Reaction{}
	case key == "e":
		g.givingUp = true
	case key == "?":
		g.pointAtAdvice()
		return view.Reaction{Line: "hint"}
	case g.State.Stage == ladder.Editing:
		return g.pressOnDeck(key)
	case g.hand.Verb(key) != "":
		return view.Reaction{Line: g.hand.Verb(key) + " " + cards.Format(g.selected())}
	default:
		return g.hand.Press(key)
	}
	return view.Reaction{Taken: true}
}

func (g *game) pointAtAdvice() {
	switch move := ladderplay.Advise(&g.rules, &g.State); {
	case !g.mayHint():
	case g.State.Stage == ladder.Playing:
		selected, _ := poker.Select(g.State.Hand, move.Cards)
		g.hand.Suggest(selected, move.Action == ladder.Discard)
	default:
		g.deck.Cursor = slices.Index(pick.GridSuits, move.Cards[0].Suit())*len(pick.GridRanks) + slices.Index(pick.GridRanks, move.Cards[0].Rank())
	}
}

func (g *game) selected() []cards.Card { return g.hand.Selected.Of(g.State.Hand) }

// pressOnDeck shares no key with the hand's moves, so that one pressed twice cannot spend the edit.
func (g *game) pressOnDeck(key string) view.Reaction {
	switch key {
	case "c":
		return send(ladder.Copy, cardAt(g.deck.Cursor))
	case "r":
		return send(ladder.Remove, cardAt(g.deck.Cursor))
	case "n":
		return send(ladder.Pass)
	}
	return view.Reaction{Taken: g.deck.Press(key)}
}

func send(action ladder.Action, named ...cards.Card) view.Reaction {
	return view.Reaction{Line: ladder.Move{Action: action, Cards: named}.String()}
}

func (g *game) Click(x, y int) view.Reaction {
	switch {
	case !g.table.Playing():
		return view.Reaction{}
	case g.State.Stage == ladder.Editing:
		return view.Reaction{Taken: g.deck.Click(x, y)}
	}
	return g.hand.Click(x, y)
}
