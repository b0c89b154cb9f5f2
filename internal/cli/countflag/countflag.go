// Package countflag turns the flags that describe a card counter into a strategy's options, for every command that
// takes them. Its errors are errors of usage.
package countflag

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// Flags holds what the command line said.
type Flags struct {
	system, indexes string
	options         strategy.Options
}

// AddSystem adds the flags that say what is counted.
func (f *Flags) AddSystem(set *pflag.FlagSet) {
	set.StringVar(&f.system, "system", "", "the `count` to keep: "+strings.Join(count.Names(), ", ")+
		", a file, or ten tags from ace to ten, as in --system=-1,1,1,1,1,1,0,0,0,-1")
	set.BoolVar(&f.options.Method.AceSide, "ace-side-count", false, "count the aces apart, and bet by both counts")
}

// AddMethod adds those, and the flags that say how.
func (f *Flags) AddMethod(set *pflag.FlagSet) {
	f.AddSystem(set)
	set.Var(&f.options.Method.Estimate, "deck-estimate", "judge the decks left as exact, to a quarter, half or full deck, or none to go by the running count")
	set.Var(&f.options.Method.Rounding, "rounding", "make the count whole by floor, truncate or nearest")
}

// AddPlay adds those, and --indexes.
func (f *Flags) AddPlay(set *pflag.FlagSet) {
	f.AddMethod(set)
	set.StringVar(&f.indexes, "indexes", "", "a CSV `file` of index plays, or none (default: worked out for the system and the rules)")
}

// AddBets adds --spread and --bets, which are in multiples of the unit named.
func (f *Flags) AddBets(set *pflag.FlagSet, unit string) {
	set.Var(&f.options.Spread, "spread", "vary the bet with the count, in multiples of "+unit+", such as 1-12")
	set.Var(&f.options.Ramp, "bets", "multiples of "+unit+" to bet at true counts up to 1, then 2, 3 and so on, such as 1,2,4,8,12; 0 sits out")
}

// AddSittingOut adds --sit-out-below.
func (f *Flags) AddSittingOut(set *pflag.FlagSet, help string) {
	set.Var(level{&f.options.SitOutBelow}, "sit-out-below", help)
}

// AddCounter adds the flags that every command which plays as a counter takes: the system, the indexes and the bets.
func (f *Flags) AddCounter(set *pflag.FlagSet, unit, sittingOut string) {
	f.AddBets(set, unit)
	f.AddSittingOut(set, sittingOut)
	f.AddPlay(set)
}

// AddMoving adds the flags for what only the simulator does.
func (f *Flags) AddMoving(set *pflag.FlagSet) {
	set.Var(level{&f.options.LeaveBelow}, "leave-below", "go to a fresh shoe when the true `count` falls below this")
	set.Var(level{&f.options.TwoHandsFrom}, "two-hands-from", "play two hands, each with the whole bet, from this true `count`")
}

// ForEntrant reads a strategy that may be followed by flags of its own, as in "zen --bets 1,2,4". It returns the strategy's
// name, and its options: the flags of the command line, with its own in their place.
func (f *Flags) ForEntrant(entrant string) (name string, options strategy.Options, err error) {
	var own Flags
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	own.AddCounter(set, "", "")
	own = *f
	own.options.Ramp, own.options.Spread = count.Ramp{}, count.Spread{}
	parts := strings.Split(entrant, " --") // A value may have spaces in it, as a file's name or ten tags do.
	for _, part := range parts[1:] {
		flag, value := strings.TrimSpace(part), "true"
		end := strings.IndexAny(flag, " =")
		if end >= 0 {
			flag, value = flag[:end], strings.TrimSpace(flag[end+1:])
		}
		if found := set.Lookup(flag); found == nil {
			return "", options, usage.Errorf("%.60q: an entrant takes only the flags of a counter, such as --bets or --system", entrant)
		} else if end < 0 && found.NoOptDefVal == "" {
			return "", options, usage.Errorf("%.60q: --%s needs a value", entrant, flag)
		}
		if err := set.Set(flag, value); err != nil {
			return "", options, usage.Errorf("%.60q: %w", entrant, err)
		}
	}
	if !set.Changed("bets") && !set.Changed("spread") {
		own.options.Ramp, own.options.Spread = f.options.Ramp, f.options.Spread
	}
	name = strings.TrimSpace(parts[0])
	options, err = own.Options(name)
	return name, options, err
}

// Given reports whether any of the flags was given.
func (f *Flags) Given() bool { return *f != Flags{} }

// Options reads any files that the flags name, and checks that they suit each other and the strategies that will use them.
func (f *Flags) Options(strategies ...string) (options strategy.Options, err error) {
	options = f.options
	if options.Ramp != (count.Ramp{}) && options.Spread != (count.Spread{}) {
		return options, usage.Errorf("--bets and --spread each set the bets: give one of them")
	}
	if f.system != "" {
		system, err := count.Open(f.system)
		if err != nil {
			return options, usage.Errorf("--system: %w", err)
		}
		options.System = &system
	}
	if strings.EqualFold(f.indexes, "none") {
		options.Indexes = &index.Set{}
	} else if f.indexes != "" {
		if options.Indexes, err = index.Open(f.indexes); err != nil {
			return options, usage.Errorf("--indexes: %w", err)
		}
	}
	if len(strategies) == 0 {
		strategies = []string{""}
	}
	for _, name := range strategies {
		if _, err := options.SystemFor(name); err != nil {
			return options, usage.Mark(err)
		}
	}
	return options, nil
}

// level is a flag for a count that may be left unset.
type level struct{ at **int }

func (l level) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil {
		return fmt.Errorf("a count is a whole number, such as -1, not %.20q", text)
	}
	*l.at = &n
	return nil
}

func (l level) String() string {
	if l.at == nil || *l.at == nil {
		return ""
	}
	return strconv.Itoa(**l.at)
}

func (level) Type() string { return "count" }
