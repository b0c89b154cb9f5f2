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
	"github.com/feltwire/feltwire/internal/platform/usage"
)

type arenaFlags struct {
	arena.Config
	connect connect.Flags
	report  string
	json    bool
}

// ArenaCommand returns `arena`. It uses local only when a program enters and no --server is given.
func ArenaCommand(local connect.Local) *cobra.Command {
	var f arenaFlags
	f.Connect = func(ctx context.Context) (*connect.Dealer, error) { return f.connect.Open(ctx, local) }
	cmd := &cobra.Command{
		Use:   "arena",
		Short: "Compare strategies on the same cards",
		Long: `Compare strategies on the same cards, so that most of the luck cancels.
Each is measured against the first. Where bets vary, the verdict goes by SCORE.
A built-in strategy or a chart may be followed by counting flags of its own.

exec:COMMAND enters any program that plays over gRPC. It gets FELTWIRE_SERVER, FELTWIRE_TOKEN
and FELTWIRE_TABLE, and plays at that table until it closes. One that holds many seats at FELTWIRE_BATCH
instead plays many shoes at once, and far faster.`,
		Example: `  feltwire arena --strategy basic --strategy hilo --rounds 10000000
  feltwire arena --strategy 'hilo --spread 1-8' --strategy 'zen --bets 1,3,4,8' --rounds 10M
  feltwire arena --strategy basic --strategy mine.csv --set penetration=0 --report arena.html
  feltwire arena --game ladder --strategy greedy --strategy planner --rounds 200
  feltwire arena --strategy basic --strategy 'exec:python bot.py' --rounds 20000`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&f.Entrants, "strategy", nil,
		"an `entrant`: a chart file, exec:COMMAND or a name ("+rulesflag.StrategyNames()+"); may be repeated")
	flags.Var((*command.Rounds)(&f.Rounds), "rounds", "rounds for each entrant; whole shoes are played, so about this many (default 100000, or 1000 runs)")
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
	stop := contest.ShowProgress(cmd.ErrOrStderr())
	err = contest.Run(cmd.Context())
	stop()
	if err != nil {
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
