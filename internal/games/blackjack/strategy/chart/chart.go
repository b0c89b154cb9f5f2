// Package chart holds strategy charts: deriving the basic one for any rules, reading and writing them as CSV,
// and their exact return.
package chart

import (
	"fmt"
	"iter"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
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
	Case   Case
}

// PairOf returns the row for a pair of cards of this value.
func PairOf(value int) Row { return Row{Kind: Pair, Number: value} }

// String returns the row's label, such as "hard 16", "pair A" or "soft 18 with 4 cards".
func (r Row) String() string {
	switch {
	case r.IsNarrow():
		return fmt.Sprintf("%v with %v", r.With(Case{}), r.Case)
	case r.Kind == Pair:
		return "pair " + Column(r.Number)
	}
	return fmt.Sprintf("%s %d", kindNames[r.Kind], r.Number)
}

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
			if !yield(Row{Kind: Kind(kind), Number: total}) {
				return
			}
		}
	}
	for _, value := range Upcards {
		if !yield(PairOf(value)) {
			return
		}
	}
}

// TotalRow returns the row of a hand's total.
func TotalRow(rules *blackjack.Rules, hand blackjack.Hand) Row {
	return totalRow(rules.Total(hand))
}

func totalRow(total int, soft bool) Row {
	if soft {
		return Row{Kind: Soft, Number: total}
	}
	return Row{Kind: Hard, Number: total}
}

// Cell is an action, and what to do where that is not legal. For H, S and P the two are the same.
// The zero Cell, in a pair's row, plays the pair by its total.
type Cell struct{ First, Else blackjack.Action }

func always(action blackjack.Action) Cell { return Cell{action, action} }

func (c Cell) String() string {
	const letters = "-HSDPR"
	if c.First == blackjack.Rescue {
		return "Re"
	}
	if c.First == c.Else {
		return letters[c.First : c.First+1]
	}
	return string([]byte{letters[c.First], letters[c.Else] - 'A' + 'a'})
}

// Chart plays a hand by its total, or its pair, and the upcard. It is safe to copy: Set never changes what copies share.
type Chart struct {
	rules  blackjack.Rules
	wide   [Pair + 1][blackjack.TwentyOne + 1]line
	narrow [caseCount]*block // by Case.index, and nil where there are no such rows
}

// line is a row's own cells, by upcard.
type line [solver.MaxUpcard + 1]Cell

// block is the rows of one Case.
type block [Pair + 1][blackjack.TwentyOne + 1]*line

var emptyLine line

// line returns cells that must not be changed.
func (c *Chart) line(row Row) *line {
	if !row.IsNarrow() {
		return &c.wide[row.Kind][row.Number]
	}
	if b := c.narrow[row.Case.index()]; b != nil && b[row.Kind][row.Number] != nil {
		return b[row.Kind][row.Number]
	}
	return &emptyLine
}

// ByTotal returns a chart that hits the hands that hits picks, and otherwise stands.
func ByTotal(rules *blackjack.Rules, hits func(Row) bool) *Chart {
	c := &Chart{rules: *rules}
	for _, upcard := range solver.Upcards(rules) {
		for row := range allRows {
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
func (c *Chart) Set(row Row, upcard int, cell Cell) {
	if !row.IsNarrow() {
		c.wide[row.Kind][row.Number][upcard] = cell
		return
	}
	cells := *c.line(row)
	cells[upcard] = cell
	c.setLine(row, &cells)
}

// setLine replaces a narrow row, in a new block.
func (c *Chart) setLine(row Row, cells *line) {
	var rows block
	if shared := c.narrow[row.Case.index()]; shared != nil {
		rows = *shared
	}
	rows[row.Kind][row.Number], c.narrow[row.Case.index()] = cells, &rows
}

// At returns a cell. A pair or a narrow row that has none of its own gives that of its total, or of the wider row.
func (c *Chart) At(row Row, upcard int) Cell {
	switch cell := c.line(row)[upcard]; {
	case cell != Cell{}:
		return cell
	case row.IsNarrow():
		return c.narrowed(c.At(row.wider(), upcard), row.Case)
	case row.Kind == Pair:
		return c.At(c.pairTotal(row), upcard)
	}
	return Cell{}
}

func (c *Chart) pairTotal(pair Row) Row {
	return TotalRow(&c.rules, blackjack.Hand{}.Add(pair.Number).Add(pair.Number))
}

// Answer is Decide for a question.
func (c *Chart) Answer(q *blackjack.Question) blackjack.Action {
	return c.Decide(q.Hand, ColumnOf(&c.rules, q), q.Actions)
}

// Decide returns the chart's choice among the legal actions, in one of its Columns. It never insures.
func (c *Chart) Decide(hand blackjack.Hand, upcard int, legal blackjack.Actions) blackjack.Action {
	byTotal := c.At(narrowRow(&c.rules, hand), upcard)
	cell := byTotal
	if pair, isPair := pairRow(&c.rules, hand, legal); isPair {
		cell = c.At(pair, upcard)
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
