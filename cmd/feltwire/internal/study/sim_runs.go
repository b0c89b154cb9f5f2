package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/internal/cli/command"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/strategy"
	"github.com/feltwire/feltwire/internal/games/runs"
	summit "github.com/feltwire/feltwire/internal/games/summit/strategy"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

func (f *simFlags) runLadder(cmd *cobra.Command) error {
	rules, err := f.rules.Ladder()
	if err != nil {
		return err
	}
	var out struct {
		ladder.Report
		simRun
	}
	return f.playRuns(cmd, ladder.Default, &out, &out.simRun, func(ctx context.Context, plan runs.Plan) (err error) {
		out.Report, err = ladder.Simulate(ctx, rules, plan)
		return err
	})
}

func (f *simFlags) runSummit(cmd *cobra.Command) error {
	rules, err := f.rules.Summit()
	if err != nil {
		return err
	}
	var out struct {
		summit.Report
		simRun
	}
	return f.playRuns(cmd, summit.Default, &out, &out.simRun, func(ctx context.Context, plan runs.Plan) (err error) {
		out.Report, err = summit.Simulate(ctx, rules, plan)
		return err
	})
}

// playRuns prints a report that simulate fills in, and of which run is a part.
func (f *simFlags) playRuns(cmd *cobra.Command, usual string, report interface{ Write(io.Writer) }, run *simRun, simulate func(context.Context, runs.Plan) error) (err error) {
	plan := runs.Plan{
		Strategy: strings.ToLower(cmp.Or(f.name, usual)), Runs: cmp.Or(int64(f.rounds), runs.Default),
		Threads: f.threads, Seed: f.seed, Played: new(atomic.Int64),
	}
	stop := showProgress(cmd.ErrOrStderr(), plan.Played, plan.Runs)
	stopped := simulate(cmd.Context(), plan)
	*run = simRun{plan.Strategy, plan.Seed, stop().Seconds()}
	if stopped != nil && cmd.Context().Err() == nil {
		return usage.Mark(stopped)
	}
	if f.asJSON {
		err = command.PrintJSON(cmd, report)
	} else {
		writeFacts(cmd.OutOrStdout(), [2]string{"strategy", run.Strategy}, [2]string{"seed", fmt.Sprint(run.Seed)})
		report.Write(cmd.OutOrStdout())
	}
	return errors.Join(err, cutShort(stopped, plan.Played.Load()))
}
