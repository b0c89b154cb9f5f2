package draw

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/feltwire/feltwire/internal/games/cards"
)

// Size is the size of a drawn card, in cells.
type Size struct{ Width, Height int }

// The sizes of card. Large ones have pips.
var (
	Small = Size{7, 5}
	Large = Size{11, 7}
)

// SizeFor returns the largest size at which a dealer's hand and a player's both fit a cloth.
func SizeFor(width, height int) Size {
	if width >= 80 && height >= 23 {
		return Large
	}
	return Small
}

// cornerWidth is what shows of a covered card: its edge, and room for "10".
const cornerWidth = 3

// pips places the suit on a large card, in five rows of three.
var pips = map[cards.Rank]string{
	2:  " x           x ",
	3:  " x     x     x ",
	4:  "x x         x x",
	5:  "x x    x    x x",
	6:  "x x   x x   x x",
	7:  "x x x x x   x x",
	8:  "x x x x x x x x",
	9:  "x xx x x x xx x",
	10: "x xx xx xx xx x",
}

// Card draws a whole card. The zero card lies face down.
func (t *Theme) Card(card cards.Card, size Size) string {
	return t.card(card, size, size.Width, t.edge)
}

// MarkedCard is Card with an edge that stands out, for one that is selected or scores.
func (t *Theme) MarkedCard(card cards.Card, size Size) string {
	return t.card(card, size, size.Width, t.marked)
}

// Slot draws the outline on the cloth where a card will go.
func (t *Theme) Slot(size Size) string {
	outline := lipgloss.NewStyle().Border(t.Border).BorderForeground(t.Faint.GetForeground())
	return outline.Width(size.Width).Height(size.Height).Render("")
}

// Fan draws a hand within a width: side by side if there is room, else overlapping, else as rows of Tags.
func (t *Theme) Fan(hand []cards.Card, size Size, width int) string {
	covered := len(hand) - 1
	if covered < 0 || covered*cornerWidth+size.Width > width {
		return lipgloss.PlaceVertical(size.Height, lipgloss.Bottom, lipgloss.Wrap(t.Tags(hand), width, ""))
	}
	spread := len(hand)*(size.Width+1)-1 <= width
	var blocks []string
	for _, card := range hand[:covered] {
		if spread {
			blocks = append(blocks, t.Card(card, size), " ")
		} else {
			blocks = append(blocks, t.card(card, size, cornerWidth, t.edge))
		}
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, append(blocks, t.Card(hand[covered], size))...)
}

// Tags writes cards on one line, each as its rank and suit.
func (t *Theme) Tags(hand []cards.Card) string {
	tags := make([]string, len(hand))
	for i, card := range hand {
		if tags[i] = t.back.Render(t.weave + t.weave); card.Valid() {
			tags[i] = t.ink(card).Render(rankLabel(card) + t.Suit(card.Suit()))
		}
	}
	return strings.Join(tags, " ")
}

// Suit returns a suit's symbol.
func (t *Theme) Suit(suit cards.Suit) string { return t.suits[suit] }

// card draws the left columns of a card: all of them, or just its corner.
func (t *Theme) card(card cards.Card, size Size, columns int, edge lipgloss.Style) string {
	b, inner, ink := t.Border, columns-2, t.ink(card)
	if columns < size.Width {
		inner, b.TopRight, b.Right, b.BottomRight = columns-1, "", "", ""
	}
	if !card.Valid() {
		edge, ink = t.back, t.back
	}
	lines := []string{edge.Render(b.TopLeft + strings.Repeat(b.Top, inner) + b.TopRight)}
	for _, row := range t.faceRows(card, inner, size.Height-2) {
		lines = append(lines, edge.Render(b.Left)+ink.Render(row)+edge.Render(b.Right))
	}
	return strings.Join(append(lines, edge.Render(b.BottomLeft+strings.Repeat(b.Bottom, inner)+b.BottomRight)), "\n")
}

func (t *Theme) faceRows(card cards.Card, width, height int) []string {
	fill := " "
	if !card.Valid() {
		fill = t.weave
	}
	grid := make([][]rune, height)
	for y := range grid {
		grid[y] = []rune(strings.Repeat(fill, width))
	}
	if card.Valid() {
		t.printFace(grid, card)
	}
	rows := make([]string, height)
	for y := range grid {
		rows[y] = string(grid[y])
	}
	return rows
}

func (t *Theme) printFace(grid [][]rune, card cards.Card) {
	width, height := len(grid[0]), len(grid)
	put := func(x, y int, mark string) { copy(grid[y][x:], []rune(mark)) }
	rank, suit := rankLabel(card), t.Suit(card.Suit())
	put(0, 0, rank)
	if width < cornerWidth {
		put(0, 1, suit)
		return
	}
	put(width-len(rank), height-1, rank)
	layout, numbered := pips[card.Rank()]
	switch {
	case width < Large.Width-2 || card.Rank() == cards.Ace:
		put(width/2, height/2, suit)
	case numbered:
		for i, mark := range layout {
			if mark == 'x' {
				put(2+i%3*2, i/3, suit)
			}
		}
	default:
		b := t.Border
		put(2, 1, b.TopLeft+strings.Repeat(b.Top, 3)+b.TopRight)
		put(2, 2, b.Left+" "+suit+" "+b.Right)
		put(2, 3, b.BottomLeft+strings.Repeat(b.Bottom, 3)+b.BottomRight)
	}
}

func (t *Theme) ink(card cards.Card) lipgloss.Style {
	if card.Suit() == cards.Hearts || card.Suit() == cards.Diamonds {
		return t.red
	}
	return t.face
}

func rankLabel(card cards.Card) string {
	if card.Rank() == cards.Ten {
		return "10"
	}
	return card.Rank().String()
}
