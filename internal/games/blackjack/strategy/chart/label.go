package chart

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// section is the block of a file that a row stands in, which says what a bare number in its label means.
type section struct {
	kind       Kind
	surrenders bool // a block that marks the hands to give up, and leaves the rest empty
	byTotal    bool // pairs are named by their total: 16 for 8,8
}

var heading = regexp.MustCompile(`^[#\[]*(?:players?|your)?(?:late|early)?(hard|soft|pair|p|r)(?:pair|totals?|hands?|table|strategy)*[\]:]?$`)

// parseHeading reads "Soft totals", or a column's "soft".
func parseHeading(text string) (section, bool) {
	parts := heading.FindStringSubmatch(plain(text))
	if parts == nil || len(text) < len("hard") {
		return section{}, false
	}
	return section{kind: map[string]Kind{"soft": Soft, "pair": Pair, "p": Pair}[parts[1]], surrenders: parts[1] == "r"}, true
}

// These match what plain leaves of a label.
const (
	card    = `(10|[2-9atjqk])`
	between = `[^\pL\d]*` // any punctuation
)

var (
	bareLabel  = regexp.MustCompile(`^(1?\d|2[01]|a)(?:[.,]0+)?$`)
	pairLabel  = regexp.MustCompile(`^(?:(?:pair|p):?(1?\d|[at])s?|(1?\d|[at])(?:pair|p)|` + card + `s)$`)
	acesLabel  = regexp.MustCompile(`^(?:pair|p)?[:([{"]*(?:1[^\pL\d]+1|11` + between + `11)[)\]}"]*$`)
	cardsLabel = regexp.MustCompile(`^(?:pair|soft|p|s)?[:([{"]*(?:` + card + `|11)` + between + card + `[)\]}"]*$`)
	softsLabel = regexp.MustCompile(`^(?:soft)?a` + between + card + `(?:(\+)|(?:-|to|,)(?:a` + between + `)?` + card + `)$`)
	caseLabel  = regexp.MustCompile(`^(.+?)(?:with|,|\()(\d?\pL+(?:,?\pL+)*)\)?$`)
	totalLabel = regexp.MustCompile(`^(hard|soft|h|s|)[:-]?(<=|>=|)(\d\d?)(?:[.,]0+)?(?:(\+|<|-)|(?:-|to)(\d\d?))?\(?(hard|soft|h|s|)\)?$`)
)

// ParseLabel returns the rows that a label stands for, or nil. "hard 5-8" and "17+" stand for several.
func ParseLabel(label string) []Row { return section{}.parseLabel(label) }

func (s section) parseLabel(label string) []Row {
	label = plain(label)
	if parts := caseLabel.FindStringSubmatch(label); parts != nil {
		if c, known := casesByName[plainCase.Replace(parts[2])]; known {
			return s.narrow(parts[1], c)
		}
	}
	if parts := bareLabel.FindStringSubmatch(label); parts != nil && s.kind != Hard {
		return s.bare(parts[1])
	}
	if parts := pairLabel.FindStringSubmatch(label); parts != nil {
		return section{kind: Pair}.bare(strings.Join(parts[1:], ""))
	}
	switch {
	case label == "10,1" || label == "10.1": // 10,10 in a spreadsheet that has decimal commas
		return []Row{PairOf(blackjack.Ten)}
	case acesLabel.MatchString(label):
		return []Row{PairOf(blackjack.Ace)}
	}
	if parts := cardsLabel.FindStringSubmatch(label); parts != nil {
		switch first, second := cmp.Or(values[parts[1]], blackjack.Ace), values[parts[2]]; {
		case first == second:
			return []Row{PairOf(first)}
		case min(first, second) == blackjack.Ace:
			return []Row{totalRow(first+second+10, true)}
		}
	}
	if parts := softsLabel.FindStringSubmatch(label); parts != nil {
		if parts[2] != "" {
			parts[3] = "10"
		}
		return span(Soft, 11+values[parts[1]], 11+values[parts[3]])
	}
	return s.totals(label)
}

// plainCase leaves out of a case's plain name what people may write either way.
var plainCase = strings.NewReplacer(",", "", "cards", "card")

var casesByName = func() map[string]Case {
	byName := map[string]Case{}
	for _, c := range narrowCases {
		byName[plainCase.Replace(plain(c.String()))] = c
	}
	return byName
}()

// narrow reads the rows for one case of some hands.
func (s section) narrow(label string, c Case) []Row {
	rows := s.parseLabel(label)
	for i, row := range rows {
		if rows[i] = row.With(c); row.IsNarrow() || !rows[i].canBe() {
			return nil
		}
	}
	return rows
}

// bare reads a card or a number in a block of soft totals or pairs.
func (s section) bare(label string) []Row {
	n, isCard := values[label]
	if !isCard {
		n, _ = strconv.Atoi(label) // the pattern has checked the digits
	}
	switch {
	case s.kind == Soft && isCard:
		return span(Soft, 11+n, 11+n)
	case s.kind == Soft:
		return span(Soft, n, n)
	case s.byTotal && n%2 == 0:
		n /= 2
	case n == 11:
		n = blackjack.Ace
	}
	return span(Pair, n, n)
}

func (s section) totals(label string) []Row {
	parts := totalLabel.FindStringSubmatch(label)
	if parts == nil {
		return nil
	}
	kind := s.kind
	if named := parts[1] + parts[6]; strings.HasPrefix(named, "s") {
		kind = Soft
	} else if named != "" {
		kind = Hard
	}
	least, _ := strconv.Atoi(parts[3]) // the pattern has checked the digits
	most := least
	switch {
	case parts[2] == ">=" || parts[4] == "+":
		most = blackjack.TwentyOne
	case parts[2] == "<=" || parts[4] != "":
		least = 0
	case parts[5] != "":
		most, _ = strconv.Atoi(parts[5])
	}
	return span(kind, least, most)
}

func span(kind Kind, least, most int) (rows []Row) {
	for row := range allRows {
		if row.Kind == kind && row.Number >= least && row.Number <= most {
			rows = append(rows, row)
		}
	}
	return rows
}
