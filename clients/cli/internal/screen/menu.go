package screen

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	felt "github.com/feltwire/feltwire/clients/cli/internal/blackjack"
	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/drill"
	"github.com/feltwire/feltwire/clients/cli/internal/seat"
	"github.com/feltwire/feltwire/clients/cli/internal/text"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	"github.com/feltwire/feltwire/internal/game/blackjack"
	"github.com/feltwire/feltwire/internal/game/cards"
	"github.com/feltwire/feltwire/internal/game/chips"
	"github.com/feltwire/feltwire/internal/strategy/quiz"
	"github.com/feltwire/feltwire/internal/strategy/solver"
	"github.com/feltwire/feltwire/internal/wire"
)

// Menu runs the game from its menu.
func Menu(ctx context.Context, options Options, coaching coach.Options) error {
	return run(ctx, options, func(a *app) {
		m := &menuPage{app: a, menuChoices: &menuChoices{coaching: coaching}, returns: map[blackjack.Rules]float64{}}
		m.fill()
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
}

type menuPage struct {
	*app
	items  []menuItem
	cursor int
	lines  map[int]int // the item that was drawn on each line
	*menuChoices
	player  *dealerv1.GetPlayerResponse
	returns map[blackjack.Rules]float64
	solving bool
}

// shownPresets fit the first page. The rest have one of their own.
const shownPresets = 9

func (m *menuPage) fill() {
	words, classic := m.Words, blackjack.Classic()
	m.items = []menuItem{{name: words.T("menu.quick"), line: words.T("menu.quick_line"), open: func() { m.playBlackjack(classic) }}}
	var more []menuItem
	for i, preset := range blackjack.Presets() {
		item := menuItem{name: preset.Name, rules: &preset.Rules, open: func() { m.playBlackjack(preset.Rules) }, parted: i%shownPresets == 0}
		if preset.Rules.Goal > 0 {
			item.name, item.line = words.T("menu.challenge"), words.T("rules.challenge", "bankroll", preset.Rules.Bankroll, "goal", preset.Rules.Goal)
		} else {
			item.line = words.T("preset." + preset.Name)
		}
		if i < shownPresets {
			m.items = append(m.items, item)
		} else {
			more = append(more, item)
		}
	}
	m.items = append(m.items, menuItem{name: words.T("menu.more"), line: words.T("menu.more_line"), open: func() {
		page := &menuPage{app: m.app, items: more, menuChoices: m.menuChoices, returns: m.returns}
		m.push(page)
		page.refresh()
	}})
	practise := func(topic quiz.Topic) func() {
		return func() {
			m.openDrill(drill.Options{Topic: topic, Counting: m.coaching.Counting, Rules: classic, Seed: rand.Uint64()})
		}
	}
	m.items = append(m.items,
		menuItem{name: words.T("ladder.title"), line: words.T("menu.ladder_line"), parted: true, open: func() {
			m.openTable(m.plan("", &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: &ladderv1.Rules{}}}))
		}},
		menuItem{name: words.T("tables.title"), line: words.T("menu.tables_line"), open: m.openTables},
		menuItem{name: words.T("menu.strategy"), line: words.T("menu.strategy_line"), open: practise(quiz.Strategy)},
		menuItem{name: words.T("menu.counting"), line: words.T("menu.counting_line"), open: practise(quiz.Running)},
		menuItem{name: words.T("history.title"), line: words.T("menu.history_line"), open: m.openHistory},
	)
}

func (m *menuPage) plan(table string, rules *dealerv1.Rules) seat.Plan {
	return seat.Plan{Join: &dealerv1.Join{Table: table, Settings: &dealerv1.Settings{Rules: rules}}, Coaching: m.coaching}
}

func (m *menuPage) playBlackjack(rules blackjack.Rules) {
	m.openTable(m.plan("", &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: wire.BlackjackRules(rules)}}).WithBots(m.bots))
}

// refresh fetches the balance. The first time, that starts the services while the player reads the menu.
func (m *menuPage) refresh() {
	m.spawn(func() then {
		player, err := m.Lobby.Player(m.ctx)
		return func() {
			if m.player = player; m.showing(m) {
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
	rows := [][]string{{"", "", m.Words.T("menu.edge")}}
	for _, item := range m.items {
		figure := ""
		if edge, known := m.edge(item); known {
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
	first := map[int]int{}
	for i, item := range m.items {
		if item.parted && item.rules != nil {
			lines = append(lines, theme.Faint.Render("   "+cells[0]))
		} else if item.parted {
			lines = append(lines, "")
		}
		first[len(lines)] = i
		row := theme.Fit(cells[i+1], inner)
		if rest, ok := strings.CutPrefix(row, item.name); ok && i != m.cursor {
			row = theme.Strong.Render(item.name) + theme.Faint.Render(rest)
		}
		lines = append(lines, choice(theme, row, i == m.cursor))
	}
	m.lines = map[int]int{}
	for line, i := range first {
		m.lines[line+draw.Above(len(lines), height)] = i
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
	case "b":
		m.bots = (m.bots + 1) % (seat.MaxBots + 1)
	case "q":
		m.pop()
	}
}

func (m *menuPage) point(at int) {
	m.cursor, m.remarks = at%len(m.items), nil
	if rules := m.items[m.cursor].rules; rules != nil {
		m.remark(view.Note{Text: m.Words.List(felt.Describe(m.Words, rules)), Tone: view.Info})
	}
}

func (m *menuPage) click(_, y int) {
	if i, ok := m.lines[y]; ok {
		m.point(i)
		m.press("enter")
	}
}
