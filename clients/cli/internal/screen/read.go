package screen

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/internal/narration"
)

// proseWidth is that of a paragraph, in the smallest window too.
const proseWidth = minWidth - 8

// readPage shows lines, which scroll if there are too many.
type readPage struct {
	*app
	title string
	lines []string
	// keys are the page's own, and do takes any key that does not scroll or leave.
	keys []view.Key
	do   func(key string)

	first, hidden int
}

func (p *readPage) tall() {}

func (p *readPage) body(width, height int) string {
	p.hidden = max(len(p.lines)-height, 0)
	p.first = min(max(p.first, 0), p.hidden)
	inner, shown := min(draw.Width(p.lines), width-2), make([]string, min(len(p.lines), height))
	for i := range shown {
		shown[i] = p.theme.Fit(p.lines[p.first+i], inner)
	}
	return p.theme.Middle(strings.Join(shown, "\n"), width, height)
}

func (p *readPage) chrome() chrome {
	c := chrome{title: []string{p.title}, moves: p.keys, aids: []view.Key{p.backKey()}}
	if p.hidden > 0 {
		c.aids = append([]view.Key{p.key("down", "scroll")}, c.aids...)
	}
	return c
}

func (p *readPage) press(key string) {
	step, scrolls := map[string]int{"up": -1, "k": -1, "down": 1, "j": 1, "pgup": -minHeight / 2, "pgdown": minHeight / 2, "home": -p.hidden, "end": p.hidden}[key]
	switch {
	case scrolls:
		p.first = min(max(p.first+step, 0), p.hidden)
	case isBack(key):
		p.pop()
	case p.do != nil:
		p.do(key)
	}
}

func (p *readPage) click(int, int) {}

// handOver shows something to copy, between two paragraphs.
func (a *app) handOver(title, before, thing, after string) page {
	lines := append(draw.Wrap(before, proseWidth), "")
	for line := range strings.SplitSeq(ansi.Hardwrap(thing, proseWidth, true), "\n") {
		lines = append(lines, a.theme.Accent.Render(line))
	}
	lines = append(append(lines, ""), draw.Wrap(after, proseWidth)...)
	return &readPage{app: a, title: title, lines: lines, keys: []view.Key{a.key("c", "copy_text")}, do: func(key string) {
		if key == "c" {
			a.queued = append(a.queued, tea.SetClipboard(thing))
			a.remark(narration.Note{Text: a.Words.T("inviting.copied"), Tone: narration.Info})
		}
	}}
}
