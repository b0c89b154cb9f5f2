package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/feltwire/feltwire/cmd/feltwire/internal/books"
	"github.com/feltwire/feltwire/cmd/feltwire/internal/process"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/services/ledger"
)

func ledgerCommands() []*cobra.Command { return []*cobra.Command{ledgerCommand(), auditCommand()} }

func ledgerCommand() *cobra.Command {
	var flags process.Flags
	cmd := &cobra.Command{
		Use:   "ledger",
		Short: "Run the ledger alone",
		Example: `  feltwire ledger
  feltwire ledger --database postgres://feltwire@127.0.0.1/feltwire --retain 90d`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			p, err := flags.Start(cmd.Context(), "feltwire-ledger", cmd.ErrOrStderr())
			if err != nil {
				return err
			}
			defer p.Stop()
			return ledger.Run(cmd.Context(), ledger.Config{
				Data: flags.Data, Database: flags.Database, ServiceToken: flags.ServiceToken, Retain: flags.Retain,
				Listen: flags.Listen, TLSCert: flags.TLSCert, TLSKey: flags.TLSKey, Insecure: flags.Insecure,
				Logger: p.Logger, Metrics: p.Metrics, Ready: p.Ready,
			})
		},
	}
	flags.Add(cmd.Flags(), "127.0.0.1:2122")
	cmd.AddCommand(ledgerTokenCommand())
	return cmd
}

func addBooksFlags(flags *pflag.FlagSet, source *books.Source) {
	flags.StringSliceVar(&source.Ledger.Addrs, "ledger", nil, "`address` of a running ledger (default: open --database, or else --data)")
	flags.StringVar(&source.Ledger.Token, "service-token", "", "`token` for --ledger (default: service.token in --data)")
	flags.BoolVar(&source.Ledger.Insecure, "insecure", false, "allow a --ledger other than loopback without TLS")
	command.FromEnv(flags, "ledger", "service-token", "insecure")
	process.CAFlag(flags, &source.Ledger.TLSCA)
	process.DatabaseFlag(flags, &source.Database)
	command.DataFlag(flags, &source.Data)
}

func auditCommand() *cobra.Command {
	var source books.Source
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "audit",
		Short: "Check the ledger's books",
		Long: `Recompute every balance and wager from the ledger's entries, while play goes on. Exit 1 if the books are wrong.

The audit checks that the sequence has no gap, that each entry leaves the balance that it states, that nobody is
overdrawn, that each wager has the stakes that its entries show, and that everything sums to zero.

--json prints ok, open_wagers, settled_wagers, players_net, open_stakes, granted, accounts, entries, ledger_id and
problems. Amounts are in chips. players_net is payouts less stakes over players' settled wagers, so it leaves out
grants and challenges. Every total but accounts includes what has been pruned.`,
		Example: `  feltwire audit
  feltwire audit --ledger 127.0.0.1:2122 --service-token "$TOKEN" --json`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			report, err := source.Audit(cmd.Context())
			if err != nil {
				return err
			}
			if asJSON {
				return errors.Join(command.PrintJSON(cmd, report), report.Err())
			}
			return errors.Join(report.Print(cmd.OutOrStdout()), report.Err())
		},
	}
	addBooksFlags(cmd.Flags(), &source)
	command.JSONFlag(cmd.Flags(), &asJSON)
	return cmd
}

func ledgerTokenCommand() *cobra.Command {
	var source books.Source
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "token",
		Short:   "List the named service tokens, or issue or revoke one",
		Example: "  feltwire ledger token",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			tokens, err := source.Tokens(cmd.Context())
			if err != nil {
				return err
			}
			if asJSON {
				return command.PrintJSON(cmd, map[string]any{"tokens": tokens})
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			fmt.Fprintln(table, "NAME\tSCOPES")
			for _, token := range tokens {
				fmt.Fprintf(table, "%s\t%s\n", token.Name, cmp.Or(strings.Join(token.Scopes, ","), "(revoked)"))
			}
			return table.Flush()
		},
	}
	addBooksFlags(cmd.PersistentFlags(), &source)
	command.JSONFlag(cmd.PersistentFlags(), &asJSON)

	var scopes []string
	issue := &cobra.Command{
		Use:     "issue NAME",
		Short:   "Print a new secret for a name; its old one stops working",
		Example: "  feltwire ledger token issue shop --scopes read,grant",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			secret, err := source.IssueToken(cmd.Context(), books.Token{Name: args[0], Scopes: scopes})
			if err != nil {
				return err
			}
			if asJSON {
				return command.PrintJSON(cmd, map[string]string{"name": args[0], "token": secret})
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), secret)
			return err
		},
	}
	issue.Flags().StringSliceVar(&scopes, "scopes", []string{"read"}, "what it may do: a `list` of read, grant, charge and wager")
	cmd.AddCommand(issue, &cobra.Command{
		Use:     "revoke NAME",
		Short:   "End a name's secret",
		Example: "  feltwire ledger token revoke shop",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := source.RevokeToken(cmd.Context(), args[0]); err != nil || !asJSON {
				return err
			}
			return command.PrintJSON(cmd, map[string]string{"revoked": args[0]})
		},
	})
	return cmd
}
