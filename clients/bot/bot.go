// Package bot holds the commands that run bots: `bot`, `leaders`, `arena` and `exam`.
package bot

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/internal/connect"
	"github.com/feltwire/feltwire/clients/internal/swarm"
	"github.com/feltwire/feltwire/internal/cli/command"
)

// Command returns `feltwire bot`. Without --server, it uses local to find or start the services on the data folder.
func Command(local connect.Local) *cobra.Command {
	var f flags
	cmd := &cobra.Command{
		Use:   "bot",
		Short: "Let bots play through the dealer",
		Long:  botHelp,
		Example: `  feltwire bot --bots 100 --rounds 20000
  feltwire bot --table friday --bots 6 --think 1s
  feltwire bot --practice --strategy basic --strategy dealer --bots 2 --seats 64 --for 10s --grade
  feltwire bot --league open --strategy tournament --for 10m
  feltwire bot --game ladder --seed 1 --rounds 100`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return run(cmd, &f, local) },
	}
	f.add(cmd.Flags())
	return cmd
}

func run(cmd *cobra.Command, f *flags, local connect.Local) error {
	plan, err := f.resolve(cmd.Flags())
	if err != nil {
		return err
	}
	f.rules.WarnOfPayTables(cmd)
	plan.Warn = func(text string) { command.Warn(cmd, text) }
	ctx := cmd.Context()
	dealer, err := f.connect.Open(ctx, local)
	if err != nil {
		return err
	}
	defer dealer.Close()
	bots, err := swarm.New(ctx, dealer, plan)
	if err != nil {
		return err
	}
	defer bots.Close()

	meter := newMeter(cmd.ErrOrStderr(), &plan)
	if f.connect.Server == "" {
		meter.disk = f.connect.Data
	}
	// An interrupt only ends the betting. A second one kills the program.
	summary, err := bots.Play(context.WithoutCancel(ctx), ctx, meter.show)
	meter.clear()
	switch {
	case err != nil && summary.Commands == 0:
	case f.json:
		if failed := command.PrintJSON(cmd, summary); err == nil {
			err = failed
		}
	default:
		fmt.Fprint(cmd.OutOrStdout(), describe(summary))
	}
	return err
}
