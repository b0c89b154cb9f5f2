package quiz

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// Legend returns what a player must know by heart, in no language: the tags, as in "2 3 4 5 6 = +1, 10 J Q K A = -1", or
// the bet from each count, as in "+1 = 10, +2 = 40". Other topics have none.
func (d *Drill) Legend() string {
	var entries []string
	switch d.Topic {
	case Running:
		byTag := map[float64][]string{}
		for _, value := range chart.Upcards {
			name, tag := cards.Rank(value).String(), d.Counter.TagOf(cards.New(cards.Rank(value), cards.Hearts))
			if tag != d.Counter.Tags.Of(value) {
				name = fmt.Sprintf("%sh %[1]sd", name)
			}
			if value == blackjack.Ten && d.rules.Pack == blackjack.PackSpanish {
				name = "J Q K"
			} else if value == blackjack.Ten {
				name = "10 J Q K"
			}
			byTag[tag] = append(byTag[tag], name)
		}
		for _, tag := range slices.Backward(slices.Sorted(maps.Keys(byTag))) {
			if tag != 0 {
				entries = append(entries, strings.Join(byTag[tag], " ")+" = "+count.Signed(tag))
			}
		}
	case Bets:
		for level := 1 - d.Counter.Limit; level <= d.Counter.Limit; level++ {
			if d.bet(level) == d.bet(level-1) {
				continue
			}
			if entries == nil {
				entries = append(entries, fmt.Sprintf("%+d = %.0f", level-1, d.bet(level-1)))
			}
			entries = append(entries, fmt.Sprintf("%+d = %.0f", level, d.bet(level)))
		}
		if entries == nil {
			return fmt.Sprintf("%.0f", d.bet(0))
		}
	}
	return strings.Join(entries, ", ")
}

// Tags returns what each of a question's cards adds to the running count.
func (d *Drill) Tags(q *Question) (tags []float64) {
	for _, card := range q.Cards {
		tags = append(tags, d.Counter.TagOf(card))
	}
	return tags
}
