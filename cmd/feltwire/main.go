// Command feltwire is a card-table server, and the clients that play at it.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/feltwire/feltwire/clients/bot"
	"github.com/feltwire/feltwire/clients/cli"
	"github.com/feltwire/feltwire/clients/verify"
	"github.com/feltwire/feltwire/cmd/feltwire/internal/local"
	"github.com/feltwire/feltwire/cmd/feltwire/internal/study"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/platform/usage"
	"github.com/feltwire/feltwire/internal/platform/version"
)

func main() { os.Exit(run()) }

func run() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal kills at once

	command.GiveHeapRoom()
	root := newRoot()
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		if err := command.ReadEnv(cmd); err != nil {
			return err
		}
		if err := cmd.ValidateRequiredFlags(); err != nil {
			return err
		}
		err := cmd.ValidateFlagGroups()
		started = err == nil
		return err
	}
	outputFailure := command.CheckOutput(root)
	cmd, err := root.ExecuteContextC(command.TellWaits(ctx, os.Stderr))
	if lost := outputFailure(); lost != nil && (err == nil || errors.Is(lost, err)) {
		err, started = lost, true
	}
	if err == nil {
		return 0
	}
	if hidesSignal(ctx, err) {
		err = errors.New("interrupted")
	}
	fmt.Fprintln(os.Stderr, "feltwire:", command.PrintableLines(err.Error()))
	if !started {
		fmt.Fprintf(os.Stderr, "Usage: %s\nTry '%s --help'.\n", cmd.UseLine(), cmd.CommandPath())
	}
	if !started || usage.Is(err) {
		return 2
	}
	return 1
}

// hidesSignal reports whether a signal caused err, which speaks only of a cancelled context.
func hidesSignal(ctx context.Context, err error) bool {
	cancelled := errors.Is(err, context.Canceled) || status.Code(err) == codes.Canceled
	return cancelled && ctx.Err() != nil && !errors.Is(err, context.Cause(ctx))
}

func newRoot() *cobra.Command {
	root := cli.Root(local.Open)
	root.Version = version.String()
	root.SetFlagErrorFunc(command.ExplainFlagError)
	root.SilenceErrors, root.SilenceUsage = true, true
	open := local.Open
	addGroup(root, "Play", cli.Play(open), webCommand(), cli.Tables(open), cli.Watch(open), cli.Drill(), cli.History(open), verify.Command(open))
	addGroup(root, "Club", cli.Match(open), cli.League(open), cli.Stats(open), cli.Board(open), cli.Rename(open), cli.Link(open), cli.Account(open))
	addGroup(root, "Bots", bot.Command(open), bot.LeadersCommand(open), bot.ArenaCommand(open), bot.ExamCommand(cli.Examine), cli.MCP(open), gymCommand())
	addGroup(root, "Study", study.Commands()...)
	addGroup(root, "Operate", slices.Concat(dealerCommands(), ledgerCommands(), storageCommands())...)
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}
