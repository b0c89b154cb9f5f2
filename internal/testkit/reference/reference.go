// Package reference gives the tests of the games and the strategies their outside figures, and rules written as text.
package reference

import (
	"embed"
	"encoding/csv"
	"strconv"
	"strings"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
)

//go:embed testdata
var files embed.FS

// Row is a line of a table, by column name.
type Row map[string]string

// Table reads one of the files in testdata.
func Table(t testing.TB, name string) []Row {
	t.Helper()
	file, err := files.Open("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	reader := csv.NewReader(file)
	reader.Comma, reader.Comment = '\t', '#'
	lines, err := reader.ReadAll()
	if err != nil || len(lines) < 2 {
		t.Fatalf("%s has %d lines: %v", name, len(lines), err)
	}
	var rows []Row
	for _, line := range lines[1:] {
		row := Row{}
		for i, column := range lines[0] {
			row[column] = line[i]
		}
		rows = append(rows, row)
	}
	return rows
}

// Number returns a column's value.
func (r Row) Number(t testing.TB, column string) float64 {
	t.Helper()
	n, err := strconv.ParseFloat(r[column], 64)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// Rules returns the rules of the `decks` and `soft17` columns, with more settings.
func (r Row) Rules(t testing.TB, more string) *blackjack.Rules {
	t.Helper()
	return Rules(t, "decks="+r["decks"]+" dealer_hits_soft_17="+strconv.FormatBool(r["soft17"] == "H17")+" "+more)
}

// Rules reads words that are a preset or key=value, on top of classic.
func Rules(t testing.TB, text string) *blackjack.Rules {
	t.Helper()
	rules := blackjack.Classic()
	for word := range strings.FieldsSeq(text) {
		var err error
		if key, value, isSetting := strings.Cut(word, "="); isSetting {
			err = rules.Set(key, value)
		} else {
			rules, err = blackjack.Preset(word)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := rules.Validate(); err != nil {
		t.Fatal(err)
	}
	return &rules
}

// Cards reads cards whose suits may be left out.
func Cards(t testing.TB, text string) []cards.Card {
	t.Helper()
	list, err := cards.ParseRanks(text)
	if err != nil {
		t.Fatal(err)
	}
	return list
}

// Question returns what a seat with one hand is asked in its turn. A second upcard is a hole card that is shown.
func Question(t testing.TB, rules *blackjack.Rules, hand, upcard string) *blackjack.Question {
	t.Helper()
	shown := append(Cards(t, upcard), 0)
	q := &blackjack.Question{Cards: Cards(t, hand), Upcard: shown[0], Hole: shown[1], Hands: 1}
	q.Hand = blackjack.HandOf(q.Cards...)
	q.Actions = rules.Legal(q.Hand, blackjack.Value(q.Upcard), 1)
	return q
}

// Tally counts cards.
func Tally(t testing.TB, text string) *blackjack.Tally {
	t.Helper()
	var tally blackjack.Tally
	for _, card := range Cards(t, text) {
		tally[card.Rank()-cards.Ace]++
	}
	return &tally
}
