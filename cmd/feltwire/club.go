package main

import (
	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/cli"
	"github.com/feltwire/feltwire/cmd/feltwire/internal/local"
)

func clubCommands() []*cobra.Command {
	return []*cobra.Command{
		cli.Match(local.Open), cli.Stats(local.Open), cli.Board(local.Open), cli.Rename(local.Open), cli.Link(local.Open), cli.Account(local.Open),
	}
}
