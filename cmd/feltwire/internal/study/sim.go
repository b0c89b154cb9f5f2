package study

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/platform/usage"
	"github.com/feltwire/feltwire/internal/strategy"
	"github.com/feltwire/feltwire/internal/strategy/ladder"
	"github.com/feltwire/feltwire/internal/strategy/sim"
)

const (
	defaultRounds       = 10_000_000
	defaultSolvedRounds = 20_000
	defaultBankroll     = 1000
)

type simFlags struct {
	common
	name        string
	options     strategy.Options
	sitOutBelow int
	rounds      command.Rounds
	threads     int
	bankroll    int64
}

// simulators are by the name of the game.
var simulators = map[string]func(*simFlags, *cobra.Command) error{
	"blackjack": (*simFlags).runBlackjack,
	"ladder":    (*simFlags).runLadder,
}

func simCommand() *cobra.Command {
	var flags simFlags
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Simulate a strategy over millions of rounds",
		Long: "sim plays one seat in process, on all cores. A seed gives the same result on any number of threads.\n" +
			"Bets and bankrolls are in units of the table's minimum bet. Each +- is one standard error.",
		Example: "  feltwire sim --rounds 100M\n  feltwire sim --strategy hilo --spread 1-12 --bankroll 2000\n  feltwire sim --game ladder",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if flags.threads < 0 || flags.threads > sim.MaxThreads {
				return usage.Errorf("--threads must be from 1 to %d, or 0 for every core", sim.MaxThreads)
			}
			if !cmd.Flags().Changed("seed") {
				flags.options.Seed = uint64(rand.Uint32()) // short enough to type again
			}
			game := flags.rules.Game()
			if simulate := simulators[game.Name]; simulate != nil {
				return simulate(&flags, cmd)
			}
			return usage.Errorf("sim does not play %s", game.Title)
		},
	}
	flags.addTo(cmd)
	set := cmd.Flags()
	flags.rules.AddGame(set)
	set.StringVar(&flags.name, "strategy", "", "a chart's CSV `file`, or "+strings.Join(strategy.Names(), ", ")+
		" (default basic); in Ladder greedy or planner (default "+ladder.Default+")")
	set.Var(&flags.options.Spread, "spread", "vary the bet with the count, such as 1-12 (default 1-12 for a counting system, else flat)")
	set.IntVar(&flags.sitOutBelow, "sit-out-below", 0, "watch another play while the true `count` is below this")
	set.Var(&flags.rounds, "rounds", fmt.Sprintf("rounds to deal, such as 5000 or 2.5M (default %d; %d for perfect, %d in Ladder)",
		defaultRounds, defaultSolvedRounds, ladder.DefaultRuns))
	set.IntVar(&flags.threads, "threads", 0, "threads to use (default one for each core)")
	set.Uint64Var(&flags.options.Seed, "seed", 0, "repeat an earlier run (default random)")
	set.Int64Var(&flags.bankroll, "bankroll", defaultBankroll, "`units` to start with, for the risk of ruin")
	return cmd
}

// simRun is what the result of either game says about the run itself.
type simRun struct {
	Strategy string  `json:"strategy"`
	Seed     uint64  `json:"seed"`
	Seconds  float64 `json:"seconds"`
}

func (f *simFlags) runBlackjack(cmd *cobra.Command) error {
	if f.bankroll < 1 {
		return usage.Errorf("--bankroll must be at least 1 unit")
	}
	if cmd.Flags().Changed("sit-out-below") {
		f.options.SitOutBelow = &f.sitOutBelow
	}
	s, err := f.strategy(cmp.Or(f.name, "basic"), f.options)
	if err != nil {
		return err
	}
	simulation := sim.Simulation{
		Strategy: s, Rounds: cmp.Or(int64(f.rounds), defaultRounds), Seed: f.options.Seed, Threads: f.threads,
		Bankroll: float64(f.bankroll), Played: new(atomic.Int64),
	}
	if s.Solves() && f.rounds == 0 {
		simulation.Rounds = defaultSolvedRounds
	}
	stop := showProgress(cmd.ErrOrStderr(), simulation.Played, simulation.Rounds)
	report, stopped := simulation.Run(cmd.Context())
	run := simRun{s.Name(), f.options.Seed, stop().Seconds()}
	if f.asJSON {
		err = command.PrintJSON(cmd, struct {
			sim.Report
			simRun
			Rules string `json:"rules"`
		}{report, run, rulesName(s.Rules())})
	} else {
		err = writeReport(cmd.OutOrStdout(), s, run, &report)
	}
	return errors.Join(err, cutShort(stopped, report.Rounds))
}

