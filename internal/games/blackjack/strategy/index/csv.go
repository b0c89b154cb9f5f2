package index

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/sheet"
)

// The columns that are read. All but the last are needed.
const (
	handColumn = iota
	upcardColumn
	indexColumn
	aboveColumn
	belowColumn
	systemColumn
)

var columnNames = [...]string{"hand", "upcard", "index", "at_or_above", "below", "system"}

// The words round a system's name or tags. The first also keeps a spreadsheet from taking "-1 1 ..." for a formula.
const tagsPrefix, runningSuffix = "tags ", " running"

// Describe names what a Set's System says of its indexes.
func Describe(system *count.System) string {
	name := tagsPrefix + system.Tags.String()
	for _, known := range count.Systems {
		if known.Tags == system.Tags {
			name = known.Name
		}
	}
	if system.Estimate == count.NoEstimate {
		name += runningSuffix
	}
	return name
}

// Table returns computed plays as rows of text, the header first.
func (s *Set) Table() [][]string {
	table := [][]string{append(columnNames[:], "crossover", "uncertainty", "units_per_100_rounds")}
	for _, p := range s.Plays {
		table = append(table, []string{
			p.Hand(), chart.Column(p.Upcard), strconv.Itoa(p.Index), p.AtOrAbove.String(), p.Below.String(), Describe(s.System),
			fmt.Sprintf("%.1f", p.Crossover), fmt.Sprintf("%.1f", p.Uncertainty), fmt.Sprintf("%.5f", p.Worth),
		})
	}
	return table
}

// Open reads a file of indexes. Its errors are the user's.
func Open(path string) (*Set, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	set, err := Read(file)
	if err != nil {
		return nil, fmt.Errorf("%q: %w", path, err)
	}
	return set, nil
}

// Read reads indexes from CSV, as people and spreadsheets save it.
func Read(file io.Reader) (*Set, error) {
	lines, err := sheet.Read(file)
	if err != nil {
		return nil, err
	}
	var columns []int
	set := &Set{}
	for _, line := range lines {
		if header, missing := parseHeader(line); header != nil && missing != "" {
			return nil, line.Errorf("the header has no column %s", missing)
		} else if header != nil {
			columns = header
		} else if columns != nil {
			if err := set.add(func(column int) string { return line.At(columns[column]) }); err != nil {
				return nil, line.Errorf("%w", err)
			}
		}
	}
	if columns == nil {
		return nil, errors.New("no header found: it needs the columns " + strings.Join(columnNames[:systemColumn], ", "))
	}
	if set.Plays == nil {
		return nil, errors.New("it has a header, and no index under it")
	}
	return set, nil
}

var notLetters = regexp.MustCompile(`[^a-z]`)

// parseHeader takes a line for a header if it names three columns, so that a missing one can be reported.
func parseHeader(line sheet.Line) (columns []int, missing string) {
	named := 0
	for i, name := range columnNames {
		column := slices.IndexFunc(line.Fields, func(field string) bool {
			return notLetters.ReplaceAllString(strings.ToLower(field), "") == notLetters.ReplaceAllString(name, "")
		})
		if columns = append(columns, column); column >= 0 {
			named++
		} else if i != systemColumn {
			missing = name
		}
	}
	if named < 3 {
		return nil, ""
	}
	return columns, missing
}

func (s *Set) add(field func(column int) string) error {
	index, isNumber := sheet.Number(field(indexColumn))
	p := Play{
		Upcard: chart.ParseValue(field(upcardColumn)), Index: int(index),
		AtOrAbove: chart.ParseAction(field(aboveColumn)), Below: chart.ParseAction(field(belowColumn)),
	}
	rows, insures := chart.ParseLabel(field(handColumn)), strings.HasPrefix(strings.ToLower(field(handColumn)), "insur")
	if insures {
		rows, p.Upcard, p.AtOrAbove, p.Below = []chart.Row{{}}, blackjack.Ace, blackjack.Insure, blackjack.Decline
		if strings.EqualFold(field(belowColumn), blackjack.Insure.String()) {
			p.AtOrAbove, p.Below = p.Below, p.AtOrAbove
		}
	}
	const actions = "write hit, stand, double, split or surrender"
	switch {
	case rows == nil && !isNumber && p.AtOrAbove == 0:
		return nil // a heading or a note
	case len(rows) != 1 || rows[0].Kind > chart.Pair:
		return fmt.Errorf("cannot read the hand %.40q: write it like hard 16, soft 18, pair 10 or insurance", field(handColumn))
	case p.Upcard == 0:
		return fmt.Errorf("cannot read the upcard %.20q: write 2 to 10, or A", field(upcardColumn))
	case !isNumber || index != math.Trunc(index) || math.Abs(index) > count.MaxLevel:
		return fmt.Errorf("the index %.20q is not a whole number from -%d to %[2]d", field(indexColumn), count.MaxLevel)
	case p.AtOrAbove == 0:
		return fmt.Errorf("cannot read the action %.20q: %s", field(aboveColumn), actions)
	case p.Below == 0:
		return fmt.Errorf("cannot read the action %.20q: %s", field(belowColumn), actions)
	case p.AtOrAbove == p.Below:
		return fmt.Errorf("both actions are %v, so the index decides nothing", p.Below)
	case (p.AtOrAbove == blackjack.Split || p.Below == blackjack.Split) && rows[0].Kind != chart.Pair:
		return fmt.Errorf("%v cannot split: write a pair like pair 10", rows[0])
	}
	p.Row = rows[0]
	switch i := slices.IndexFunc(s.Plays, func(q Play) bool { return q.Row == p.Row && q.Upcard == p.Upcard && q.Departure() == p.Departure() }); {
	case i < 0:
		s.Plays = append(s.Plays, p)
	case s.Plays[i] != p:
		return fmt.Errorf("%s against %s has an index for %v already", p.Hand(), chart.Column(p.Upcard), p.Departure())
	}
	return s.setSystem(strings.ToLower(field(systemColumn)))
}

func (s *Set) setSystem(text string) error {
	if text == "" {
		return nil
	}
	text, running := strings.CutSuffix(strings.TrimPrefix(text, tagsPrefix), runningSuffix)
	system, err := count.Parse(text)
	if running {
		system.Estimate = count.NoEstimate
	}
	if err == nil && s.System != nil && Describe(s.System) != Describe(&system) {
		return fmt.Errorf("this index is for %s, and an earlier one for %s", Describe(&system), Describe(s.System))
	}
	s.System = &system
	return err
}
