package chart

import blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"

// Choices returns every action that the rules offer some hand of a total's or a pair's row.
func Choices(rules *blackjack.Rules, row Row, upcard int) blackjack.Actions {
	choices := blackjack.Actions(0).With(blackjack.Stand)
	for first := blackjack.Ace; first <= blackjack.Ten; first++ {
		for second := first; second <= blackjack.Ten; second++ {
			hand := blackjack.Hand{}.Add(first).Add(second)
			if row == TotalRow(rules, hand) || row == PairOf(first) && first == second {
				choices |= rules.Legal(hand, upcard, 1)
				if rules.OffersEarlySurrender(upcard) && !rules.IsNatural(hand) {
					choices = choices.With(blackjack.Surrender)
				}
			}
			for third := second; third <= blackjack.Ten; third++ {
				if row == TotalRow(rules, hand.Add(third)) {
					choices |= rules.Legal(hand.Add(third), upcard, 1)
				}
			}
		}
	}
	return choices
}

// Legal returns a chart that plays the same, and names no double, split or surrender that the rules never offer.
func (c *Chart) Legal() *Chart {
	legal := *c
	for row := range Rows(&c.rules) { // totals come before the pairs that may follow them
		for _, upcard := range Columns(&c.rules) {
			cell, choices := legal.At(row, upcard), Choices(&c.rules, row, upcard).With(blackjack.Hit)
			if !choices.Has(cell.Else) {
				byTotal := legal.At(c.pairTotal(row), upcard)
				if cell.Else = byTotal.Else; !choices.Has(cell.First) {
					cell.First = byTotal.First
				}
			}
			if !choices.Has(cell.First) {
				cell.First = cell.Else
			}
			if cell != legal.At(row, upcard) {
				legal.Set(row, upcard, cell)
			}
		}
	}
	return &legal
}
