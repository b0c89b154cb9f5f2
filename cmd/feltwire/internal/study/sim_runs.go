package study

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/runs"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// runClimb simulates a game of rungs.
func (f *simFlags) runClimb(cmd *cobra.Command, climb *games.Climb) error {
	played := new(atomic.Int64)
	plan := runs.Plan{
		Strategy: strings.ToLower(cmp.Or(f.name, f.rules.Game().Strategies()[0])), Runs: cmp.Or(int64(f.rounds), runs.Default),
		Threads: f.threads, Seed: f.seed, Each: func(int) { played.Add(1) },
	}
	stop := command.ShowProgress(cmd.ErrOrStderr(), "rounds", played.Load, plan.Runs)
	report, stopped := climb.Simulate(cmd.Context(), plan)
	run := simRun{plan.Strategy, plan.Seed, stop().Seconds()}
	if stopped != nil && cmd.Context().Err() == nil {
		return usage.Mark(stopped)
	}
	stopped = cutShort(stopped, played.Load())
	if f.asJSON {
		return errors.Join(printAsOneObject(cmd, report, run), stopped)
	}
	writeFacts(cmd.OutOrStdout(), [2]string{"strategy", run.Strategy}, [2]string{"seed", fmt.Sprint(run.Seed)})
	report.Write(cmd.OutOrStdout())
	return stopped
}

// printAsOneObject prints the fields of two structs, neither of them empty, as one JSON object.
func printAsOneObject(cmd *cobra.Command, first, second any) error {
	head, headErr := json.Marshal(first)
	tail, tailErr := json.Marshal(second)
	if err := errors.Join(headErr, tailErr); err != nil {
		return err
	}
	return command.PrintJSON(cmd, json.RawMessage(slices.Concat(head[:len(head)-1], []byte(","), tail[1:])))
}
