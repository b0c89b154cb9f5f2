package screen

import (
	"errors"

	"github.com/feltwire/feltwire/clients/cli/internal/games"
	"github.com/feltwire/feltwire/clients/cli/internal/seat"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/narration/text"
)

const (
	nameLetters   = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_." + digits
	maxNameLength = 40
)

type tablesPage struct {
	*app
	menu   *menuPage
	list   list
	tables []games.Listing
	loaded bool
}

func (m *menuPage) openTables() {
	p := &tablesPage{app: m.app, menu: m}
	m.push(p)
	p.refresh()
}

func (p *tablesPage) refresh() {
	p.spawn(func() then {
		tables, err := p.Lobby.Tables(p.ctx)
		listings := make([]games.Listing, len(tables))
		for i, table := range tables {
			listings[i] = games.List(p.Words, table)
		}
		return func() {
			p.tables, p.loaded = listings, true
			if p.list.move("", len(listings)); err != nil && p.showing(p) {
				p.fail(err)
			}
		}
	})
}

func (p *tablesPage) body(width, height int) string {
	theme, words := p.theme, p.Words
	switch {
	case !p.loaded:
		return (&waitPage{p.app}).body(width, height)
	case len(p.tables) == 0:
		return theme.Middle(words.T("tables.none"), width, height)
	}
	rows := make([][]string, len(p.tables))
	for i, table := range p.tables {
		rows[i] = table.Row
	}
	return p.list.draw(theme, games.ListingAlign, games.ListingHeadings(words), rows, width, height)
}

func (p *tablesPage) chrome() chrome {
	c := chrome{title: []string{p.Words.T("tables.title")}, question: p.Words.T("tables.invite")}
	if c.aids = []view.Key{p.key("n", "new_table"), p.key("i", "invite"), p.key("r", "refresh"), p.backKey()}; len(p.tables) > 0 {
		c.question = p.tables[p.list.cursor].Detail
		c.moves = []view.Key{p.key("down", "choose"), p.key("enter", "join"), p.key("w", "watch")}
	}
	return c
}

func (p *tablesPage) press(key string) {
	switch {
	case isBack(key):
		p.pop()
	case key == "n":
		p.nameTable()
	case key == "i":
		p.openInvite()
	case key == "r":
		p.refresh()
	case len(p.tables) > 0 && (key == "enter" || key == "w"):
		plan := p.menu.plan(p.tables[p.list.cursor].Name, nil)
		plan.Watch, plan.Join.Settings = key == "w", nil // a table that has closed since is not made again
		p.openTable(plan)
	default:
		p.list.move(key, len(p.tables))
	}
}

// nameTable asks for a new table's name, and then its rules.
func (p *tablesPage) nameTable() {
	words := p.Words
	p.push(&askPage{
		app: p.app, title: words.T("key.new_table"), question: words.T("tables.name"), rule: words.T("tables.name_rule"),
		input: input{longest: maxNameLength, allowed: nameLetters},
		submit: func(name string) {
			p.replace(p.menu.submenu(text.Clean(name)+p.theme.Dot+words.T("lobby.choose_rules"), func(rules *menuPage) []menuItem {
				return rules.presetItems(blackjack.Presets(), func(chosen blackjack.Rules) {
					p.pages = p.pages[:len(p.pages)-1]
					p.openNewTable(p.menu.plan(name, blackjackRules(chosen)).WithBots(p.menu.bots))
				})
			}))
			p.refreshTop()
		},
	})
}

// openNewTable makes a table and sits there, unless somebody else's table has the name.
func (p *tablesPage) openNewTable(plan seat.Plan) {
	p.wait(func() then {
		_, player, err := p.Lobby.Open(p.ctx)
		var made *dealerv1.CreateTableResponse
		if err == nil {
			made, err = player.Dealer().CreateTable(p.ctx, &dealerv1.CreateTableRequest{Name: plan.Join.Table, Settings: plan.Join.Settings})
		}
		return func() {
			switch {
			case sdk.Reason(err) == dealerv1.Reason_REASON_TABLE_DIFFERS || err == nil && !made.Table.Owned:
				p.fail(errors.New(p.Words.T("company.name_taken")))
			case err != nil:
				p.fail(p.explain(err))
			default:
				p.pop()
				p.openTable(plan)
			}
		}
	})
}

func (p *tablesPage) click(_, y int) {
	if len(p.tables) > 0 {
		p.list.pick(y)
	}
}
