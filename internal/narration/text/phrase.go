package text

import (
	"regexp"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// opening finds the first letter of a word, which the x of "x2 mult" is not.
var opening = regexp.MustCompile(`^[a-z][a-z]`)

// Sentences makes a sentence of each part that is not empty.
func (p *Printer) Sentences(parts ...string) string {
	var told []string
	for _, part := range parts {
		if opening.MatchString(part) {
			part = strings.ToUpper(part[:1]) + part[1:]
		}
		if part != "" {
			told = append(told, p.T("content.sentence", "text", part))
		}
	}
	return strings.Join(told, " ")
}

// Phrase puts a phrase into the printer's language.
func (p *Printer) Phrase(phrase *dealerv1.Phrase) string {
	parts := p.Phrases(phrase.GetParts())
	switch {
	case phrase.GetId() == "":
		return phrase.GetText() + p.Sentences(parts...)
	case len(parts) > 0:
		return strings.Join(parts, p.T(phrase.GetId()))
	}
	var blanks []any
	if phrase.GetCount() != 0 {
		blanks = append(blanks, "count", int(phrase.GetCount()))
	}
	for name, blank := range phrase.GetBlanks() {
		blanks = append(blanks, name, p.Phrase(blank))
	}
	return p.T(phrase.GetId(), blanks...)
}

// Phrases puts each of some phrases into the printer's language.
func (p *Printer) Phrases(phrases []*dealerv1.Phrase) (told []string) {
	for _, phrase := range phrases {
		told = append(told, p.Phrase(phrase))
	}
	return told
}
