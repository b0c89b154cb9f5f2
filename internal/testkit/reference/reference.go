// Package reference gives the tests of the games and the strategies their outside figures, and rules written as text.
package reference

import (
	"embed"
	"encoding/csv"
	"math/rand/v2"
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

// A value that is given twice is drawn twice as often.
const choices = `decks 1 1 2 6 8 infinite
penetration 0 0.5 0.75 0.9 0.95
dealer_hits_soft_17 true false
dealer_max_draws 0 0 0 1 2 3
hole_card peek none
naturals true true true false
natural_pays 3:2 6:5 2:1
aces_low false false false true
both_bust lose lose push
double any any any none 9-11 10-11 8-11
double_then one-card one-card play-on
double_after_split true false
max_hands 1 2 3 4 4
resplit_aces true false
hit_split_aces true false
surrender none late early early-ten
insurance true true false
original_bets_only true false
double_cards two two any
charlie 0 0 0 0 5 5 6 7
dealer_22 bust bust push
side_pairs none 25,12,6 30,10,0
side_poker none 100,40,30,10,5 9,9,9,9,9
side_twenty none 1000,125,19,9,4
side_royal none 25,2.5
side_match none 11,4`

// RandomRules draws a value for every key that affects play.
func RandomRules(t testing.TB, random *rand.Rand) *blackjack.Rules {
	t.Helper()
	text := ""
	for line := range strings.Lines(choices) {
		words := strings.Fields(line)
		text += " " + words[0] + "=" + words[1+random.IntN(len(words)-1)]
	}
	if strings.Contains(text, "hole_card=none") {
		text = strings.Replace(text, "surrender=late", "surrender=early", 1)
	}
	return Rules(t, text)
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

// Question returns what a seat with one hand is asked in its turn.
func Question(t testing.TB, rules *blackjack.Rules, hand, upcard string) *blackjack.Question {
	t.Helper()
	q := &blackjack.Question{Cards: Cards(t, hand), Upcard: Cards(t, upcard)[0], Hands: 1}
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
