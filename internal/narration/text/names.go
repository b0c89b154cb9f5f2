package text

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Alike reports whether two names read as one.
func Alike(a, b string) bool { return Likeness(a) == Likeness(b) }

// Likeness is equal for names that differ only in letter case, width, spacing and anything after a "#".
func Likeness(name string) string {
	name, _, _ = strings.Cut(norm.NFKC.String(Clean(name)), "#")
	return strings.Map(foldCase, strings.Join(strings.Fields(name), ""))
}

// foldCase returns the least of the runes that strings.EqualFold takes for r.
func foldCase(r rune) rune {
	least := r
	for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
		least = min(least, other)
	}
	return least
}

// Term words a name that the dealer chose, from a section of the catalogue. One that is newer than this program is
// told as it is.
func (p *Printer) Term(section, name string) string {
	if told := p.T(section + "." + name); !strings.HasPrefix(told, "!!") {
		return told
	}
	return Clean(strings.ReplaceAll(name, "_", " "))
}
