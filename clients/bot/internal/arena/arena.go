// Package arena compares blackjack strategies on the same cards. The nth shoe of a seed is the same for every entrant,
// whatever it did with the shoes before, so most of the luck cancels in the difference of two returns.
// Built-in strategies and charts play on the engine, in process. A program plays at a dealer, and is replayed there.
package arena

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/feltwire/feltwire/clients/internal/connect"
	"github.com/feltwire/feltwire/internal/game/blackjack"
	"github.com/feltwire/feltwire/internal/platform/printable"
	"github.com/feltwire/feltwire/internal/platform/usage"
	"github.com/feltwire/feltwire/internal/strategy"
	counting "github.com/feltwire/feltwire/internal/strategy/count"
)

const (
	maxEntrants = 32
	maxRounds   = 10_000_000_000
	// maxProgramRounds bounds the transcripts, which take about 10 bytes a round.
	maxProgramRounds = 100_000_000
	// gradedRounds bounds the solver's work, which is far more for one mistake than the engine's for a round.
	gradedRounds = 20_000
)

// Config describes a contest.
type Config struct {
	Rules    blackjack.Rules
	Entrants []string // each a strategy's name, a chart file or exec:COMMAND
	Spread   counting.Spread
	Rounds   int64
	Seed     uint64
	Grade    bool
	Timeout  time.Duration // for a program's next move
	// Connect is called only if a program has entered.
	Connect func(context.Context) (*connect.Dealer, error)
}

// Arena is a contest and its entrants: New, then Run, then print or report.
type Arena struct {
	contest
	cfg      Config
	entrants []*entrant
	played   atomic.Int64 // rounds, by built-in strategies
}

type entrant struct {
	Name   string
	Number int // from 1, in the order given
	Err    error

	strategy *strategy.Strategy // or else
	program  *program

	series       series
	Return, Lead estimate
	grade        grade
}

// New checks the configuration and loads the strategies.
func New(cfg Config) (*Arena, error) {
	switch {
	case len(cfg.Entrants) < 1 || len(cfg.Entrants) > maxEntrants:
		return nil, usage.Errorf("give --strategy 1 to %d times, such as --strategy basic --strategy hilo", maxEntrants)
	case cfg.Rounds < 2 || cfg.Rounds > maxRounds:
		return nil, usage.Errorf("--rounds is from 2 to %s", count(maxRounds))
	case cfg.Timeout <= 0:
		return nil, usage.Errorf("--timeout must be above 0")
	}
	a := &Arena{cfg: cfg, contest: contest{rules: cfg.Rules, seed: cfg.Seed}}
	a.rules.Bankroll, a.rules.Goal = 0, 0 // going broke would take an entrant off the common cards
	for i, given := range cfg.Entrants {
		e := &entrant{Name: printable.Text(given), Number: i + 1}
		var err error
		switch line, isProgram := strings.CutPrefix(given, "exec:"); {
		case !isProgram:
			e.strategy, err = strategy.New(given, &a.rules, strategy.Options{Spread: cfg.Spread})
		case strings.TrimSpace(line) == "":
			err = fmt.Errorf("%q names no command, as \"exec:python bot.py\" does", given)
		case cfg.Rounds > maxProgramRounds:
			err = fmt.Errorf("a program plays at most %s rounds", count(maxProgramRounds))
		default:
			e.program = &program{contest: &a.contest, line: line}
		}
		if err != nil {
			return nil, usage.Errorf("--strategy: %w", err)
		}
		a.entrants = append(a.entrants, e)
	}
	return a, a.plan(cfg.Rounds, cfg.Grade)
}

// Crushed says how the table's limit cuts an entrant's bets, or returns "".
func (a *Arena) Crushed() (how string) {
	for _, e := range a.entrants {
		if e.strategy != nil && how == "" {
			how = e.strategy.Crushed(a.rules.MinBet)
		}
	}
	return how
}

// Run plays the contest. An entrant that fails is left out of the comparison, and is no error.
func (a *Arena) Run(ctx context.Context) error {
	// Programs go first. The others would take every core from them, and from a dealer in this process.
	if err := a.runPrograms(ctx); err != nil {
		return err
	}
	judge := strategy.NewJudge()
	for _, e := range a.finishers() {
		e.Err = a.play(ctx, e, judge)
	}
	if ctx.Err() != nil {
		return fmt.Errorf("stopped before the end: %w", context.Cause(ctx))
	}
	for _, e := range a.finishers() {
		e.Return, e.Lead = e.series.meanReturn(), e.series.leadOver(a.baseline().series)
	}
	return nil
}

func (a *Arena) runPrograms(ctx context.Context) error {
	var entered []*entrant
	var names []string
	for _, e := range a.entrants {
		if e.program != nil {
			entered, names = append(entered, e), append(names, fmt.Sprint("arena entrant ", e.Number))
		}
	}
	if len(entered) == 0 {
		return nil
	}
	dealer, err := a.cfg.Connect(ctx)
	if err != nil {
		return err
	}
	defer dealer.Close()
	host, err := dealer.Player(ctx)
	if err != nil {
		return err
	}
	players, err := dealer.Bots(ctx, names)
	if err != nil {
		return err
	}
	var running sync.WaitGroup
	for i, e := range entered {
		at := venue{server: dealer.Server(), token: players[i].Token(), host: host.Dealer(), timeout: a.cfg.Timeout}
		running.Go(func() { e.Err = e.program.record(ctx, at) })
	}
	running.Wait()
	return nil
}

// Progress returns roughly how much is played, in percent. It may be called during Run.
func (a *Arena) Progress() int {
	played := a.played.Load()
	for _, e := range a.entrants {
		if e.program != nil {
			played += e.program.played.Load()
		}
	}
	return min(int(100*played/(a.cfg.Rounds*int64(len(a.entrants)))), 99)
}

// Finished reports whether any entrant played every shoe.
func (a *Arena) Finished() bool { return len(a.finishers()) > 0 }

func (a *Arena) finishers() []*entrant {
	return slices.DeleteFunc(slices.Clone(a.entrants), func(e *entrant) bool { return e.Err != nil })
}

// baseline is the entrant that the others are measured against: the first that finished.
func (a *Arena) baseline() *entrant { return a.finishers()[0] }
