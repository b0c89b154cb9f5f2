// Package printable says which of other people's text is safe to show: it cannot move a cursor, recolour or reorder a
// line, or hide. Whoever takes a name in and whoever prints one go by the same rule.
package printable

import (
	"strings"
	"unicode"
)

const (
	nonJoiner, joiner   = '\u200c', '\u200d'
	blackFlag           = '\U0001f3f4'
	firstTag, cancelTag = '\U000e0030', '\U000e007f'
)

// allowed takes formatting characters only where they spell something: a joiner after a visible character, as in
// Persian, the Indic scripts and joined emoji, and the tags that make a black flag a region's.
func allowed(before, r rune) bool {
	switch {
	case r == joiner || r == nonJoiner:
		return unicode.IsGraphic(before) && !unicode.IsSpace(before)
	case isTag(r):
		return before == blackFlag || isTag(before) && before != cancelTag
	default:
		return unicode.IsGraphic(r)
	}
}

func isTag(r rune) bool { return firstTag <= r && r <= cancelTag }

// Replace puts a mark in place of each character that is not safe to show, or with a negative mark drops it.
func Replace(text string, mark rune) string {
	var before rune
	return strings.Map(func(r rune) rune {
		if !allowed(before, r) {
			before = 0
			return mark
		}
		before = r
		return r
	}, text)
}

// Text returns text with U+FFFD for whatever is not safe to show.
func Text(text string) string { return Replace(text, unicode.ReplacementChar) }

// Is reports whether all of text is safe to show.
func Is(text string) bool { return Text(text) == text }
