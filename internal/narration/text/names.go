package text

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Alike reports whether two names read as one, but for letter case, width, spacing and anything after a "#".
func Alike(a, b string) bool { return strings.EqualFold(plainName(a), plainName(b)) }

func plainName(name string) string {
	name, _, _ = strings.Cut(norm.NFKC.String(Clean(name)), "#")
	return strings.Join(strings.Fields(name), "")
}

// Term words a name that the dealer chose, from a section of the catalogue. One that is newer than this program is
// told as it is.
func (p *Printer) Term(section, name string) string {
	if told := p.T(section + "." + name); !strings.HasPrefix(told, "!!") {
		return told
	}
	return Clean(strings.ReplaceAll(name, "_", " "))
}
