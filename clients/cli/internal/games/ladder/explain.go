package ladder

import (
	"slices"
	"strings"

	"github.com/feltwire/feltwire/internal/games/cards"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	"github.com/feltwire/feltwire/internal/games/poker"
	"github.com/feltwire/feltwire/internal/narration"
	told "github.com/feltwire/feltwire/internal/narration/ladder"
)

// Explain gives line mode the two tables that the full screen draws.
func (g *game) Explain(word string) (narration.Note, bool) {
	switch word {
	case "deck":
		return g.tellDeck(), true
	case "hands":
		return g.tellHands(), true
	}
	return narration.Note{}, false
}

func (g *game) tellDeck() narration.Note {
	id, list := "ladder.deck.whole", g.shownPile().Cards()
	if g.State.Stage == ladder.Playing {
		id = "ladder.deck.undrawn"
	}
	slices.SortFunc(list, poker.HandOrder)
	return narration.Note{
		Event: "deck", Fields: narration.Fields{"cards": told.Codes(list)},
		Text: g.words.T(id, "n", len(list), "cards", cards.Format(list)),
	}
}

// shownPile is the cards that may come next: the draw pile within a rung, and otherwise the deck of the next one.
func (g *game) shownPile() *ladder.Pile {
	switch g.State.Stage {
	case ladder.Playing:
		return &g.State.Undrawn
	case ladder.Editing:
		return &g.State.Deck
	default:
		return new(ladder.PileOf(cards.Packs(1)))
	}
}

func (g *game) tellHands() narration.Note {
	var rows []narration.Fields
	lines := []string{g.words.T("ladder.hands.intro", "chips", g.words.T("ladder.chips."+g.rules.Chips.String()))}
	for category := poker.HighCard; category <= poker.StraightFlush; category++ {
		base, multiplier := category.BaseChips(), category.Multiplier()
		rows = append(rows, narration.Fields{"category": told.CategoryWord(category), "chips": base, "multiplier": multiplier})
		lines = append(lines, g.words.T("ladder.hands.row", "category", g.CategoryName(category), "chips", base, "multiplier", multiplier))
	}
	return narration.Note{Event: "hands", Fields: narration.Fields{"hands": rows}, Text: strings.Join(lines, " ")}
}
