package study

import (
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/rulesflag"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/sim"
	"github.com/feltwire/feltwire/internal/games/runs"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const (
	defaultRounds       = 10_000_000
	defaultSolvedRounds = 20_000
)

type simFlags struct {
	common
	lab
	name     string
	rounds   command.Rounds
	threads  int
	seed     uint64
	sides    []string
	sideFrom int
}

func simCommand() *cobra.Command {
	var flags simFlags
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Simulate a strategy over millions of rounds",
		Long: "sim plays one seat in process, on all cores. A seed gives the same result on any number of threads.\n" +
			"Bankrolls are in chips. Bets and results are in units of the table's minimum bet. Each +- is one standard error.\n\n" +
			"The strategy basic plays the chart, dealer hits below 17, stand always stands, and random takes any legal\n" +
			"action. perfect makes the solver's best play for the cards left, and is far slower. A count's name adds its\n" +
			"bets, insurance and index plays to the chart. By default a counter's bets climb from 1 to 12 between Hi-Lo's +1\n" +
			"and +5.\n\n" +
			"The seat never runs out of chips, so a challenge has no effect. Bets stop at max_bet, and a ramp that it would\n" +
			"make flat is refused. --rounds takes up to 10^12, and --sweep up to 12 values. Ctrl-C reports the rounds played\n" +
			"so far, and exits with 1.\n\n" +
			"These are the main fields in JSON:\n\n" +
			"  rounds, sat_out, seconds     rounds dealt, including those sat out, and the time taken\n" +
			"  ev_pct, stderr_pct           the net result over the opening bets, and its error\n" +
			"  mean_bet, sd                 the mean bet, and a round's standard deviation\n" +
			"  units_per_100_rounds         the win, with sd_per_100_rounds; likewise units_per_hour and sd_per_hour\n" +
			"  n0, score                    the variance over the squared mean, and a million over that, if the game wins\n" +
			"  risk_of_ruin_pct             the chance of ever losing bankroll: exp(-2 * mean * bankroll / variance)\n" +
			"  trip_risk_pct                the chance of losing trip_bankroll within trip_hours, as a random walk\n" +
			"  stderr                       the error of each figure from sd to trip_risk_pct\n" +
			"  bankroll_needed              the chips needed for target_risk_pct, with bankroll_needed_stderr\n" +
			"  by_true_count                the rounds, bet and return at each count\n" +
			"  side_bets                    each side bet's return on its own stakes, with its own by_true_count\n" +
			"  results                      one result for each value of --sweep",
		Example: "  feltwire sim --rounds 100M\n  feltwire sim --system hilo --bets 1,2,4,8,12 --bankroll 2000\n" +
			"  feltwire sim --system ko --sweep decks=2,6,8 --report ko.html\n  feltwire sim --game ladder",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := flags.check(cmd); err != nil {
				return err
			}
			kind, err := flags.rules.Kind()
			switch name := flags.given(); {
			case err != nil:
				return err
			case kind.Name == "blackjack":
				return flags.runLab(cmd, nil)
			case name != "":
				return usage.Errorf("--%s is for blackjack", name)
			case kind.Climb == nil:
				return usage.Errorf("sim does not play %s", kind.Title)
			}
			return flags.runClimb(cmd, kind.Climb)
		},
	}
	flags.common.addTo(cmd)
	set := cmd.Flags()
	flags.rules.AddGame(set)
	set.StringVar(&flags.name, "strategy", "", "a chart's CSV `file`, or a name ("+rulesflag.StrategyNames()+") (default: the game's first)")
	flags.addRun(set, fmt.Sprintf("%d; %d for perfect, %d in a game of rungs", defaultRounds, defaultSolvedRounds, runs.Default))
	set.Uint64Var(&flags.seed, "seed", 0, "repeat an earlier run (default random)")
	flags.lab.addTo(set)
	rulesflag.AddSides(flags.own, &flags.sides)
	flags.own.IntVar(&flags.sideFrom, "side-from", 0, "make the side bets only from this true `count` up (default always)")
	set.AddFlagSet(flags.own)
	return cmd
}

func (f *simFlags) addRun(set *pflag.FlagSet, usualRounds string) {
	set.Var(&f.rounds, "rounds", "rounds to deal, such as 5000 or 2.5M (default "+usualRounds+")")
	set.IntVar(&f.threads, "threads", 0, "threads to use (default one for each core)")
}

// check refuses a number of threads, and draws a seed if none was given.
func (f *simFlags) check(cmd *cobra.Command) error {
	if !cmd.Flags().Changed("seed") {
		f.seed = uint64(rand.Uint32()) // short enough to type again
	}
	return checkThreads(f.threads)
}

func checkThreads(threads int) error {
	if threads < 0 || threads > sim.MaxThreads {
		return usage.Errorf("--threads must be from 1 to %d, or 0 for every core", sim.MaxThreads)
	}
	return nil
}

// simRun is what the result of any game says about the run itself.
type simRun struct {
	Strategy string  `json:"strategy"`
	Seed     uint64  `json:"seed"`
	Seconds  float64 `json:"seconds"`
}

func cutShort(cause error, rounds int64) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("stopped after %s rounds: %w", grouped(rounds), cause)
}
