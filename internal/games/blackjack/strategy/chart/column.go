package chart

import (
	"regexp"
	"slices"
	"strconv"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
)

// Upcards are the values of the cards, in the order of a chart's columns.
var Upcards = [...]int{2, 3, 4, 5, 6, 7, 8, 9, blackjack.Ten, blackjack.Ace}

// Columns returns a chart's columns in order: the Upcards, or with the hole card shown, the dealer's totals as the
// solver numbers them. Callers must not change it.
func Columns(rules *blackjack.Rules) []int {
	if !byTotals(rules) {
		return Upcards[:]
	}
	return slices.DeleteFunc(solver.Upcards(rules), func(upcard int) bool { return rules.IsNatural(solver.DealerHand(upcard)) })
}

func byTotals(rules *blackjack.Rules) bool { return rules.HoleCard == blackjack.HoleShownAtDeal }

// ColumnOf returns the column that answers a question.
func ColumnOf(rules *blackjack.Rules, q *blackjack.Question) int {
	if q.Hole == 0 {
		return blackjack.Value(q.Upcard)
	}
	return solver.UpcardOf(rules, q.Dealer())
}

// Column returns a column's label: "2" to "10" or "A", or a total such as "hard 14".
func Column(upcard int) string {
	switch total, soft := solver.TotalOf(upcard); {
	case total != 0:
		return totalRow(total, soft).String()
	case upcard == blackjack.Ace:
		return "A"
	}
	return strconv.Itoa(upcard)
}

var namesKind = regexp.MustCompile(`(?i)hard|soft`)

// ParseColumn reads a card's value, or else a total of the dealer's such as "hard 14". It returns 0 for other text.
func ParseColumn(text string) int {
	if value := ParseValue(text); value != 0 || !namesKind.MatchString(text) {
		return value
	}
	return parseDealerTotal(text)
}

// parseDealerTotal reads "14", "soft 17" or "A,6" as a column, or returns 0.
func parseDealerTotal(text string) int {
	switch rows := ParseLabel(text); {
	case len(rows) != 1 || rows[0].IsNarrow() || rows[0] == totalRow(blackjack.TwentyOne, false):
		return 0
	case rows[0] == PairOf(blackjack.Ace):
		return solver.UpcardOfTotal(12, true)
	case rows[0].Kind == Pair:
		return 0
	default:
		return solver.UpcardOfTotal(rows[0].Number, rows[0].Kind == Soft)
	}
}
