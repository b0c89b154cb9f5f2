package bot

import (
	"context"
	"fmt"
	"io"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/internal/connect"
	"github.com/feltwire/feltwire/clients/internal/swarm"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/rulesflag"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const leadersPerPage = 1000

type leader struct {
	Rank        int64   `json:"rank"`
	Name        string  `json:"name"`
	Rounds      int64   `json:"rounds"`
	AccuracyPct float64 `json:"accuracy_pct"`
	LostPer100  float64 `json:"lost_bets_per_100_rounds"`
}

// LeadersCommand returns `feltwire leaders`.
func LeadersCommand(local connect.Local) *cobra.Command {
	var (
		connection connect.Flags
		rules      rulesflag.Flags
		limit      int
		asJSON     bool
	)
	cmd := &cobra.Command{
		Use:   "leaders",
		Short: "Rank the players by skill",
		Long:  leadersHelp,
		Example: `  feltwire bot --practice --grade --rounds 2000 --strategy basic --strategy dealer
  feltwire leaders
  feltwire leaders --game ladder`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if limit < 1 {
				return usage.Errorf("--limit is at least 1, not %d", limit)
			}
			kind, err := rules.Kind()
			if err != nil {
				return err
			}
			dealer, err := connection.Open(cmd.Context(), local)
			if err != nil {
				return err
			}
			defer dealer.Close()
			if kind.Climb != nil {
				return showClimbers(cmd, dealer, kind, limit, asJSON)
			}
			leaders, err := listLeaders(cmd.Context(), dealer, kind.Rules, limit)
			if err != nil {
				return err
			}
			if asJSON {
				return command.PrintJSON(cmd, map[string][]leader{"leaders": leaders})
			}
			printLeaders(cmd.OutOrStdout(), leaders)
			return nil
		},
	}
	cmd.Flags().IntVar(&limit, "limit", 20, "how many players to list")
	rules.AddGame(cmd.Flags())
	rules.Add(cmd.Flags())
	connection.Add(cmd.Flags())
	command.JSONFlag(cmd.Flags(), &asJSON)
	return cmd
}

func listLeaders(ctx context.Context, dealer *connect.Dealer, rules *dealerv1.Rules, limit int) ([]leader, error) {
	player, err := dealer.Player(ctx)
	if err != nil {
		return nil, err
	}
	leaders := []leader{}
	request := &dealerv1.ListLeadersRequest{Rules: rules.GetBlackjack()}
	for {
		request.PageSize = int32(min(leadersPerPage, limit-len(leaders)))
		page, err := player.Dealer().ListLeaders(ctx, request)
		if err != nil {
			return nil, err
		}
		for _, line := range page.GetLeaders() {
			skill := line.GetSkill()
			leaders = append(leaders, leader{
				Rank: line.GetRank(), Name: line.GetName(), Rounds: skill.GetRounds(),
				AccuracyPct: swarm.AccuracyPct(skill.GetDecisions(), skill.GetMistakes()), LostPer100: skill.GetLostBetsPer_100Rounds(),
			})
		}
		if request.PageToken = page.GetNextPageToken(); request.PageToken == "" || len(leaders) >= limit {
			return leaders, nil
		}
	}
}

func printLeaders(out io.Writer, leaders []leader) {
	if len(leaders) == 0 {
		fmt.Fprintln(out, "Nobody has 1,000 graded rounds under these rules yet. Try: feltwire bot --practice --grade")
		return
	}
	// The name is last, since its width on a terminal is not its length.
	fmt.Fprintln(out, "RANK  LOST/100  ACCURACY       ROUNDS  PLAYER")
	for _, l := range leaders {
		fmt.Fprintf(out, "%4d  %8.3f  %7.2f%%  %11s  %s\n", l.Rank, l.LostPer100, l.AccuracyPct, humanize.Comma(l.Rounds), command.Printable(l.Name))
	}
}

type climber struct {
	Rank   int64   `json:"rank"`
	Name   string  `json:"name"`
	Rounds int64   `json:"rounds"`
	Rungs  float64 `json:"rungs"`
}

// showClimbers prints the bots' board of all time, or for a daily run today's.
func showClimbers(cmd *cobra.Command, dealer *connect.Dealer, kind games.Kind, limit int, asJSON bool) error {
	player, err := dealer.Player(cmd.Context())
	if err != nil {
		return err
	}
	request := &dealerv1.GetBoardRequest{Rules: kind.Rules, Bots: true, AllTime: !kind.Daily, Limit: int32(min(limit, leadersPerPage))}
	board, err := player.Dealer().GetBoard(cmd.Context(), request)
	if err != nil {
		return err
	}
	climbers, out := []climber{}, cmd.OutOrStdout()
	for _, line := range board.GetStandings() {
		climbers = append(climbers, climber{line.GetRank(), line.GetName(), line.GetRounds(), line.GetScore()})
	}
	switch {
	case asJSON:
		return command.PrintJSON(cmd, map[string][]climber{"leaders": climbers})
	case len(climbers) == 0:
		fmt.Fprintf(out, "No bot has enough staked runs under these rules yet. A rank takes %d.\n", board.GetMinRounds())
		return nil
	}
	fmt.Fprintln(out, "RANK    RUNGS         RUNS  PLAYER")
	for _, c := range climbers {
		fmt.Fprintf(out, "%4d  %7.3f  %11s  %s\n", c.Rank, c.Rungs, humanize.Comma(c.Rounds), command.Printable(c.Name))
	}
	return nil
}
