package study

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/sim"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const defaultRampRounds = 100_000_000

// goal is what a ramp is chosen for.
type goal struct {
	spread count.Spread
	kelly  float64
}

func betsCommand() *cobra.Command {
	var flags simFlags
	var wanted goal
	var riskPct float64
	cmd := &cobra.Command{
		Use:   "bets --bankroll CHIPS",
		Short: "Find a counter's best bet at each count",
		Long: "bets simulates a counter, and finds the ramp of round bets that suits a bankroll best, within a spread and the\n" +
			"table's limits. Bankrolls, bets and results are in chips. Each +- is one standard error.",
		Example: "  feltwire bets --bankroll 20000 --spread 1-12 --set min_bet=10\n" +
			"  feltwire bets --bankroll 20000 --system zen --risk 5 --sweep penetration=0.65,0.75,0.85 --report zen.html",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			switch given := cmd.Flags().Changed; {
			case given("risk") && given("kelly"):
				return usage.Errorf("--risk and --kelly each set how boldly to bet: give one of them")
			case given("risk") && !(riskPct >= 1e-6 && riskPct <= 50):
				return usage.Errorf("--risk is a percentage above 0 and up to 50, such as 5")
			case given("risk"):
				wanted.kelly = -2 / math.Log(riskPct/100)
			case !(wanted.kelly >= 0.01 && wanted.kelly <= 2):
				return usage.Errorf("--kelly is a fraction from 0.01 to 2, such as 0.5")
			}
			if err := flags.check(cmd); err != nil {
				return err
			}
			return flags.runLab(cmd, &wanted)
		},
	}
	flags.common.addTo(cmd)
	set := cmd.Flags()
	flags.addRun(set, fmt.Sprintf("%d; %d where they are slow to play", defaultRampRounds, defaultRounds))
	flags.lab.addTo(set, "chips", func(set *pflag.FlagSet) {
		flags.counting.AddSpread(set, "the least bet to the greatest, as a ratio (default 1-12)")
	})
	set.Float64Var(&wanted.kelly, "kelly", 0.5, "the `fraction` of Kelly's bets to make")
	set.Float64Var(&riskPct, "risk", 0, "the `percent` risk of ruin to run, in place of --kelly")
	return cmd
}

// prepare takes the spread out of the options, and has them count. A nil goal does nothing.
func (g *goal) prepare(options *strategy.Options, outcomes []*outcome) error {
	if g == nil {
		return nil
	}
	for _, o := range outcomes {
		if o.rules.Decks == blackjack.Infinite {
			return errNoShoe
		}
	}
	// Only the ratio matters, so 25-300 is 1-12.
	given := cmp.Or(options.Spread, count.UsualSpread)
	g.spread = count.Spread{Least: 1, Most: given.Most / given.Least}
	if options.Spread = g.spread; options.Indexes == nil {
		options.System = cmp.Or(options.System, &count.HiLo)
	}
	return nil
}

// rampStep is the bet on each hand from a count up to the next step's. The first holds for all counts below, too.
type rampStep struct {
	TrueCount int         `json:"true_count"`
	Chips     chips.Chips `json:"chips"`
	Hands     int         `json:"hands"`
}

func (g *goal) find(ctx context.Context, s sim.Simulation, o *outcome) (stopped error) {
	s.Means.Bankroll, s.Means.TripBankroll = s.Means.Bankroll/o.unit(), s.Means.TripBankroll/o.unit()
	var ramp count.Ramp
	ramp, o.Report, stopped = s.BestRamp(ctx, g.spread.Most, g.kelly)
	o.strategy = o.strategy.WithRamp(ramp)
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

// missedBy says why an outcome falls short of the goal, or returns "".
func (g *goal) missedBy(o *outcome) string {
	switch riskPct := 100 * math.Exp(-2/g.kelly); {
	case o.Score == nil:
		return fmt.Sprintf("no ramp within a spread of %v wins under %s: this one loses least", &g.spread, o.Rules)
	case o.RuinPct > riskPct:
		return fmt.Sprintf("the bankroll is too small for a risk of %.3g%% under %s: this ramp has the least risk", riskPct, o.Rules)
	}
	return ""
}
