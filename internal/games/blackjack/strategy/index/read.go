package index

import (
	"cmp"
	"errors"
	"fmt"
	"io"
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

// Open reads a file of indexes. Its errors are the user's.
func Open(path string) (*Set, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // It was only read.
	set, err := Read(file)
	if err != nil {
		return nil, fmt.Errorf("%q: %w", path, err)
	}
	return set, nil
}

// Read reads indexes from CSV or a Markdown table, as people publish them and spreadsheets save them. Many files name
// only one action, or do not say which side of the index it is for, so the plays are complete only after Set.Under.
func Read(file io.Reader) (*Set, error) {
	lines, err := sheet.Read(file)
	if err != nil {
		return nil, err
	}
	var columns *header
	section := "" // the kind of hand that the last heading named
	set := &Set{}
	for _, line := range lines {
		if filled := line.Filled(); len(filled) == 1 && len(strings.Fields(filled[0])) <= 3 {
			section = kindWord.FindString(kindHeading.FindString(filled[0]))
		}
		if found := parseHeader(line); found != nil && found.missing() != "" {
			return nil, line.Errorf("the header has no column %s", found.missing())
		} else if found != nil {
			columns = found
		} else if columns != nil {
			if err := set.addLine(columns, section, line); err != nil {
				return nil, line.Errorf("%w", err)
			}
		}
	}
	if columns == nil {
		return nil, errors.New("no header found: it needs the columns hand, upcard, index and play")
	}
	if set.Plays == nil {
		return nil, errors.New("it has a header, and no index under it")
	}
	return set, nil
}

var (
	kindWord = regexp.MustCompile(`(?i)\b(hard|soft|pair)`)
	// kindHeading matches "Soft totals", but not a title such as "Soft 17 hit".
	kindHeading = regexp.MustCompile(`(?i)^\W*(hard|soft|pair)\D*$`)
)

func (s *Set) addLine(columns *header, section string, line sheet.Line) error {
	parse := func() (p *Play, system string, err error) {
		text, err := columns.fields(line)
		if err != nil {
			return nil, "", err
		}
		text[kindRole] = cmp.Or(kindWord.FindString(text[kindRole]), text[kindRole], section)
		p, err = parsePlay(text)
		return p, strings.ToLower(text[systemRole]), err
	}
	p, system, err := parse()
	// In a file typed by hand, the comma of A,8 or 10,10 has no quotes round it, and makes one field too many.
	if at := slices.Concat(columns.columns[handRole], columns.columns[playRole])[0]; err != nil && len(line.Fields) > columns.width {
		line.Fields = slices.Replace(slices.Clone(line.Fields), at, at+2, line.At(at)+","+line.At(at+1))
		if joined, named, _ := parse(); joined != nil {
			p, system, err = joined, named, nil
		}
	}
	if p == nil {
		return err
	}
	p.line = line.Number
	return cmp.Or(s.add(*p), s.setSystem(system))
}

// parseHand reads a label. The kind, from a column or a heading, says what a bare number is.
func parseHand(kind, label string) []chart.Row {
	total, err := strconv.Atoi(label)
	switch bare := err == nil && total <= blackjack.TwentyOne || chart.ParseValue(label) != 0; {
	case !bare || !kindWord.MatchString(kind):
		return chart.ParseLabel(label)
	case strings.EqualFold(kind, "pair") && total > 11 && total%2 == 0: // The pair is named by its total.
		label = strconv.Itoa(total / 2)
	}
	return chart.ParseLabel(kind + " " + label)
}

// parsePlay returns nil, and no error, for a heading or a note.
func parsePlay(text [roles]string) (*Play, error) {
	if parts := situation.FindStringSubmatch(text[handRole]); parts != nil && chart.ParseColumn(parts[3]) != 0 {
		text[handRole], text[upcardRole], text[playRole] = parts[2], parts[3], cmp.Or(text[playRole], parts[1], parts[4])
	}
	index, stated, badIndex := parseThreshold(text[indexRole], text[sideRole])
	rows := parseHand(text[kindRole], text[handRole])
	switch hasAction := chart.ParseAction(cmp.Or(text[playRole], text[aboveRole], text[belowRole])) != 0; {
	case text[indexRole] == "" && text[upcardRole] == "" && !hasAction && rows == nil:
		return nil, nil
	case slices.ContainsFunc([]string{text[handRole], text[kindRole], text[playRole], text[aboveRole]}, insuranceWord.MatchString):
		p := &Play{Upcard: blackjack.Ace, Index: index, AtOrAbove: blackjack.Insure, Below: blackjack.Decline, unplaced: text[aboveRole] == ""}
		if insuranceWord.MatchString(text[belowRole]) {
			p.AtOrAbove, p.Below, p.unplaced = p.Below, p.AtOrAbove, false
		}
		if badIndex != nil {
			return nil, badIndex
		}
		return p, nil
	case rows == nil && badIndex != nil && !hasAction:
		return nil, nil
	case len(rows) != 1 || rows[0].IsNarrow():
		return nil, fmt.Errorf("cannot read the hand %.40q: write it like hard 16, soft 18, pair 10 or insurance", text[handRole])
	case chart.ParseColumn(text[upcardRole]) == 0:
		return nil, fmt.Errorf("cannot read the upcard %.20q: write 2 to 10, or A", text[upcardRole])
	case badIndex != nil:
		return nil, badIndex
	}
	p := &Play{Row: rows[0], Upcard: chart.ParseColumn(text[upcardRole]), Index: index}
	if err := p.setActions(text, stated); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *Play) setActions(text [roles]string, stated side) error {
	upper, lower := text[aboveRole], text[belowRole]
	other := cmp.Or(text[playRole], text[usualRole])
	switch {
	case upper != "" || lower != "":
		upper, lower = cmp.Or(upper, other), cmp.Or(lower, text[usualRole], other)
	case stated == below:
		upper, lower = text[usualRole], text[playRole]
	default:
		upper, lower, p.unplaced = text[playRole], text[usualRole], stated == unstated
	}
	var badUpper, badLower error
	p.AtOrAbove, badUpper = parseAction(upper)
	p.Below, badLower = parseAction(lower)
	switch {
	case badUpper != nil || badLower != nil:
		return cmp.Or(badUpper, badLower)
	case p.Departure() == 0:
		return fmt.Errorf("%v against %s has no play: write hit, stand, double, split or surrender", p.Row, chart.Column(p.Upcard))
	case p.AtOrAbove == p.Below:
		return fmt.Errorf("both actions are %v, so the index decides nothing", p.Below)
	case (p.AtOrAbove == blackjack.Split || p.Below == blackjack.Split) && p.Row.Kind != chart.Pair:
		return fmt.Errorf("%v cannot split: write a pair like pair 10", p.Row)
	}
	return nil
}

// add skips a play that the set has already, and refuses one that contradicts another.
func (s *Set) add(p Play) error {
	i := slices.IndexFunc(s.Plays, func(q Play) bool {
		return q.Row == p.Row && q.Upcard == p.Upcard && q.Departure() == p.Departure() && q.settled() && p.settled()
	})
	switch {
	case i < 0:
		s.Plays = append(s.Plays, p)
	case s.Plays[i].Index != p.Index || s.Plays[i].AtOrAbove != p.AtOrAbove || s.Plays[i].Below != p.Below:
		return fmt.Errorf("%s against %s has an index for %v already, on line %d", p.Hand(), chart.Column(p.Upcard), p.Departure(), s.Plays[i].line)
	}
	return nil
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
