// Package strategy holds the players that bots, the arena and the simulator share: charts, counting systems and the
// solver, behind one type. It also grades decisions. `feltwire sim --help` describes them.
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

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/platform/printable"
)

// Strategy bets and plays under one set of rules. It keeps no state but the generator of "random",
// so goroutines may share one as long as each has its own Seeded copy.
type Strategy struct {
	name    string
	rules   blackjack.Rules
	options Options
	counter *count.Counter // sets the bet and picks among the charts
	ramp    count.Ramp
	flat    bool // true if it makes the same bet at every count, and never sits out
	indexes *index.Set
	insures *index.Play // nil if it never does

	charts []*chart.Chart // by level from the least, or one for all; nil if it follows no chart
	random *rand.Rand
	solved *solver.Ruled // for "perfect"

	readsStacks bool // for "tournament"
}

// Names returns the strategies that are built in.
func Names() []string {
	return append([]string{"basic", "dealer", "stand", "random", "perfect", "tournament"}, count.Names()...)
}

// New returns a built-in strategy, or the one in a chart file, for valid rules. With no name it is "basic", or a
// counter's if the options have a system or indexes. Its errors are the user's.
func New(nameOrFile string, rules *blackjack.Rules, options Options) (*Strategy, error) {
	s := &Strategy{name: strings.ToLower(nameOrFile), rules: *rules, options: options, indexes: &index.Set{}}
	system, err := options.SystemFor(nameOrFile)
	if err != nil {
		return nil, err
	}
	s.counter = system.At(rules)
	spread := count.Spread{Least: 1, Most: 1}
	switch _, named := count.Find(s.name); {
	case named || s.name == "" && (options.System != nil || options.Indexes != nil):
		s.name, s.charts, spread = system.Name, []*chart.Chart{chart.Basic(rules)}, count.UsualSpread
		if options.Indexes == nil {
			options.Indexes = index.For(rules, system)
		}
	case s.name == "basic" || s.name == "":
		s.name, s.charts = "basic", []*chart.Chart{chart.Basic(rules)}
	case s.name == "tournament":
		s.charts, s.readsStacks = []*chart.Chart{chart.Basic(rules)}, true
	case s.name == "dealer":
		s.charts = []*chart.Chart{chart.ByTotal(rules, func(row chart.Row) bool { return row.Number < 17 })}
	case s.name == "stand":
		s.charts = []*chart.Chart{chart.ByTotal(rules, func(chart.Row) bool { return false })}
	case s.name == "random":
		s.random = newRandom(options.Seed)
	case s.name == "perfect":
		s.solved = new(solver.NewCache(cachedPositions).Under(&s.rules))
	default:
		own, err := readChart(nameOrFile, rules)
		if err != nil {
			return nil, err
		}
		s.name, s.charts = printable.Text(filepath.Base(nameOrFile)), []*chart.Chart{own}
	}
	s.setRamp(options.RampFor(s.counter, spread))
	return s, s.learn(options.Indexes)
}

// learn makes a chart for each level.
func (s *Strategy) learn(indexes *index.Set) error {
	switch {
	case indexes == nil:
		return nil
	case s.charts == nil:
		return fmt.Errorf("%s follows no chart, so it has no use for indexes", s.name)
	}
	base := s.charts[0]
	own, err := indexes.Under(&s.rules, base, &s.counter.System)
	if err != nil {
		return err
	}
	s.indexes, s.insures, s.charts = own, own.Insurance(), nil
	for level := -s.counter.Limit; level <= s.counter.Limit; level++ {
		s.charts = append(s.charts, s.indexes.Chart(base, level))
	}
	return nil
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

// Counter returns the count that it keeps: Hi-Lo, unless it was given another.
func (s *Strategy) Counter() *count.Counter { return s.counter }

// Indexes returns its departures from its chart, which must not be changed.
func (s *Strategy) Indexes() *index.Set { return s.indexes }

// Solves reports whether it runs the solver for each decision, which is thousands of times slower than a chart.
func (s *Strategy) Solves() bool { return s.solved != nil }

// Deviates reports whether it plays another chart at each level of its count.
func (s *Strategy) Deviates() bool { return len(s.charts) > 1 }

// NeedsTally reports whether its bets or its play depend on the cards seen.
func (s *Strategy) NeedsTally() bool {
	return s.Deviates() || s.Solves() || !s.flat
}

// ChartAt returns what it plays at a level of its count, and whether it insures there. Strategies that follow no chart
// return nil. The chart must not be changed.
func (s *Strategy) ChartAt(level int) (plays *chart.Chart, insures bool) {
	if s.charts == nil {
		return nil, false
	}
	level = min(max(level, -s.counter.Limit), s.counter.Limit)
	return s.charts[min(level+s.counter.Limit, len(s.charts)-1)], s.insures != nil && s.insures.At(level) == blackjack.Insure
}

// Decide answers a question. The tally has the cards on the table in it, as a prompt's does; nil is a fresh shoe.
func (s *Strategy) Decide(q *blackjack.Question, seen *blackjack.Tally) blackjack.Action {
	switch {
	case s.random != nil:
		return slices.Collect(q.Actions.All())[s.random.IntN(q.Actions.Len())]
	case s.Solves():
		return s.solved.Advise(solver.NewPosition(q, seen)).Best()
	}
	level := 0
	if s.Deviates() {
		level = s.counter.Level(seen)
	}
	plays, insures := s.ChartAt(level)
	if insures && q.Actions.Has(blackjack.Insure) {
		return blackjack.Insure
	}
	return plays.Answer(q)
}
