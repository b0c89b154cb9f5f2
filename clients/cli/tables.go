package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/games"
	"github.com/feltwire/feltwire/clients/cli/internal/seat"
	"github.com/feltwire/feltwire/clients/internal/connect"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// Tables returns `feltwire tables`.
func Tables(local connect.Local) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "tables",
		Short:   "List the shared tables",
		Example: "  feltwire tables\n  feltwire tables --server cards.example.org --json",
		Args:    cobra.NoArgs,
	}
	t := &terminal{}
	t.attach(cmd, func() error {
		tables, err := t.lobby.Tables(cmd.Context())
		if err != nil {
			return err
		}
		listings, rows := make([]games.Listing, len(tables)), [][]string{games.ListingHeadings(t.words)}
		for i, table := range tables {
			listings[i] = games.List(t.words, table)
			rows = append(rows, listings[i].Row)
		}
		switch {
		case t.json:
			return command.PrintJSON(cmd, map[string]any{"tables": listings})
		case len(tables) == 0:
			_, err = fmt.Fprintln(cmd.OutOrStdout(), t.words.T("tables.none"), t.words.T("tables.open_one"))
		default:
			_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.Join(draw.Columns(games.ListingAlign, rows...), "\n"))
		}
		return err
	})
	t.addDealerFlags(cmd, local)
	return cmd
}

// Watch returns `feltwire watch`.
func Watch(local connect.Local) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "watch --table NAME",
		Short:   "Follow a shared table without a seat",
		Example: "  feltwire watch --table friday\n  feltwire watch --table friday --json --rounds 100",
		Args:    cobra.MaximumNArgs(1),
	}
	t, plan := &terminal{}, seat.Plan{Watch: true, Join: &dealerv1.Join{}}
	cmd.Flags().StringVar(&plan.Join.Table, "table", "", "the table's `name`; 'feltwire tables' lists them")
	cmd.Flags().IntVar(&plan.Rounds, "rounds", 0, "stop after `N` rounds (default: when the table closes)")
	command.FromEnv(cmd.Flags(), "table")
	t.addScreenFlags(cmd)
	t.attach(cmd, func() error {
		if name := cmd.Flags().Arg(0); name != "" {
			plan.Join.Table = name
		}
		if plan.Join.Table == "" {
			return usage.Errorf("name a table with --table; 'feltwire tables' lists them")
		} else if plan.Rounds < 0 {
			return usage.Errorf("--rounds cannot be negative")
		}
		return t.sit(cmd, plan, false)
	})
	t.addDealerFlags(cmd, local)
	return cmd
}
