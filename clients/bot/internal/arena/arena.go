// Package arena enters strategies and programs in a contest at any game, and tells the results. Built-in strategies
// and charts play on the engine, in process. A program plays at a dealer's table, or in batches with no dealer.
// In Matches the entrants play each other at one table, and not each alone against the house.
package arena

import (
	"context"
	"fmt"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/feltwire/feltwire/clients/bot/internal/program"
	"github.com/feltwire/feltwire/clients/internal/connect"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/countflag"
	"github.com/feltwire/feltwire/internal/cli/rulesflag"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/paired"
	"github.com/feltwire/feltwire/internal/platform/printable"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const (
	maxEntrants = 32
	// maxProgramRounds bounds the transcripts, which take about 10 bytes a round.
	maxProgramRounds = 100_000_000
)

// Config describes a contest.
type Config struct {
	Rules    rulesflag.Flags
	Entrants []string        // each a strategy's name, a chart file or exec:COMMAND
	Counting countflag.Flags // for the built-in entrants and the charts
	Bankroll float64         // in chips, for the risk of ruin; 0 is the usual one
	Rounds   int64           // 0 is the game's usual number
	Matches  int64           // for NewMatches, where Rounds is the length of each
	Stack    chips.Chips     // in a match; 0 is the usual one
	Seed     uint64
	Grade    bool
	Timeout  time.Duration // for a program's next move
	// Connect is called only if a program has entered.
	Connect func(context.Context) (*connect.Dealer, error)
}

// Arena is a contest and its entrants: New, then Run, then print or report.
type Arena struct {
	paired.Schedule
	// Warning says how the table's limit cuts an entrant's bets, or is "".
	Warning string

	cfg         Config
	game        game
	climb       *climb // the game, if it is one of rungs
	kind        games.Kind
	title, unit string
	minBet      chips.Chips    // at blackjack
	measure     paired.Measure // by which entrants are ranked
	entrants    []*entrant
}

// game scores a block of shoes, as a built-in strategy plays it or as a program has played it.
type game interface {
	builtIn(name string) (blockPlayer, error)
	replay(ctx context.Context, block int, did *transcript) (paired.Block, error)
}

type blockPlayer func(ctx context.Context, block int) (paired.Block, error)

type entrant struct {
	Name   string
	Number int // from 1, in the order given
	Err    error

	line   string      // of a program
	play   blockPlayer // for a program, once it has ended
	played atomic.Int64

	series     paired.Series
	Mean, Lead estimate // in the contest's measure
}

// New checks the configuration and loads the strategies.
func New(cfg Config) (*Arena, error) {
	switch {
	case len(cfg.Entrants) < 1 || len(cfg.Entrants) > maxEntrants:
		return nil, usage.Errorf("give --strategy 1 to %d times, such as --strategy basic --strategy hilo, or planner and greedy", maxEntrants)
	case cfg.Rounds < 0 || cfg.Rounds == 1 || cfg.Rounds > paired.MaxRounds:
		return nil, usage.Errorf("--rounds is from 2 to %s", count(paired.MaxRounds))
	}
	kind, err := cfg.Rules.Kind()
	a := &Arena{cfg: cfg, kind: kind}
	switch {
	case err != nil:
	case kind.Climb != nil:
		err = a.setClimb()
	case kind.Name == "blackjack":
		err = a.setBlackjack()
	default:
		err = usage.Errorf("the arena does not play %s", kind.Title)
	}
	if err != nil {
		return nil, err
	}
	for i, given := range cfg.Entrants {
		e := &entrant{Name: printable.Text(given), Number: i + 1}
		switch e.line, err = program.Line(given); {
		case err != nil:
		case e.line == "":
			e.play, err = a.game.builtIn(given)
		case cfg.Rounds > maxProgramRounds:
			err = fmt.Errorf("a program plays at most %s rounds", count(maxProgramRounds))
		}
		if err != nil {
			return nil, usage.Errorf("--strategy: %w", err)
		}
		a.entrants = append(a.entrants, e)
	}
	return a, nil
}

// Run plays the contest, and shows its progress. An entrant that fails is left out of the comparison, and is no error.
func (a *Arena) Run(ctx context.Context, progress io.Writer) error {
	defer command.ShowProgress(progress, "rounds", a.roundsPlayed, a.cfg.Rounds*int64(len(a.entrants)))()
	// Programs go first. The others would take every core from them, and from a dealer in this process.
	if err := a.runPrograms(ctx); err != nil {
		return err
	}
	for _, e := range a.finishers() {
		e.series, e.Err = a.Play(ctx, func(ctx context.Context, block int) (paired.Block, error) {
			played, err := e.play(ctx, block)
			if e.line == "" {
				e.played.Add(played.Rounds)
			}
			return played, err
		})
	}
	if ctx.Err() != nil {
		return fmt.Errorf("stopped before the end: %w", context.Cause(ctx))
	}
	for _, e := range a.finishers() {
		e.Mean, e.Lead = estimate{e.series.Mean(a.measure)}, estimate{e.series.LeadOver(a.baseline().series, a.measure)}
	}
	return nil
}

func (a *Arena) runPrograms(ctx context.Context) error {
	var entered []*entrant
	var names []string
	for _, e := range a.entrants {
		if e.line != "" {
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
		at := seating{server: dealer.Server(), token: players[i].Token(), host: host.Dealer()}
		running.Go(func() { e.Err = a.record(ctx, e, at) })
	}
	running.Wait()
	return nil
}

func (a *Arena) roundsPlayed() (played int64) {
	for _, e := range a.entrants {
		played += e.played.Load()
	}
	return played
}

// Finished reports whether any entrant played every shoe.
func (a *Arena) Finished() bool { return len(a.finishers()) > 0 }

func (a *Arena) finishers() []*entrant {
	return slices.DeleteFunc(slices.Clone(a.entrants), func(e *entrant) bool { return e.Err != nil })
}

// baseline is the entrant that the others are measured against: the first that finished.
func (a *Arena) baseline() *entrant { return a.finishers()[0] }
