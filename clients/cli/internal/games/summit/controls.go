package summit

import (
	"slices"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/pick"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/internal/games/poker"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	"github.com/feltwire/feltwire/internal/narration"
	telling "github.com/feltwire/feltwire/internal/narration/summit"
)

// none is the place of no item.
const none = -1

// controls is what the player has set on the full screen. None of it reaches the dealer.
type controls struct {
	hand pick.Hand
	// pointed is a place among the items. A shop opens on none, so that an Enter pressed twice buys nothing.
	pointed int
	// picker is set while a charm in the shop waits for its cards.
	picker     *picker
	givingUp   pick.GivingUp
	showTables bool

	// firing is the play whose score is being counted up. Its steps from fresh on are this beat's.
	firing *telling.Play
	fresh  int
	// rows holds the item that was last drawn on each line.
	rows map[int]int
}

func (g *game) selected() []summit.Card {
	picked, _ := summit.Pick(telling.ParseCards(g.Run.GetHand()), g.hand.Selected, nil, nil)
	return picked
}

func (g *game) selectCards(named []summit.Card, discard bool) {
	var selected poker.Selection
	for _, place := range placesOf(named, telling.ParseCards(g.Run.GetHand())) {
		selected |= 1 << place
	}
	g.hand.Suggest(selected, discard)
}

func placesOf(named, among []summit.Card) (places []int) {
	left := slices.Clone(named)
	for place, card := range among {
		if at := slices.Index(left, card); at >= 0 {
			left, places = slices.Delete(left, at, at+1), append(places, place)
		}
	}
	return places
}

// current returns the item that is pointed at, or the zero item.
func (g *game) current() telling.Item {
	if items := g.items(); g.pointed >= 0 && g.pointed < len(items) {
		return items[g.pointed]
	}
	return telling.Item{}
}

// itemOf returns the place among the items of what a move names by slot.
func (g *game) itemOf(move summit.Move) int {
	if move.Action == summit.Use {
		move.Action = summit.SellCharm
	}
	return slices.IndexFunc(g.items(), func(it telling.Item) bool { return it.Trade == move.Action && it.Slot == move.Slot })
}

