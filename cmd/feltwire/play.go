package main

import (
	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/cli"
	"github.com/feltwire/feltwire/cmd/feltwire/internal/local"
)

func rootCommand() *cobra.Command { return cli.Root(local.Open) }

func playCommands() []*cobra.Command {
	return []*cobra.Command{cli.Play(local.Open), webCommand(), cli.Tables(local.Open), cli.Watch(local.Open), cli.Drill()}
}
