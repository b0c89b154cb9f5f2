package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/cli/internal/club"
	"github.com/feltwire/feltwire/clients/cli/internal/games"
	"github.com/feltwire/feltwire/clients/internal/connect"
	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/rulesflag"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// An errand is one exchange with the dealer. It returns what to print, as lines and as a JSON object.
type errand func(ctx context.Context, t *terminal, args []string) (lines []string, object any, err error)

func withErrand(cmd *cobra.Command, local connect.Local, do errand) *cobra.Command {
	t := &terminal{}
	t.attach(cmd, func() error {
		lines, object, err := do(cmd.Context(), t, cmd.Flags().Args())
		switch reason := sdk.Reason(err); {
		case reason == dealerv1.Reason_REASON_BAD_REQUEST, reason == dealerv1.Reason_REASON_BAD_RULES, reason == dealerv1.Reason_REASON_MATCH_NOT_FOUND,
			reason == dealerv1.Reason_REASON_LEAGUE_NOT_FOUND:
			return usage.Mark(err)
		case reason == dealerv1.Reason_REASON_BANNED:
			return errors.New(t.words.Reason(reason, ""))
		case err != nil:
			return err
		case t.json:
			return command.PrintJSON(cmd, object)
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.Join(lines, "\n"))
		return err
	})
	t.addDealerFlags(cmd, local)
	return cmd
}

// Stats returns `feltwire stats`.
func Stats(local connect.Local) *cobra.Command {
	return withErrand(&cobra.Command{
		Use: "stats", Short: "Show your lifetime record, your luck and your costliest habits", Args: cobra.NoArgs,
		Long: "Stats sums up every round that you have played at this server, including those that history no longer keeps.\n" +
			"Practice is left out. The fields of --json include:\n" +
			"\n" +
			"  rounds, net       all rounds, and payouts less stakes in those played for your own chips\n" +
			"  streak            rounds won in a row, or lost if it is below 0; breaking even ends no streak\n" +
			"  longest_win_streak, longest_loss_streak\n" +
			"                    the longest that there have been\n" +
			"  graded_rounds, decisions, mistakes, accuracy_pct\n" +
			"                    the totals of your blackjack grades\n" +
			"  net_bets          the graded rounds' result in opening bets, without side bets; it equals\n" +
			"                    expected_bets - lost_bets + luck_bets\n" +
			"  habits            your 10 costliest kinds of mistake, each with its 'drill' command\n" +
			"  games             each game's 'rounds', 'net' and 'bests'",
	}, local, func(ctx context.Context, t *terminal, _ []string) ([]string, any, error) {
		player, err := t.player(ctx)
		if err != nil {
			return nil, nil, err
		}
		stats, err := t.stats(ctx)
		return append([]string{player.Line(t.words)}, stats.Lines(t.words)...), struct {
			club.Player
			club.Stats
		}{player, stats}, err
	})
}

func (t *terminal) player(ctx context.Context) (club.Player, error) {
	response, err := t.lobby.Player(ctx)
	return club.NewPlayer(response), err
}

func (t *terminal) stats(ctx context.Context) (club.Stats, error) {
	_, client, err := t.lobby.Open(ctx)
	if err != nil {
		return club.Stats{}, err
	}
	response, err := client.Dealer().GetStats(ctx, &dealerv1.GetStatsRequest{})
	return club.NewStats(t.words, response.GetStats()), err
}

// Board returns `feltwire board`.
func Board(local connect.Local) *cobra.Command {
	cmd := &cobra.Command{
		Use: "board", Short: "Show who plays best, this week or of all time", Args: cobra.NoArgs,
		Long: "Board ranks the staked play under one game and one set of rules: blackjack by the value that decisions gave up,\n" +
			"and other games by how far a run gets on average. Chips buy nothing. People and bots have boards of their own.",
		Example: "  feltwire board\n  feltwire board --mine\n  feltwire board --all-time --rules vegas\n  feltwire board --game ladder --ago 1\n  feltwire board --bots",
	}
	var rules rulesflag.Flags
	request, flags := &dealerv1.GetBoardRequest{}, cmd.Flags()
	flags.BoolVar(&request.AllTime, "all-time", false, "rank all rounds, not one week's")
	flags.Int32Var(&request.Ago, "ago", 0, "go back `N` weeks, or for a daily game days")
	flags.BoolVar(&request.Bots, "bots", false, "rank bots, not people")
	flags.Int32Var(&request.Limit, "limit", 20, "how many players to list")
	mine := flags.Bool("mine", false, "show every board that you are on, the one played last first")
	rules.AddGame(flags)
	rules.Add(flags)
	completeRules(cmd)
	for _, flag := range []string{"game", "rules", "set"} {
		cmd.MarkFlagsMutuallyExclusive("mine", flag)
	}
	return withErrand(cmd, local, func(ctx context.Context, t *terminal, _ []string) (_ []string, _ any, err error) {
		if request.Rules, err = rules.Proto(); err != nil {
			return nil, nil, err
		}
		_, client, err := t.lobby.Open(ctx)
		if err != nil {
			return nil, nil, err
		}
		if *mine {
			return t.ownBoards(ctx, client.Dealer(), request)
		}
		response, err := client.Dealer().GetBoard(ctx, request)
		board := club.NewBoard(response)
		return board.Lines(t.words), board, err
	})
}

// ownBoards asks for each board that the player is on, as the request says but for its rules.
func (t *terminal) ownBoards(ctx context.Context, dealer dealerv1.DealerServiceClient, asked *dealerv1.GetBoardRequest) ([]string, any, error) {
	record, err := dealer.GetStats(ctx, &dealerv1.GetStatsRequest{})
	if err != nil {
		return nil, nil, err
	}
	type namedBoard struct {
		Name   string `json:"name"`
		Detail string `json:"detail,omitempty"`
		club.Board
	}
	var lines []string
	boards := []namedBoard{}
	for _, rules := range record.GetStats().GetBoards() {
		named, request := games.NameBoard(t.words, rules), proto.CloneOf(asked)
		request.Rules, request.AllTime = rules, asked.AllTime && !named.Daily
		response, err := dealer.GetBoard(ctx, request)
		if err != nil {
			return nil, nil, err
		}
		board := namedBoard{named.Name, named.Detail, club.NewBoard(response)}
		heading := strings.TrimSuffix(board.Name+": "+board.Detail, ": ")
		boards, lines = append(boards, board), slices.Concat(lines, []string{"", heading}, board.Lines(t.words))
	}
	if len(boards) == 0 {
		lines = []string{"", t.words.T("board.none_own")}
	}
	return lines[1:], map[string]any{"boards": boards}, nil
}
