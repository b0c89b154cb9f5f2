package chart

import (
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
)

var derived, _ = lru.New[blackjack.Rules, func() *Chart](64) // fails only for a size below 1

// Basic returns the best chart for the rules. Callers share one, which they must not change.
func Basic(rules *blackjack.Rules) *Chart {
	key := *rules
	once := sync.OnceValue(func() *Chart { return derive(&key) })
	if earlier, found, _ := derived.PeekOrAdd(key, once); found {
		once = earlier
	}
	return once()
}

func derive(rules *blackjack.Rules) *Chart {
	c := ByTotal(rules, func(row Row) bool { return row.Number < 17 })
	rows := slices.AppendSeq(slices.Collect(allRows), narrowRows(rules))
	for _, upcard := range Columns(rules) {
		votes := map[Row]*vote{}
		add := func(row Row, d *solver.Decision, weight float64) {
			if votes[row] == nil {
				votes[row] = new(vote)
			}
			votes[row].add(d, weight)
		}
		for d := range solver.NewOpening(rules, upcard).Decisions() {
			weight, playsByTotal := d.Chance, d.Actions.Has(blackjack.Hit) || d.Actions.Has(blackjack.Rescue)
			if pair, isPair := pairRow(rules, d.Hand, d.Actions); isPair {
				add(pair, &d, weight)
			}
			if d.Without(blackjack.Surrender).Best() == blackjack.Split {
				weight, d.Actions = weight*unsplitShare, hitOrStand|rules.Legal(d.Hand.AsSplit(), upcard, blackjack.MaxHands)
			}
			if playsByTotal {
				add(narrowRow(rules, d.Hand), &d, weight)
			}
		}
		for _, row := range rows { // totals come before the rows that may follow them
			if v := votes[row]; v != nil {
				cell := v.cell(row.Kind == Pair, rules.DoubleCards == blackjack.DoubleAnyCards)
				if !c.inherits(row, upcard) || cell != c.At(row, upcard) {
					c.Set(row, upcard, cell)
				}
			}
		}
	}
	return c
}

// unsplitShare is the say that a pair which splits has in its total's row. It decides only the rows that no other hand
// reaches, such as soft 12.
const unsplitShare = 1e-6

const hitOrStand blackjack.Actions = 1<<blackjack.Hit | 1<<blackjack.Stand

// vote sums the values of the hands in one cell, each weighted by how often it comes.
type vote struct {
	all, twoCards solver.Advice
}

func (v *vote) add(d *solver.Decision, weight float64) {
	for _, sum := range []*solver.Advice{&v.all, &v.twoCards} {
		if sum == &v.twoCards && d.Hand.Size() > 2 {
			return
		}
		sum.Actions |= d.Actions
		for action := range d.Actions.All() {
			sum.Value[action] += weight * d.Value[action] / solver.Tie // the sums are small, and must not pass for ties
		}
	}
}

func (v *vote) cell(maySplit, doublesLater bool) Cell {
	if v.all.Actions.Has(blackjack.Rescue) {
		return Cell{v.all.Best(), blackjack.Stand}
	}
	doublesLater = doublesLater && v.all.Actions.Has(blackjack.Double)
	v.all.Actions &= hitOrStand
	cell := always(v.all.Best())
	first := v.twoCards
	first.Actions = (first.Actions &^ hitOrStand).With(cell.Else)
	if doublesLater { // then the longer hands have a say in it too
		first.Actions = first.Actions.With(blackjack.Double)
		first.Value[blackjack.Double] = first.Value[cell.Else] + v.all.Value[blackjack.Double] - v.all.Value[cell.Else]
	}
	if !maySplit {
		first = first.Without(blackjack.Split)
	}
	if first.Without(blackjack.Surrender).Best() == blackjack.Split {
		cell.Else = blackjack.Split
	}
	cell.First = first.Best()
	return cell
}
