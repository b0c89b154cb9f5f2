package main

import (
	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/bot"
	"github.com/feltwire/feltwire/clients/cli"
	"github.com/feltwire/feltwire/cmd/feltwire/internal/local"
)

func arenaCommands() []*cobra.Command {
	return []*cobra.Command{bot.ArenaCommand(local.Open), bot.ExamCommand(cli.Examine), cli.MCP(local.Open)}
}
