package summit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/pick"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	telling "github.com/feltwire/feltwire/internal/narration/summit"
)

// pickerTop is the line of the picker's first row.
const pickerTop = 4

// picker chooses cards of the whole deck, for a charm that is used in the shop.
type picker struct {
	pick.Deck
	slot  int
	cards []summit.Card
}

func newPicker(slot, most int, deck []summit.Card) *picker {
	return &picker{Deck: pick.Deck{Size: len(deck), Most: most}, slot: slot, cards: bySuit(deck)}
}

func bySuit(list []summit.Card) []summit.Card {
	return slices.SortedStableFunc(slices.Values(list), func(a, b summit.Card) int { return cmp.Compare(b.Face.Suit(), a.Face.Suit()) })
}

func (p *picker) named() (named []summit.Card) {
	for _, place := range p.Chosen {
		named = append(named, p.cards[place])
	}
	return named
}

func (g *game) pressOnPicker(key string) view.Reaction {
	switch p := g.picker; key {
	case "esc", "backspace":
		g.picker = nil
	case "?":
		if len(p.Chosen) == 0 && slices.Contains(g.table.Legal(), "hint") {
			if move := g.advice().move; move.Action == summit.Use && move.Slot == p.slot {
				p.Chosen = placesOf(move.Cards, p.cards)
			}
		}
		return view.Reaction{Line: "hint"}
	case "enter", "u":
		if len(p.Chosen) == 0 {
			p.Toggle()
		}
		return send(summit.Move{Action: summit.Use, Slot: p.slot, Cards: p.named()})
	default:
		p.Press(key)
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
	p, charm := g.picker, g.Charms()[g.picker.slot]
	grid := p.Draw(theme, width, height-pickerTop-3, pickerTop, true, func(i int) string { return g.tags(theme, p.cards[i:i+1]) })
	var marked string
	if mark := summitv1.Mark(p.cards[p.Cursor].Mark); mark != 0 {
		marked = g.words.T("content.subject", "subject", g.words.MarkName(mark), "text", g.words.Mark(mark, g.Run.GetMarks()))
	}
	return theme.Stack(width, "", theme.Accent.Render(charm.Name), charm.Text, "", grid, "",
		telling.Join(g.words.T("ladder.pane.selected", "n", len(p.Chosen), "most", p.Most), g.tags(theme, p.named())), theme.Faint.Render(marked))
}
