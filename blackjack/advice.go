package blackjack

import (
	"errors"
	"slices"

	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
)

var errNoCard = errors.New("the zero Card is no card: get cards from ParseCards or a Game")

// Advice is the exact worth of each answer to a question.
type Advice struct {
	Best Action
	// Values are in opening bets, with best play afterwards. Where the dealer has peeked, they are for a dealer who has
	// no natural. Insure and Decline value the insurance alone.
	Values map[Action]float64
}

func outerAdvice(inner solver.Advice) Advice {
	advice := Advice{Best: outerAction(inner.Best()), Values: map[Action]float64{}}
	for action := range inner.Actions.All() {
		advice.Values[outerAction(action)] = inner.Value[action]
	}
	return advice
}

// Advise values what an unsplit hand may do in its turn. Seen is any other cards that have left the shoe.
// With hole_card=shown, the first of them is the dealer's second card.
// For insurance, an early surrender or a split hand, stack the cards in a [Game] and ask [Game.Advise].
func Advise(rules Rules, hand []Card, upcard Card, seen ...Card) (Advice, error) {
	out, err := innerCards(slices.Concat(hand, []Card{upcard}, seen)...)
	if err = errors.Join(err, rules.Validate()); err != nil {
		return Advice{}, err
	}
	if len(hand) < 2 {
		return Advice{}, errors.New("a hand has two cards or more")
	}
	inner, q := rules.inner(), engine.Question{Cards: out[:len(hand)], Upcard: upcard.inner, Hands: 1}
	gone := out[len(hand)+1:]
	if inner.HoleCard == engine.HoleShownAtDeal {
		if len(gone) == 0 {
			return Advice{}, errors.New("with hole_card=shown, give the dealer's second card after the upcard")
		}
		q.Hole, gone = gone[0], gone[1:]
	}
	if q.Hand, err = solver.LiveHand(q.Cards); err != nil {
		return Advice{}, err
	}
	q.Actions = inner.Legal(q.Hand, upcard.Value(), 1).With(engine.Stand)
	tally, err := solver.PossibleTally(inner, &q, gone)
	if err != nil {
		return Advice{}, err
	}
	return outerAdvice(solver.Advise(inner, &q, tally)), nil
}

// Chart is basic strategy: the best play for each total and pair against each upcard. Goroutines may share one.
type Chart struct {
	inner *chart.Chart
}

// BasicChart works out the chart for a set of rules.
func BasicChart(rules Rules) (*Chart, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	return &Chart{chart.Basic(rules.inner())}, nil
}

// Decide answers a question that came from [Game.Question]. It never insures.
func (c *Chart) Decide(q Question) Action {
	return outerAction(c.inner.Answer(&engine.Question{Actions: q.legal, Hand: q.hand, Upcard: q.Upcard.inner, Hole: q.Hole.inner}))
}

// Table returns the chart as `feltwire chart --format csv` writes it: a header of what the dealer shows, and then rows that each
// start with a label such as "hard 16". docs/files.md explains the cells.
func (c *Chart) Table() [][]string { return c.inner.Table() }
