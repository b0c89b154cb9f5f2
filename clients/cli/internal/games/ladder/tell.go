package ladder

import (
	"slices"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/text"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// tell puts a step into words, once the state has followed it.
func (g *game) tell(step ladder.Step) view.Note {
	note := view.Note{Event: text.Word(ladderv1.Step_Kind(step.Kind)), Fields: view.Fields{"rung": step.Rung}}
	if len(step.Cards) > 0 {
		note.Fields["cards"] = codes(step.Cards)
	}
	spoken := g.words.Cards(step.Cards...)
	switch step.Kind {
	case ladder.RungStarted:
		note.Fields["target"], note.Text = g.target(), g.rungText()
	case ladder.Drawn:
		note.Fields["hand"] = codes(g.state.Hand)
		note.Text = g.words.T("ladder.drawn", "cards", spoken) + " " + g.handText()
	case ladder.Played:
		addScored(note.Fields, step.Scored, step.Cards)
		note.Fields["score"] = g.state.Score
		note.Text = g.words.T("ladder.played", "cards", spoken) + " " + g.valueText(step.Scored) + " " + g.scoreText()
	case ladder.Discarded:
		note.Text = g.words.T("ladder.discarded", "cards", spoken)
	case ladder.RungCleared:
		note.Text, note.Tone = g.words.T("ladder.cleared", "rung", step.Rung), view.Good
	case ladder.Removed:
		note.Text, note.Tone = g.words.T("ladder.removed", "card", spoken), view.Info
	case ladder.Copied:
		note.Text, note.Tone = g.words.T("ladder.copied", "card", spoken), view.Info
	case ladder.Passed:
		note.Text, note.Tone = g.words.T("ladder.passed"), view.Info
	case ladder.GaveUp:
		note.Text = g.words.T("ladder.gave_up")
	case ladder.RunWon:
		note.Text, note.Tone = g.words.T("ladder.won"), view.Good
	case ladder.RunLost:
		note.Text = g.words.T("ladder.lost", "short", number(g.target()-g.state.Score), "count", g.state.Cleared())
		note.Tone = view.Bad
	}
	return note
}

func addScored(fields view.Fields, scored poker.Scored, among []cards.Card) {
	fields["category"], fields["scoring"] = categoryWord(scored.Category), codes(scored.Scoring.Of(among))
	fields["chips"], fields["multiplier"], fields["points"] = scored.Chips, scored.Category.Multiplier(), scored.Points()
}

func categoryWord(category poker.Category) string { return text.Word(ladderv1.Category(category)) }

func (g *game) categoryName(category poker.Category) string {
	return g.words.T("ladder.category." + categoryWord(category))
}

func (g *game) rungText() string {
	return g.words.T("ladder.rung", "rung", g.state.Rung, "rungs", len(g.rules.Targets), "target", number(g.target()))
}

func (g *game) scoreText() string {
	return g.words.T("ladder.score", "score", number(g.state.Score), "target", number(g.target()))
}

// handText writes the cards as they must be typed.
func (g *game) handText() string {
	return g.words.T("ladder.hand", "cards", cards.Format(g.state.Hand))
}

func (g *game) valueText(scored poker.Scored) string {
	return g.words.T("ladder.value", "category", g.categoryName(scored.Category),
		"chips", scored.Chips, "multiplier", scored.Category.Multiplier(), "points", number(scored.Points()))
}

// Explain gives line mode the two tables that the full screen draws.
func (g *game) Explain(word string) (view.Note, bool) {
	switch word {
	case "deck":
		return g.tellDeck(), true
	case "hands":
		return g.tellHands(), true
	}
	return view.Note{}, false
}

func (g *game) tellDeck() view.Note {
	id, list := "ladder.deck.whole", g.shownPile().Cards()
	if g.state.Stage == ladder.Playing {
		id = "ladder.deck.undrawn"
	}
	slices.SortFunc(list, poker.HandOrder)
	return view.Note{
		Event: "deck", Fields: view.Fields{"cards": codes(list)},
		Text: g.words.T(id, "n", len(list), "cards", cards.Format(list)),
	}
}

// shownPile is the cards that may come next: the draw pile within a rung, and otherwise the deck of the next one.
func (g *game) shownPile() *ladder.Pile {
	switch g.state.Stage {
	case ladder.Playing:
		return &g.state.Undrawn
	case ladder.Editing:
		return &g.state.Deck
	default:
		return new(ladder.PileOf(cards.Packs(1)))
	}
}

func (g *game) tellHands() view.Note {
	var rows []view.Fields
	lines := []string{g.words.T("ladder.hands.intro", "chips", g.words.T("ladder.chips."+g.rules.Chips.String()))}
	for category := poker.HighCard; category <= poker.StraightFlush; category++ {
		base, multiplier := category.BaseChips(), category.Multiplier()
		rows = append(rows, view.Fields{"category": categoryWord(category), "chips": base, "multiplier": multiplier})
		lines = append(lines, g.words.T("ladder.hands.row", "category", g.categoryName(category), "chips", base, "multiplier", multiplier))
	}
	return view.Note{Event: "hands", Fields: view.Fields{"hands": rows}, Text: strings.Join(lines, " ")}
}
