package engine

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/feltwire/feltwire/internal/games/chips"
)

// Kind is the type of a key's values.
type Kind uint8

// The kinds, and what Key.Number returns for each.
const (
	KindSwitch   Kind = iota // 0 or 1
	KindChoice               // the choice's number in the protos
	KindCount                // itself
	KindShare                // from 0 to 1
	KindOdds                 // a percentage of the bet
	KindAmount               // hundredths of a chip
	KindPayTable             // nothing
)

// values ties a field of Rules to the values that it takes. Rules arrive as numbers as well as text, so parse checks
// only the spelling, and valid only the bounds.
type values struct {
	Kind    Kind
	allowed string // for an error message
	usual   string // parted by spaces
	parse   func(r *Rules, text string) bool
	valid   func(r *Rules) bool
	format  func(r *Rules) string
	get     func(r *Rules) float64
	put     func(r *Rules, number float64)
}

func (v values) usually(list string) values {
	v.usual = list
	return v
}

// numeric returns the part of values that every number shares.
func numeric[T ~uint8 | ~int | ~int64 | float64](kind Kind, field func(*Rules) *T) values {
	return values{
		Kind: kind,
		get:  func(r *Rules) float64 { return float64(*field(r)) },
		put:  func(r *Rules, number float64) { *field(r) = T(number) },
	}
}

func onOff(field func(*Rules) *bool) values {
	return values{
		Kind: KindSwitch, allowed: "true or false", usual: "false true",
		parse: func(r *Rules, text string) bool {
			*field(r) = text == "true"
			return text == "true" || text == "false"
		},
		valid:  func(*Rules) bool { return true },
		format: func(r *Rules) string { return strconv.FormatBool(*field(r)) },
		get:    func(r *Rules) float64 { return float64(bit(*field(r))) },
		put:    func(r *Rules, number float64) { *field(r) = number != 0 },
	}
}

func count(least, most int, field func(*Rules) *int) values {
	v := numeric(KindCount, field)
	v.allowed = fmt.Sprintf("a whole number from %d to %d", least, most)
	v.parse = func(r *Rules, text string) bool {
		n, err := strconv.Atoi(text)
		*field(r) = n
		return err == nil
	}
	v.valid = func(r *Rules) bool { return *field(r) >= least && *field(r) <= most }
	v.format = func(r *Rules) string { return strconv.Itoa(*field(r)) }
	return v
}

// choice numbers its words from 1.
func choice[T ~uint8](field func(*Rules) *T, words ...string) values {
	v, last := numeric(KindChoice, field), len(words)-1
	v.allowed, v.usual = strings.Join(words[:last], ", ")+" or "+words[last], strings.Join(words, " ")
	v.parse = func(r *Rules, text string) bool {
		*field(r) = T(slices.Index(words, strings.ReplaceAll(text, "_", "-")) + 1)
		return true
	}
	v.valid = func(r *Rules) bool { return *field(r) >= 1 && int(*field(r)) <= len(words) }
	v.format = func(r *Rules) string {
		if !v.valid(r) {
			return "unknown"
		}
		return words[*field(r)-1]
	}
	return v
}

func amount(most chips.Chips, field func(*Rules) *chips.Chips) values {
	v := numeric(KindAmount, field)
	v.allowed = fmt.Sprintf("whole chips from 1 to %v", most)
	v.parse = func(r *Rules, text string) bool {
		parsed, err := chips.Parse(text)
		*field(r) = parsed
		return err == nil
	}
	v.valid = func(r *Rules) bool { return field(r).IsWhole() && *field(r) > 0 && *field(r) <= most }
	v.format = func(r *Rules) string { return field(r).String() }
	return v
}

// orWord lets a number take a word too, which its field holds as zero.
func orWord(number values, word string) values {
	v := number
	v.allowed += ", or " + word
	v.parse = func(r *Rules, text string) bool {
		number.put(r, 0)
		return text == word || number.parse(r, text) && number.valid(r)
	}
	v.valid = func(r *Rules) bool { return number.get(r) == 0 || number.valid(r) }
	v.format = func(r *Rules) string {
		if number.get(r) == 0 {
			return word
		}
		return number.format(r)
	}
	return v
}

