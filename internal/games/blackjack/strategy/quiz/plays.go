package quiz

import (
	"fmt"
	"slices"
	"strings"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
)

// These weigh the cells of the strategy drill. With some 300 cells, a hand that was just missed is about one question in ten.
const (
	obviousWeight = 1
	usualWeight   = 5
	debtWeight    = 60
)

const insuranceLabel = "insurance"

// cell is a row of the chart against one of its columns. The zero row is insurance.
type cell struct {
	row    chart.Row
	column int
}

func (c cell) label() string {
	if c.row == (chart.Row{}) {
		return insuranceLabel
	}
	return c.row.String()
}

func (c cell) name() string { return CellName(c.label(), c.column) }

// cells returns all that the rules give a choice in, for a hand of two cards.
func (d *Drill) cells() (all []cell) {
	columns := chart.Columns(&d.rules)
	for row := range chart.Rows(&d.rules) {
		if d.holdings(row, 2) != nil {
			for _, column := range columns {
				all = append(all, cell{row, column})
			}
		}
	}
	if d.rules.OffersInsurance(blackjack.Ace) {
		all = append(all, cell{column: blackjack.Ace})
	}
	return all
}

// parseCell reads a CellName. Of what narrows a row it keeps only the number of cards, since the drill deals no hand that
// has split or doubled.
func (d *Drill) parseCell(name string) (c cell, found bool) {
	label, column, _ := strings.Cut(name, " v ")
	rows, size := chart.ParseLabel(label), 0
	if c.column = chart.ParseColumn(column); len(rows) == 1 {
		c.row, size = rows[0].With(chart.Case{}), rows[0].Case.Cards
	} else if label != insuranceLabel {
		return c, false
	}
	found = slices.Contains(d.cells(), c)
	if found && size > 0 && d.holdings(c.row, size) != nil {
		c.row = c.row.With(chart.Case{Cards: size})
	}
	return c, found
}

// strategy asks for basic strategy's play. While a habit is owed, it asks that cell and those around it in turn, so that
// the player learns where the play changes.
func (a *asking) strategy() *Question {
	cells := a.cells()
	if habit, found := a.parseCell(a.spell.Habit); found && a.saved.Debts[a.spell.Habit] > 0 {
		if a.spell.Last != a.spell.Habit {
			return a.askCell(habit, a.habitSize(habit))
		}
		if around := a.around(habit, cells); around != nil {
			cells = around
		}
	}
	chosen, sum := cells[0], 0
	for _, c := range cells {
		if name := c.name(); name != a.spell.Last {
			weight := c.weight() + debtWeight*min(max(a.saved.Debts[name], 0), MaxDebt)
			if sum += weight; a.random.IntN(sum) < weight {
				chosen = c
			}
		}
	}
	return a.askCell(chosen, 2)
}

func (c cell) weight() int {
	hard, total := c.row.Kind == chart.Hard && c.row != chart.Row{}, c.row.Number
	if hard && (total < 9 || total > 17) || c.row.Kind == chart.Soft && total == 12 {
		return obviousWeight
	}
	return usualWeight
}

// around returns the cells within a row and two columns of one.
func (a *asking) around(middle cell, cells []cell) (near []cell) {
	columns := chart.Columns(&a.rules)
	for _, c := range cells {
		down, across := c.row.Number-middle.row.Number, slices.Index(columns, c.column)-slices.Index(columns, middle.column)
		if c.row.Kind == middle.row.Kind && max(down, -down) <= 1 && max(across, -across) <= 2 && (down != 0 || across != 0) {
			near = append(near, c)
		}
	}
	return near
}

// habitSize returns how many cards to deal for a habit. Where the chart doubles or surrenders, the mistake may have been
// in what it does otherwise, so half of those hands have three cards.
func (a *asking) habitSize(habit cell) int {
	if habit.row.IsNarrow() {
		return habit.row.Case.Cards
	}
	plays, _ := a.basic.ChartAt(0)
	if at := plays.At(habit.row, habit.column); at.First != at.Else && a.random.IntN(2) == 0 {
		return 3
	}
	return 2
}

func (a *asking) askCell(c cell, size int) *Question {
	hand := a.deal(c, size)
	if c.row.Kind != chart.Pair && hand.Actions.Has(blackjack.Split) { // Only a pair makes this total.
		hand.Actions, hand.Barred = hand.Actions.Without(blackjack.Split), hand.Barred.With(blackjack.Split)
	}
	hand.Free = a.rules.Free(hand.Hand) & hand.Actions
	return &Question{Topic: Strategy, name: c.name(), Cards: hand.Cards, Hand: hand}
}

// index asks for a play at a count on one side of its index or the other.
func (a *asking) index() *Question {
	name := func(p index.Play) string {
		return fmt.Sprintf("%s%s %v", indexName, CellName(p.Hand(), p.Upcard), p.Departure())
	}
	wanted := a.owed(indexName)
	i := slices.IndexFunc(a.plays, func(p index.Play) bool { return name(p) == wanted })
	if i < 0 {
		if i = a.random.IntN(len(a.plays)); name(a.plays[i]) == a.spell.Last {
			i = (i + 1) % len(a.plays)
		}
	}
	p, size := &a.plays[i], 2
	if p.Unless != 0 && p.Departure() == blackjack.Stand { // A third card is the usual reason why nothing else is allowed.
		size = 3
	}
	hand := a.deal(cell{p.Row, p.Upcard}, size)
	hand.Actions, hand.Barred = blackjack.Actions(0).With(p.AtOrAbove).With(p.Below), p.Unless
	return &Question{Topic: Indexes, name: name(*p), Cards: hand.Cards, Hand: hand, Play: p, Level: p.Index - 2 + a.random.IntN(4)}
}
