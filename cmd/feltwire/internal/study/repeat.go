package study

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/feltwire/feltwire/internal/platform/printable"
)

// notRepeated are the flags of bets that sim has no use for, or that the ramp and the outcome stand in for.
var notRepeated = []string{"bets", "spread", "sit-out-below", "kelly", "sweep", "report", "json", "threads", "rounds", "seed"}

// bettingArgs returns what sim or bot needs, in place of the flags for bets, to play as the counter in an outcome did.
func (o *outcome) bettingArgs(given *pflag.FlagSet) []string {
	if slices.ContainsFunc([]string{"system", "indexes", "strategy"}, given.Changed) {
		return []string{"--bets", o.Bets}
	}
	return []string{"--bets", o.Bets, "--system", o.System} // Without it they would play basic strategy, with no indexes.
}

// simArgs returns the arguments with which sim gives the same figures as an outcome of bets.
func (o *outcome) simArgs(given *pflag.FlagSet, swept string) []string {
	args := []string{"sim"}
	given.Visit(func(flag *pflag.Flag) {
		values := []string{flag.Value.String()}
		if list, repeats := flag.Value.(pflag.SliceValue); repeats {
			values = list.GetSlice()
		}
		for _, value := range values {
			if !slices.Contains(notRepeated, flag.Name) {
				args = append(args, "--"+flag.Name+"="+value)
			}
		}
	})
	if swept != "" {
		args = append(args, "--set="+swept+"="+o.Value)
	}
	return slices.Concat(args, []string{"--rounds=" + strconv.FormatInt(o.Rounds, 10), "--seed=" + strconv.FormatUint(o.Seed, 10)}, o.betting)
}

var safeInShell = regexp.MustCompile(`^[\w=,.:/+%@-]+$`)

// shellLine joins arguments so that they can be pasted into a shell.
func shellLine(args []string) string {
	words := slices.Clone(args)
	for i, word := range words {
		if !safeInShell.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return printable.Text(strings.Join(words, " "))
}
