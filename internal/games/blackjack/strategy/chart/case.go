package chart

import (
	"fmt"
	"iter"
	"strings"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// Case narrows a row to the hands that some rules set apart, and that may play otherwise than the rest of their total.
// The zero Case is any hand. Where a narrow row has no cell of its own, its hands play by the next wider row.
type Case struct {
	Cards   int            // 3 or more, where length is paid. The most that the rules tell apart stands for more too.
	Trio    blackjack.Trio // the bonus that two cards can make with a third
	FreeBet bool
	Double  Doubled
}

// Doubled says who paid for a hand's double. Zero is a hand that has not doubled, or that plays as if it had not.
type Doubled uint8

// The doubles.
const (
	PaidDouble Doubled = iota + 1
	FreeDouble
)

const (
	fewestCards, mostCards = 3, 6
	shapes                 = 1 + (mostCards - fewestCards + 1) + int(blackjack.SpadeTrio) // any, by length, and by trio
	caseCount              = shapes * 2 * 3
)

// index numbers the cases, each after those that are wider.
func (c Case) index() int {
	i := 2 * shapes * int(c.Double)
	if c.FreeBet {
		i += shapes
	}
	if c.Trio != 0 {
		return i + mostCards - fewestCards + 1 + int(c.Trio)
	}
	return i + max(c.Cards-fewestCards+1, 0)
}

// narrowCases are all but the zero Case, in the order of their indexes.
var narrowCases = func() (all []Case) {
	for double := range FreeDouble + 1 {
		for _, free := range []bool{false, true} {
			all = append(all, Case{FreeBet: free, Double: double})
			for cards := fewestCards; cards <= mostCards; cards++ {
				all = append(all, Case{Cards: cards, FreeBet: free, Double: double})
			}
			for trio := blackjack.MixedTrio; trio <= blackjack.SpadeTrio && double == 0; trio++ {
				all = append(all, Case{Trio: trio, FreeBet: free})
			}
		}
	}
	return all[1:]
}()

// String returns what follows "with" in a label, such as "4 cards and a free bet".
func (c Case) String() string {
	var parts []string
	if c.Cards > 0 {
		parts = append(parts, fmt.Sprintf("%d cards", c.Cards))
	}
	if c.Trio > 0 {
		parts = append(parts, []string{"a bonus draw", "a suited draw", "a spade draw"}[c.Trio-blackjack.MixedTrio])
	}
	if c.FreeBet {
		parts = append(parts, "a free bet")
	}
	if c.Double > 0 {
		parts = append(parts, []string{"a double", "a free double"}[c.Double-PaidDouble])
	}
	return strings.Join(parts, " and ")
}

func hasBonuses(rules *blackjack.Rules) bool { return rules.Bonuses == blackjack.BonusesSpanish }

// longest returns the most cards that have rows of their own, or 0 if the number of cards never matters.
func longest(rules *blackjack.Rules) int {
	switch {
	case rules.Charlie != 0:
		return rules.Charlie - 1
	case hasBonuses(rules), rules.FreeDouble != blackjack.FreeDoubleNone && rules.DoubleCards == blackjack.DoubleAnyCards:
		return mostCards // only a double on two cards is free
	}
	return 0
}

// under returns the case without what makes no difference to play under the rules.
func (c Case) under(rules *blackjack.Rules) Case {
	playsOn := rules.DoubleThen == blackjack.DoublePlayOn
	if c.Trio != 0 && (c.Double != 0 || !hasBonuses(rules)) {
		c.Trio = 0
	}
	if c.FreeBet && rules.FreeSplit == blackjack.FreeSplitNone {
		c.FreeBet = false
	}
	switch {
	case c.Double == FreeDouble && rules.FreeDouble == blackjack.FreeDoubleNone,
		!playsOn && !rules.Rescue,
		playsOn && c.Double == PaidDouble && !c.FreeBet && !hasBonuses(rules):
		c.Double = 0
	case c.Double != 0 && (!playsOn || rules.Charlie == 0):
		c.Cards = 0
	}
	c.Cards = min(c.Cards, longest(rules))
	return c
}

// CaseOf returns all that sets a hand apart under the rules.
func CaseOf(rules *blackjack.Rules, hand blackjack.Hand) Case {
	c := Case{FreeBet: hand.IsFreeBet()}
	if hand.Size() >= fewestCards {
		c.Cards = hand.Size()
	} else {
		c.Trio = hand.Trio()
	}
	if hand.IsFreeDoubled() {
		c.Double = FreeDouble
	} else if hand.IsDoubled() {
		c.Double = PaidDouble
	}
	return c.under(rules)
}

// With returns the row for one case of its hands.
func (r Row) With(c Case) Row {
	if r.Case = c; r.Kind == Pair && c.Trio == blackjack.MixedTrio { // every pair of sevens is that
		r.Case.Trio = 0
	}
	return r
}

// IsNarrow reports whether the row is for one case of a total or a pair.
func (r Row) IsNarrow() bool { return r.Case != Case{} }

// wider returns the row that a narrow one is an exception to.
func (r Row) wider() Row {
	switch c := r.Case; {
	case c.Trio != 0:
		c.Trio--
		return r.With(c)
	case c.Cards != 0:
		r.Case.Cards = 0
	case c.Double != 0:
		r.Case.Double = 0
	default:
		r.Case.FreeBet = false
	}
	return r
}

// canBe reports whether some hand could be in the row, under any rules.
func (r Row) canBe() bool {
	const sevens, leastDraw, mostDraw = 7, 6 + 7, 7 + 8
	switch c := r.Case; {
	case r.Kind == Pair:
		return c.Cards == 0 && c.Double == 0 && (c.Trio == 0 || r.Number == sevens && c.Trio != blackjack.MixedTrio)
	case c.Trio != 0:
		return r.Kind == Hard && r.Number >= leastDraw && r.Number <= mostDraw
	}
	return true
}

// narrowRows yields every narrow row that the rules tell apart, each after those that are wider.
func narrowRows(rules *blackjack.Rules) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for _, c := range narrowCases {
			if c.under(rules) != c {
				continue
			}
			for row := range Rows(rules) {
				if row.Case = c; row.canBe() && !yield(row) {
					return
				}
			}
		}
	}
}

