package engine

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/feltwire/feltwire/internal/games/chips"
)

// Within these bounds, all the side bets together pay less than the ledger can move at once.
const (
	maxOdds    = 10_000
	maxSideBet = 100_000_000 * chips.One
)

// usualPays are the pay tables that are most often seen.
var usualPays = [Sides]PayTable{
	{true, [8]int32{25_00, 12_00, 6_00}},
	{true, [8]int32{100_00, 40_00, 30_00, 10_00, 5_00}},
	{true, [8]int32{1000_00, 125_00, 19_00, 9_00, 4_00}},
	{true, [8]int32{25_00, 2_50}},
	{true, [8]int32{11_00, 4_00}},
	{true, [8]int32{200_00, 100_00, 50_00, 30_00, 15_00, 3_00, 2_00, 2_00}},
}

// NewPayTable returns the table with these odds, or else why a side bet cannot have it.
func NewPayTable(side Side, oddsPct []int32) (PayTable, error) {
	table := PayTable{Offered: true}
	copy(table.OddsPct[:], oddsPct)
	if len(oddsPct) != len(side.Prizes()) || !table.valid() {
		key := Key{Name: "side_" + side.String(), values: payTable(side)}
		return table, key.refuse(formatOdds(oddsPct[:min(len(oddsPct), 20)]))
	}
	return table, nil
}

func (t PayTable) valid() bool {
	return slices.Min(t.OddsPct[:]) >= 0 && slices.Max(t.OddsPct[:]) <= maxOdds*100
}

func payTable(side Side) values {
	prizes := len(side.Prizes())
	return values{
		Kind: KindPayTable, usual: "none " + formatOdds(usualPays[side].OddsPct[:prizes]),
		allowed: fmt.Sprintf("none, or %d odds to 1 from the best prize down, such as %s, each in whole hundredths from 0 to %d",
			prizes, formatOdds(usualPays[side].OddsPct[:prizes]), maxOdds),
		parse: func(r *Rules, text string) bool {
			list := strings.ReplaceAll(strings.Trim(text, "[]"), " to ", ":")
			words := strings.FieldsFunc(list, func(c rune) bool { return strings.ContainsRune(",;/", c) || unicode.IsSpace(c) })
			if r.Pays[side] = (PayTable{}); len(words) != prizes {
				return text == "none"
			}
			r.Pays[side].Offered = true
			for i, word := range words {
				if !strings.Contains(word, ":") {
					word += ":1"
				}
				pct, ok := parseRatio(word)
				if !ok {
					return false
				}
				r.Pays[side].OddsPct[i] = int32(pct)
			}
			return true
		},
		valid: func(r *Rules) bool { return r.Pays[side].valid() },
		format: func(r *Rules) string {
			if !r.Pays[side].Offered {
				return "none"
			}
			return formatOdds(r.Pays[side].OddsPct[:prizes])
		},
	}
}

func formatOdds(oddsPct []int32) string {
	words := make([]string, len(oddsPct))
	for i, pct := range oddsPct {
		words[i] = fmt.Sprint(float64(pct) / 100)
	}
	return strings.Join(words, ",")
}
