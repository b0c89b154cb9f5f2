package main

import (
	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/internal/cli/rulesflag"
)

func rulesCommands() []*cobra.Command { return []*cobra.Command{rulesflag.Command()} }
