package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/cmd/feltwire/internal/backup"
	"github.com/feltwire/feltwire/cmd/feltwire/internal/process"
	"github.com/feltwire/feltwire/internal/cli/command"
)

func storageCommands() []*cobra.Command { return []*cobra.Command{backupCommand(), restoreCommand()} }

type storageFlags struct {
	backup.Site
	asJSON bool
}

func (f *storageFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	command.DataFlag(flags, &f.Data)
	process.DatabaseFlag(flags, &f.Database)
	flags.StringVar(&f.LedgerData, "ledger-data", "", "the ledger's `folder`, if it is not with the dealer")
	flags.StringVar(&f.LedgerDatabase, "ledger-database", "", "the ledger's postgres:// `URL`, if it is not with the dealer")
	command.FromEnv(flags, "ledger-data", "ledger-database")
	command.JSONFlag(flags, &f.asJSON)
}

func (f *storageFlags) report(cmd *cobra.Command, done string, summary backup.Summary, err error) error {
	if err != nil {
		return err
	}
	if f.asJSON {
		return command.PrintJSON(cmd, summary)
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), done, summary)
	return err
}

func backupCommand() *cobra.Command {
	var flags storageFlags
	cmd := &cobra.Command{
		Use:   "backup FOLDER",
		Short: "Copy both databases at one instant, while play goes on",
		Long:  backupHelp,
		Example: `  feltwire backup friday
  feltwire backup friday --database postgres://feltwire@127.0.0.1/feltwire`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			summary, err := backup.Take(cmd.Context(), flags.Site, args[0])
			return flags.report(cmd, "backed up", summary, err)
		},
	}
	flags.add(cmd)
	return cmd
}

func restoreCommand() *cobra.Command {
	var flags storageFlags
	var checkOnly bool
	cmd := &cobra.Command{
		Use:   "restore FOLDER",
		Short: "Put a backup in a data folder, or move it to PostgreSQL",
		Long:  restoreHelp,
		Example: `  feltwire restore friday --data ./restored
  feltwire restore friday --database postgres://feltwire@127.0.0.1/feltwire`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if checkOnly {
				summary, err := backup.Check(cmd.Context(), args[0])
				return flags.report(cmd, "checked", summary, err)
			}
			summary, err := backup.Restore(cmd.Context(), args[0], flags.Site)
			return flags.report(cmd, "restored", summary, err)
		},
	}
	flags.add(cmd)
	cmd.Flags().BoolVar(&checkOnly, "check", false, "only check that the backup is whole and sound")
	return cmd
}
