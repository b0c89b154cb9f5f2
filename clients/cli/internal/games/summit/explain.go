package summit

import (
	"slices"
	"strings"

	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/narration"
	telling "github.com/feltwire/feltwire/internal/narration/summit"
)

// Explain gives line mode what the full screen draws.
func (g *game) Explain(line string) (narration.Note, bool) {
	if g.state == nil {
		return narration.Note{}, false
	}
	note := narration.Note{Event: line}
	switch word, rest, _ := strings.Cut(line, " "); {
	case word == "preview":
		move, err := g.read("play " + rest)
		if err != nil {
			return narration.Note{}, false // Parse tells why
		}
		note.Event, note.Fields = word, narration.Fields{"move": move.String()}
		note.Text = g.TellPlay(g.preview(move.Cards), note.Fields)
	case line == "jokers":
		note.Fields, note.Text = narration.Fields{"jokers": telling.ItemFields(g.Jokers()), "charms": telling.ItemFields(g.Charms())}, g.OwnedText()
	case line == "shop" && g.Shopping():
		note.Fields, note.Text = narration.Fields{"offers": telling.ItemFields(g.Offers())}, g.ShopText()
	case line == "boss":
		note.Fields, note.Text = g.BossFields(), g.BossText()
	case line == "deck":
		id, pile := g.pile()
		note.Fields, note.Text = narration.Fields{"cards": telling.Codes(pile)}, g.words.T("ladder.deck."+id, "n", len(pile), "cards", strings.Join(telling.Codes(pile), " "))
	case line == "hands":
		note.Fields, note.Text = g.tellHands()
	default:
		return narration.Note{}, false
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

func (g *game) tellHands() (narration.Fields, string) {
	var rows []narration.Fields
	told := []string{g.words.T("ladder.hands.intro", "chips", g.words.T("ladder.chips.face"))}
	for _, h := range g.Run.GetHands() {
		rows = append(rows, narration.Fields{"category": telling.HandID(h.GetHand()), "level": h.GetLevel(), "chips": h.GetChips(), "mult": h.GetMult(), "played": h.GetPlayed()})
		told = append(told, g.words.T("ladder.hands.row", "category", g.handLabel(h.GetHand()), "chips", h.GetChips(), "multiplier", h.GetMult()))
	}
	return narration.Fields{"hands": rows}, telling.Join(slices.Concat(told, g.markTexts())...)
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
