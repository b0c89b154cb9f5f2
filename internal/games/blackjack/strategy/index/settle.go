package index

import (
	"fmt"
	"math"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
)

// Under returns the plays as a counter makes them who otherwise follows a chart. It supplies the actions and the sides
// that a file left out, and drops the plays that the rules do not offer. It fails if two plays then contradict each other.
func (s *Set) Under(rules *blackjack.Rules, base *chart.Chart, system *count.System) (*Set, error) {
	own, trends := &Set{System: s.System}, map[[2]int]*trend{}
	for _, p := range s.Plays {
		if err := p.checkColumn(rules); err != nil {
			return nil, fmt.Errorf("the indexes, line %d: %w", p.line, err)
		}
		if !p.settled() {
			key := [2]int{p.Upcard, p.Index}
			if trends[key] == nil {
				trends[key] = newTrend(rules, base, system, p.Upcard, p.Index)
			}
			p.settle(base.At(p.Row, p.Upcard), trends[key])
		}
		if !p.offered(rules) {
			continue
		}
		if err := own.add(p); err != nil {
			return nil, fmt.Errorf("the indexes, line %d: %w", p.line, err)
		}
	}
	own.markOverruled(base, system.At(rules).Limit)
	return own, nil
}

func (p *Play) checkColumn(rules *blackjack.Rules) error {
	switch shown, byTotal := rules.HoleCard == blackjack.HoleShownAtDeal, p.Upcard > blackjack.Ten; {
	case shown && !byTotal:
		return fmt.Errorf("with hole_card=shown, a play is against the dealer's total, such as hard 14, and not against the upcard %s", chart.Column(p.Upcard))
	case byTotal && !shown:
		return fmt.Errorf("a play against the dealer's %s needs hole_card=shown", chart.Column(p.Upcard))
	}
	return nil
}

func (p *Play) settled() bool { return !p.unplaced && p.AtOrAbove != 0 && p.Below != 0 }

func (p *Play) offered(rules *blackjack.Rules) bool {
	if p.Departure() == blackjack.Insure {
		return rules.OffersInsurance(p.Upcard)
	}
	legal := chart.Choices(rules, p.Row, p.Upcard)
	return legal.Has(p.AtOrAbove) && legal.Has(p.Below)
}

// settle supplies a missing action, and puts each action on the side of the index where it gains.
func (p *Play) settle(cell chart.Cell, t *trend) {
	named, missing := p.AtOrAbove, &p.Below
	if named == 0 {
		named, missing = p.Below, &p.AtOrAbove
	}
	if *missing == 0 {
		if *missing = replaced(cell, named); *missing == named {
			*missing = t.runnerUp(p.Row, named)
		}
	}
	if low, high, _ := t.lead(p.Row, p.AtOrAbove, p.Below); p.unplaced && high < low {
		p.AtOrAbove, p.Below = p.Below, p.AtOrAbove
	}
	p.unplaced = false
}

// replaced returns the action of a chart's cell that an index play takes the place of. Standing on a 16 that the chart
// surrenders replaces the hit that the chart falls back on, because a player decides on surrender first.
func replaced(cell chart.Cell, action blackjack.Action) blackjack.Action {
	if action < cell.First && action != cell.Else {
		return cell.Else
	}
	return cell.First
}

// trend holds the margins against one upcard, in infinite decks at a count below an index and at one above it.
type trend [2]map[choice]margin

func newTrend(rules *blackjack.Rules, base *chart.Chart, system *count.System, upcard, index int) *trend {
	const reach = 3 // in points as large as Hi-Lo's
	most := (curveReach - reach) * system.Strength()
	middle := min(max(float64(index), -most), most)
	if system.Estimate == count.NoEstimate { // A running count stands for no one true count.
		middle = 0
	}
	var t trend
	for i, step := range []float64{-reach, reach} {
		mix := tilted(rules.Pack, system.Tags, solver.Full(rules), middle+step*system.Strength(), fineCards)
		t[i] = margins(endless(rules), base, system.Tags, upcard, mix)
	}
	return &t
}

// lead returns how much better one action is than another at each count, and whether any hand of the row has that choice.
func (t *trend) lead(row chart.Row, action, other blackjack.Action) (low, high float64, found bool) {
	of := choice{row, max(action, other), min(action, other)}
	if of.action == blackjack.Decline {
		of = choice{}
	}
	_, found = t[0][of]
	if action == blackjack.Decline || action < other && action != blackjack.Insure {
		return -t[0][of].lead, -t[1][of].lead, found
	}
	return t[0][of].lead, t[1][of].lead, found
}

// runnerUp returns the best action other than this one, or 0 if the row has no choice.
func (t *trend) runnerUp(row chart.Row, action blackjack.Action) (best blackjack.Action) {
	least := math.Inf(1)
	for other := blackjack.Hit; other <= blackjack.Surrender; other++ {
		if low, high, found := t.lead(row, action, other); found && low+high < least {
			best, least = other, low+high
		}
	}
	return best
}

// markOverruled notes for each play the actions that come before it at some count.
func (s *Set) markOverruled(base *chart.Chart, limit int) {
	for level := -limit; level <= limit; level++ {
		c := s.Chart(base, level)
		for i := range s.Plays {
			if p := &s.Plays[i]; c.At(p.Row, p.Upcard).First > p.Departure() {
				p.Unless = p.Unless.With(c.At(p.Row, p.Upcard).First)
			}
		}
	}
}
