// Package admin holds `feltwire admin`, the operator's client of a dealer.
package admin

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/internal/connect"
	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// A job returns what to print: one line or more of text, and the same as a JSON object.
type job func(ctx context.Context, client *sdk.Client, args []string) (text string, object any, err error)

type fields = map[string]any

// Command returns `feltwire admin`.
func Command(local connect.Local) *cobra.Command {
	var (
		flags     connect.Flags
		token     string
		asJSON    bool
		localData string // the dealer's data folder, if it is on this machine
	)
	admin := &cobra.Command{
		Use: "admin", Short: "See and manage players, invites, apps and tables", Args: cobra.NoArgs,
		Long:    "An operator's jobs. PLAYER is an id, a NAME#TAG, or a name that only one player has.",
		Example: "  feltwire admin grant alice 500\n  feltwire admin close lounge --server dealer:2121 --admin-token TOKEN",
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	shared := admin.PersistentFlags()
	flags.Add(shared)
	for _, name := range []string{"name", "token", "invite"} {
		shared.Lookup(name).Hidden = true
	}
	shared.StringVar(&token, "admin-token", "", "the operator's `token` (default: admin.token in --data)")
	command.FromEnv(shared, "admin-token")
	command.JSONFlag(shared, &asJSON)

	add := func(use, short string, do job) *cobra.Command {
		sub := &cobra.Command{
			Use: use, Short: short, Long: longHelp(use, short), Args: cobra.ExactArgs(strings.Count(use, " ")),
			RunE: func(cmd *cobra.Command, args []string) error {
				dealer, err := flags.Open(cmd.Context(), local)
				if err != nil {
					return err
				}
				defer dealer.Close()
				if token == "" {
					if token, err = folderToken(flags.Data, dealer.IsLocal()); err != nil {
						return err
					}
				}
				if dealer.IsLocal() {
					localData = flags.Data
				}
				text, object, err := do(cmd.Context(), dealer.WithToken(token), args)
				switch {
				case err != nil:
					return classify(err)
				case asJSON:
					return command.PrintJSON(cmd, object)
				}
				fmt.Fprintln(cmd.OutOrStdout(), text)
				return nil
			},
		}
		admin.AddCommand(sub)
		return sub
	}
	add("players", "List every player, with balance, last visit and status", listPlayers)
	add("find PLAYER", "List the players who have an id or a name, or else part of one", find)
	add("grant PLAYER CHIPS", "Give a player chips", forPlayer(grant))
	add("take-back PLAYER CHIPS", "Return some of a player's chips to the house", forPlayer(takeBack))
	reset := &tokenReset{localData: func() string { return localData }}
	reset.addFlags(add("reset-token PLAYER", "Sign a player out everywhere, and print a new token and a sign-in link", forPlayer(reset.run)))
	add("kick PLAYER", "Get a player up from their tables; they may come back", forPlayer(kick))
	add("mute PLAYER", "Stop a player's chat", forPlayer(setMuted(true, "is muted")))
	add("unmute PLAYER", "Let a player talk again", forPlayer(setMuted(false, "may talk again")))
	add("ban PLAYER", "Ban a player, and end their seats, match entries and invite", forPlayer(setBanned(true, "is banned")))
	add("unban PLAYER", "Lift a ban", forPlayer(setBanned(false, "may play again")))
	add("invite NAME", "Print an invite that one person can use", invite)
	add("invites", "List the invites for one person, and who used them", listInvites)
	add("revoke-invite NAME", "End an invite for one person before it is used", revokeInvite)
	add("rotate-invite", "Replace the shared invite, and print the new one", rotateInvite)
	add("tables", "List the listed tables and the latest matches; an app's are NAME@APPID", listTables)
	add("stopped", "List the tables that a fault has stopped, and why", listStopped)
	add("close TABLE", "Finish a table's round, or refund a stopped one's, and remove it", closeTable)
	add("cancel-match NAME", "Call a match off, even in play, and give the buy-ins back", cancelMatch)
	add("delete-league NAME", "Delete a league, with its ratings and its matches", deleteLeague)
	add("app NAME", "Make an app, or replace its token, and print the token", issueAppToken)
	add("log", "List the last 1,000 things that were done with the admin token", listActions)
	return admin
}

// folderToken never sends the folder's token to another machine, whose dealer it may not be for.
func folderToken(dir string, local bool) (string, error) {
	token, err := service.ReadSecret(dir, service.AdminTokenFile)
	if !local || errors.Is(err, fs.ErrNotExist) {
		return "", usage.Errorf("give --admin-token: it is in %s in the dealer's data folder", service.AdminTokenFile)
	}
	return token, err
}

func classify(err error) error {
	switch sdk.Reason(err) {
	case dealerv1.Reason_REASON_BAD_REQUEST, dealerv1.Reason_REASON_TABLE_NOT_FOUND, dealerv1.Reason_REASON_MATCH_NOT_FOUND:
		return usage.Mark(err)
	}
	return err
}

func grant(ctx context.Context, client *sdk.Client, args []string) (string, any, error) {
	amount, err := chips.Parse(args[1])
	if err != nil {
		return "", nil, usage.Mark(err)
	}
	granted, err := client.Admin().GrantChips(ctx, &dealerv1.GrantChipsRequest{PlayerId: args[0], AmountCents: int64(amount)})
	balance := chips.Chips(granted.GetBalanceCents())
	return fmt.Sprintf("granted %s; the balance is %s", amount, balance), fields{"player_id": args[0], "balance": balance}, err
}

func setBanned(banned bool, outcome string) job {
	return func(ctx context.Context, client *sdk.Client, args []string) (string, any, error) {
		ended, err := client.Admin().SetBanned(ctx, &dealerv1.SetBannedRequest{PlayerId: args[0], Banned: banned})
		lines, object := []string{"player " + args[0] + " " + outcome}, fields{"player_id": args[0], "banned": banned}
		if matches := ended.GetMatches(); len(matches) > 0 {
			lines, object["matches"] = append(lines, "they are out of these matches: "+strings.Join(matches, ", ")), matches
		}
		if invite := ended.GetInvite(); invite != "" {
			lines, object["invite"] = append(lines, "they registered with the shared invite, so it has been replaced; give new players this one:", invite), invite
		}
		return strings.Join(lines, "\n"), object, err
	}
}

func closeTable(ctx context.Context, client *sdk.Client, args []string) (string, any, error) {
	_, err := client.Dealer().CloseTable(ctx, &dealerv1.CloseTableRequest{Name: args[0]})
	return fmt.Sprintf("table %q is closed", args[0]), fields{"table": args[0]}, err
}

func issueAppToken(ctx context.Context, client *sdk.Client, args []string) (string, any, error) {
	issued, err := client.Admin().IssueAppToken(ctx, &dealerv1.IssueAppTokenRequest{Name: args[0]})
	return issued.GetToken(), fields{"app": args[0], "token": issued.GetToken()}, err
}
