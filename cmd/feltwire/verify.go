package main

import (
	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/verify"
	"github.com/feltwire/feltwire/cmd/feltwire/internal/local"
)

func verifyCommands() []*cobra.Command { return []*cobra.Command{verify.Command(local.Open)} }
