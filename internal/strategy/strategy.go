// Package strategy holds the players that bots, the arena and the simulator share: charts, counting systems and the
// solver, behind one type. It also grades decisions. docs/strategy.md describes them.
package strategy

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/internal/game/blackjack"
	"github.com/feltwire/feltwire/internal/platform/printable"
	"github.com/feltwire/feltwire/internal/strategy/chart"
	"github.com/feltwire/feltwire/internal/strategy/solver"
)

// Options adjust a strategy. The zero value is fine.
type Options struct {
	// Spread is the range of bets. Unset, a counting system bets 1-12, and the others bet flat.
	Spread Spread
	// SitOutBelow is the true count under which the strategy would rather not play. Nil always plays.
	SitOutBelow *int
	// Seed drives "random".
	Seed uint64
}

// Strategy bets and plays under one set of rules. It keeps no state but the generator of "random",
// so goroutines may share one as long as each has its own Seeded copy.
type Strategy struct {
	name    string
	rules   blackjack.Rules
	options Options
	count   *Count // sets the bet and picks among the charts

	charts []*chart.Chart // by Level from MinLevel, or one for all; nil if it follows no chart
	random *rand.Rand
	solved *solver.Cache // for "perfect"
}

// Names returns the strategies that are built in.
func Names() []string {
	names := []string{"basic", "dealer", "stand", "random", "perfect"}
	for _, count := range Counts {
		names = append(names, count.Name)
	}
	return names
}

// New returns a built-in strategy, or the one in a chart file, for valid rules. Its errors are the user's.
func New(nameOrFile string, rules *blackjack.Rules, options Options) (*Strategy, error) {
	s := &Strategy{name: strings.ToLower(nameOrFile), rules: *rules, options: options, count: &Counts[0]}
	usual := Spread{1, 1}
	switch count := FindCount(s.name); {
	case count != nil:
		s.name, s.count, s.charts, usual = count.Name, count, indexedCharts(rules), Spread{1, 12}
	case s.name == "basic":
		s.charts = []*chart.Chart{chart.Basic(rules)}
	case s.name == "dealer":
		s.charts = []*chart.Chart{chart.ByTotal(rules, func(row chart.Row) bool { return row.Number < 17 })}
	case s.name == "stand":
		s.charts = []*chart.Chart{chart.ByTotal(rules, func(chart.Row) bool { return false })}
	case s.name == "random":
		s.random = newRandom(options.Seed)
	case s.name == "perfect":
		s.solved = solver.NewCache(cachedPositions)
	default:
		own, err := readChart(nameOrFile, rules)
		if err != nil {
			return nil, err
		}
		s.name, s.charts = printable.Text(filepath.Base(nameOrFile)), []*chart.Chart{own}
	}
	if options.Spread == (Spread{}) {
		s.options.Spread = usual
	}
	return s, nil
}

func readChart(path string, rules *blackjack.Rules) (*chart.Chart, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("no strategy or chart file is called %.200q: the strategies are %s", path, strings.Join(Names(), ", "))
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	own, err := chart.Read(file, rules)
	if err != nil {
		return nil, fmt.Errorf("chart %q: %w", path, err)
	}
	return own, nil
}

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, seed)) }

// Seeded returns the strategy with a generator of its own, for one seat or one goroutine. It is cheap.
func (s *Strategy) Seeded(seed uint64) *Strategy {
	if s.random == nil {
		return s
	}
	own := *s
	own.random = newRandom(seed)
	return &own
}

// Name returns the built-in name, or the chart file's, fit to print.
func (s *Strategy) Name() string { return s.name }

// Rules returns the rules that it plays under, which must not be changed.
func (s *Strategy) Rules() *blackjack.Rules { return &s.rules }

// Count returns the system that it keeps: Hi-Lo, unless it is named for another.
func (s *Strategy) Count() *Count { return s.count }

// Solves reports whether it runs the solver for each decision, which is thousands of times slower than a chart.
func (s *Strategy) Solves() bool { return s.solved != nil }

// Deviates reports whether it plays another chart at each Level of its count.
func (s *Strategy) Deviates() bool { return len(s.charts) > 1 }

// NeedsTally reports whether its bets or its play depend on the cards seen.
func (s *Strategy) NeedsTally() bool {
	spread := s.options.Spread
	return s.Deviates() || s.Solves() || spread.Least != spread.Most || s.options.SitOutBelow != nil
}

// Bet returns the bet in units, at least 1, from the cards seen before it, and whether it would rather sit out.
// Sitting out helps only where others play on: alone, no card is dealt, and the count never moves.
func (s *Strategy) Bet(seen *blackjack.Tally) (units int, sitOut bool) {
	return s.BetAt(s.count.Level(&s.rules, seen))
}

// BetAt is Bet at a Level of the strategy's count.
func (s *Strategy) BetAt(level int) (units int, sitOut bool) {
	return s.options.Spread.at(level), s.options.SitOutBelow != nil && level < *s.options.SitOutBelow
}

// ChartAt returns what it plays at a Level of its count, and whether it insures there. Strategies that follow no chart
// return nil. The chart must not be changed.
func (s *Strategy) ChartAt(level int) (plays *chart.Chart, insures bool) {
	if s.charts == nil {
		return nil, false
	}
	return s.charts[min(level-MinLevel, len(s.charts)-1)], s.Deviates() && level >= insuranceIndex
}

// Decide answers a question. The tally has the cards on the table in it, as a prompt's does; nil is a fresh shoe.
func (s *Strategy) Decide(q *blackjack.Question, seen *blackjack.Tally) blackjack.Action {
	switch {
	case s.random != nil:
		return slices.Collect(q.Actions.All())[s.random.IntN(q.Actions.Len())]
	case s.Solves():
		return s.solved.Advise(&s.rules, solver.NewPosition(q, seen)).Best()
	}
	level := 0
	if s.Deviates() {
		level = s.count.Level(&s.rules, seen)
	}
	plays, insures := s.ChartAt(level)
	if insures && q.Actions.Has(blackjack.Insure) {
		return blackjack.Insure
	}
	return plays.Decide(q.Hand, blackjack.Value(q.Upcard), q.Actions)
}
