package bot

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/bot/internal/arena"
	"github.com/feltwire/feltwire/clients/internal/connect"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/plot"
	"github.com/feltwire/feltwire/internal/cli/rulesflag"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/sim"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

type arenaFlags struct {
	arena.Config
	connect connect.Flags
	report  string
	stack   string
	json    bool
}

// ArenaCommand returns `arena`. It uses local only when a program enters and no --server is given.
func ArenaCommand(local connect.Local) *cobra.Command {
	var f arenaFlags
	f.Connect = func(ctx context.Context) (*connect.Dealer, error) { return f.connect.Open(ctx, local) }
	cmd := &cobra.Command{
		Use:   "arena",
		Short: "Compare strategies on the same cards",
		Long:  arenaHelp,
		Example: `  feltwire arena --strategy basic --strategy hilo --rounds 10000000
  feltwire arena --strategy 'hilo --spread 1-8' --strategy 'zen --bets 1,3,4,8' --rounds 10M
  feltwire arena --strategy basic --strategy mine.csv --set penetration=0 --report arena.html
  feltwire arena --game ladder --strategy greedy --strategy planner --rounds 200
  feltwire arena --strategy basic --strategy 'exec:python bot.py' --rounds 20000
  feltwire arena --matches 10000 --rounds 20 --strategy tournament --strategy basic --strategy 'basic --bets 50'`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&f.Entrants, "strategy", nil,
		"an `entrant`: a chart file, exec:COMMAND or a name ("+rulesflag.StrategyNames()+"); may be repeated")
	flags.Var((*command.Rounds)(&f.Rounds), "rounds", "rounds for each entrant; whole shoes are played, so about this many (default 100000, or 1000 runs, or 20 in a match)")
	flags.Var((*command.Rounds)(&f.Matches), "matches", "play the entrants against each other in this many matches")
	flags.StringVar(&f.stack, "stack", "", "whole `chips` that each entrant starts a match with (default 1000)")
	flags.Uint64Var(&f.Seed, "seed", 0, "fixes the cards (default: random, and printed)")
	f.Counting.AddCounter(flags, "the minimum bet", "watch another play while the true `count` is below this")
	flags.Float64Var(&f.Bankroll, "bankroll", 0, "`chips` for the risk of ruin, which is given where bets vary (default 1000 minimum bets)")
	flags.StringVar(&f.report, "report", "", "write curves, intervals and each strategy's mistakes to this HTML `file`")
	flags.DurationVar(&f.Timeout, "timeout", 20*time.Second, "how long a program may take to start, and over each move")
	f.Rules.AddGame(flags)
	f.Rules.Add(flags)
	f.connect.Add(flags)
	command.JSONFlag(flags, &f.json)
	return cmd
}

func (f *arenaFlags) run(cmd *cobra.Command) error {
	if !cmd.Flags().Changed("seed") {
		f.Seed = rand.Uint64N(1 << 53) // JSON readers keep this much exactly
	}
	switch {
	case f.Timeout <= 0:
		return usage.Errorf("--timeout must be above 0")
	case f.Matches > 0:
		return f.runMatches(cmd)
	case cmd.Flags().Changed("stack"):
		return usage.Errorf("--stack needs --matches")
	}
	if cmd.Flags().Changed("bankroll") && !(f.Bankroll >= 1 && f.Bankroll <= sim.MaxAmount) {
		return usage.Errorf("--bankroll must be from 1 to %g chips", sim.MaxAmount)
	}
	if f.Grade = f.report != ""; f.Grade {
		if err := plot.CheckPath(f.report); err != nil {
			return usage.Errorf("--report: %w", err)
		}
	}
	contest, err := arena.New(f.Config)
	if err != nil {
		return err
	}
	command.Warn(cmd, contest.Warning)
	if err := contest.Run(cmd.Context(), cmd.ErrOrStderr()); err != nil {
		return err
	}

	contest.PrintFailures(cmd.ErrOrStderr())
	if f.json {
		err = command.PrintJSON(cmd, contest.Summary())
	} else {
		err = contest.Print(cmd.OutOrStdout())
	}
	if err != nil {
		return err
	}
	if !contest.Finished() {
		return errors.New("no entrant finished")
	}
	if f.report == "" {
		return nil
	}
	var page bytes.Buffer
	if err := contest.WriteReport(&page); err != nil {
		return err
	}
	return os.WriteFile(f.report, page.Bytes(), 0o644)
}

func (f *arenaFlags) runMatches(cmd *cobra.Command) (err error) {
	if cmd.Flags().Changed("report") || cmd.Flags().Changed("bankroll") {
		return usage.Errorf("--report and --bankroll are for play against the house, not for --matches")
	}
	if cmd.Flags().Changed("stack") {
		if f.Stack, err = chips.Parse(f.stack); err != nil || f.Stack == 0 {
			return usage.Errorf("--stack is a whole number of chips from 1, not %.24q", f.stack)
		}
	}
	contest, err := arena.NewMatches(f.Config)
	if err != nil {
		return err
	}
	command.Warn(cmd, contest.Warning)
	switch err := contest.Run(cmd.Context(), cmd.ErrOrStderr()); {
	case err != nil:
		return err
	case f.json:
		return command.PrintJSON(cmd, contest.Summary())
	}
	return contest.Print(cmd.OutOrStdout())
}
