// Package chart holds strategy charts: deriving the basic one for any rules, reading and writing them as CSV,
// and their exact return.
package chart

import (
	"fmt"
	"iter"
	"strconv"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// Kind is one of a chart's blocks of rows.
type Kind uint8

// The kinds of row.
const (
	Hard Kind = iota
	Soft
	Pair
)

var kindNames = [...]string{"hard", "soft", "pair"}

// Row is a total, or a pair of cards of one value.
type Row struct {
	Kind   Kind
	Number int
}

// String returns the row's label, such as "hard 16", "pair A" or "soft 18 with 4 cards".
func (r Row) String() string {
	if total, cards := r.Cards(); cards > 0 {
		return fmt.Sprintf("%v with %d cards", total, cards)
	}
	if r.Kind == Pair {
		return "pair " + Column(r.Number)
	}
	return fmt.Sprintf("%s %d", kindNames[r.Kind], r.Number)
}

// Column returns the label of an upcard's value: "2" to "10", or "A".
func Column(upcard int) string {
	if upcard == blackjack.Ace {
		return "A"
	}
	return strconv.Itoa(upcard)
}

// Upcards are the values of a chart's columns, in order.
var Upcards = [...]int{2, 3, 4, 5, 6, 7, 8, 9, blackjack.Ten, blackjack.Ace}

// Rows yields the rows that hands can reach under the rules, in a chart's order.
func Rows(rules *blackjack.Rules) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for row := range allRows {
			lowAces := row.Kind == Hard && row.Number < 4
			if (rules.AcesLow && row.Kind == Soft) || (!rules.AcesLow && lowAces) {
				continue
			}
			if !yield(row) {
				return
			}
		}
	}
}

func allRows(yield func(Row) bool) {
	for kind, least := range [...]int{Hard: 2, Soft: 12} {
		for total := least; total <= blackjack.TwentyOne; total++ {
			if !yield(Row{Kind(kind), total}) {
				return
			}
		}
	}
	for _, value := range Upcards {
		if !yield(Row{Pair, value}) {
			return
		}
	}
}

// TotalRow returns the row of a hand's total.
func TotalRow(rules *blackjack.Rules, hand blackjack.Hand) Row {
	total, soft := rules.Total(hand)
	if soft {
		return Row{Soft, total}
	}
	return Row{Hard, total}
}

// Cell is an action, and what to do where that is not legal. For H, S and P the two are the same.
// The zero Cell, in a pair's row, plays the pair by its total.
type Cell struct{ First, Else blackjack.Action }

func always(action blackjack.Action) Cell { return Cell{action, action} }

func (c Cell) String() string {
	const letters = "-HSDPR"
	if c.First == c.Else {
		return letters[c.First : c.First+1]
	}
	return string([]byte{letters[c.First], letters[c.Else] - 'A' + 'a'})
}

// Chart plays a hand by its total, or its pair, and the upcard. It is a plain value, safe to copy.
type Chart struct {
	rules blackjack.Rules
	cells [kinds][blackjack.TwentyOne + 1][blackjack.Ten + 1]Cell
}

// ByTotal returns a chart that hits the hands that hits picks, and otherwise stands.
func ByTotal(rules *blackjack.Rules, hits func(Row) bool) *Chart {
	c := &Chart{rules: *rules}
	for row := range allRows {
		for _, upcard := range Upcards {
			switch {
			case row.Kind == Pair:
			case hits(row):
				c.Set(row, upcard, always(blackjack.Hit))
			default:
				c.Set(row, upcard, always(blackjack.Stand))
			}
		}
	}
	return c
}

// Set changes a cell.
func (c *Chart) Set(row Row, upcard int, cell Cell) { c.cells[row.Kind][row.Number][upcard] = cell }

// At returns a cell. A pair or a long hand that is played by its total gives the total's.
func (c *Chart) At(row Row, upcard int) Cell {
	if cell := c.cells[row.Kind][row.Number][upcard]; cell != (Cell{}) || row.Kind < Pair {
		return cell
	}
	if total, cards := row.Cards(); cards > 0 {
		return c.asLong(c.At(total, upcard))
	}
	return c.At(c.pairTotal(row), upcard)
}

func (c *Chart) pairTotal(pair Row) Row {
	return TotalRow(&c.rules, blackjack.Hand{}.Add(pair.Number).Add(pair.Number))
}

// Decide returns the chart's choice among the legal actions. It never insures.
func (c *Chart) Decide(hand blackjack.Hand, upcard int, legal blackjack.Actions) blackjack.Action {
	byTotal := c.At(longRow(&c.rules, hand), upcard)
	cell := byTotal
	if hand.IsPair() && !hand.IsDoubled() {
		cell = c.At(Row{Pair, hand.First()}, upcard)
	}
	switch {
	case legal.Has(cell.First):
		return cell.First
	case legal.Has(cell.Else):
		return cell.Else
	case legal.Has(blackjack.Continue) || cell.Else != blackjack.Split:
		return legal.Default()
	case legal.Has(byTotal.First):
		return byTotal.First
	case legal.Has(byTotal.Else):
		return byTotal.Else
	}
	return legal.Default()
}
