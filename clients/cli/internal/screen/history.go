package screen

import (
	"context"
	"time"

	"github.com/feltwire/feltwire/clients/cli/internal/games"
	"github.com/feltwire/feltwire/clients/cli/internal/history"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/narration"
)

const (
	historyPageSize = 100
	replayBeat      = 700 * time.Millisecond
)

type historyPage struct {
	*app
	list  list
	lines []history.Line
	rows  [][]string
	// reader gives more lines as the cursor nears the end of those on show.
	reader  *history.Reader
	ended   bool
	loading bool
}

func (a *app) openHistory() {
	p := &historyPage{app: a}
	a.push(p)
	p.load()
}

func (p *historyPage) load() {
	p.loading = true
	p.spawn(func() then {
		lines, err := p.read()
		return func() {
			p.loading, p.ended, p.lines = false, len(lines) < historyPageSize, append(p.lines, lines...)
			for _, line := range lines {
				p.rows = append(p.rows, line.Row(p.Words))
			}
			if err != nil && p.showing(p) {
				p.fail(p.explain(err))
			}
		}
	})
}

// read returns the next page of lines. Only one call runs at a time, and nothing else uses the reader.
func (p *historyPage) read() (lines []history.Line, err error) {
	if p.reader == nil {
		_, client, err := p.Lobby.Open(p.ctx)
		if err == nil {
			p.reader, err = history.Open(p.ctx, client.Dealer(), historyPageSize)
		}
		if err != nil {
			return nil, err
		}
	}
	for line, err := range p.reader.Lines() {
		if err != nil {
			return lines, err
		}
		if lines = append(lines, line); len(lines) == historyPageSize {
			break
		}
	}
	return lines, nil
}

func (p *historyPage) body(width, height int) string {
	switch {
	case len(p.rows) > 0:
		return p.list.draw(p.theme, history.Align, history.Headings(p.Words), p.rows, width, height)
	case p.loading:
		return (&waitPage{p.app}).body(width, height)
	default:
		return p.theme.Middle(p.Words.T("history.none"), width, height)
	}
}

func (p *historyPage) chrome() chrome {
	c := chrome{title: []string{p.Words.T("history.title")}, aids: []view.Key{p.backKey()}}
	if len(p.rows) > 0 {
		row := p.rows[p.list.cursor]
		c.gauge, c.question = p.theme.Faint.Render(p.Words.T("history.export")), row[len(row)-1] // its cards, uncut
		c.moves = []view.Key{p.key("down", "choose")}
		if p.lines[p.list.cursor].Round != nil {
			c.moves = append(c.moves, p.key("enter", "replay"))
		}
	}
	return c
}

func (p *historyPage) press(key string) {
	switch {
	case isBack(key):
		p.pop()
	case key == "enter" && len(p.lines) > 0 && p.lines[p.list.cursor].Round != nil:
		p.openReplay(p.lines[p.list.cursor].Round)
	case p.list.move(key, len(p.rows)) && p.list.cursor+historyPageSize/2 > len(p.rows) && !p.ended && !p.loading:
		p.load()
	}
}

func (p *historyPage) click(_, y int) {
	if p.list.pick(y) {
		p.press("enter")
	}
}

// Replay shows one past round.
func Replay(ctx context.Context, options Options, round *dealerv1.Round) error {
	return run(ctx, options, func(a *app) { a.openReplay(round) })
}

// replayPage plays by itself until a key takes over.
type replayPage struct {
	*app
	events   []*dealerv1.Event
	table    *view.Table
	at, last int
	told     string
	stepping bool
}

func (a *app) openReplay(round *dealerv1.Round) {
	p := &replayPage{app: a, events: view.Replay(round), stepping: a.Still}
	a.push(p)
	if p.last = p.rebuild(-1); p.table.Game == nil {
		a.fail(p.table.Err)
		return
	}
	p.seek(1)
	p.roll()
}

// rebuild plays the round from its start through so many steps that have words, or all of them, and counts those.
func (p *replayPage) rebuild(steps int) (count int) {
	p.table = games.Onlooker(p.Words)
	for _, event := range p.events {
		for _, moment := range p.table.Moments(event) {
			for _, note := range p.table.Apply(moment.Event, time.Time{}) {
				if event.GetSnapshot() == nil && (note.Text != "" || moment.Slow) {
					count, p.told = count+1, note.Text
				}
			}
			if steps >= 0 && count >= steps {
				return count
			}
		}
	}
	return count
}

func (p *replayPage) seek(step int) {
	p.at = p.rebuild(min(max(step, 1), p.last))
	p.remarks = nil
	p.remark(narration.Note{Text: p.told, Tone: narration.Info})
}

func (p *replayPage) roll() {
	p.after(replayBeat, func() {
		if p.showing(p) && !p.stepping && p.at < p.last {
			p.seek(p.at + 1)
			p.roll()
		}
	})
}

func (p *replayPage) body(width, height int) string { return p.table.Game.Draw(p.theme, width, height) }

func (p *replayPage) chrome() chrome {
	return chrome{
		title: []string{p.Words.T("history.replay"), p.table.Game.Title()},
		purse: p.Words.T("history.step", "n", p.at, "all", p.last), gauge: p.theme.Bar(float64(p.at)/float64(p.last), 20),
		moves: []view.Key{p.key("right", "step"), p.key("enter", "end")}, aids: []view.Key{p.backKey()},
	}
}

func (p *replayPage) press(key string) {
	switch p.stepping = true; key {
	case "right", "space":
		p.seek(p.at + 1)
	case "left":
		p.seek(p.at - 1)
	case "home":
		p.seek(1)
	case "enter", "end":
		p.seek(p.last)
	case "q", "esc":
		p.pop()
	}
}

func (p *replayPage) click(int, int) { p.press("right") }