// narrowed returns what is left of a wider row's cell for the hands of a case.
func (c *Chart) narrowed(cell Cell, to Case) Cell {
	doubles := to.Double == 0 && (to.Cards == 0 || c.rules.DoubleCards == blackjack.DoubleAnyCards) && (!to.FreeBet || c.rules.DoubleAfterSplit)
	switch {
	case to.Double != 0 && c.rules.DoubleThen == blackjack.DoubleOneCard:
		return always(blackjack.Stand)
	case cell.First == blackjack.Double && doubles, to == Case{Trio: to.Trio}:
		return cell
	}
	return always(cell.Else)
}

// Rows yields the rules' Rows, and then the narrow rows in which the play differs.
func (c *Chart) Rows() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for row := range Rows(&c.rules) {
			if !yield(row) {
				return
			}
		}
		for row := range narrowRows(&c.rules) {
			if c.lists(row) && !yield(row) {
				return
			}
		}
	}
}

func (c *Chart) lists(row Row) bool { return !row.IsNarrow() || *c.line(row) != line{} }

// listed returns the row, or the nearest wider one that is among the chart's Rows.
func (c *Chart) listed(row Row) Row {
	for !c.lists(row) {
		row = row.wider()
	}
	return row
}

// RowOf returns the one among the chart's Rows that plays a hand, when it is not played as a pair.
func (c *Chart) RowOf(hand blackjack.Hand) Row { return c.listed(narrowRow(&c.rules, hand)) }

// RowFor returns the one among the chart's Rows that answers a question other than insurance.
func (c *Chart) RowFor(q *blackjack.Question) Row {
	row := RowAsked(&c.rules, q)
	if row.Case.Double != 0 && c.rules.DoubleThen == blackjack.DoubleOneCard {
		return row // it stands unless it is listed, whatever the wider rows do
	}
	return c.listed(row)
}

// RowAsked returns the narrowest row for a question other than insurance.
func RowAsked(rules *blackjack.Rules, q *blackjack.Question) Row {
	maySplit := q.Actions.Has(blackjack.Split) || q.Actions.Has(blackjack.Continue) && rules.MaxHands > 1
	if pair, isPair := pairRow(rules, q.Hand, q.Actions); isPair && maySplit {
		return pair
	}
	return narrowRow(rules, q.Hand)
}

func narrowRow(rules *blackjack.Rules, hand blackjack.Hand) Row {
	return TotalRow(rules, hand).With(CaseOf(rules, hand))
}

// pairRow returns the row of a hand that is played as a pair. Whether to split again never depends on suits, which
// keeps a chart's return exact.
func pairRow(rules *blackjack.Rules, hand blackjack.Hand, legal blackjack.Actions) (row Row, isPair bool) {
	if !hand.IsPair() || hand.IsDoubled() || hand.IsFreeBet() && !legal.Has(blackjack.Split) {
		return row, false
	}
	c := CaseOf(rules, hand)
	if hand.IsSplit() && legal.Has(blackjack.Split) {
		c.Trio = 0
	}
	return PairOf(hand.First()).With(c), true
}

// Pinned returns a copy whose narrow Rows keep their plays when a wider row is changed.
func (c *Chart) Pinned() *Chart {
	pinned := *c
	for row := range narrowRows(&c.rules) {
		if c.lists(row) {
			cells := new(line)
			for upcard := range cells {
				cells[upcard] = c.At(row, upcard)
			}
			pinned.setLine(row, cells)
		}
	}
	return &pinned
}
