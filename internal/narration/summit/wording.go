package summit

import (
	"regexp"
	"strconv"
	"strings"

	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games/summit/wording"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Wording puts the phrases of package wording into the player's language.
type Wording struct{ *text.Printer }

var notInID = regexp.MustCompile(`[^a-z0-9]+`)

// Name translates a built-in name, and makes any other safe to print. A model is told that somebody else wrote it.
func (w Wording) Name(name string) string {
	if told := w.T("content.name." + notInID.ReplaceAllString(strings.ToLower(name), "_")); !strings.HasPrefix(told, "!!") {
		return told
	}
	if w.ForModel && name != "" {
		return strconv.Quote(text.Clean(name)) + " (custom name)"
	}
	return text.Clean(name)
}

// Joker tells all that a joker does.
func (w Wording) Joker(j *summitv1.Joker) string { return w.Phrase(wording.Joker(j)) }

// Boss tells a boss's twist.
func (w Wording) Boss(b *summitv1.Boss) string { return w.Phrase(wording.Boss(b)) }

// Charm tells what using a charm does.
func (w Wording) Charm(c *summitv1.Charm, marks []*summitv1.MarkValue) string {
	return w.Phrase(wording.Charm(c, marks))
}

// Deck tells how a deck starts a run.
func (w Wording) Deck(d *summitv1.Deck) string { return w.Phrase(wording.Deck(d)) }

// Difficulty tells what a difficulty changes.
func (w Wording) Difficulty(c *summitv1.Change) string { return w.Phrase(wording.Difficulty(c)) }

// Effect tells what an effect adds.
func (w Wording) Effect(e *summitv1.Effect) string { return w.Phrase(wording.Effect(e)) }

// Mark tells what a card's mark does.
func (w Wording) Mark(mark summitv1.Mark, marks []*summitv1.MarkValue) string {
	return w.Phrase(wording.Mark(mark, marks))
}

// MarkName names a mark.
func (w Wording) MarkName(mark summitv1.Mark) string { return w.T("content.mark." + text.Word(mark)) }

// Hand names a kind of hand.
func (w Wording) Hand(hand ladderv1.Category) string {
	return w.T("ladder.category." + text.Word(hand))
}

func (w Wording) rarity(j *summitv1.Joker) string {
	return w.T("content.rarity." + text.Word(j.GetRarity()))
}
