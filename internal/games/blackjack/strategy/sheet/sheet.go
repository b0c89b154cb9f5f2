// Package sheet parts a small CSV file into fields, as people and spreadsheets save it: in UTF-8 or UTF-16, with any
// line ends, and with commas, semicolons, tabs or bars.
package sheet

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"
)

// MaxBytes bounds a file. A full chart takes about 1,500.
const MaxBytes = 1 << 20

// Line is one row, its fields trimmed.
type Line struct {
	Number int // from 1
	Fields []string
}

// At returns a field, or "" where the line has none.
func (l Line) At(column int) string {
	if column < 0 || column >= len(l.Fields) {
		return ""
	}
	return l.Fields[column]
}

// Filled returns the fields that are not empty.
func (l Line) Filled() []string {
	return slices.DeleteFunc(slices.Clone(l.Fields), func(field string) bool { return field == "" })
}

// Errorf returns an error that names the line.
func (l Line) Errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %w", l.Number, fmt.Errorf(format, args...))
}

// Read returns the lines that are not blank. It takes each by itself, so that a stray quote in a title cannot swallow
// the rest.
func Read(file io.Reader) ([]Line, error) {
	decoded, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder())), MaxBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(decoded) > MaxBytes:
		return nil, fmt.Errorf("the file is over %d bytes, which is too long", MaxBytes)
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))
	// A comma comes last, so that it loses a tie: it may be a decimal mark.
	separator := slices.MaxFunc([]rune(";\t|,"), func(a, b rune) int {
		return strings.Count(text, string(a)) - strings.Count(text, string(b))
	})
	var lines []Line
	buffer := bufio.NewReader(nil)
	for i, written := range strings.Split(text, "\n") {
		if written == "" {
			continue
		}
		buffer.Reset(strings.NewReader(written))
		reader := csv.NewReader(buffer)
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
		line := Line{Number: i + 1}
		if line.Fields, err = reader.Read(); err != nil {
			return nil, line.Errorf("%w", err)
		}
		for i, field := range line.Fields {
			line.Fields[i] = strings.TrimSpace(field)
		}
		if len(line.Filled()) > 0 {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		return nil, errors.New("the file is empty")
	}
	return lines, nil
}

var plainNumber = strings.NewReplacer(",", ".", "−", "-", "–", "-", "½", ".5")

// Number reads a small number, which may have a decimal comma, a typeset minus or wide digits.
func Number(field string) (float64, bool) {
	n, err := strconv.ParseFloat(plainNumber.Replace(width.Fold.String(field)), 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}
