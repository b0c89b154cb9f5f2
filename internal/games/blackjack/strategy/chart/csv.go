package chart

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/sheet"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
)

// Table returns the chart as rows of text, the header first.
func (c *Chart) Table() [][]string {
	header, columns := []string{"hand"}, Columns(&c.rules)
	for _, upcard := range columns {
		header = append(header, Column(upcard))
	}
	table := [][]string{header}
	for row := range c.Rows() {
		line := []string{row.String()}
		for _, upcard := range columns {
			line = append(line, c.At(row, upcard).String())
		}
		table = append(table, line)
	}
	return table
}

// Read reads a chart for these rules from CSV, as people publish it and spreadsheets save it.
func Read(file io.Reader, rules *blackjack.Rules) (*Chart, error) {
	lines, err := sheet.Read(file)
	if err != nil {
		return nil, err
	}
	legend := findLegend(lines)
	c, err := read(lines, legend, rules)
	if err != nil {
		if turned, failed := read(transposed(lines), legend, rules); failed == nil {
			return turned, nil
		}
	}
	return c, err
}

// reading is a chart being read.
type reading struct {
	chart  *Chart
	legend map[string]string
	lineOf map[Row][solver.MaxUpcard + 1]*sheet.Line // by upcard
	// hasDs is set if the file writes "double, else stand" somewhere. Its bare D then means "double, else hit".
	hasDs bool
}

func read(lines []sheet.Line, legend map[string]string, rules *blackjack.Rules) (*Chart, error) {
	entries, err := findEntries(lines, byTotals(rules))
	if err != nil {
		return nil, err
	}
	r := reading{chart: &Chart{rules: *rules}, legend: legend, lineOf: map[Row][solver.MaxUpcard + 1]*sheet.Line{}}
	r.hasDs = slices.ContainsFunc(entries, func(e entry) bool {
		return len(e.Filled()) > 2 && slices.ContainsFunc(e.cells, r.isDs)
	})
	if err := r.checkS(entries); err != nil {
		return nil, err
	}
	if err := r.take(entries, false); err != nil {
		return nil, err
	}
	if err := r.complete(); err != nil {
		return nil, err
	}
	return r.chart, r.take(entries, true)
}

var (
	legendEntry     = regexp.MustCompile(`(?:^|[\s,;(])([\pL\d/]{1,4}) *[=:] *(\pL[\pL /]*)(?:$|[,;.)])`)
	commaBeforeElse = regexp.MustCompile(`(?i), *(else|otherwise)\b`)
)

// findLegend returns the meanings that a file gives its own codes, as in "1 = hit".
func findLegend(lines []sheet.Line) map[string]string {
	legend := map[string]string{}
	for _, line := range lines {
		fields := line.Filled()
		if len(fields) == 2 && line.At(slices.Index(line.Fields, fields[0])+1) != "" {
			fields = append(fields, fields[0]+"="+fields[1])
		}
		text := commaBeforeElse.ReplaceAllString(strings.Join(fields, ","), " $1")
		for _, parts := range legendEntry.FindAllStringSubmatch(strings.ReplaceAll(text, ",", ",,"), -1) {
			meant, ok := parseCell(parts[2], true)
			// "S = split" replaces the usual meaning and "R = surrender or hit" completes it, but "Ds = double" only abridges it.
			if usual, _ := parseCell(parts[1], true); ok && (usual.First != meant.First || usual.Else == 0) {
				legend[strings.ToLower(parts[1])] = parts[2]
			}
		}
	}
	return legend
}

// checkS refuses a file that has another code for standing beside S, which then means something else.
func (r *reading) checkS(entries []entry) error {
	uses := func(code string) int {
		return slices.IndexFunc(entries, func(e entry) bool {
			return slices.ContainsFunc(e.cells, func(cell string) bool { return strings.EqualFold(cell, code) })
		})
	}
	if i := uses("s"); i >= 0 && uses("st") >= 0 && r.legend["s"] == "" {
		return entries[i].Errorf(`"S" is ambiguous, since the file also has "St": add a line such as "S = split"`)
	}
	return nil
}

func (r *reading) cell(text string) (Cell, bool) {
	if meant, ok := r.legend[strings.ToLower(text)]; ok {
		text = meant
	}
	return parseCell(text, r.chart.rules.DoubleAfterSplit)
}

func (r *reading) isPlay(text string) bool {
	cell, _ := r.cell(text)
	return cell != Cell{}
}

func (r *reading) isDs(text string) bool {
	cell, _ := r.cell(text)
	return cell == Cell{blackjack.Double, blackjack.Stand}
}

// usualElse returns what a bare D or R does when it is not allowed: what the basic chart for the rules does then.
func (r *reading) usualElse(first blackjack.Action, row Row, upcard int) blackjack.Action {
	if first == blackjack.Double && r.hasDs {
		return blackjack.Hit
	}
	if first == blackjack.Double && row.Kind == Pair { // A pair that doubles is played as its total.
		row = r.chart.pairTotal(row)
	}
	return Basic(&r.chart.rules).At(row, upcard).Else
}