func (f *simFlags) runLadder(cmd *cobra.Command) error {
	for _, name := range []string{"spread", "sit-out-below", "bankroll"} {
		if cmd.Flags().Changed(name) {
			return usage.Errorf("--%s is for blackjack", name)
		}
	}
	rules, err := f.rules.Ladder()
	if err != nil {
		return err
	}
	simulation := ladder.Simulation{
		Rules: rules, Strategy: strings.ToLower(cmp.Or(f.name, ladder.Default)), Runs: cmp.Or(int64(f.rounds), ladder.DefaultRuns),
		Threads: f.threads, Seed: f.options.Seed, Played: new(atomic.Int64),
	}
	stop := showProgress(cmd.ErrOrStderr(), simulation.Played, simulation.Runs)
	report, stopped := ladder.Simulate(cmd.Context(), simulation)
	run := simRun{simulation.Strategy, simulation.Seed, stop().Seconds()}
	if stopped != nil && cmd.Context().Err() == nil {
		return usage.Mark(stopped)
	}
	if f.asJSON {
		err = command.PrintJSON(cmd, struct {
			ladder.Report
			simRun
		}{report, run})
	} else {
		writeFacts(cmd.OutOrStdout(), [2]string{"strategy", run.Strategy}, [2]string{"seed", fmt.Sprint(run.Seed)})
		report.Write(cmd.OutOrStdout())
	}
	return errors.Join(err, cutShort(stopped, report.Rounds))
}

func cutShort(cause error, rounds int64) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("stopped after %s rounds: %w", grouped(rounds), cause)
}

func writeReport(w io.Writer, s *strategy.Strategy, run simRun, r *sim.Report) error {
	elapsed := time.Duration(run.Seconds * float64(time.Second)).Round(time.Millisecond)
	writeFacts(w,
		[2]string{"rules", rulesName(s.Rules())},
		[2]string{"strategy", run.Strategy},
		[2]string{"seed", fmt.Sprint(run.Seed)},
		[2]string{"rounds", fmt.Sprintf("%s in %v (%s a second)", grouped(r.Rounds), elapsed, grouped(int64(float64(r.Rounds)/max(run.Seconds, 1e-9))))})
	if r.SatOut > 0 {
		writeFacts(w, [2]string{"sat out", fmt.Sprintf("%.1f%% of them", 100*float64(r.SatOut)/float64(r.Rounds))})
	}
	n0 := "none"
	if r.N0 != nil {
		n0 = grouped(int64(min(math.Round(*r.N0), 1e18))) + " rounds"
	}
	writeFacts(w,
		[2]string{"return", fmt.Sprintf("%+.4f%% +- %.4f", r.EVPct, r.StderrPct)},
		[2]string{"mean bet", fmt.Sprintf("%.2f units", r.MeanBet)},
		[2]string{"per 100 rounds", fmt.Sprintf("%+.3f units", r.UnitsPer100)},
		[2]string{"sd of a round", fmt.Sprintf("%.3f units", r.SD)},
		[2]string{"N0", n0},
		[2]string{"risk of ruin", fmt.Sprintf("%.2f%% with %s units", r.RuinPct, grouped(int64(r.Bankroll)))})
	if len(r.ByCount) < 2 {
		return nil
	}
	lines := []string{s.Count().Title + " true count\trounds\tbet\treturn\t+-"}
	for _, c := range r.ByCount {
		label := fmt.Sprintf("%+d", c.TrueCount)
		switch c.TrueCount {
		case strategy.MinLevel:
			label = "up to " + label
		case strategy.MaxLevel:
			label = "from " + label
		}
		lines = append(lines, fmt.Sprintf("%s\t%.2f%%\t%d\t%+.2f%%\t%.2f", label, 100*float64(c.Rounds)/float64(r.Rounds), c.Bet, c.EVPct, c.StderrPct))
	}
	return writeTable(w, lines)
}
