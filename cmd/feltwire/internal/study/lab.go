package study

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/countflag"
	"github.com/feltwire/feltwire/internal/cli/plot"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/sim"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/printable"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const maxSweep = 12

// lab is the flags of a blackjack simulation, which sim and bets share.
type lab struct {
	own           *pflag.FlagSet
	counting      countflag.Flags
	means         sim.Means // with the bankrolls in chips, or 0 if they were not given
	riskPct       float64
	others        int
	sweep, report string
}

func (l *lab) addTo(all *pflag.FlagSet) {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	l.counting.AddCounter(set, "the minimum bet", "watch another play while the true `count` is below this")
	l.counting.AddMoving(set)
	set.IntVar(&l.others, "others", 0, "other players at the table, who play basic strategy")
	set.Float64Var(&l.means.Bankroll, "bankroll", 0, "`chips` to start with, for the risk of ruin (default 1000 minimum bets)")
	set.Float64Var(&l.riskPct, "risk", 0, "also say what bankroll this `percent` risk of ruin needs")
	set.Float64Var(&l.means.RoundsPerHour, "rounds-per-hour", 100, "how fast the table deals")
	set.Float64Var(&l.means.TripHours, "trip-hours", 20, "how long a trip lasts")
	set.Float64Var(&l.means.TripBankroll, "trip-bankroll", 0, "`chips` taken on a trip (default the whole bankroll)")
	set.StringVar(&l.sweep, "sweep", "", "compare the values of one rule, as `KEY=A,B,C`")
	set.StringVar(&l.report, "report", "", "write the plots to this HTML `file`")
	l.own = set
	all.AddFlagSet(set)
}

// given names one of the flags that was given, or returns "".
func (l *lab) given() (name string) {
	l.own.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed {
			name = flag.Name
		}
	})
	return name
}

func (l *lab) checkLab(options *strategy.Options) error {
	seats := blackjack.MaxSeats - 1
	if options.TwoHandsFrom != nil {
		seats--
	}
	within := func(amount, least float64) bool { return amount >= least && amount <= sim.MaxAmount }
	switch {
	case l.own.Changed("bankroll") && !within(l.means.Bankroll, 1), l.own.Changed("trip-bankroll") && !within(l.means.TripBankroll, 1):
		return usage.Errorf("--bankroll and --trip-bankroll must be from 1 to %g chips", sim.MaxAmount)
	case l.own.Changed("risk") && !(l.riskPct >= 1e-6 && l.riskPct <= 50):
		return usage.Errorf("--risk is a percentage above 0 and up to 50, such as 5")
	case !within(l.means.RoundsPerHour, 0.1) || !within(l.means.TripHours, 0.1):
		return usage.Errorf("--rounds-per-hour and --trip-hours must be from 0.1 to %g", sim.MaxAmount)
	case l.others < 0 || l.others > seats:
		return usage.Errorf("--others is from 0 to %d, since a table has %d seats", seats, blackjack.MaxSeats)
	case l.report != "":
		if err := plot.CheckPath(l.report); err != nil {
			return usage.Errorf("--report: %w", err)
		}
	}
	return nil
}

// outcome is the result under one set of rules.
type outcome struct {
	sim.Report
	simRun
	Rules     string      `json:"rules"`
	Value     string      `json:"value,omitempty"` // of the rule that is swept
	System    string      `json:"system"`
	Bets      string      `json:"bets"`
	UnitChips chips.Chips `json:"unit_chips"`
	Ramp      []rampStep  `json:"ramp,omitempty"`     // from bets
	SimArgs   []string    `json:"sim_args,omitempty"` // from bets: the arguments with which sim gives the same figures

	// These are in chips, as the flags are. They hide the Report's fields, which are in units.
	Bankroll     float64 `json:"bankroll"`
	TripBankroll float64 `json:"trip_bankroll"`
	// RiskPct is the risk of ruin that the user chose, if any, and Needed the bankroll for it, if the game wins.
	RiskPct      float64  `json:"target_risk_pct,omitempty"`
	Needed       *float64 `json:"bankroll_needed,omitempty"`
	NeededStderr *float64 `json:"bankroll_needed_stderr,omitempty"`

	betting  []string // the flags that have sim or bot make these bets
	tooRisky bool
	rules    blackjack.Rules
	sides    blackjack.SideStakes
	strategy *strategy.Strategy
}

// outcomes returns one to fill in for each value of the sweep, or else one for the rules as they are.
func (l *lab) outcomes(rules blackjack.Rules) (key string, list []*outcome, err error) {
	if l.sweep == "" {
		return "", []*outcome{{rules: rules}}, nil
	}
	key, values, found := strings.Cut(l.sweep, "=")
	separator := ","
	if strings.Contains(values, ";") { // for values that have commas in them
		separator = ";"
	}
	if n := strings.Count(values, separator); !found || n >= maxSweep {
		return "", nil, usage.Errorf("--sweep takes a rule and up to %d values, such as penetration=0.65,0.75,0.85", maxSweep)
	}
	for value := range strings.SplitSeq(values, separator) {
		o := &outcome{rules: rules, Value: strings.TrimSpace(value)}
		if err := cmp.Or(o.rules.Set(key, value), o.rules.Validate()); err != nil {
			return "", nil, usage.Errorf("--sweep: %w", err)
		}
		list = append(list, o)
	}
	return printable.Text(strings.TrimSpace(key)), list, nil
}

