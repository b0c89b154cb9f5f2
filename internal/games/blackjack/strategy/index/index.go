// Package index holds index plays: the departures from a chart that a counter makes at a count. It works them out
// for any system and rules, and reads and writes them as CSV. docs/files.md has the format.
//
// No rounds are simulated. Given its true count, the rest of a shoe is on average a full shoe tilted along the
// tags. An infinite deck solves quickly at any tilt, and gives each choice's curve against the count. Exact
// solutions of three shoes then put the curve in its place: the full shoe, and those at about +5 and -5 on Hi-Lo's
// scale. An index's uncertainty is how far the outer two moved its crossover. Two million dealt cards say how
// often each count comes, and what it truly is after the player's estimate and rounding.
//
// The tests hold Hi-Lo to within 1 of Schlesinger's Illustrious 18 and Fab 4, and to his insurance counts of 1.4,
// 2.4 and 3.0 at one, two and six decks. They hold the claimed worth to what the exact solver says the plays gain
// in dealt shoes.
package index

import (
	"cmp"
	"slices"
	"strings"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
)

// Play takes one action at or above a level, and another below it.
type Play struct {
	Row              chart.Row // zero for insurance
	Upcard           int
	Index            int
	AtOrAbove, Below blackjack.Action
	// Unless holds the actions that come first where they are offered. In a game with surrender, the index for standing
	// on 16 against 10 is only for a hand that cannot surrender.
	Unless blackjack.Actions

	// A play from a file may lack one action, or be unplaced: it does not say which action is for which side.
	unplaced bool
	line     int

	// The rest is known only of a play that was worked out.
	Crossover, Uncertainty float64                // the count, not made whole, at which both actions are worth the same
	Worth                  float64                // in units for 100 rounds, once Ranked
	gains                  *[count.Levels]float64 // for a round with a bet of 1
}

// Hand returns a chart's label for the play, or "insurance".
func (p *Play) Hand() string {
	if p.Departure() == blackjack.Insure {
		return "insurance"
	}
	return p.Row.String()
}

// OnlyIf words Unless for a printed card, as in "cannot surrender". It is "" for a play that always applies.
func (p *Play) OnlyIf() string {
	var names []string
	for action := range p.Unless.All() {
		names = append(names, action.String())
	}
	if names == nil {
		return ""
	}
	return "cannot " + strings.Join(names, " or ")
}

// At returns the action at a level.
func (p *Play) At(level int) blackjack.Action {
	if level >= p.Index {
		return p.AtOrAbove
	}
	return p.Below
}

// Departure returns the action that the play decides for or against. A player settles these in the reverse order of
// their numbers: whether to insure, surrender, split and double, and last whether to stand.
func (p *Play) Departure() blackjack.Action { return min(max(p.AtOrAbove, p.Below), blackjack.Insure) }

// Set is a counter's index plays.
type Set struct {
	// System is the count that they are for, if that is known. Only its tags, and whether it is divided, matter.
	System *count.System
	Plays  []Play
}

// Insurance returns the play that insures, or nil.
func (s *Set) Insurance() *Play {
	if i := slices.IndexFunc(s.Plays, func(p Play) bool { return p.Departure() == blackjack.Insure }); i >= 0 {
		return &s.Plays[i]
	}
	return nil
}

// Ranked returns the plays by what they are worth under a ramp, best first: insurance and at most so many others.
func (s *Set) Ranked(ramp *count.Ramp, most int) *Set {
	plays := slices.Clone(s.Plays)
	for i := range plays {
		for level := 0; plays[i].gains != nil && level < count.Levels; level++ {
			plays[i].Worth += 100 * plays[i].gains[level] * float64(ramp[level])
		}
	}
	slices.SortStableFunc(plays, func(a, b Play) int { return cmp.Compare(b.Worth, a.Worth) })
	return &Set{s.System, slices.DeleteFunc(plays, func(p Play) bool {
		if p.Departure() == blackjack.Insure {
			return false
		}
		most--
		return most < 0
	})}
}

// Chart returns a chart with the plays of one level, for a set that was worked out for its rules or came from Under.
func (s *Set) Chart(base *chart.Chart, level int) *chart.Chart {
	c := base.Pinned() // The index of a total is not for the hands that the chart sets apart.
	for _, departure := range departures {
		for _, p := range s.Plays {
			if p.Departure() == departure {
				c.Set(p.Row, p.Upcard, p.apply(c.At(p.Row, p.Upcard), p.At(level)))
			}
		}
	}
	return c
}

var departures = []blackjack.Action{blackjack.Stand, blackjack.Double, blackjack.Split, blackjack.Surrender}

// apply leaves alone whatever the cell settles before the play's own question.
func (p *Play) apply(cell chart.Cell, action blackjack.Action) chart.Cell {
	departure, chosen := p.Departure(), chart.Cell{First: action, Else: action}
	if action == blackjack.Double || action == blackjack.Surrender {
		chosen.Else = cell.Else
	}
	if action == blackjack.Double && cell.Else == blackjack.Split {
		chosen.Else = blackjack.Hit
	}
	switch {
	case departure == blackjack.Stand && cell.Else == blackjack.Split, departure == blackjack.Double && cell.Else == blackjack.Split:
		return cell
	case action != departure && departure != blackjack.Stand && !takes(cell, departure):
		return cell
	case cell.First > max(departure, blackjack.Stand):
		chosen.First = cell.First
	}
	return chosen
}

func takes(cell chart.Cell, action blackjack.Action) bool {
	return cell.First == action || cell.Else == action
}
