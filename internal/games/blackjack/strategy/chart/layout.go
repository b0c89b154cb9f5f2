package chart

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/sheet"
)

// entry is what one line of a file says of one hand, still as text.
type entry struct {
	sheet.Line
	section *section
	labels  []string // the fields that may be its label
	upcards []int
	cells   []string // one for each upcard
	beyond  []string // the fields past the header's last
}

// layout finds the entries of a file: in a grid with a column for each upcard, or in a list with a line for each cell.
type layout struct {
	section *section
	header  []int // in a grid, each column's upcard, or 0
	list    *listColumns
	entries []entry
	// byTotals is set if the columns are the dealer's totals. A file may then part them among several grids.
	byTotals bool
}

func findEntries(lines []sheet.Line, byTotals bool) ([]entry, error) {
	l := layout{section: &section{}, byTotals: byTotals}
	for _, line := range lines {
		header, list := l.parseHeader(line.Fields), parseListHeader(line.Fields)
		if filled := line.Filled(); header != nil || len(filled) <= 2 && len(filled) > 0 {
			if heading, ok := parseHeading(filled[0]); ok {
				l.section = &heading
			}
		}
		switch {
		case header != nil:
			if err := l.checkHeader(line, header); err != nil {
				return nil, err
			}
			l.header, l.list = header, nil
		case list != nil:
			l.header, l.list = nil, list
		case l.header != nil:
			l.add(l.gridEntry(line))
		case l.list != nil:
			l.add(l.listEntry(line))
		}
	}
	if l.header == nil && l.list == nil {
		return nil, errors.New("no header found: a chart is a CSV file with a row that names the upcards 2 to 10 and A, or the columns hand, dealer and action")
	}
	return l.entries, nil
}

func (l *layout) add(e entry) {
	for _, label := range e.labels {
		if kind, ok := parseHeading(label); ok && kind.kind != l.section.kind { // a column that gives each row's kind
			l.section = &kind
		}
	}
	if l.section.kind == Pair && slices.Contains(e.labels, "16") {
		l.section.byTotal = true
	}
	e.section = l.section
	l.entries = append(l.entries, e)
}

// parseHeader takes a row for a header if it names half the upcards, so that a missing one can be reported.
func (l *layout) parseHeader(fields []string) []int {
	header, named, numberedAce := make([]int, len(fields)), map[int]bool{}, -1
	for i, field := range fields {
		if value, numbered := l.parseColumn(field); numbered {
			numberedAce = i
		} else if value != 0 {
			header[i], named[value] = value, true
		}
	}
	if len(named) < len(Upcards)/2 {
		return nil
	}
	if numberedAce >= 0 && !named[blackjack.Ace] {
		header[numberedAce] = blackjack.Ace
	}
	return header
}

// parseColumn is parseValue for the kind of column that the chart has.
func (l *layout) parseColumn(field string) (upcard int, numberedAce bool) {
	if l.byTotals {
		return parseDealerTotal(field), false
	}
	return parseValue(field)
}

func (l *layout) checkHeader(line sheet.Line, header []int) error {
	for i, upcard := range header {
		if upcard != 0 && slices.Contains(header[i+1:], upcard) {
			return line.Errorf("the header has column %s twice", Column(upcard))
		}
	}
	for _, upcard := range Upcards {
		if !l.byTotals && !slices.Contains(header, upcard) {
			return line.Errorf("the header has no column %s", Column(upcard))
		}
	}
	return nil
}

func (l *layout) gridEntry(line sheet.Line) entry {
	header := l.header
	// In a file typed by hand, the comma of A,7 or 8,8 has no quotes round it, and makes one field too many.
	if joined := line.At(0) + "," + line.At(1); len(line.Fields) > len(header) && header[0] == 0 && ParseValue(line.At(1)) != 0 && ParseLabel(joined) != nil {
		line.Fields = append([]string{joined}, line.Fields[2:]...)
	}
	// A header with no corner starts one column early.
	if !slices.Contains(header, 0) {
		header = append([]int{0}, header...)
	}
	e := entry{Line: line, beyond: line.Fields[min(len(header), len(line.Fields)):]}
	for i, field := range line.Fields[:min(len(header), len(line.Fields))] {
		if header[i] == 0 {
			e.labels = append(e.labels, field)
		}
	}
	for i, upcard := range header {
		if upcard != 0 {
			e.upcards, e.cells = append(e.upcards, upcard), append(e.cells, line.At(i))
		}
	}
	return e
}

// listColumns says where a list has the upcard and the action. The label is among the others.
type listColumns struct{ upcard, action int }

var (
	upcardColumn = regexp.MustCompile(`(?i)^(dealer|up.?card|vs?$)`)
	actionColumn = regexp.MustCompile(`(?i)^((best|basic|correct|optimal|player).?)?(action|play|move|decision|strategy)$`)
)

func parseListHeader(fields []string) *listColumns {
	list := listColumns{slices.IndexFunc(fields, upcardColumn.MatchString), slices.IndexFunc(fields, actionColumn.MatchString)}
	if list.upcard < 0 || list.action < 0 || len(fields) < 3 {
		return nil
	}
	return &list
}

func (l *layout) listEntry(line sheet.Line) entry {
	c := l.list
	upcard, _ := l.parseColumn(line.At(c.upcard))
	e := entry{Line: line, upcards: []int{upcard}, cells: []string{line.At(c.action)}}
	for i, field := range line.Fields {
		if i != c.upcard && i != c.action {
			e.labels = append(e.labels, field)
		}
	}
	return e
}

// label prefers a full label to a bare number, which may count the rows.
func (e *entry) label() (label string, rows []Row) {
	for _, field := range e.labels {
		found := e.section.parseLabel(field)
		if found != nil && (rows == nil || strings.Trim(label, "0123456789") == "") || label == "" {
			label, rows = field, found
		}
	}
	return label, rows
}

// transposed turns a grid that has a row for each upcard. Anything much larger than one is left out.
func transposed(lines []sheet.Line) []sheet.Line {
	const mostLines, mostColumns = 30, 100
	turned := make([]sheet.Line, mostColumns)
	for column := range turned {
		for _, line := range lines[:min(len(lines), mostLines)] {
			turned[column].Fields = append(turned[column].Fields, line.At(column))
		}
	}
	return turned
}
