package main

import (
	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/bot"
	"github.com/feltwire/feltwire/cmd/feltwire/internal/local"
)

func botCommands() []*cobra.Command {
	return []*cobra.Command{bot.Command(local.Open), bot.LeadersCommand(local.Open)}
}
