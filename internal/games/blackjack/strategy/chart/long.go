package chart

import (
	"iter"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// Under a Charlie rule a long hand may play otherwise than its total does. Each number of cards from longHand to one
// short of a Charlie has a hard and a soft Kind of its own, after Pair. A zero Cell in them plays the hand by its total.
const (
	longHand = 3
	kinds    = Pair + 1 + 2*(blackjack.MaxCharlie-longHand)
)

// WithCards returns the row for a total that is made of so many cards: 3 or more, and fewer than a Charlie.
func (r Row) WithCards(cards int) Row {
	return Row{Pair + 1 + Kind(2*(cards-longHand)) + r.Kind, r.Number}
}

// Cards returns the row that this one is an exception to, and the number of cards that it is for.
// For any other row it returns the row itself, and 0.
func (r Row) Cards() (total Row, cards int) {
	if r.Kind <= Pair {
		return r, 0
	}
	long := r.Kind - Pair - 1
	return Row{long % 2, r.Number}, longHand + int(long/2)
}

// longRow returns the row for a hand's total and number of cards, if the rules have such rows, or else its total's.
func longRow(rules *blackjack.Rules, hand blackjack.Hand) Row {
	row := TotalRow(rules, hand)
	if hand.Size() < longHand || hand.Size() >= rules.Charlie {
		return row
	}
	return row.WithCards(hand.Size())
}

func longRows(rules *blackjack.Rules) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for cards := longHand; cards < rules.Charlie; cards++ {
			for row := range Rows(rules) {
				if row.Kind != Pair && !yield(row.WithCards(cards)) {
					return
				}
			}
		}
	}
}

// asLong returns what is left of a total's cell once the hand has hit.
func (c *Chart) asLong(cell Cell) Cell {
	if cell.First == blackjack.Double && c.rules.DoubleCards == blackjack.DoubleAnyCards {
		return cell
	}
	return always(cell.Else)
}

func (c *Chart) hasOwnCells(row Row) bool {
	return c.cells[row.Kind][row.Number] != [blackjack.Ten + 1]Cell{}
}

// Rows yields the rules' Rows, and then the rows in which the number of cards changes the play.
func (c *Chart) Rows() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for row := range Rows(&c.rules) {
			if !yield(row) {
				return
			}
		}
		for row := range longRows(&c.rules) {
			if c.hasOwnCells(row) && !yield(row) {
				return
			}
		}
	}
}

// RowOf returns the one among the chart's Rows that plays a hand, when it is not played as a pair.
func (c *Chart) RowOf(hand blackjack.Hand) Row {
	if row := longRow(&c.rules, hand); c.hasOwnCells(row) {
		return row
	}
	return TotalRow(&c.rules, hand)
}
