package study

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/sim"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const defaultRampRounds = 100_000_000

// goal is what bets chooses a ramp for.
type goal struct {
	kelly  float64
	spread count.Spread // zero if the user brought a ramp, which is only priced
}

func betsCommand() *cobra.Command {
	var flags simFlags
	var wanted goal
	cmd := &cobra.Command{
		Use:   "bets --bankroll CHIPS",
		Short: "Find a counter's best bet at each count, or price your own bets",
		Long: "bets simulates a counter, and finds the ramp of round bets that suits a bankroll best, within a spread and the\n" +
			"table's limits. With --bets it prices your own ramp instead. Either way it says what bankroll your risk needs.\n" +
			"Bankrolls, bets and results are in chips. Each +- is one standard error.\n\n" +
			"The ramp has the greatest certainty equivalent at --kelly among those whose risk of ruin is at most exp(-2 /\n" +
			"kelly), or --risk. It is always chosen on the shoes of seed 1, so another seed takes twice as long. The line\n" +
			"\"for sim, bot\" replaces your betting flags, and includes any sitting out.\n\n" +
			"JSON has the fields of sim, and also ramp and sim_args, which repeats the run. The ramp and the bankrolls are in\n" +
			"chips there, and bets and the other figures are in units of unit_chips.",
		Example: "  feltwire bets --bankroll 20000 --spread 1-12 --set min_bet=10\n" +
			"  feltwire bets --bets 1,2,4,8,12 --risk 5 --set min_bet=10\n" +
			"  feltwire bets --bankroll 20000 --system zen --risk 5 --sweep penetration=0.65,0.75,0.85 --report zen.html",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			switch given := cmd.Flags().Changed; {
			case given("risk") && given("kelly"):
				return usage.Errorf("--risk and --kelly each set how boldly to bet: give one of them")
			case given("risk"):
				wanted.kelly = -2 / math.Log(flags.riskPct/100)
			case !(wanted.kelly >= 0.01 && wanted.kelly <= 2):
				return usage.Errorf("--kelly is a fraction from 0.01 to 2, such as 0.5")
			default:
				flags.riskPct = 100 * math.Exp(-2/wanted.kelly)
			}
			if err := checkThreads(flags.threads); err != nil {
				return err
			}
			return flags.runLab(cmd, &wanted)
		},
	}
	flags.common.addTo(cmd)
	set := cmd.Flags()
	set.StringVar(&flags.name, "strategy", "", "your own chart's CSV `file`, or a strategy's name (default: basic strategy with indexes)")
	flags.addRun(set, fmt.Sprintf("%d; %d where they are slow to play", defaultRampRounds, defaultRounds))
	set.Uint64Var(&flags.seed, "seed", sim.RampSeed, "deals the shoes that price the ramp; every seed finds the same ramp")
	flags.lab.addTo(set)
	set.Lookup("spread").Usage = "the least bet to the greatest, as a ratio (default 1-12)"
	set.Lookup("risk").Usage = "the `percent` risk of ruin to run, in place of --kelly"
	set.Float64Var(&wanted.kelly, "kelly", 0.5, "the `fraction` of Kelly's bets to make")
	return cmd
}

// prepare makes the options a counter's, and takes the spread to search from them. A nil goal does nothing.
func (g *goal) prepare(name string, options *strategy.Options, outcomes []*outcome) error {
	if g == nil {
		return nil
	}
	for _, o := range outcomes {
		if o.rules.Decks == blackjack.Infinite {
			return errNoShoe
		}
	}
	if options.Indexes == nil && options.System == nil {
		// A ramp goes by the system's own counts, as --bets does, and never by Hi-Lo's scale.
		system, named := count.Find(name)
		if options.System = &system; !named {
			system = count.HiLo
		}
	}
	if options.Ramp == (count.Ramp{}) {
		// Only the ratio matters, so 25-300 is 1-12.
		given := cmp.Or(options.Spread, count.UsualSpread)
		g.spread = count.Spread{Least: 1, Most: given.Most / given.Least}
		options.Spread = g.spread
	}
	return nil
}

// rampStep is the bet on each hand from a count up to the next step's. The first holds for all counts below, too.
type rampStep struct {
	TrueCount int         `json:"true_count"`
	Chips     chips.Chips `json:"chips"`
	Hands     int         `json:"hands"`
}

func (g *goal) searches() bool { return g != nil && g.spread != count.Spread{} }

// run finds the ramp, unless the user brought one, and prices it.
func (g *goal) run(ctx context.Context, s sim.Simulation, o *outcome) (stopped error) {
	if g.searches() {
		var found sim.Found
		found, stopped = s.BestRamp(ctx, g.spread.Most, g.kelly)
		o.Report, o.strategy, o.tooRisky = found.Report, o.strategy.WithRamp(found.Ramp), found.TooRisky
	} else {
		o.Report, stopped = s.Run(ctx)
	}
	for _, c := range o.ByCount {
		step, last := rampStep{c.TrueCount, chips.Chips(c.Bet) * o.rules.MinBet, c.Hands}, len(o.Ramp)-1
		if last < 0 || step.Chips != o.Ramp[last].Chips || step.Hands != o.Ramp[last].Hands {
			o.Ramp = append(o.Ramp, step)
		} else if last == 0 {
			o.Ramp[0] = step
		}
	}
	return stopped
}

// missedBy says why the ramp that was found falls short of the goal, or returns "".
func (g *goal) missedBy(o *outcome) string {
	switch {
	case !g.searches():
	case o.Score == nil && o.tooRisky:
		return fmt.Sprintf("no ramp within a spread of %v wins under %s: this one loses least", &g.spread, o.Rules)
	case o.tooRisky:
		return fmt.Sprintf("the bankroll is too small for a risk of %.3g%% under %s: this ramp has the least risk", o.RiskPct, o.Rules)
	}
	return ""
}
