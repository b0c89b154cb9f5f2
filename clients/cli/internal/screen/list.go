package screen

import (
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
)

// list is a choice among rows, which scroll under their headings.
type list struct {
	cursor int
	// What was last drawn: the first row on show, how many were, and the line that it lay on.
	first, shown, top int
}

// move reports whether the key was one that moves the cursor.
func (l *list) move(key string, rows int) bool {
	step, moves := map[string]int{"up": -1, "k": -1, "down": 1, "j": 1, "pgup": -l.shown, "pgdown": l.shown, "home": -rows, "end": rows}[key]
	l.cursor = max(min(l.cursor+step, rows-1), 0)
	return moves
}

// pick moves the cursor to a line that was clicked, and reports whether a row is there.
func (l *list) pick(y int) bool {
	if y < l.top || y >= l.top+l.shown {
		return false
	}
	l.cursor = l.first + y - l.top
	return true
}

func (l *list) draw(theme *draw.Theme, align string, headings []string, rows [][]string, width, height int) string {
	l.top, l.shown = 2, min(len(rows), height-3)
	l.cursor = min(l.cursor, len(rows)-1)
	l.first = min(max(l.first, l.cursor-l.shown+1), l.cursor, len(rows)-l.shown)
	lines := draw.Columns(align, append([][]string{headings}, rows[l.first:l.first+l.shown]...)...)
	inner := min(draw.Width(lines), width-6)
	lines[0] = theme.Faint.Render("   " + theme.Fit(lines[0], inner))
	for i := range l.shown {
		lines[i+1] = choice(theme, theme.Fit(lines[i+1], inner), l.first+i == l.cursor)
	}
	return "\n" + theme.Center(strings.Join(lines, "\n"), width)
}

// choice draws a row that has no styles of its own.
func choice(theme *draw.Theme, row string, chosen bool) string {
	if chosen {
		return theme.Chosen.Render(" " + theme.Pointer + " " + row + " ")
	}
	return "   " + row + " "
}

// choicePage is a list with one thing to do to a row.
type choicePage struct {
	*app
	title, heading string
	rows           []string
	choose         view.Key
	do             func(row int)

	list list
	// again says that the key before this one chose the row too.
	again bool
}

func (p *choicePage) body(width, height int) string {
	rows := make([][]string, len(p.rows))
	for i, row := range p.rows {
		rows[i] = []string{row}
	}
	return p.list.draw(p.theme, "l", []string{p.heading}, rows, width, height)
}

func (p *choicePage) chrome() chrome {
	return chrome{title: []string{p.title}, moves: []view.Key{p.key("down", "choose"), p.choose}, aids: []view.Key{p.backKey()}}
}

func (p *choicePage) press(key string) {
	switch p.remarks = nil; {
	case isBack(key):
		p.pop()
	case key == p.choose.Name:
		p.do(p.list.cursor)
	default:
		p.list.move(key, len(p.rows))
	}
	p.again = key == p.choose.Name
}

func (p *choicePage) click(_, y int) {
	if p.list.pick(y) {
		p.again = false
	}
}
