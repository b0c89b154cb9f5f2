package quiz

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/cards"
)

const (
	leastCards, mostCards = 3, 9
	trueCountEvery        = 6
	mostCardsOwed         = 10
	streakPerLevel        = 3
)

// The names of questions start with these.
const cardsName, trueName, betName, indexName = "cards ", "true ", "bet ", "index "

// running deals on through a shoe, with more cards at once as the player gets them right.
func (a *asking) running() *Question {
	if q := a.convert(TrueCount, a.spell.Dealt); (a.spell.Score.Asked+1)%trueCountEvery == 0 && q.DecksLeft > 0 {
		q.anyRounding = true // the lesson does not say which
		return q
	}
	dealt := a.spell.Dealt
	left, _ := without(a.shoe(), dealt)
	q := &Question{Topic: Running, NewShoe: len(dealt) == 0 || len(left) < 2*mostCards}
	if q.NewShoe {
		left, dealt = a.shoe(), nil
	}
	q.Cards, _ = cards.ParseList(strings.TrimPrefix(a.owed(cardsName), cardsName))
	if _, held := without(left, q.Cards); !held || len(q.Cards) < leastCards || len(q.Cards) > mostCards {
		q.Cards = a.shuffled(left)[:leastCards+min(max(a.saved.Level, 0), mostCards-leastCards)]
	}
	q.name, q.Running = cardsName+cards.Format(q.Cards), a.Counter.Start()+a.sum(dealt)
	q.Number = q.Running + a.sum(q.Cards)
	return q
}

// without also reports whether the shoe held all the cards.
func without(shoe, gone []cards.Card) (left []cards.Card, held bool) {
	left = slices.Clone(shoe)
	for _, card := range gone {
		if i := slices.Index(left, card); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	return left, len(left)+len(gone) == len(shoe)
}

func (a *asking) shuffled(list []cards.Card) []cards.Card {
	a.random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return list
}

func (a *asking) sum(list []cards.Card) (sum float64) {
	for _, card := range list {
		sum += a.Counter.TagOf(card)
	}
	return sum
}

// conversion asks for the true count or the bet, somewhere in a shoe. It looks through shoes for a count that was
// missed, or else takes the boldest of three, since most counts are dull.
func (a *asking) conversion() (best *Question) {
	const tries, enough = 300, 3
	wanted, shoe := a.owed(map[Topic]string{TrueCount: trueName, Bets: betName}[a.Topic]), a.shoe()
	boldness := func(q *Question) float64 {
		if a.Topic == Bets {
			return q.Counted
		}
		return math.Abs(q.Counted)
	}
	for try := 0; try < enough || wanted != "" && try < tries; try++ {
		q := a.convert(a.Topic, a.shuffled(shoe)[:len(shoe)/8+a.random.IntN(len(shoe)*2/3)])
		if q.name == wanted {
			return q
		}
		if best == nil || try < enough && boldness(q) > boldness(best) {
			best = q
		}
	}
	return best
}

func (a *asking) convert(topic Topic, dealt []cards.Card) *Question {
	c := a.Counter
	q := &Question{Topic: topic, Running: c.Start() + a.sum(dealt), DecksLeft: c.DecksLeft(len(dealt))}
	for _, card := range dealt {
		if card.Rank() == cards.Ace {
			q.AcesSeen++
		}
	}
	scale, sum := c.Scale(len(dealt)), c.SumOf(q.Running, q.AcesSeen)
	if q.Drift = a.Drift() * (float64(a.rules.Decks) - q.DecksLeft); c.Estimate == count.NoEstimate {
		q.DecksLeft = 0
	}
	if topic == Bets {
		q.Counted, q.Level = scale.Tenths(scale.BetCount(sum)), new(c.Gauge(len(dealt))).BetLevel(sum)
		q.name, q.Number = fmt.Sprintf("%s%+d", betName, q.Level), a.bet(q.Level)
	} else {
		q.Counted, q.Number = scale.Tenths(scale.Count(sum)), float64(scale.Round(scale.Count(sum)))
		q.name = fmt.Sprintf("%s%+.0f", trueName, q.Number)
	}
	return q
}