// take reads the blocks of surrenders, or all the others.
func (r *reading) take(entries []entry, surrenders bool) error {
	for _, e := range entries {
		if e.section.surrenders != surrenders {
			continue
		}
		label, rows := e.label()
		switch {
		case len(e.Filled()) <= 2 && (rows == nil || r.legend[strings.ToLower(label)] != ""), rows == nil && !slices.ContainsFunc(e.cells, r.isPlay):
			continue // a heading, a legend or a note
		case rows == nil:
			return e.Errorf("cannot read the row's label %.40q: write it like hard 16, soft 18 or pair 8", label)
		case e.upcards[0] == 0 && byTotals(&r.chart.rules):
			return e.Errorf("row %s has no total of the dealer's, such as hard 14", rows[0])
		case e.upcards[0] == 0:
			return e.Errorf("row %s has no upcard from 2 to 10 or A", rows[0])
		case slices.ContainsFunc(e.beyond, r.isPlay):
			return e.Errorf("row %s has more cells than the header has columns", rows[0])
		}
		for _, row := range rows {
			for i, upcard := range e.upcards {
				if err := r.set(&e, row, upcard, e.cells[i]); err != nil {
					return e.Errorf("row %s, column %s%w", row, Column(upcard), err)
				}
			}
		}
	}
	return nil
}

var number = regexp.MustCompile(`^-?[\d.]+$`)

// set reads one cell. Its error is worded to follow the name of the row and the column.
func (r *reading) set(e *entry, row Row, upcard int, text string) error {
	cell, ok := r.cell(text)
	if cell.First == blackjack.Surrender && row.Case.Double != 0 { // Printed charts write R for both.
		cell = rescue
	}
	if cell.First != 0 && cell.Else == 0 && !e.section.surrenders {
		cell.Else = r.usualElse(cell.First, row, upcard)
	}
	lines := r.lineOf[row]
	switch {
	case e.section.surrenders && (ok || text == ""):
		// The Y that splits a pair elsewhere gives the hand up here.
		if cell.First == blackjack.Surrender || strings.HasPrefix(strings.ToLower(text), "y") {
			r.chart.Set(row, upcard, Cell{blackjack.Surrender, r.chart.At(row, upcard).Else})
		}
		return nil
	case text == "":
		return errors.New(" is empty")
	case !ok && number.MatchString(text):
		return fmt.Errorf(`: %.20q is ambiguous, since charts number the actions in many ways: add a line such as "1 = hit" for each number`, text)
	case !ok:
		return fmt.Errorf(": cannot read %.20q: a cell is H, S, P, Dh, Ds, Rh, Rs, Rp or Re, or the same in words", text)
	case row.Kind != Pair && (cell.Else == blackjack.Split || cell == Cell{}):
		return fmt.Errorf(": %.20q is only for a pair's row", text)
	case cell == rescue && row.Case.Double == 0:
		return fmt.Errorf(": %.20q is only for a row such as hard 16 with a double", text)
	case row.Case.Cards > 0 && longest(&r.chart.rules) == 0:
		return errors.New(": a row for a number of cards needs rules with a Charlie or with bonuses, such as --set charlie=5")
	case row.Case.Cards == 0 && row.Case.under(&r.chart.rules) != row.Case:
		return fmt.Errorf(": these rules never set apart a hand with %v", row.Case)
	case lines[upcard] != nil && cell != r.chart.line(row)[upcard]:
		return fmt.Errorf(" differs from the same row on line %d: if one is soft or a pair, say so in its label or in a heading", lines[upcard].Number)
	}
	r.chart.Set(row, upcard, cell)
	lines[upcard] = &e.Line
	r.lineOf[row] = lines
	return nil
}

// complete fills in the rows that printed charts leave out as obvious, and names any other that is missing.
func (r *reading) complete() error {
	c, columns := r.chart, Columns(&r.chart.rules)
	for row := range c.Rows() {
		if err := r.completeColumns(row, columns); err != nil {
			return err
		}
	}
	for row := range Rows(&c.rules) {
		if _, given := r.lineOf[row]; given {
			continue
		}
		if row.Kind == Pair && c.rules.MaxHands == 1 {
			continue
		}
		edge, ok := r.edgeFor(row)
		if !ok {
			return fmt.Errorf("row %s is missing", row)
		}
		for _, upcard := range columns {
			cell := always(c.At(edge, upcard).Else)
			if row.Number > edge.Number {
				cell = always(blackjack.Stand)
			}
			c.Set(row, upcard, cell)
		}
	}
	return nil
}

// completeColumns checks that a wide row which the file gives has every column. A soft total on which the dealer stands
// may be left out, and then plays as the hard one.
func (r *reading) completeColumns(row Row, columns []int) error {
	lines, given := r.lineOf[row]
	for _, upcard := range columns {
		total, soft := solver.TotalOf(upcard)
		switch {
		case !given || lines[upcard] != nil:
		case soft && total < blackjack.TwentyOne && !r.chart.rules.DealerDraws(solver.DealerHand(upcard)):
			r.chart.Set(row, upcard, r.chart.line(row)[solver.UpcardOfTotal(total, false)])
		case row.IsNarrow():
		case total != 0:
			return fmt.Errorf("row %s has nothing against %s: with hole_card=shown, a chart has a column for each total of the dealer's", row, Column(upcard))
		default:
			return fmt.Errorf("row %s has nothing against %s", row, Column(upcard))
		}
	}
	return nil
}

// edgeFor returns the given row that a missing one lies beyond, if it may be left out: under hard 8 or soft 13,
// or over hard 17 or soft 19.
func (r *reading) edgeFor(missing Row) (edge Row, ok bool) {
	var given []int
	for row := range r.lineOf {
		if row.Kind == missing.Kind && !row.IsNarrow() {
			given = append(given, row.Number)
		}
	}
	if missing.Kind == Pair || given == nil {
		return Row{}, false
	}
	needed := [...][2]int{Hard: {8, 17}, Soft: {13, 19}}[missing.Kind]
	if least := slices.Min(given); missing.Number < min(least, needed[0]) {
		return Row{Kind: missing.Kind, Number: least}, true
	}
	most := slices.Max(given)
	return Row{Kind: missing.Kind, Number: most}, missing.Number > max(most, needed[1])
}
