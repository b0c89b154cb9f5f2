package summit

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/text"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games/summit/wording"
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

// opening finds the first letter of a word, which the x of "x2 mult" is not.
var opening = regexp.MustCompile(`^[a-z][a-z]`)

func (w Wording) sentences(parts ...string) string {
	var told []string
	for _, part := range parts {
		if opening.MatchString(part) {
			part = strings.ToUpper(part[:1]) + part[1:]
		}
		if part != "" {
			told = append(told, w.T("content.sentence", "text", part))
		}
	}
	return strings.Join(told, " ")
}

func (w Wording) tell(phrase *dealerv1.Phrase) string {
	var parts []string
	for _, part := range phrase.GetParts() {
		parts = append(parts, w.tell(part))
	}
	switch {
	case phrase.GetId() == "":
		return phrase.GetText() + w.sentences(parts...)
	case len(parts) > 0:
		return strings.Join(parts, w.T(phrase.GetId()))
	}
	var blanks []any
	if phrase.GetCount() != 0 {
		blanks = append(blanks, "count", int(phrase.GetCount()))
	}
	for name, blank := range phrase.GetBlanks() {
		blanks = append(blanks, name, w.tell(blank))
	}
	return w.T(phrase.GetId(), blanks...)
}

// Joker tells all that a joker does.
func (w Wording) Joker(j *summitv1.Joker) string { return w.tell(wording.Joker(j)) }

// Boss tells a boss's twist.
func (w Wording) Boss(b *summitv1.Boss) string { return w.tell(wording.Boss(b)) }

// Charm tells what using a charm does.
func (w Wording) Charm(c *summitv1.Charm, marks []*summitv1.MarkValue) string {
	return w.tell(wording.Charm(c, marks))
}

// Deck tells how a deck starts a run.
func (w Wording) Deck(d *summitv1.Deck) string { return w.tell(wording.Deck(d)) }

// Difficulty tells what a difficulty changes.
func (w Wording) Difficulty(c *summitv1.Change) string { return w.tell(wording.Difficulty(c)) }

func (w Wording) effect(e *summitv1.Effect) string { return w.tell(wording.Effect(e)) }

func (w Wording) mark(mark summitv1.Mark, marks []*summitv1.MarkValue) string {
	return w.tell(wording.Mark(mark, marks))
}

func (w Wording) markName(mark summitv1.Mark) string { return w.T("content.mark." + text.Word(mark)) }

func (w Wording) hand(hand ladderv1.Category) string {
	return w.T("ladder.category." + text.Word(hand))
}

func (w Wording) rarity(j *summitv1.Joker) string {
	return w.T("content.rarity." + text.Word(j.GetRarity()))
}
