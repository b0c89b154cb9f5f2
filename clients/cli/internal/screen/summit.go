package screen

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	rules "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/internal/narration/summit"
)

// summitItems returns the page that starts a run. Opening its deck or its difficulty steps to the next.
func summitItems() func(*menuPage) []menuItem {
	var deck, level int
	return func(m *menuPage) []menuItem {
		words, content := summit.Wording{Printer: m.Words}, summitwire.Content(rules.Standard().Content)
		decks, levels := content.GetDecks(), content.GetDifficulties()
		play := func(asked *summitv1.Rules) func() {
			return func() { m.openTable(m.plan("", &dealerv1.Rules{Game: &dealerv1.Rules_Summit{Summit: asked}})) }
		}
		step := func(at *int, of int) func() {
			return func() { *at = (*at + 1) % of; m.refill() }
		}
		return []menuItem{
			{name: words.T("summit.start.climb"), line: words.T("summit.start.climb_line"), open: play(&summitv1.Rules{Deck: new(decks[deck].GetName()), Difficulty: new(int32(level + 1))})},
			{name: words.T("summit.deck", "deck", words.Name(decks[deck].GetName())), line: words.Deck(decks[deck]), open: step(&deck, len(decks))},
			{name: words.T("summit.difficulty", "n", level+1), line: words.Difficulty(levels[level]), open: step(&level, len(levels))},
			{name: words.T("summit.daily"), line: words.T("summit.start.daily"), parted: true, open: play(&summitv1.Rules{Daily: true})},
		}
	}
}
