package text

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"
	"github.com/mattn/go-runewidth"
	"golang.org/x/text/unicode/norm"

	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/printable"
)

// Chips writes an amount with thousands separators, which all three languages place alike.
func Chips(amount chips.Chips) string { return amount.Grouped() }

// Signed is Chips with a plus before a gain.
func Signed(amount chips.Chips) string {
	if amount > 0 {
		return "+" + Chips(amount)
	}
	return Chips(amount)
}

// maxClusterBytes leaves room for any real letter and its marks, and none for a tower of accents.
const maxClusterBytes = 16

var (
	// escapeSequence matches ECMA-48's control sequences, control strings and plain escapes.
	escapeSequence = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\a\x1b]*\a?|[ -/]*[0-~])`)
	runeWidths     = &runewidth.Condition{StrictEmojiNeutral: true}
)

// Clean makes somebody else's text safe to print: it cannot move the cursor, recolour or reorder a line, or take a
// width on which terminals disagree.
func Clean(foreign string) string {
	clusters := displaywidth.StringGraphemes(norm.NFC.String(printable.Replace(escapeSequence.ReplaceAllString(foreign, ""), -1)))
	var clean strings.Builder
	for clusters.Next() {
		cluster := clusters.Value()
		if clusters.Width() != widthByRunes(cluster) || len(cluster) > maxClusterBytes {
			_, size := utf8.DecodeRuneInString(cluster)
			cluster = cluster[:size]
		}
		if displaywidth.String(cluster) > 0 {
			clean.WriteString(cluster)
		}
	}
	return clean.String()
}

func widthByRunes(cluster string) (width int) {
	for _, r := range cluster {
		width += runeWidths.RuneWidth(r)
	}
	return width
}
