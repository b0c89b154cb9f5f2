// Package rulesfile reads a file of rules, for any game, or of jokers, as people save it.
package rulesfile

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxFileBytes = 64 << 10

// plainText undoes what editors and web pages do to line ends, quotes and spaces. No rule's value holds any of these.
var plainText = strings.NewReplacer("\r\n", "\n", "\r", "\n", "“", `"`, "”", `"`, "‘", "'", "’", "'", "\u00a0", " ")

// Read returns a TOML file's keys in lower case, and their values as --set would give them.
func Read(path string) (map[string]string, error) {
	_, document, err := load(path, `natural_pays = "6:5"`)
	if err != nil {
		return nil, err
	}
	if len(document) == 0 { // A failed download or a wrong redirection must not pass for the default rules.
		return nil, errors.New(`it is empty, or has only comments: write a rule in it, or base = "classic" for the usual ones`)
	}
	settings := map[string]string{}
	for _, written := range slices.Sorted(maps.Keys(document)) {
		key := foldKey(written)
		if _, twice := settings[key]; twice {
			return nil, fmt.Errorf("%.40q is set twice", key)
		}
		if _, isTable := document[written].(map[string]any); isTable {
			return nil, fmt.Errorf("%.40q is a section, and rules have none: put each key at the top level", written)
		}
		settings[key] = valueText(document[written])
	}
	return settings, nil
}

// load returns a file's text and its document. The example is of a line that the file could have.
func load(path, example string) (string, map[string]any, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	raw, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder())), maxFileBytes+1))
	if err != nil {
		return "", nil, err
	}
	if len(raw) > maxFileBytes {
		return "", nil, fmt.Errorf("it is larger than the limit of %d KiB", maxFileBytes>>10)
	}
	text := plainText.Replace(string(raw))
	var document map[string]any
	if err := toml.Unmarshal([]byte(text), &document); err != nil {
		return "", nil, explain(err, text, example)
	}
	return text, document, nil
}

func foldKey(written string) string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimSpace(written)), "-", "_")
}

func valueText(value any) string {
	if number, ok := value.(float64); ok {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return fmt.Sprint(value)
}

func explain(err error, text, example string) error {
	syntax, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return fmt.Errorf("it is not TOML: %.200q", err.Error())
	}
	row, _ := syntax.Position()
	lines := strings.Split(text, "\n")
	line := strings.TrimSpace(lines[max(min(row, len(lines)), 1)-1])
	return fmt.Errorf(`line %d, %.60q, is not TOML (%.200q): write each key = value once, with true and false in lower case, and words and ratios in quotes, such as %s`,
		row, line, strings.TrimPrefix(err.Error(), "toml: "), example)
}
