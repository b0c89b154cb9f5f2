// Package engine is the solo game of poker hands against rising targets: its rules and its runs.
// It has no I/O, clock or randomness of its own. A Game turns moves into Steps, and a State follows those steps, for
// the dealer and for every client alike.
package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// The bounds on the rules.
const (
	MaxRungs = 32

	maxTurns     = 99
	maxTarget    = 1_000_000
	maxReturnPct = 100_000
	maxBet       = 1_000_000_000 * chips.One
)

// Rules are plain data. Their lists are never changed in place, so copies may share them.
type Rules struct {
	Chips          poker.ChipTable
	HandSize       int
	Plays          int   // in each rung
	Discards       int   // in each rung
	Targets        []int // one for each rung
	ReturnsPct     []int // by rungs cleared, from none
	MinBet, MaxBet chips.Chips
}

// Standard returns the rules that apply unless others are set.
func Standard() Rules {
	return Rules{
		Chips: poker.ByRank, HandSize: 8, Plays: 4, Discards: 3,
		Targets:    []int{300, 450, 600, 800, 1000, 1200},
		ReturnsPct: []int{0, 0, 0, 0, 50, 100, 300},
		MinBet:     chips.One, MaxBet: chips.Whole(500),
	}
}

// Payout returns what a bet of whole chips gives back, its stake included.
func (r *Rules) Payout(bet chips.Chips, cleared int) chips.Chips {
	return bet / chips.One * chips.Chips(r.ReturnsPct[cleared])
}

// Set changes one rule. A list is parted by commas or spaces, with or without brackets.
// Call Validate once all are set.
func (r *Rules) Set(key, value string) error {
	value = strings.TrimSpace(value)
	var err error
	switch key = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(key)), "-", "_"); key {
	case "chips":
		r.Chips, err = parseChipTable(value)
	case "hand_size":
		r.HandSize, err = parseNumber(value)
	case "plays":
		r.Plays, err = parseNumber(value)
	case "discards":
		r.Discards, err = parseNumber(value)
	case "targets":
		r.Targets, err = parseNumbers(value)
	case "returns_pct":
		r.ReturnsPct, err = parseNumbers(value)
	case "min_bet":
		r.MinBet, err = chips.Parse(value)
	case "max_bet":
		r.MaxBet, err = chips.Parse(value)
	default:
		var keys []string
		for _, pair := range r.Pairs() {
			keys = append(keys, pair[0])
		}
		return fmt.Errorf("unknown rule %.40q: Ladder's rules are %s", key, strings.Join(keys, ", "))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	return nil
}

// Pairs returns every key with its value written as TOML, in the order of the manual.
func (r *Rules) Pairs() [][2]string {
	return [][2]string{
		{"chips", strconv.Quote(r.Chips.String())},
		{"hand_size", strconv.Itoa(r.HandSize)},
		{"plays", strconv.Itoa(r.Plays)},
		{"discards", strconv.Itoa(r.Discards)},
		{"targets", formatNumbers(r.Targets)},
		{"returns_pct", formatNumbers(r.ReturnsPct)},
		{"min_bet", r.MinBet.String()},
		{"max_bet", r.MaxBet.String()},
	}
}

// Validate reports the rules that are out of bounds, or else one that contradicts another.
func (r *Rules) Validate() error {
	if r.Chips != poker.ByRank && r.Chips != poker.ByFace {
		return errors.New("chips must be rank or face")
	}
	err := errors.Join(
		within("hand_size", 1, poker.MaxHandSize, r.HandSize),
		within("plays", 1, maxTurns, r.Plays),
		within("discards", 0, maxTurns, r.Discards),
		within("the number of targets", 1, MaxRungs, len(r.Targets)),
		within("each of targets", 1, maxTarget, r.Targets...),
		within("each of returns_pct", 0, maxReturnPct, r.ReturnsPct...),
		wholeBet("min_bet", r.MinBet),
		wholeBet("max_bet", r.MaxBet),
	)
	switch rungs := len(r.Targets); {
	case err != nil:
		return err
	case len(r.ReturnsPct) != rungs+1:
		return fmt.Errorf("returns_pct needs %d values to match targets, one for each of 0 to %d rungs cleared, but has %d",
			rungs+1, rungs, len(r.ReturnsPct))
	case r.MinBet > r.MaxBet:
		return fmt.Errorf("min_bet %s is above max_bet %s", r.MinBet, r.MaxBet)
	}
	return nil
}

func within(what string, least, most int, values ...int) error {
	if i := slices.IndexFunc(values, func(n int) bool { return n < least || n > most }); i >= 0 {
		return fmt.Errorf("%s must be from %d to %d, not %d", what, least, most, values[i])
	}
	return nil
}

func wholeBet(key string, bet chips.Chips) error {
	if !bet.IsWhole() || bet < chips.One || bet > maxBet {
		return fmt.Errorf("%s must be whole chips from 1 to %s, not %s", key, maxBet, bet)
	}
	return nil
}

func parseChipTable(text string) (poker.ChipTable, error) {
	for _, table := range []poker.ChipTable{poker.ByRank, poker.ByFace} {
		if strings.EqualFold(strings.Trim(text, `"'`), table.String()) {
			return table, nil
		}
	}
	return 0, fmt.Errorf("%.24q is neither rank nor face", text)
}

// parseNumber keeps to 32 bits, which is what the contract carries.
func parseNumber(text string) (int, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	if errors.Is(err, strconv.ErrRange) {
		return 0, fmt.Errorf("%.24q is too large", text)
	} else if err != nil {
		return 0, fmt.Errorf("%.24q is not a whole number", text)
	}
	return int(n), nil
}

func parseNumbers(text string) ([]int, error) {
	var list []int
	for word := range strings.FieldsFuncSeq(strings.Trim(text, "[]"), func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		n, err := parseNumber(word)
		if err != nil {
			return nil, err
		}
		if len(word) == 3 && word[0] == '0' {
			return nil, errors.New("a comma parts the values, so write 1,000 as 1000")
		}
		list = append(list, n)
	}
	return list, nil
}

func formatNumbers(list []int) string { return strings.ReplaceAll(fmt.Sprint(list), " ", ", ") }
