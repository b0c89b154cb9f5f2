package screen

import (
	"math/rand/v2"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/cli/internal/club"
	"github.com/feltwire/feltwire/clients/cli/internal/games"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

const boardLength = 50

func (m *menuPage) recordItems() []menuItem {
	words := m.Words
	return []menuItem{
		{name: words.T("lobby.stats"), line: words.T("lobby.stats_line"), open: func() { m.withStats(m.statsPage) }},
		{name: words.T("lobby.habits"), line: words.T("lobby.habits_line"), open: func() { m.withStats(m.habitsPage) }},
		{name: words.T("lobby.boards"), line: words.T("lobby.boards_line"), open: m.openBoards},
		{name: words.T("history.title"), line: words.T("menu.history_line"), open: m.openHistory},
	}
}

func (a *app) withStats(show func(club.Stats) page) {
	a.fetch(func(dealer dealerv1.DealerServiceClient) (func() page, error) {
		response, err := dealer.GetStats(a.ctx, &dealerv1.GetStatsRequest{})
		return func() page { return show(club.NewStats(a.Words, response.GetStats())) }, err
	})
}

func (a *app) statsPage(stats club.Stats) page {
	told := stats
	told.Habits = nil // they have a page, where a key starts each drill
	p := &readPage{app: a, title: a.Words.T("lobby.stats"), lines: told.Lines(a.Words)}
	if len(stats.Habits) > 0 {
		p.keys, p.do = []view.Key{a.key("enter", "habits")}, func(key string) {
			if key == "enter" {
				a.push(a.habitsPage(stats))
			}
		}
	}
	return p
}

func (a *app) habitsPage(stats club.Stats) page {
	title := a.Words.T("lobby.habits")
	if len(stats.Habits) == 0 {
		return &readPage{app: a, title: title, lines: []string{a.Words.T("lobby.no_habits")}}
	}
	p := &choicePage{app: a, title: title, heading: a.Words.T("stats.habits"), choose: a.key("enter", "drill"), do: func(at int) {
		which := stats.Habits[at].Drill
		which.Seed = rand.Uint64()
		a.openDrill(which)
	}}
	for _, habit := range stats.Habits {
		p.rows = append(p.rows, habit.Told)
	}
	return p
}

// boardPage shows one board at a time, and its keys choose which.
type boardPage struct {
	readPage
	choices []games.Board
	chosen  int
	request *dealerv1.GetBoardRequest
}

// openBoards starts at the board on which the player played last.
func (a *app) openBoards() {
	a.fetch(func(dealer dealerv1.DealerServiceClient) (func() page, error) {
		response, err := dealer.GetStats(a.ctx, &dealerv1.GetStatsRequest{})
		return func() page {
			p := &boardPage{readPage: readPage{app: a}, choices: games.Boards(a.Words, response.GetStats().GetBoards())}
			p.do = p.choose
			p.load(&dealerv1.GetBoardRequest{Limit: boardLength})
			return p
		}, err
	})
}

func (p *boardPage) choose(key string) {
	request := proto.CloneOf(p.request)
	switch key {
	case "right", "tab":
		p.chosen, request.Ago = (p.chosen+1)%len(p.choices), 0
	case "left":
		p.chosen, request.Ago = (p.chosen+len(p.choices)-1)%len(p.choices), 0
	case "a":
		request.AllTime, request.Ago = !request.AllTime, 0
	case "b":
		request.Bots = !request.Bots
	case "e":
		request.AllTime, request.Ago = false, request.Ago+1
	case "l":
		request.Ago = max(request.Ago-1, 0)
	default:
		return
	}
	p.load(request)
}

func (p *boardPage) load(request *dealerv1.GetBoardRequest) {
	words, choice := p.Words, p.choices[p.chosen]
	request.Rules, request.AllTime = choice.Rules, request.AllTime && !choice.Daily
	who := words.T("lobby.people")
	if request.Bots {
		who = words.T("lobby.bots")
	}
	p.request, p.title, p.remarks = request, words.T("lobby.boards")+p.theme.Dot+choice.Name+p.theme.Dot+who, nil
	p.lines, p.keys = nil, []view.Key{p.key("right", "rules"), p.key("b", "people_or_bots"), p.key("e", "earlier")}
	switch {
	case request.Ago > 0:
		p.keys = append(p.keys, p.key("l", "later"))
	case request.AllTime:
		p.keys = append(p.keys, p.key("a", "weekly"))
	case !choice.Daily:
		p.keys = append(p.keys, p.key("a", "all_time"))
	}
	p.spawn(func() then {
		_, client, err := p.Lobby.Open(p.ctx)
		var response *dealerv1.GetBoardResponse
		if err == nil {
			response, err = client.Dealer().GetBoard(p.ctx, request)
		}
		return func() {
			if !p.showing(p) || p.request != request {
				return
			}
			if p.complain(p.explain(err)); err == nil {
				p.lines = club.NewBoard(response).Lines(words)
				if choice.Detail != "" {
					p.lines = append([]string{choice.Detail}, p.lines...)
				}
			}
		}
	})
}
