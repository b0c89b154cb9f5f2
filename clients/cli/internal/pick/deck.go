package pick

import (
	"image"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
)

// A row of a Deck holds a whole suit. A cell has room for a mark on each side of "10h", and for one of the card's own.
const deckColumns, cellWidth = 13, 6

// Deck is a grid of cards, in which the player points at one and may choose a few.
type Deck struct {
	// Size is how many cards it has, and Most how many may be chosen.
	Size, Most int
	// Cursor and Chosen are places among the cards.
	Cursor int
	Chosen []int

	// area is where the rows were last drawn, and first is the row at its top.
	area  image.Rectangle
	first int
}

// Press takes an arrow or the space bar, and reports whether it took the key.
func (d *Deck) Press(key string) bool {
	if key == "space" && d.Most > 0 {
		d.Toggle()
		return true
	}
	step, isArrow := map[string]int{"left": -1, "right": 1, "up": -deckColumns, "down": deckColumns}[key]
	d.Cursor = ((d.Cursor+step)%d.Size + d.Size) % d.Size
	return isArrow
}

// Toggle chooses the card at the cursor, or puts it back. The newest choice pushes out the oldest.
func (d *Deck) Toggle() {
	if at := slices.Index(d.Chosen, d.Cursor); at >= 0 {
		d.Chosen = slices.Delete(d.Chosen, at, at+1)
	} else {
		d.Chosen = append(d.Chosen, d.Cursor)
		d.Chosen = d.Chosen[max(len(d.Chosen)-d.Most, 0):]
	}
}

// Click takes a click on a cell of the pane, and reports whether it was on a card.
func (d *Deck) Click(x, y int) bool {
	at := (y-d.area.Min.Y+d.first)*deckColumns + (x-d.area.Min.X)/cellWidth
	if !image.Pt(x, y).In(d.area) || at >= d.Size {
		return false
	}
	d.Cursor = at
	d.Toggle()
	return true
}

// Draw draws as many rows as fit a height, from a line of the pane. The cursor shows if it is live.
func (d *Deck) Draw(theme *draw.Theme, width, height, line int, live bool, face func(place int) string) string {
	cells := make([]string, d.Size)
	for i := range cells {
		before, after := " ", ""
		switch chosen, pointed := slices.Contains(d.Chosen, i), live && i == d.Cursor; {
		case chosen && pointed:
			before, after = theme.Chosen.Render(theme.Pointer), theme.Chosen.Render("]")
		case chosen:
			before = theme.Accent.Render(theme.Pointer)
		case pointed:
			before, after = theme.Chosen.Render("["), theme.Chosen.Render("]")
		}
		cells[i] = theme.Fit(before+face(i)+after, cellWidth)
	}
	var rows []string
	for row := range slices.Chunk(cells, deckColumns) {
		rows = append(rows, theme.Fit(strings.Join(row, ""), deckColumns*cellWidth))
	}
	shown, left := min(len(rows), height), (width-deckColumns*cellWidth)/2
	d.first, d.area = max(d.Cursor/deckColumns-shown+1, 0), image.Rect(left, line, left+deckColumns*cellWidth, line+shown)
	return strings.Join(rows[d.first:d.first+shown], "\n")
}
