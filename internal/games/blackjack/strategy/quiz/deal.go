package quiz

import (
	"slices"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// holdings returns the values of each hand of so many cards that is in a total's or a pair's row, and has a choice to make.
// A total leaves out pairs, unless no other two cards make it.
func (d *Drill) holdings(row chart.Row, size int) [][]int {
	if row.Kind == chart.Pair {
		if size != 2 || d.rules.MaxHands == 1 {
			return nil
		}
		return [][]int{{row.Number, row.Number}}
	}
	var all [][]int
	var grow func(hand blackjack.Hand, values []int, least int)
	grow = func(hand blackjack.Hand, values []int, least int) {
		if len(values) < size {
			for value := least; value <= blackjack.Ten && !hand.IsBust(); value++ {
				grow(hand.Add(value), append(values, value), value)
			}
		} else if chart.TotalRow(&d.rules, hand) == row && d.rules.Legal(hand, blackjack.Ten, 1) != 0 {
			all = append(all, slices.Clone(values))
		}
	}
	grow(blackjack.Hand{}, make([]int, 0, size), blackjack.Ace)
	if len(all) > 1 && size == 2 {
		return slices.DeleteFunc(all, func(values []int) bool { return values[0] == values[1] })
	}
	return all
}

// deal returns a hand for a cell, with every action that the rules offer it. It has two cards if no longer hand fits.
func (a *asking) deal(c cell, size int) *Hand {
	holdings := [][]int{{blackjack.Ten, 9}} // Insurance is the same bet on any hand.
	if row := c.row.With(chart.Case{}); c.label() != insuranceLabel {
		if holdings = a.holdings(row, size); holdings == nil {
			holdings = a.holdings(row, 2)
		}
	}
	// The second pack is drawn on only when the first has no card left of a value.
	pack := a.shuffled(slices.Clone(a.rules.Pack.Cards()))
	pack = append(pack, pack...)
	draw := func(values []int) (drawn []cards.Card) {
		for _, value := range values {
			i := slices.IndexFunc(pack, func(card cards.Card) bool { return blackjack.Value(card) == value })
			drawn = append(drawn, pack[i])
			pack = slices.Delete(pack, i, i+1)
		}
		return a.shuffled(drawn)
	}
	held, dealer := draw(pick(a.random, holdings)), append(draw(pick(a.random, slices.Collect(solver.DealerCards(&a.rules, c.column)))), 0)
	hand := &Hand{Label: c.label(), Column: c.column}
	hand.Question = blackjack.Question{Cards: held, Hand: blackjack.HandOf(held...), Upcard: dealer[0], Hole: dealer[1], Hands: 1}
	if hand.Actions = a.rules.Legal(hand.Hand, blackjack.Value(hand.Upcard), 1); hand.Label == insuranceLabel {
		hand.Actions = blackjack.InsuranceActions
	}
	return hand
}