func (g *game) Keys(theme *draw.Theme) (moves, aids []view.Key) {
	key := func(name, keycap, id string, blanks ...any) view.Key {
		return view.Key{Name: name, Cap: keycap, Label: g.words.T(id, blanks...)}
	}
	if g.state == nil {
		return nil, nil
	}
	it := g.current()
	switch aids = []view.Key{key("v", "", "summit.key.tables")}; {
	case !g.table.Playing():
		return nil, aids
	case bool(g.givingUp):
		return g.givingUp.Keys(g.words.Printer), nil
	case g.picker != nil:
		return []view.Key{
			key("right", g.words.T("ladder.key.arrows"), "key.choose"), key("space", g.words.T("ladder.key.space"), "ladder.key.select"),
			key("enter", "Enter", "summit.key.use"), key("esc", "Esc", "ladder.key.cancel"),
		}, nil
	case g.Playing():
		moves, aids = slices.Concat(g.hand.Keys(theme)[:1], g.hand.MoveKeys(g.state.Discards > 0)), append(aids, g.hand.SortKey())
		if len(g.items()) > 0 {
			moves = append(moves, key("down", theme.UpDown, "summit.key.item"))
		}
		if len(g.state.Charms) > 0 {
			moves = append(moves, key("u", "", "summit.key.use"))
		}
	default:
		moves = []view.Key{key("down", theme.UpDown, "key.choose")}
		switch it.Trade {
		case summit.Buy:
			moves = append(moves, key("enter", "Enter", "summit.key.buy"))
		case summit.SellCharm:
			moves = append(moves, key("u", "", "summit.key.use"), key("x", "", "summit.key.sell", "n", it.Price))
		case summit.Sell:
			moves = append(moves, key("x", "", "summit.key.sell", "n", it.Price))
		}
		moves = append(moves, key("r", "", "summit.key.reroll", "n", g.Run.GetRerollPrice()), key("n", "", either(g.Run.GetWon(), "summit.key.climb", "summit.key.next")))
	}
	if it.Trade == summit.Sell && len(g.state.Jokers) > 1 {
		moves = append(moves, key(">", "< >", "summit.key.move"))
	}
	return moves, append(aids, key("e", "", either(g.Run.GetWon(), "summit.key.collect", "ladder.key.give_up")))
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

var taken = view.Reaction{Taken: true}

func send(move summit.Move) view.Reaction { return view.Reaction{Line: move.String()} }

func (g *game) Press(key string) view.Reaction {
	switch {
	case bool(g.givingUp):
		return g.givingUp.Press(key)
	case g.picker != nil:
		return g.pressOnPicker(key)
	case key == "v" || key == "tab":
		g.showTables = !g.showTables
	case key == "s":
		g.hand.Sort()
	case key == "up" || key == "down":
		g.point(either(key == "up", -1, 1))
	case !g.table.Playing() || g.state == nil:
		return view.Reaction{}
	default:
		return g.pressToMove(key)
	}
	return taken
}

// point moves the cursor. It passes through none on its way round.
func (g *game) point(step int) {
	stops := len(g.items()) + 1
	g.pointed, g.showTables = (min(g.pointed+1, stops-1)+step+stops)%stops-1, false
}

func (g *game) pressToMove(key string) view.Reaction {
	switch key {
	case "?":
		g.pointAtAdvice()
		return view.Reaction{Line: "hint"}
	case "e":
		g.givingUp = pick.GivingUp(!g.Run.GetWon())
		return either(g.Run.GetWon(), send(summit.Move{Action: summit.End}), taken)
	case "u":
		return g.use()
	case "<", ",":
		return g.shift(-1)
	case ">", ".":
		return g.shift(1)
	}
	if g.Shopping() {
		return g.pressInShop(key)
	}
	if verb := g.hand.Verb(key); verb != "" {
		return send(summit.Move{Action: either(verb == "play", summit.Play, summit.Discard), Cards: g.selected()})
	}
	reaction := g.hand.Press(key)
	g.showTables = g.showTables && !reaction.Taken
	return reaction
}

func (g *game) pressInShop(key string) view.Reaction {
	switch it := g.current(); {
	case key == "r":
		return send(summit.Move{Action: summit.Reroll})
	case key == "n":
		g.showTables = false
		return send(summit.Move{Action: summit.Next})
	case g.showTables:
	case key == "enter" && it.Trade == summit.SellCharm:
		return g.use()
	case key == "enter" && it.Trade == summit.Buy, key == "x" && it.Trade > summit.Buy:
		return send(summit.Move{Action: it.Trade, Slot: it.Slot})
	case len(key) == 1 && key[0] >= '1' && int(key[0]-'1') < len(g.Run.GetOffers()):
		g.pointed = int(key[0] - '1')
		return taken
	}
	return view.Reaction{}
}

func (g *game) pointAtAdvice() {
	if !slices.Contains(g.table.Legal(), "hint") {
		return
	}
	move := g.advice().move
	g.pointed, g.showTables = g.itemOf(move), false
	g.selectCards(move.Cards, move.Action == summit.Discard)
}

func (g *game) unpointed() view.Reaction {
	return view.Reaction{Remark: narration.Note{Event: "refused", Text: g.words.T("summit.refused.point"), Tone: narration.Bad}}
}

// use takes the charm that is pointed at, or else the only one.
func (g *game) use() view.Reaction {
	move := summit.Move{Action: summit.Use, Cards: g.selected()}
	if it := g.current(); it.Trade == summit.SellCharm {
		move.Slot = it.Slot
	} else if len(g.state.Charms) != 1 {
		return g.unpointed()
	}
	if takes := g.state.Charms[move.Slot].Cards; takes == 0 {
		move.Cards = nil
	} else if g.Shopping() {
		g.picker = newPicker(move.Slot, takes, g.state.Deck)
		return taken
	}
	return send(move)
}

// shift swaps the joker that is pointed at with a neighbour. The cursor goes with it.
func (g *game) shift(step int) view.Reaction {
	it, order := g.current(), make([]int, len(g.state.Jokers))
	if it.Trade != summit.Sell {
		return g.unpointed()
	}
	to := it.Slot + step
	if to < 0 || to >= len(order) {
		return taken
	}
	for i := range order {
		order[i] = i
	}
	order[it.Slot], order[to] = to, it.Slot
	move := summit.Move{Action: summit.Arrange, Order: order}
	if g.state.Check(move) == nil {
		g.pointed += step
	}
	return send(move)
}

// Click points at an telling.Item, and in the shop a second click buys it.
func (g *game) Click(x, y int) view.Reaction {
	at, onItem := g.rows[y]
	switch {
	case g.picker != nil:
		g.picker.Click(x, y)
	case onItem && at == g.pointed && g.Shopping():
		return g.Press("enter")
	case onItem:
		g.pointed = at
	case g.table.Playing() && g.Playing():
		return g.hand.Click(x, y)
	}
	return taken
}
