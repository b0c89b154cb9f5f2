package cli

import (
	"math/rand/v2"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/cli/internal/drill"
	"github.com/feltwire/feltwire/clients/cli/internal/line"
	"github.com/feltwire/feltwire/clients/cli/internal/screen"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/countflag"
	"github.com/feltwire/feltwire/internal/cli/rulesflag"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/quiz"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

var handPattern = regexp.MustCompile(`^((hard|soft|pair) .+|insurance) v ([2-9A]|10|(hard|soft) \d+)$`)

// Drill returns `feltwire drill`.
func Drill() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "drill [strategy|count|true|indexes|bets]",
		Short: "Practise basic strategy, or counting",
		Long: "Drill asks for the best play in one hand after another, and comes back to those that you get wrong, here or\n" +
			"at the table. A counter can drill the running count, the true count, indexes and bets, in any system.\n" +
			"Progress is saved in the data folder.",
		Example:   "  feltwire drill --rules vegas\n  feltwire drill count --system zen\n  feltwire drill indexes --indexes mine.csv\n  feltwire drill bets --bets 1,2,4,8,12",
		ValidArgs: quiz.Topics,
		Args:      cobra.MatchAll(cobra.MaximumNArgs(1), cobra.OnlyValidArgs),
	}
	var rules rulesflag.Flags
	var counting countflag.Flags
	var options drill.Options
	t, flags := &terminal{}, cmd.Flags()
	rules.Add(flags)
	completeRules(cmd)
	counting.AddCounter(flags, "the minimum bet", "bet 0 while the true `count` is below this")
	flags.StringVar(&options.Hand, "hand", "", "come back often to one `hand`, such as \"hard 16 v 10\"; 'feltwire stats' names yours")
	flags.Uint64Var(&options.Seed, "seed", 0, "fix the questions")
	t.addScreenFlags(cmd)
	t.attach(cmd, func() (err error) {
		if options.Rules, err = rules.Blackjack(); err != nil {
			return err
		}
		if options.Counting, err = counting.Options(); err != nil {
			return err
		}
		if options.Topic = quiz.Topic(max(slices.Index(quiz.Topics, flags.Arg(0)), 0)); options.Topic == quiz.Strategy && counting.Given() {
			return usage.Errorf("name a counter's drill for these flags: count, true, indexes or bets")
		}
		if options.Hand != "" && !handPattern.MatchString(options.Hand) {
			return usage.Errorf(`--hand is like "hard 16 v 10", "soft 18 v A", "pair 8 v 6" or "insurance v A", not %.40q`, options.Hand)
		}
		if !flags.Changed("seed") {
			options.Seed = rand.Uint64()
		}
		if t.fullScreen(cmd) {
			return screen.Drill(cmd.Context(), t.screen(), options)
		}
		session, err := drill.Start(t.words, t.book(), options)
		if err != nil {
			return err
		}
		return line.Drill(cmd.Context(), session, cmd.InOrStdin(), t.lines(cmd.OutOrStdout()))
	})
	flags.StringVar(&t.lobby.Flags.Name, "name", "", "the player whose progress this is")
	command.FromEnv(flags, "name")
	command.DataFlag(flags, &t.lobby.Flags.Data)
	return cmd
}
