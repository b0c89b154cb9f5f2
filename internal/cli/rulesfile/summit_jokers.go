package rulesfile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/feltwire/feltwire/internal/games/keys"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
)

// ReadJokers returns the jokers of a file, in order. For a shop to offer them, their names must differ.
func ReadJokers(path string, forShop bool) ([]*summit.Joker, error) {
	jokers, err := readJokers(path, forShop)
	if err != nil {
		return nil, fmt.Errorf("joker file %q: %w", path, err)
	}
	return jokers, nil
}

func readJokers(path string, forShop bool) ([]*summit.Joker, error) {
	text, document, err := load(path, `on = "card"`)
	if err != nil {
		return nil, err
	}
	tables, err := jokerTables(text, document)
	if err != nil {
		return nil, err
	}
	read := &summit.Content{}
	for _, table := range tables {
		joker, err := table.joker()
		if err == nil && forShop && read.Joker(joker.Name) != nil {
			err = &keys.Error{Key: "name", Cause: fmt.Sprintf("an earlier joker is named %q too", joker.Name)}
		}
		if fault, ok := errors.AsType[*keys.Error](err); ok {
			return nil, fmt.Errorf("line %d: %w", cmp.Or(table.lines[fault.Key], table.line), err)
		}
		read.Jokers = append(read.Jokers, joker)
	}
	return read.Jokers, nil
}

// jokerTable is one [[joker]], and the lines that it and its keys are on.
type jokerTable struct {
	values map[string]any
	line   int
	lines  map[string]int // by folded key
}

// jokerTables walks text that is known to be TOML, since its decoded document has no lines and no order.
func jokerTables(text string, document map[string]any) (tables []*jokerTable, err error) {
	var parser unstable.Parser
	taken := map[string]int{}
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		expression := parser.Expression()
		path := expression.Key()
		path.Next()
		name, line := string(path.Node().Data), parser.Shape(path.Node().Raw).Start.Line
		list, _ := document[name].([]any)
		switch isKey := expression.Kind == unstable.KeyValue; {
		case isKey && len(tables) > 0:
			last := tables[len(tables)-1]
			if last.lines[foldKey(name)] > 0 {
				return nil, fmt.Errorf("line %d: %.40q is set twice", line, name)
			}
			last.lines[foldKey(name)] = line
		case expression.Kind != unstable.ArrayTable || !path.IsLast() || strings.TrimSuffix(foldKey(name), "s") != "joker":
			return nil, fmt.Errorf("line %d: %.40q is out of place: begin each joker with a line [[joker]], and put its keys below", line, name)
		case len(tables) == summit.MaxOwnJokers:
			return nil, fmt.Errorf("line %d: a file holds at most %d jokers", line, summit.MaxOwnJokers)
		default:
			values, _ := list[taken[name]].(map[string]any)
			taken[name]++
			tables = append(tables, &jokerTable{values, line, map[string]int{}})
		}
	}
	if len(tables) == 0 {
		return nil, errors.New("it has no joker: begin each with a line [[joker]]")
	}
	return tables, parser.Error()
}

func (t *jokerTable) joker() (*summit.Joker, error) {
	joker := &summit.Joker{}
	for _, key := range slices.SortedFunc(maps.Keys(t.values), func(a, b string) int { return t.lines[foldKey(a)] - t.lines[foldKey(b)] }) {
		if err := joker.Set(key, valueText(t.values[key])); err != nil {
			return nil, err
		}
	}
	return joker, joker.Complete()
}
