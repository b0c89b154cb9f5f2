package main

import (
	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/cli"
	"github.com/feltwire/feltwire/cmd/feltwire/internal/local"
)

func historyCommands() []*cobra.Command { return []*cobra.Command{cli.History(local.Open)} }
