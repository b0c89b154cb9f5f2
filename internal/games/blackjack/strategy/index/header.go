package index

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/sheet"
)

// role is what a column of an index file holds.
type role uint8

const (
	handRole   role = iota // "16", or a whole situation such as "16 vs 10"
	kindRole               // "hard", "soft" or "pair"
	softRole               // "true" for a soft total
	pairRole               // "true" for a pair
	upcardRole             // "10"
	indexRole              // "+3", or a threshold such as "3 or more"
	sideRole               // ">=" or "below"
	aboveRole              // the action at or above the index
	belowRole              // the action below it
	usualRole              // the action that the play departs from
	playRole               // the action that departs; some files put the situation under such a heading
	systemRole
	roles
)

// headings are tried in order, on a heading's letters in lower case.
var headings = []struct {
	role    role
	pattern *regexp.Regexp
}{
	{systemRole, regexp.MustCompile(`^(counting)?system$`)},
	{kindRole, regexp.MustCompile(`^(hand)?(type|kind)$`)},
	{softRole, regexp.MustCompile(`^(is)?soft$`)},
	{pairRole, regexp.MustCompile(`^(is)?pair$`)},
	{sideRole, regexp.MustCompile(`^(direction|comparison|comparator|operator|op|side)$`)},
	{aboveRole, regexp.MustCompile(`^(action|play)?(if|when)?(ator)?(above|over)(the)?(index|action|play)?$`)},
	{belowRole, regexp.MustCompile(`^(action|play)?(if|when)?(below|under)(the)?(index|action|play)?$`)},
	{usualRole, regexp.MustCompile(`^(usual|basic|normal|default|standard|otherwise$|else$|insteadof|bs$|chart)`)},
	{playRole, regexp.MustCompile(`^(index|count|deviation|new|correct|best|player|your)?(play|action|move|decision|deviation|departure)$|^(instead|do|deviateto|changeto|then)$`)},
	{handRole, regexp.MustCompile(`^(your|my|players?)?(hand|total|cards|handtotal|handvalue)(vs?(dealer|upcard)\w*)?$|^(players?(vs?dealer)?|you|situation|scenario|matchup)$`)},
	{upcardRole, regexp.MustCompile(`^(vs?)?(dealer|upcard)|^(up|vs?|versus|against)$`)},
	{indexRole, regexp.MustCompile(`^(hilo|min|at|deviation)?(index|tc|truecount|runningcount|count|threshold|trigger)(index|number|value|threshold|trigger|tc|truecount|hilo)?$|^(when|condition)$`)},
}

var notLetters = regexp.MustCompile(`\(.*\)|[^a-z]`)

// header lists the columns that have each role.
type header struct {
	columns [roles][]int
	width   int
}

// parseHeader takes a line for a header if it names three columns, or an index and one more, so that a missing column can
// be reported. It returns nil for any other line.
func parseHeader(line sheet.Line) *header {
	h, named := &header{width: len(line.Fields)}, 0
	for column, field := range line.Fields {
		name := notLetters.ReplaceAllString(strings.ToLower(field), "")
		for _, heading := range headings {
			if heading.pattern.MatchString(name) {
				h.columns[heading.role], named = append(h.columns[heading.role], column), named+1
				break
			}
		}
	}
	if named >= 3 || named == 2 && h.has(indexRole) {
		return h
	}
	return nil
}

func (h *header) has(r role) bool { return h.columns[r] != nil }

// missing names a column that the header needs and lacks, or returns "".
func (h *header) missing() string {
	switch {
	case !h.has(indexRole):
		return "index"
	case !h.has(handRole) && !h.has(playRole):
		return "hand"
	case !h.has(playRole) && !h.has(aboveRole) && !h.has(belowRole) && !h.has(usualRole):
		return "play"
	}
	return ""
}

var (
	anyDigit = regexp.MustCompile(`\p{Nd}`)
	truth    = regexp.MustCompile(`(?i)^(true|yes|y|1|x)$`)
)

// fields returns the text of each role on a line. Where several columns have one role, the first that is filled counts,
// but two that give different indexes are an error.
func (h *header) fields(line sheet.Line) (text [roles]string, err error) {
	for r, columns := range slices.Backward(h.columns[:]) { // Plays are read before indexes, which may stand in for them.
		for _, column := range columns {
			field, r := strings.Trim(line.At(column), "*`"), role(r) // Markdown's emphasis is no part of it.
			switch {
			case r == playRole && !h.has(handRole) && text[handRole] == "":
				r = handRole
			case r == indexRole && len(columns) > 1 && !anyDigit.MatchString(field): // "Index" may head the index play.
				r = playRole
			case r == indexRole && text[r] != "" && text[r] != field:
				return text, fmt.Errorf("it has two indexes, %.20q and %.20q: keep the column for your game", text[r], field)
			}
			text[r] = cmp.Or(text[r], field)
		}
	}
	if truth.MatchString(text[pairRole]) {
		text[kindRole] = "pair"
	} else if truth.MatchString(text[softRole]) {
		text[kindRole] = "soft"
	}
	return text, nil
}
