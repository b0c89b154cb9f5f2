// Package pick is how a player chooses cards on the full screen, by key or by click: from a hand, or from a whole deck.
// The games of poker hands share it.
package pick

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/poker"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// numberKeys select the first ten cards on show.
const numberKeys = "1234567890"

// Hand is the cards held, and what the player has done with them. None of that reaches the dealer.
type Hand struct {
	Words *text.Printer
	// Selected holds places in the list that Hold was given.
	Selected poker.Selection
	// toDiscard is set by a hint to discard, and lasts until the selection is empty.
	toDiscard bool

	cards  []cards.Card
	cursor int // among the cards on show
	bySuit bool
	// Where the cards were last drawn, and how far apart.
	area  image.Rectangle
	pitch int
}

// Look is what is drawn with a card.
type Look struct {
	// Label takes the place of its bottom edge.
	Label string
	// Adds goes under a selected card that scores.
	Adds string
}

// Hold takes new cards, with none selected.
func (h *Hand) Hold(held []cards.Card) {
	h.cards, h.Selected, h.cursor, h.toDiscard = held, 0, 0, false
}

// Suggest selects the cards of a hint. If they are to be discarded, Enter discards them.
func (h *Hand) Suggest(selected poker.Selection, discard bool) {
	h.Selected, h.toDiscard = selected, discard
}

// Discarding reports whether the selection is to be discarded, so that it must not be shown as a play.
func (h *Hand) Discarding() bool { return h.toDiscard }

// Verb returns the move that a key makes with the selection: "play", "discard", or "" for any other key.
func (h *Hand) Verb(key string) string {
	switch {
	case key == "d" || key == "enter" && h.toDiscard:
		return "discard"
	case key == "p" || key == "enter":
		return "play"
	}
	return ""
}

// MoveKeys lists the keys that Verb knows.
func (h *Hand) MoveKeys(mayDiscard bool) []view.Key {
	play, discard := h.Words.T("ladder.key.play"), h.Words.T("ladder.key.discard")
	switch {
	case h.toDiscard:
		return []view.Key{{Name: "enter", Cap: "Enter", Label: discard}, {Name: "p", Label: play}}
	case mayDiscard:
		return []view.Key{{Name: "enter", Cap: "Enter", Label: play}, {Name: "d", Label: discard}}
	}
	return []view.Key{{Name: "enter", Cap: "Enter", Label: play}}
}

// shown returns the places of the hand, from left to right on the screen.
func (h *Hand) shown() []int {
	places := slices.Collect(poker.Everything.First(len(h.cards)).Places())
	if h.bySuit {
		slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(h.cards[b].Suit(), h.cards[a].Suit()) })
	}
	return places
}

// Keys lists the keys that select cards.
func (h *Hand) Keys(theme *draw.Theme) []view.Key {
	label := h.Words.T("ladder.key.select")
	return []view.Key{
		{Name: "space", Cap: "1-" + numberKeys[min(max(len(h.cards), 1), len(numberKeys))-1:][:1], Label: label},
		{Name: "space", Cap: theme.LeftRight + " " + h.Words.T("ladder.key.space"), Label: label},
	}
}

// SortKey is the key that calls for Sort.
func (h *Hand) SortKey() view.Key {
	if h.bySuit {
		return view.Key{Name: "s", Label: h.Words.T("ladder.key.by_rank")}
	}
	return view.Key{Name: "s", Label: h.Words.T("ladder.key.by_suit")}
}

// Sort changes between the order of ranks and that of suits.
func (h *Hand) Sort() { h.bySuit = !h.bySuit }

// Press takes a key that moves the cursor or changes the selection, and leaves any other.
func (h *Hand) Press(key string) view.Reaction {
	switch held, numbered := len(h.cards), strings.Index(numberKeys, key); {
	case held == 0:
		return view.Reaction{}
	case key == "left":
		h.cursor = (h.cursor + held - 1) % held
	case key == "right":
		h.cursor = (h.cursor + 1) % held
	case key == "space":
		return h.toggle(h.cursor)
	case key == "esc" || key == "backspace":
		h.Selected, h.toDiscard = 0, false
	case len(key) == 1 && numbered >= 0 && numbered < held:
		return h.toggle(numbered)
	default:
		return view.Reaction{}
	}
	return view.Reaction{Taken: true}
}

// Click takes a click on a cell of the pane.
func (h *Hand) Click(x, y int) view.Reaction {
	if len(h.cards) == 0 || !image.Pt(x, y).In(h.area) {
		return view.Reaction{}
	}
	return h.toggle(min((x-h.area.Min.X)/h.pitch, len(h.cards)-1))
}

func (h *Hand) toggle(i int) view.Reaction {
	h.cursor = i
	selected := h.Selected ^ 1<<h.shown()[i]
	if selected.Len() > poker.MaxPlay {
		return view.Reaction{Remark: narration.Note{Event: "refused", Text: h.Words.T("ladder.refused.sixth"), Tone: narration.Bad}}
	}
	h.Selected, h.toDiscard = selected, h.toDiscard && selected != 0
	return view.Reaction{Taken: true}
}

// Height is that of what Draw returns: the cards, a row to rise into, and one for the keys.
func Height(size draw.Size) int { return size.Height + 2 }

// Draw draws the hand that starts on a line of the pane, overlapping where it lacks room. Keys show if it is live.
func (h *Hand) Draw(theme *draw.Theme, size draw.Size, width, line int, live bool, look func(place int) Look) string {
	places := h.shown()
	h.pitch = min(size.Width+1, (width-size.Width)/max(len(places)-1, 1))
	columns := make([]string, len(places))
	for i, place := range places {
		shows, takes := min(h.pitch, size.Width), h.pitch
		if i == len(places)-1 {
			shows, takes = size.Width, size.Width
		}
		lines := h.column(theme, size, shows, place, look(place))
		if lines = append(lines, ""); live {
			lines[len(lines)-1] = theme.Center(h.keyCap(theme, i), shows)
		}
		for y, line := range lines {
			lines[y] = theme.Fit(ansi.Truncate(line, shows, ""), takes)
		}
		columns[i] = strings.Join(lines, "\n")
	}
	hand := lipgloss.JoinHorizontal(lipgloss.Top, columns...)
	left := (width - lipgloss.Width(hand)) / 2
	h.area = image.Rect(left, line, left+lipgloss.Width(hand), line+Height(size))
	return theme.Center(hand, width)
}

func (h *Hand) column(theme *draw.Theme, size draw.Size, shows, place int, look Look) []string {
	card := theme.Card(h.cards[place], size)
	if look.Adds != "" {
		card = theme.MarkedCard(h.cards[place], size)
	}
	lines := strings.Split(card, "\n")
	if look.Label != "" {
		lines[len(lines)-1] = theme.Chosen.Render(theme.Center(look.Label, shows))
	}
	if !h.Selected.Has(place) {
		return append([]string{""}, lines...)
	}
	if look.Adds == "" {
		return append(lines, "")
	}
	return append(lines, theme.Center(theme.Accent.Render(look.Adds), shows))
}

func (h *Hand) keyCap(theme *draw.Theme, i int) string {
	label := "-"
	if i < len(numberKeys) {
		label = numberKeys[i : i+1]
	}
	if i == h.cursor {
		return theme.Accent.Render("[" + label + "]")
	}
	return theme.Faint.Render(label)
}
