package summit

import (
	"slices"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/view"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	telling "github.com/feltwire/feltwire/internal/narration/summit"
)

// Explain gives line mode what the full screen draws.
func (g *game) Explain(line string) (view.Note, bool) {
	if g.state == nil {
		return view.Note{}, false
	}
	note := view.Note{Event: line}
	switch word, rest, _ := strings.Cut(line, " "); {
	case word == "preview":
		move, err := g.read("play " + rest)
		if err != nil {
			return view.Note{}, false // Parse tells why
		}
		note.Event, note.Fields = word, view.Fields{"move": move.String()}
		note.Text = g.TellPlay(g.preview(move.Cards), note.Fields)
	case line == "jokers":
		note.Fields, note.Text = view.Fields{"jokers": telling.ItemFields(g.Jokers()), "charms": telling.ItemFields(g.Charms())}, g.OwnedText()
	case line == "shop" && g.Shopping():
		note.Fields, note.Text = view.Fields{"offers": telling.ItemFields(g.Offers())}, g.ShopText()
	case line == "boss":
		note.Fields, note.Text = g.BossFields(), g.BossText()
	case line == "deck":
		id, pile := g.pile()
		note.Fields, note.Text = view.Fields{"cards": telling.Codes(pile)}, g.words.T("ladder.deck."+id, "n", len(pile), "cards", strings.Join(telling.Codes(pile), " "))
	case line == "hands":
		note.Fields, note.Text = g.tellHands()
	default:
		return view.Note{}, false
	}
	return note, true
}

// pile is the cards that may come next: the draw pile within a rung, and otherwise the deck.
func (g *game) pile() (id string, pile []*summitv1.Card) {
	if g.Playing() {
		return "undrawn", g.Run.GetDrawPile()
	}
	return "whole", g.Run.GetDeck()
}

func (g *game) tellHands() (view.Fields, string) {
	var rows []view.Fields
	told := []string{g.words.T("ladder.hands.intro", "chips", g.words.T("ladder.chips.face"))}
	for _, h := range g.Run.GetHands() {
		rows = append(rows, view.Fields{"category": telling.HandID(h.GetHand()), "level": h.GetLevel(), "chips": h.GetChips(), "mult": h.GetMult(), "played": h.GetPlayed()})
		told = append(told, g.words.T("ladder.hands.row", "category", g.handLabel(h.GetHand()), "chips", h.GetChips(), "multiplier", h.GetMult()))
	}
	return view.Fields{"hands": rows}, telling.Join(slices.Concat(told, g.markTexts())...)
}

func (g *game) handLabel(hand ladderv1.Category) string {
	return telling.Join(g.words.Hand(hand), g.LevelText(g.Run, hand))
}

// markTexts tells of the marks that the deck has.
func (g *game) markTexts() (told []string) {
	for _, value := range g.Run.GetMarks() {
		if mark := value.GetMark(); slices.ContainsFunc(g.Run.GetDeck(), func(c *summitv1.Card) bool { return c.GetMark() == mark }) {
			told = append(told, g.words.Sentences(g.words.T("content.subject", "subject", g.words.MarkName(mark), "text", g.words.Mark(mark, g.Run.GetMarks()))))
		}
	}
	return told
}
