package command

import (
	"strings"
	"unicode"
)

// Printable keeps text from a dealer or a file name from driving the terminal or breaking a column.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}
