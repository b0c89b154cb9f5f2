package command

import (
	"strings"

	"github.com/feltwire/feltwire/internal/platform/printable"
)

// Printable keeps text from a dealer or a file name from driving the terminal or breaking a column.
func Printable(text string) string { return printable.Text(text) }

// PrintableLines is Printable for text of several lines, such as an error.
func PrintableLines(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\t", "    "), "\n")
	for i, line := range lines {
		lines[i] = Printable(line)
	}
	return strings.Join(lines, "\n")
}
