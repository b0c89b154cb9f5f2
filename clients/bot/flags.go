package bot

import (
	"time"

	"github.com/spf13/pflag"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/feltwire/feltwire/clients/internal/connect"
	"github.com/feltwire/feltwire/clients/internal/swarm"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/countflag"
	"github.com/feltwire/feltwire/internal/cli/rulesflag"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const (
	defaultRounds = 1000

	maxBots        = 100_000
	maxSeats       = 1024 // on one stream
	maxSeatsInAll  = 1_000_000
	seatsAtATable  = 7
	longestThought = time.Hour
)

type flags struct {
	connect connect.Flags
	rules   rulesflag.Flags
	plan    swarm.Plan

	bet      string
	counting countflag.Flags
	practice bool
	seed     uint64
	clock    time.Duration
	json     bool
}

func (f *flags) add(set *pflag.FlagSet) {
	set.SortFlags = false
	set.StringArrayVar(&f.plan.Strategies, "strategy", nil, "a CSV chart, or a `name` ("+rulesflag.StrategyNames()+
		"); repeat it to mix them (default: the game's first)")
	set.IntVar(&f.plan.Bots, "bots", 1, "how many bots; with several strategies the default is one for each")
	set.IntVar(&f.plan.Seats, "seats", 1, "seats for each bot, on its one stream")
	set.Var((*command.Rounds)(&f.plan.Rounds), "rounds", "rounds to play, in all, such as 5000 or 2M")
	set.DurationVar(&f.plan.For, "for", 0, "how long to play, such as 10s")
	set.StringVar(&f.bet, "bet", "", "whole `chips` to bet, or all that is left if that is less (default: the table's minimum)")
	rulesflag.AddSides(set, &f.plan.Sides)
	f.counting.AddBets(set, "--bet")
	f.counting.AddSittingOut(set, "at a shared table, sit out while the true `count` is below this")
	f.counting.AddPlay(set)
	set.StringVar(&f.plan.Table, "table", "", "share the table of this `name`, which is created if need be")
	set.StringVar(&f.plan.Match, "match", "", "enter the match of this `name`, or return to it, and play it to the end")
	set.StringVar(&f.plan.League, "league", "", "play rated matches in the league of this `name`, for the time of --for or until interrupted")
	set.IntVar(&f.plan.Tables, "tables", 1, "spread the bots over this many tables, named NAME-1, NAME-2 and so on")
	set.DurationVar(&f.clock, "clock", 0, "betting window and turn clock of a --table that the bots create (default 15s and 20s)")
	set.BoolVar(&f.practice, "practice", false, "play for unlimited notional chips, and keep no history")
	set.Uint64Var(&f.seed, "seed", 0, "fix the shuffles, so that the run repeats; implies --practice")
	set.DurationVar(&f.plan.Think, "think", 0, "average wait before each command")
	set.DurationVar(&f.plan.Ramp, "ramp", 0, "start the bots one by one over this time")
	set.BoolVar(&f.plan.Graded, "grade", false, "have the dealer grade each decision against the solver")
	f.rules.AddGame(set)
	f.rules.Add(set)
	f.connect.Add(set)
	command.FromEnv(set, "table")
	command.JSONFlag(set, &f.json)
}

// resolve turns the flags into a plan, or says what is wrong with them.
func (f *flags) resolve(set *pflag.FlagSet) (plan swarm.Plan, err error) {
	plan = f.plan
	plan.Name, plan.Token = f.connect.Name, f.connect.Token
	if !set.Changed("bots") {
		plan.Bots = max(1, len(plan.Strategies))
	}
	if plan.Betting, err = f.counting.Options(plan.Strategies...); err != nil {
		return plan, err
	}
	if set.Changed("bet") {
		if plan.Bet, err = chips.Parse(f.bet); err != nil || plan.Bet <= 0 || !plan.Bet.IsWhole() {
			return plan, usage.Errorf("--bet is a whole number of chips from 1, not %.24q", f.bet)
		}
	}
	if err := checkMatch(&plan, set); err != nil {
		return plan, err
	}
	if err := checkLeague(&plan, set); err != nil {
		return plan, err
	}
	if err := f.checkCounts(&plan, set); err != nil {
		return plan, err
	}
	if plan.Rounds == 0 && plan.For == 0 && plan.Table == "" && plan.Match == "" && plan.League == "" {
		plan.Rounds = max(defaultRounds, int64(plan.Bots*plan.Seats))
	}
	if plan.Settings, err = f.settings(set); err != nil {
		return plan, err
	}
	return plan, plan.Check()
}

func checkMatch(plan *swarm.Plan, set *pflag.FlagSet) error {
	switch {
	case !set.Changed("match"):
		return nil
	case plan.Match == "":
		return usage.Errorf("--match needs a match's name")
	case plan.Bots > seatsAtATable*seatsAtATable:
		return usage.Errorf("a match has at most %d players, and --bots is %d", seatsAtATable*seatsAtATable, plan.Bots)
	}
	return command.Excludes(set, "match", append([]string{"for", "ramp", "league"}, decidedByMatch...)...)
}

var decidedByMatch = []string{"table", "tables", "clock", "seats", "rounds", "practice", "seed", "game", "rules", "set", "jokers", "grade", "sit-out-below"}

func checkLeague(plan *swarm.Plan, set *pflag.FlagSet) error {
	if set.Changed("league") && plan.League == "" {
		return usage.Errorf("--league needs a league's name")
	}
	return command.Excludes(set, "league", decidedByMatch...)
}

func (f *flags) checkCounts(plan *swarm.Plan, set *pflag.FlagSet) error {
	switch {
	case plan.Bots < 1 || plan.Bots > maxBots:
		return usage.Errorf("--bots is from 1 to %d, not %d", maxBots, plan.Bots)
	case plan.Seats < 1 || plan.Seats > maxSeats:
		return usage.Errorf("--seats is from 1 to %d, not %d", maxSeats, plan.Seats)
	case plan.Bots*plan.Seats > maxSeatsInAll:
		return usage.Errorf("--bots times --seats is at most %d", maxSeatsInAll)
	case plan.Bots < len(plan.Strategies):
		return usage.Errorf("%d strategies need as many bots, and --bots is %d", len(plan.Strategies), plan.Bots)
	case set.Changed("for") && plan.For <= 0:
		return usage.Errorf("--for is a time above 0, such as 10s")
	case plan.Think < 0 || plan.Think > longestThought:
		return usage.Errorf("--think is from 0 to an hour")
	case plan.Ramp < 0:
		return usage.Errorf("--ramp cannot be negative")
	case plan.Token != "" && plan.Bots > 1:
		return usage.Errorf("--token is one player's, so it is for one bot; use --seats for more seats")
	case plan.Table == "" && (set.Changed("tables") || set.Changed("clock")):
		return usage.Errorf("--tables and --clock need --table")
	case plan.Tables < 1:
		return usage.Errorf("--tables is at least 1, not %d", plan.Tables)
	}
	if fullest := (plan.Bots + plan.Tables - 1) / plan.Tables * plan.Seats; plan.Table != "" && fullest > seatsAtATable {
		return usage.Errorf("a table is full at %d seats, and these bots want %d at one: use fewer, or spread them with --tables", seatsAtATable, fullest)
	}
	return nil
}

func (f *flags) settings(set *pflag.FlagSet) (settings *dealerv1.Settings, err error) {
	settings = &dealerv1.Settings{}
	if f.rules.Given() {
		if settings.Rules, err = f.rules.Proto(); err != nil {
			return nil, err
		}
	}
	if set.Changed("clock") {
		settings.BettingWindow, settings.TurnClock = durationpb.New(f.clock), durationpb.New(f.clock)
	}
	if set.Changed("seed") {
		settings.Practice = &dealerv1.Practice{Seed: &f.seed}
	} else if f.practice {
		settings.Practice = &dealerv1.Practice{}
	}
	return settings, nil
}
