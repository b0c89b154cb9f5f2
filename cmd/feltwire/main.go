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
	cmd, err := root.ExecuteContextC(command.TellWaits(ctx, os.Stderr))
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
	root := rootCommand()
	root.Version = version.String()
	root.SetFlagErrorFunc(command.ExplainFlagError)
	root.SilenceErrors, root.SilenceUsage = true, true
	addGroup(root, "Play", playCommands(), historyCommands(), verifyCommands())
	addGroup(root, "Club", clubCommands())
	addGroup(root, "Bots", botCommands(), arenaCommands(), gymCommands())
	addGroup(root, "Study", strategyCommands())
	addGroup(root, "Operate", dealerCommands(), ledgerCommands(), storageCommands())
	return root
}

func addGroup(root *cobra.Command, title string, commands ...[]*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, cmd := range slices.Concat(commands...) {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}
