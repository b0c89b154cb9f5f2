package screen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/memory"
	"github.com/feltwire/feltwire/clients/cli/internal/seat"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/clients/internal/connect"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
	felt "github.com/feltwire/feltwire/internal/narration/blackjack"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Menu runs the game from its menu.
func Menu(ctx context.Context, options Options, coaching coach.Options) error {
	return run(ctx, options, func(a *app) {
		m := &menuPage{app: a, menuChoices: &menuChoices{coaching: coaching}, fill: (*menuPage).mainItems, returns: map[blackjack.Rules]float64{}}
		a.push(m)
		m.refresh()
	})
}

type menuItem struct {
	name, line string
	// rules is set for a table of blackjack.
	rules *blackjack.Rules
	open  func()
	// parted starts a group.
	parted bool
}

// menuChoices hold for every page of the menu.
type menuChoices struct {
	coaching coach.Options
	bots     int
	// dealer and player are nil until they have answered.
	dealer *connect.Dealer
	player *dealerv1.GetPlayerResponse
}

type menuPage struct {
	*app
	title  string
	fill   func(*menuPage) []menuItem
	items  []menuItem
	cursor int
	lines  map[int]int // the item that was drawn on each line
	*menuChoices
	returns map[blackjack.Rules]float64
	solving bool
}

func (m *menuPage) submenu(title string, fill func(*menuPage) []menuItem) *menuPage {
	return &menuPage{app: m.app, title: title, fill: fill, menuChoices: m.menuChoices, returns: m.returns}
}

// opener returns what opens a submenu.
func (m *menuPage) opener(title string, fill func(*menuPage) []menuItem) func() {
	return func() {
		m.push(m.submenu(title, fill))
		m.refreshTop()
	}
}

// refill lists the items afresh, with the cursor on the one that it was on, or at the top if it has not been moved.
func (m *menuPage) refill() {
	items := m.fill(m)
	if m.cursor > 0 {
		m.cursor = min(max(m.cursor+len(items)-len(m.items), 0), len(items)-1) // items come and go only at the top
	}
	m.items = items
}

func (m *menuPage) plan(table string, rules *dealerv1.Rules) seat.Plan {
	return seat.Plan{Join: &dealerv1.Join{Table: table, Settings: &dealerv1.Settings{Rules: rules}}, Coaching: m.coaching}
}

// refresh fetches the balance. The first time, that starts the services while the player reads the menu.
func (m *menuPage) refresh() {
	m.refill()
	m.spawn(func() then {
		dealer, err := m.Lobby.Reach(m.ctx)
		stranger := err == nil && m.isStranger()
		var player *dealerv1.GetPlayerResponse
		if err == nil && !stranger {
			player, err = m.Lobby.Player(m.ctx)
		}
		return func() {
			m.dealer, m.player = dealer, player
			switch m.refill(); {
			case !m.showing(m):
			case stranger:
				m.push(m.welcome(m.pop))
			case err != nil && dealer == nil && m.Lobby.Flags.Server != "":
				m.complain(errors.New(m.Words.T("lobby.unreachable") + " " + err.Error()))
			default:
				m.complain(err)
			}
		}
	})
	m.solve()
}

// solve works out one house edge after another, for as long as the menu is on show.
func (m *menuPage) solve() {
	next := slices.IndexFunc(m.items, func(item menuItem) bool {
		_, known := m.edge(item)
		return item.rules != nil && !known
	})
	if next < 0 || m.solving || !m.showing(m) {
		return
	}
	rules := *m.items[next].rules
	m.solving = true
	m.spawn(func() then {
		value := solver.Edge(&rules)
		return func() {
			m.returns[rules], m.solving = value, false
			m.solve()
		}
	})
}

// edge is the house's, in percent.
func (m *menuPage) edge(item menuItem) (edge float64, known bool) {
	if item.rules == nil {
		return 0, false
	}
	value, known := m.returns[*item.rules]
	return -100 * value, known
}

func (m *menuPage) tall() {}

