package summit

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	telling "github.com/feltwire/feltwire/internal/narration/summit"
)

const (
	nameWidth = 17
	// minTextWidth is the least in which an item's text is worth showing.
	minTextWidth = 24
)

// drawShop lists the offers above what the player owns. Each list may wrap its texts into half of the spare lines.
func (g *game) drawShop(theme *draw.Theme, width, height, top int) []string {
	offers, owned := g.Offers(), slices.Concat(g.Jokers(), g.Charms())
	var lines []string
	if len(offers)+len(owned)+3 < height {
		lines = []string{""}
	}
	lines = append(lines, g.drawItems(theme, offers, 0, width, height-len(owned)-1-2*len(lines), top+len(lines))...)
	if len(lines)+len(owned)+2 < height {
		lines = append(lines, "")
	}
	lines = append(lines, theme.Faint.Render(g.JokerCount()+theme.Dot+g.CharmCount()))
	return append(lines, g.drawItems(theme, owned, len(offers), width, height-len(lines), top+len(lines))...)
}

// drawItems lists items, the first of which has a place among all of them, from a line of the pane. Texts are cut to
// one line only where the height is short, and that of the item pointed at is the last to be.
func (g *game) drawItems(theme *draw.Theme, list []telling.Item, first, width, height, top int) (lines []string) {
	blocks, total := make([][]string, len(list)), 0
	for i, it := range list {
		blocks[i] = g.drawItem(theme, it, first+i == g.pointed, width, true)
		total += len(blocks[i])
	}
	for i, it := range slices.Backward(list) {
		if total > height && first+i != g.pointed {
			total -= len(blocks[i]) - 1
			blocks[i] = g.drawItem(theme, it, false, width, false)
		}
	}
	if at := g.pointed - first; total > height && len(list) <= height && at >= 0 && at < len(list) {
		blocks[at] = blocks[at][:len(blocks[at])-(total-height)]
	}
	var places []int
	for i, block := range blocks {
		lines, places = append(lines, block...), append(places, slices.Repeat([]int{first + i}, len(block))...)
	}
	// If the items still do not fit, the last line says how many are out of sight.
	from, to := 0, len(lines)
	if to > height {
		from = min(to-height+1, max(slices.Index(places, g.pointed), 0))
		to = from + height - 1
	}
	for y, place := range places[from:to] {
		g.rows[top+y] = place
	}
	if hidden := len(list) - len(slices.Compact(places[from:to])); hidden > 0 {
		return append(lines[from:to], theme.Faint.Render("  "+theme.UpDown+" "+g.words.T("summit.more", "n", hidden)))
	}
	return lines[from:to]
}

func (g *game) drawItem(theme *draw.Theme, it telling.Item, pointed bool, width int, wrap bool) []string {
	name, tag, style := theme.Strong, it.Tag, theme.Plain
	head := either(pointed, theme.Pointer, " ")
	switch shown := either(g.counted() == nil, g.Last, g.counted()); {
	case it.Trade == summit.Buy && it.Gone:
		it.Text, tag = g.words.T("summit.sold"), ""
	case it.Trade == summit.SellCharm:
		tag = g.words.T("summit.charm")
	case it.Trade == summit.Sell && g.Playing() && shown.Fired(it.ID, 0) > 0:
		name, head = theme.Good, either(pointed, head, "*")
		if g.firing.Fired(it.ID, g.fresh) > 0 {
			name = theme.Chosen
		}
	}
	if it.Gone {
		name, style = theme.Faint, theme.Faint
	}
	if pointed {
		name = theme.Chosen
	}
	if it.Trade == summit.Buy {
		price := either(it.Gone || it.Price > g.Run.GetCoins(), theme.Faint, theme.Accent)
		head += theme.Faint.Render(fmt.Sprint(it.Slot+1)) + " " + price.Render(fmt.Sprintf("%-3s", fmt.Sprint("$", it.Price)))
	}
	if width-lipgloss.Width(head)-nameWidth-2 < minTextWidth {
		return []string{theme.Spread(head+" "+name.Render(it.Name), theme.Faint.Render(it.Now), width-1)}
	}
	head += " " + theme.Fit(name.Render(theme.Cut(it.Name, nameWidth)), nameWidth) + " "
	room := width - lipgloss.Width(head)
	if lipgloss.Width(tag) > room-minTextWidth {
		it.Text, tag = telling.Join(g.words.Sentences(tag), it.Text), ""
	}
	it.Text = strings.TrimSuffix(it.Text, "。") // or it may wrap onto a line of its own
	texts := []string{it.Text}
	if wrap {
		texts = draw.Wrap(it.Text, room-lipgloss.Width(tag)-1)
	}
	for i, line := range texts {
		texts[i], head, tag = head+theme.Spread(style.Render(line), theme.Faint.Render(tag), room), draw.Spaces(lipgloss.Width(head)), ""
	}
	return texts
}

// items is all that the cursor can point at, from the top.
func (g *game) items() []telling.Item { return slices.Concat(g.Offers(), g.Jokers(), g.Charms()) }
