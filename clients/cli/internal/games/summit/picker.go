package summit

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
)

const (
	// A row of the picker holds a whole suit. A cell has a mark on each side of "10h", and one for the card's own.
	pickerColumns, cellWidth = 13, 6
	// pickerTop is the line of its first row.
	pickerTop = 4
)

// picker chooses cards of the whole deck, for a charm that is used in the shop.
type picker struct {
	slot, most int
	cards      []summit.Card
	chosen     []int
	cursor     int
	// area is where the rows were last drawn, and first the row at its top.
	area  image.Rectangle
	first int
}

func newPicker(slot, most int, deck []summit.Card) *picker {
	return &picker{slot: slot, most: most, cards: bySuit(deck)}
}

func bySuit(list []summit.Card) []summit.Card {
	return slices.SortedStableFunc(slices.Values(list), func(a, b summit.Card) int { return cmp.Compare(b.Face.Suit(), a.Face.Suit()) })
}

// toggle lets the newest choice push out the oldest.
func (p *picker) toggle() {
	if at := slices.Index(p.chosen, p.cursor); at >= 0 {
		p.chosen = slices.Delete(p.chosen, at, at+1)
	} else {
		p.chosen = append(p.chosen, p.cursor)
		p.chosen = p.chosen[max(len(p.chosen)-p.most, 0):]
	}
}

func (p *picker) named() (named []summit.Card) {
	for _, place := range p.chosen {
		named = append(named, p.cards[place])
	}
	return named
}

func (p *picker) click(x, y int) {
	if at := (y-p.area.Min.Y+p.first)*pickerColumns + (x-p.area.Min.X)/cellWidth; image.Pt(x, y).In(p.area) && at < len(p.cards) {
		p.cursor = at
		p.toggle()
	}
}

func (g *game) pressOnPicker(key string) view.Reaction {
	switch p := g.picker; key {
	case "esc", "backspace":
		g.picker = nil
	case "space":
		p.toggle()
	case "?":
		g.picker = nil
		return g.pressToMove(key)
	case "enter", "u":
		if len(p.chosen) == 0 {
			p.toggle()
		}
		return send(summit.Move{Action: summit.Use, Slot: p.slot, Cards: p.named()})
	default:
		step := map[string]int{"left": -1, "right": 1, "up": -pickerColumns, "down": pickerColumns}[key]
		p.cursor = (p.cursor + step + len(p.cards)) % len(p.cards)
	}
	return taken
}

// tags writes cards on one line. A star follows one that has a mark.
func (g *game) tags(theme *draw.Theme, list []summit.Card) string {
	tags := make([]string, len(list))
	for i, card := range list {
		tags[i] = theme.Tags(faces(list[i:i+1])) + either(card.Mark != 0, theme.Accent.Render("*"), "")
	}
	return strings.Join(tags, " ")
}

func (g *game) drawPicker(theme *draw.Theme, width, height int) string {
	p, charm := g.picker, g.charms()[g.picker.slot]
	cells := make([]string, len(p.cards))
	for i := range p.cards {
		before, after := either(slices.Contains(p.chosen, i), theme.Accent.Render(theme.Pointer), " "), ""
		if i == p.cursor {
			before, after = theme.Chosen.Render(either(slices.Contains(p.chosen, i), theme.Pointer, "[")), theme.Chosen.Render("]")
		}
		cells[i] = theme.Fit(before+g.tags(theme, p.cards[i:i+1])+after, cellWidth)
	}
	var rows []string
	for row := range slices.Chunk(cells, pickerColumns) {
		rows = append(rows, theme.Fit(strings.Join(row, ""), pickerColumns*cellWidth))
	}
	shown, left := min(len(rows), height-pickerTop-3), (width-pickerColumns*cellWidth)/2
	p.first, p.area = max(p.cursor/pickerColumns-shown+1, 0), image.Rect(left, pickerTop, left+pickerColumns*cellWidth, pickerTop+shown)

	var marked string
	if mark := summitv1.Mark(p.cards[p.cursor].Mark); mark != 0 {
		marked = g.words.T("content.subject", "subject", g.words.markName(mark), "text", g.words.mark(mark, g.run.GetMarks()))
	}
	return theme.Stack(width, "", theme.Accent.Render(charm.name), charm.text, "", strings.Join(rows[p.first:p.first+shown], "\n"), "",
		join(g.words.T("ladder.pane.selected", "n", len(p.chosen), "most", p.most), g.tags(theme, p.named())), theme.Faint.Render(marked))
}