func (m *menuPage) body(width, height int) string {
	theme := m.theme
	rows := [][]string{{"", "", ""}}
	for _, item := range m.items {
		if item.rules != nil {
			rows[0][2] = m.Words.T("menu.edge")
		}
		figure := ""
		if edge, known := m.edge(item); known && edge < 0 {
			figure = m.Words.T("menu.your_edge", "edge", fmt.Sprintf("%.2f%%", -edge))
		} else if known {
			figure = fmt.Sprintf("%.2f%%", edge)
		} else if item.rules != nil {
			figure = theme.Ellipsis
		}
		rows = append(rows, []string{item.name, item.line, figure})
	}
	cells := draw.Columns("llr", rows...)
	inner := draw.Width(cells)

	var lines []string
	if height >= len(m.items)+2+draw.Large.Height+3 {
		hand := []cards.Card{cards.New(cards.Ace, cards.Spades), cards.New(cards.King, cards.Hearts)}
		lines = strings.Split(theme.Stack(inner+4, theme.Fan(hand, draw.Large, width), ""), "\n")
	}
	first, pointed := map[int]int{}, 0
	for i, item := range m.items {
		if item.parted && item.rules != nil {
			lines = append(lines, theme.Faint.Render("   "+cells[0]))
		} else if item.parted {
			lines = append(lines, "")
		}
		if first[len(lines)] = i; i == m.cursor {
			pointed = len(lines)
		}
		row := theme.Fit(cells[i+1], inner)
		if rest, ok := strings.CutPrefix(row, item.name); ok && i != m.cursor {
			row = theme.Strong.Render(item.name) + theme.Faint.Render(rest)
		}
		lines = append(lines, choice(theme, row, i == m.cursor))
	}
	hidden := min(max(len(lines)-height, 0), max(pointed-height/2, 0)) // a menu that is too long scrolls
	lines = lines[hidden:min(hidden+height, len(lines))]
	m.lines = map[int]int{}
	for line, i := range first {
		m.lines[line-hidden+draw.Above(len(lines), height)] = i
	}
	return theme.Middle(strings.Join(lines, "\n"), width, height)
}

func (m *menuPage) chrome() chrome {
	words := m.Words
	c := chrome{
		question: m.theme.Faint.Render(words.T("menu.tagline")),
		moves:    []view.Key{m.key("down", "choose"), m.key("enter", "open")},
		aids:     []view.Key{m.key("c", "coach_off"), m.key("b", "bots", "n", m.bots), m.backKey()},
	}
	if m.coaching.Speaks {
		c.aids[0] = m.key("c", "coach_on")
	}
	if m.player != nil {
		c.title, c.purse = []string{text.Clean(m.player.GetPlayer().GetName())}, m.balance(chips.Chips(m.player.GetBalanceCents()))
	}
	if host := m.host(); m.title != "" || host != "" {
		c.title = append(c.title, cmp.Or(m.title, host))
	}
	item := m.items[m.cursor]
	if edge, known := m.edge(item); known {
		c.question = words.T("menu.house_keeps", "edge", fmt.Sprintf("%.2f%%", edge))
		if edge < 0 {
			c.question = words.T("menu.player_gains", "edge", fmt.Sprintf("%.2f%%", math.Abs(edge)))
		}
	}
	return c
}

func (a *app) balance(amount chips.Chips) string {
	return a.theme.Faint.Render(a.Words.T("screen.balance")) + " " + a.theme.Accent.Render(text.Chips(amount))
}

func (m *menuPage) press(key string) {
	switch key {
	case "up", "k":
		m.point(m.cursor + len(m.items) - 1)
	case "down", "j", "tab":
		m.point(m.cursor + 1)
	case "enter", "space":
		m.items[m.cursor].open()
	case "c":
		m.coaching.Speaks = !m.coaching.Speaks
		m.Memory.Change(func(kept *memory.Kept) { kept.Coach = m.coaching.Speaks })
	case "b":
		m.bots = (m.bots + 1) % (seat.MaxBots + 1)
	case "q":
		m.pop()
	case "esc":
		if len(m.pages) > 1 {
			m.pop()
		}
	}
}

func (m *menuPage) point(at int) {
	m.cursor, m.remarks = at%len(m.items), nil
	if rules := m.items[m.cursor].rules; rules != nil {
		m.remark(narration.Note{Text: m.Words.List(felt.Describe(m.Words, rules)), Tone: narration.Info})
	}
}

func (m *menuPage) click(_, y int) {
	if i, ok := m.lines[y]; ok {
		m.point(i)
		m.press("enter")
	}
}
