// Package quiz asks practice questions on basic strategy and on counting, and marks the answers. It has no words and
// keeps no state, so the terminal and the dealer, which asks on behalf of browsers, share it.
package quiz

import (
	"errors"
	"slices"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Topic is what a drill, or one of its questions, is about.
type Topic uint8

// The topics.
const (
	Strategy Topic = iota
	Running
	TrueCount
	Indexes
	Bets
)

// Topics are their names, by number.
var Topics = []string{"strategy", "count", "true", "indexes", "bets"}

func (t Topic) String() string { return Topics[t] }

// Solver does a drill's costly work under its rules. The dealer's queues and caches that work, and so may fail.
type Solver interface {
	Basic() (*strategy.Strategy, error)
	Indexes(count.System) (*index.Set, error)
	Advise(*blackjack.Question) (solver.Advice, error)
}

// Local is a Solver that works in the calling goroutine, and never fails.
type Local struct{ Rules *blackjack.Rules }

// Basic returns basic strategy.
func (l Local) Basic() (*strategy.Strategy, error) {
	return strategy.New("basic", l.Rules, strategy.Options{})
}

// Indexes returns all of a system's index plays.
func (l Local) Indexes(system count.System) (*index.Set, error) {
	return index.For(l.Rules, system), nil
}

// Advise values a question off the top of the shoe.
func (l Local) Advise(q *blackjack.Question) (solver.Advice, error) {
	return solver.Advise(l.Rules, q, nil), nil
}

// usualIndexes is how many a player who brings none is asked about, beside insurance.
const usualIndexes = 18

// Drill asks about one topic.
type Drill struct {
	Topic   Topic
	Counter *count.Counter
	Ramp    count.Ramp
	rules   blackjack.Rules
	solver  Solver
	basic   *strategy.Strategy // for Strategy
	plays   []index.Play       // for Indexes
}

// New returns a drill for the player whom the options describe.
func New(topic Topic, rules *blackjack.Rules, options strategy.Options, s Solver) (*Drill, error) {
	system, err := options.SystemFor("")
	switch {
	case err != nil:
		return nil, err
	case topic != Strategy && rules.Decks == blackjack.Infinite:
		return nil, errors.New("an infinite deck has no count to keep: choose rules with a shoe")
	case topic == TrueCount && system.Estimate == count.NoEstimate:
		return nil, errors.New("a player who makes no estimate of the decks has no true count to practise")
	}
	byEye := system
	if system.Estimate == count.Exact {
		byEye.Estimate = count.HalfDeck
	}
	d := &Drill{Topic: topic, Counter: byEye.At(rules), rules: *rules, solver: s}
	ramp := options.RampFor(d.Counter, count.UsualSpread)
	if _, err := options.CheckBets(&ramp, rules, rules.MinBet); err != nil {
		return nil, err
	}
	switch d.Ramp = *options.SittingOut(ramp); topic {
	case Strategy:
		d.basic, err = s.Basic()
	case Indexes:
		err = d.learnIndexes(options.Indexes, system)
	}
	return d, err
}

// learnIndexes takes the player's own indexes, or else works out the best ones.
func (d *Drill) learnIndexes(own *index.Set, system count.System) error {
	if own == nil {
		all, err := d.solver.Indexes(system)
		if err != nil {
			return err
		}
		own = all.Ranked(&d.Ramp, usualIndexes)
	} else {
		basic, err := d.solver.Basic()
		if err != nil {
			return err
		}
		base, _ := basic.ChartAt(0)
		if own, err = own.Under(&d.rules, base, &system); err != nil {
			return err
		}
	}
	if d.plays = own.Plays; len(d.plays) == 0 {
		return errors.New("there is no index to practise under these rules")
	}
	return nil
}

// Drift returns what a player takes off the running count for each deck dealt, before dividing it. It is 0 for a balanced
// count, and for one that is never divided.
func (d *Drill) Drift() float64 {
	if d.Counter.Estimate == count.NoEstimate {
		return 0
	}
	return d.Counter.PackSum()
}

func (d *Drill) shoe() []cards.Card { return slices.Repeat(d.rules.Pack.Cards(), d.rules.Decks) }

func (d *Drill) bet(level int) float64 {
	return float64(min(chips.Chips(d.Ramp.At(level))*d.rules.MinBet, d.rules.MaxBet)) / float64(chips.One)
}
