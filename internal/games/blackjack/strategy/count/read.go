package count

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/sheet"
	"github.com/feltwire/feltwire/internal/platform/printable"
)

const maxTag = 20

var listOfTags = regexp.MustCompile(`^[-+−–.\d].*[,; ]`)

// Parse returns the built-in system of this name, or the one with these ten tags.
func Parse(text string) (System, error) {
	if system, found := Find(text); found {
		return system, nil
	}
	if !listOfTags.MatchString(strings.TrimSpace(text)) {
		return System{}, fmt.Errorf("no counting system is called %.200q: give one of %s, or ten tags from the ace to the ten", text, strings.Join(Names(), ", "))
	}
	return fromTags(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",; \t", r) }))
}

// Open is Parse, for text that may also be the name of a file.
func Open(text string) (System, error) {
	system, notNamed := Parse(text)
	if notNamed == nil {
		return system, nil
	}
	file, err := os.Open(text)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && listOfTags.MatchString(strings.TrimSpace(text)):
		return System{}, notNamed
	case missing:
		return System{}, fmt.Errorf("%w; and there is no such file", notNamed)
	case err != nil:
		return System{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	lines, err := sheet.Read(file)
	if err == nil {
		system, err = fromLines(lines)
	}
	if err != nil {
		return System{}, fmt.Errorf("%q: %w", text, err)
	}
	system.Name = printable.Text(filepath.Base(text))
	system.Title = system.Name
	return system, nil
}

func fromTags(words []string) (System, error) {
	var tags Tags
	if len(words) != len(tags) {
		return System{}, fmt.Errorf("a system has 10 tags, for the ace, 2 to 9 and the tens, and this has %d", len(words))
	}
	for i, word := range words {
		tag, ok := sheet.Number(word)
		if !ok || math.Abs(tag) > maxTag {
			return System{}, fmt.Errorf("the tag for %s is %.20q: a tag is a number from -%d to %[3]d", chart.Column(i+1), word, maxTag)
		}
		tags[i] = math.Round(tag*tagParts)/tagParts + 0
	}
	if tags.Covariance(blackjack.PackStandard, tags) < 1e-12 {
		return System{}, errors.New("the tags are all the same, so they count nothing")
	}
	for _, system := range Systems {
		if system.Tags == tags {
			system.RedSevens = false // these tags count every seven alike
			return system, nil
		}
	}
	return System{Name: tags.String(), Title: "Custom", Tags: tags}, nil
}

var cardAndTag = regexp.MustCompile(`^([^=:]+?) *[=:] *(\S+)$`)

// placeOf returns where a card stands in the order 2 to 10 and the ace, or -1.
func placeOf(card string) int {
	if slices.Contains([]string{"J", "Q", "K"}, strings.ToUpper(card)) {
		card = "10"
	}
	return slices.Index(chart.Upcards[:], chart.ParseValue(card))
}

// cardsNamed returns the values in a field such as "A", "2-6" or "10 J Q K", or none if it holds anything else.
func cardsNamed(field string) (values []int) {
	for _, word := range strings.FieldsFunc(field, func(r rune) bool { return strings.ContainsRune(" ,/", r) }) {
		low, high, isRange := strings.Cut(strings.ReplaceAll(word, "–", "-"), "-")
		if !isRange {
			high = low
		}
		first, last := placeOf(low), placeOf(high)
		if first < 0 || last < first { // it may still be one card in several words
			return slices.DeleteFunc([]int{chart.ParseValue(field)}, func(value int) bool { return value == 0 })
		}
		values = append(values, chart.Upcards[first:last+1]...)
	}
	return values
}

// partAtSpaces parts a line that has no separator, if it holds only cards and numbers.
func partAtSpaces(line sheet.Line) sheet.Line {
	words := strings.Fields(strings.Join(line.Fields, " "))
	isText := func(word string) bool {
		_, isNumber := sheet.Number(word)
		return !isNumber && len(cardsNamed(word)) == 0
	}
	if len(line.Filled()) == 1 && !slices.ContainsFunc(words, isText) {
		line.Fields = words
	}
	return line
}

// fromLines takes a row of tags under a row of cards, a line for each card or group of cards, or ten tags alone.
func fromLines(lines []sheet.Line) (System, error) {
	words, tagFirst := make([]string, blackjack.Ten), false
	for i, line := range lines {
		lines[i] = partAtSpaces(line)
	}
	for i, line := range lines {
		fields := line.Filled()
		if parts := cardAndTag.FindStringSubmatch(strings.Join(fields, ",")); parts != nil {
			fields = parts[1:]
		}
		if tagFirst = tagFirst || len(fields) == 2 && strings.EqualFold(fields[1], "card"); tagFirst {
			slices.Reverse(fields)
		}
		columns := map[int]int{}
		for column, field := range line.Fields {
			if value := chart.ParseValue(field); value != 0 {
				columns[value] = column
			}
		}
		switch values := cardsNamed(fields[0]); {
		case len(columns) == len(words) && i+1 < len(lines):
			for value, column := range columns {
				words[value-1] = lines[i+1].At(column)
			}
			return fromTags(words)
		case listOfTags.MatchString(strings.Join(fields, " ")) && len(lines) == 1:
			return fromTags(strings.Fields(strings.Join(fields, " ")))
		case len(fields) == len(words) && len(columns) < len(words)/2:
			if system, err := fromTags(fields); err == nil {
				return system, nil
			}
		case len(fields) >= 2: // a title or a note names no card
			for _, value := range values {
				if words[value-1] != "" && words[value-1] != fields[1] {
					return System{}, line.Errorf("%s has a tag already", chart.Column(value))
				}
				words[value-1] = fields[1]
			}
		}
	}
	for i, word := range words {
		if word == "" {
			return System{}, fmt.Errorf("it has no tag for %s: write a row of the ten cards over a row of their tags, or a line such as A,-1 for each", chart.Column(i+1))
		}
	}
	return fromTags(words)
}
