package coach

import (
	"strings"

	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// messages word the parts of a chart's labels.
var messages = map[string]string{
	"hard": "chart.dealer_hard", "soft": "chart.dealer_soft",
	"a bonus draw": "chart.with_bonus_draw", "a suited draw": "chart.with_suited_draw", "a spade draw": "chart.with_spade_draw",
	"a free bet": "chart.with_free_bet", "a double": "chart.with_double", "a free double": "chart.with_free_double",
}

// Situation words a chart's cell, such as "hard 16 against 10", or "hard 15 against 6, with 4 cards".
func Situation(words *text.Printer, label string, upcard int) string {
	total, with, _ := strings.Cut(label, " with ")
	kind, number, _ := strings.Cut(total, " ")
	if kind == "pair" && number == "A" {
		kind = "aces"
	}
	return withCase(words, words.T("situation."+kind, "n", number, "upcard", columnName(words, upcard)), with)
}

func columnName(words *text.Printer, upcard int) string {
	if kind, total, isTotal := strings.Cut(chart.Column(upcard), " "); isTotal {
		return words.T(messages[kind], "n", total)
	}
	return chart.Column(upcard)
}

// withCase adds to a situation each part of a chart.Case's text.
func withCase(words *text.Printer, situation, with string) string {
	for part := range strings.SplitSeq(with, " and ") {
		if n, isLength := strings.CutSuffix(part, " cards"); isLength {
			situation = words.T("chart.situation", "situation", situation, "n", n)
		} else if id, known := messages[part]; known {
			situation = words.T(id, "situation", situation)
		}
	}
	return situation
}