func charlie() values {
	v := count(MinCharlie, MaxCharlie, func(r *Rules) *int { return &r.Charlie })
	inBounds := v.valid
	v.allowed, v.valid = "5, 6 or 7 cards, or 0 for none", func(r *Rules) bool { return r.Charlie == 0 || inBounds(r) }
	return v
}

var decksCutOff = regexp.MustCompile(`^([0-9.]+)[ _-]*(?:decks?[ _-]*)?cut(?:[ _-]*off)?$`)

func penetration() values {
	v := numeric(KindShare, func(r *Rules) *float64 { return &r.Penetration })
	v.allowed = fmt.Sprintf(`a share of the shoe from 0 to %v, such as 0.75, 75%% or 4.5/6, or else words such as "1.5 decks cut off"`, maxPenetration)
	v.parse = func(r *Rules, text string) (ok bool) {
		if match := decksCutOff.FindStringSubmatch(text); match != nil {
			r.decksCutOff, ok = parseShare(match[1])
			return ok && r.decksCutOff > 0
		}
		r.decksCutOff = 0
		r.Penetration, ok = parseShare(text)
		return ok
	}
	// Whether so many decks can be cut off depends on another key, so that is left to contradiction.
	v.valid = func(r *Rules) bool {
		return r.decksCutOff != 0 || r.Penetration >= 0 && r.Penetration <= maxPenetration
	}
	v.format = func(r *Rules) string {
		if r.Penetration == 0 { // -0 too
			return "0"
		}
		return strconv.FormatFloat(r.Penetration, 'g', -1, 64)
	}
	return v
}

// parseShare reads "0.75", "75%" or "4.5/6".
func parseShare(text string) (share float64, ok bool) {
	if percent, found := strings.CutSuffix(text, "%"); found {
		text = strings.TrimSpace(percent) + "e-2" // Dividing by 100 could give a neighbour of the float that 0.833 names.
	}
	dealt, whole, isFraction := strings.Cut(text, "/")
	if !isFraction {
		whole = "1"
	}
	part, errPart := strconv.ParseFloat(strings.TrimSpace(dealt), 64)
	all, errAll := strconv.ParseFloat(strings.TrimSpace(whole), 64)
	return part / all, errPart == nil && errAll == nil && all > 0 && !math.IsInf(all, 0)
}

func naturalPays() values {
	v := numeric(KindOdds, func(r *Rules) *int { return &r.NaturalPaysPct })
	v.allowed = "a ratio that pays whole hundredths of a chip, such as 3:2, 6:5 or 2:1, from 1:100 to 1000:1"
	v.parse = func(r *Rules, text string) (ok bool) {
		r.NaturalPaysPct, ok = parseRatio(strings.Replace(text, " to ", ":", 1))
		return ok
	}
	v.valid = func(r *Rules) bool { return r.NaturalPaysPct > 0 && r.NaturalPaysPct <= maxNaturalPaysPct }
	v.format = func(r *Rules) string { return r.NaturalOdds() }
	return v
}

// NaturalOdds returns what a natural pays, such as "3:2".
func (r *Rules) NaturalOdds() string {
	bet := 1
	for r.NaturalPaysPct*bet%100 != 0 {
		bet++
	}
	return fmt.Sprintf("%d:%d", r.NaturalPaysPct*bet/100, bet)
}

// parseRatio reads odds such as "5:2" in percent, if they pay whole hundredths.
func parseRatio(text string) (pct int, ok bool) {
	left, right, _ := strings.Cut(text, ":")
	won, errWon := chips.Parse(strings.TrimSpace(left))
	bet, errBet := chips.Parse(strings.TrimSpace(right))
	if errWon != nil || errBet != nil || won < 0 || won > maxAmount || bet <= 0 {
		return 0, false
	}
	return int(min(won*100/bet, math.MaxInt32)), won*100%bet == 0
}