// runLab simulates blackjack, and prints the results. With a goal, it finds the bets.
func (f *simFlags) runLab(cmd *cobra.Command, goal *goal) error {
	rules, err := f.rules.Blackjack()
	if err != nil {
		return err
	}
	options, err := f.counting.Options(f.name)
	if err != nil {
		return err
	}
	key, outcomes, err := f.outcomes(rules)
	if err = cmp.Or(err, f.checkLab(&options), goal.prepare(f.name, &options, outcomes)); err != nil {
		return err
	}
	options.Seed = f.seed
	for _, o := range outcomes {
		if err := f.prepare(cmd, o, options); err != nil {
			return err
		}
	}
	var stopped error
	for i, o := range outcomes {
		if stopped = f.simulate(cmd, o, goal); goal != nil {
			o.betting = o.bettingArgs(cmd.Flags())
			o.SimArgs = o.simArgs(cmd.Flags(), key)
		}
		if stopped != nil {
			outcomes = outcomes[:i+1]
			break
		}
	}
	shown := results{key, outcomes, goal != nil}
	if err = shown.print(cmd, f.asJSON); err == nil && f.report != "" {
		err = shown.writePage(f.report)
	}
	return errors.Join(err, cutShort(stopped, outcomes[len(outcomes)-1].Rounds))
}

// prepare fits the player to an outcome's rules, so that a mistake in a sweep is refused before any round is played.
func (f *simFlags) prepare(cmd *cobra.Command, o *outcome, options strategy.Options) (err error) {
	if o.strategy, err = strategy.New(f.name, &o.rules, options); err != nil {
		return usage.Mark(err)
	}
	if o.sides, err = o.rules.ParseStakes(f.sides); err != nil {
		return usage.Errorf("--side: %w", err)
	}
	if err := f.checkSideFrom(o); err != nil {
		return err
	}
	warning, err := o.strategy.CheckBets(o.rules.MinBet)
	if err != nil {
		return usage.Mark(err)
	}
	command.Warn(cmd, warning)
	o.Bankroll = cmp.Or(f.means.Bankroll, sim.UsualBankroll*o.unit())
	o.TripBankroll, o.RiskPct = cmp.Or(f.means.TripBankroll, o.Bankroll), f.riskPct
	return nil
}

func (f *simFlags) checkSideFrom(o *outcome) error {
	switch limit := o.strategy.Counter().Limit; {
	case !f.own.Changed("side-from"):
	case o.sides.Sum() == 0:
		return usage.Errorf("--side-from needs a side bet to make, such as --side lucky=5")
	case o.rules.Decks == blackjack.Infinite:
		return errNoShoe
	case f.sideFrom < -limit || f.sideFrom > limit:
		return usage.Errorf("--side-from must be from -%d to %[1]d, the counts that this system tells apart", limit)
	}
	return nil
}

// simulate fills in an outcome. It returns what stopped it early.
func (f *simFlags) simulate(cmd *cobra.Command, o *outcome, goal *goal) (stopped error) {
	s := sim.Simulation{Strategy: o.strategy, Others: f.others, Seed: f.seed, Threads: f.threads, Means: f.means, Sides: o.sides, Played: new(atomic.Int64)}
	if f.own.Changed("side-from") {
		s.SideFrom = &f.sideFrom
	}
	s.Means.Bankroll, s.Means.TripBankroll = o.Bankroll/o.unit(), o.TripBankroll/o.unit()
	switch s.Rounds = defaultRounds; {
	case f.rounds != 0:
		s.Rounds = int64(f.rounds)
	case o.strategy.Solves():
		s.Rounds = defaultSolvedRounds
	case goal != nil && s.OnKernel():
		s.Rounds = defaultRampRounds
	}
	what, total := "rounds", s.Rounds
	if goal.searches() && s.Seed != sim.RampSeed {
		total *= 2
	}
	if o.Value != "" {
		what = fmt.Sprintf("rounds at %s", o.Value)
	}
	stop := command.ShowProgress(cmd.ErrOrStderr(), what, s.Played.Load, total)
	if goal == nil {
		o.Report, stopped = s.Run(cmd.Context())
	} else {
		stopped = goal.run(cmd.Context(), s, o)
	}
	o.simRun, o.Rules, o.UnitChips = simRun{o.strategy.Name(), f.seed, stop().Seconds()}, rulesName(&o.rules), o.rules.MinBet
	o.System, o.Bets = o.strategy.Counter().Name, o.strategy.Bets().String()
	if units, stderr, wins := o.BankrollFor(o.RiskPct); wins && o.RiskPct > 0 {
		o.Needed, o.NeededStderr = new(units*o.unit()), new(stderr*o.unit())
	}
	if stopped == nil {
		command.Warn(cmd, goal.missedBy(o))
	}
	return stopped
}
