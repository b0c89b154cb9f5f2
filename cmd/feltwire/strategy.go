package main

import (
	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/cmd/feltwire/internal/study"
)

func strategyCommands() []*cobra.Command { return study.Commands() }
