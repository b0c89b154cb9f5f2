package study

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/countflag"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
)

type countResult struct {
	Rules     string     `json:"rules"`
	System    string     `json:"system"`
	Tags      count.Tags `json:"tags"`
	PackSum   float64    `json:"pack_sum"` // 0 for a balanced count
	EVPct     float64    `json:"ev_pct"`
	Effects   count.Tags `json:"effects"`
	Betting   float64    `json:"betting_correlation"`
	Insurance float64    `json:"insurance_correlation"`
	Playing   float64    `json:"playing_efficiency"`
}

func countCommand() *cobra.Command {
	var flags common
	var counting countflag.Flags
	cmd := &cobra.Command{
		Use:   "count",
		Short: "Rate a card-counting system for your rules",
		Long: "count helps you choose a counting system, or test one of your own. It says how well the system tells you when to\n" +
			"raise your bet, when to insure and when to leave basic strategy; each rating is out of 1. It also shows what\n" +
			"removing one card of each value does to the game's return, which is what the tags stand for.\n\n" +
			"The default system is hilo. To practise keeping a count, use 'feltwire drill count'. For the plays and the bets\n" +
			"that go with a system, use 'feltwire indexes' and 'feltwire bets'.\n\n" +
			"In JSON, effects is the exact change in ev_pct for each card removed, and betting_correlation is Pearson's\n" +
			"correlation of the tags with it. insurance_correlation compares the tags with tens against the rest.\n" +
			"playing_efficiency is the count's share of what departures could gain in one deck with 20 cards left, by a\n" +
			"normal approximation. It covers insurance, doubling hard 10 and 11, and standing on hard 12 to 16.",
		Example: "  feltwire count --system zen\n  feltwire count --system=-1,1,1,1,1,1,0,0,0,-1 --rules vegas\n  feltwire count --system hiopt2 --ace-side-count",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			rules, err := flags.shoe()
			options, badFlag := counting.Options()
			if err = cmp.Or(err, badFlag); err != nil {
				return err
			}
			system, _ := options.SystemFor("") // Options has checked it
			r := countResult{Rules: rulesName(&rules), System: system.Name, Tags: system.Tags, PackSum: system.Tags.PackSum(rules.Pack)}
			full, effects := index.Effects(&rules)
			for i, effect := range effects {
				r.Effects[i] = 100 * effect
			}
			r.EVPct, r.Betting = 100*full, system.BettingTags().Correlation(rules.Pack, effects)
			r.Insurance, r.Playing = index.InsuranceCorrelation(rules.Pack, system.Tags), index.PlayingEfficiency(&rules, system.Tags)
			if flags.asJSON {
				return command.PrintJSON(cmd, r)
			}
			balance := "balanced"
			if r.PackSum != 0 {
				balance = "a deck counts " + count.Signed(r.PackSum)
			}
			writeFacts(cmd.OutOrStdout(),
				[2]string{"rules", r.Rules}, [2]string{"return", fmt.Sprintf("%+.6f%%", r.EVPct)},
				[2]string{"system", system.Title + ", " + balance},
				[2]string{"betting", fmt.Sprintf("%.3f correlation", r.Betting)},
				[2]string{"insurance", fmt.Sprintf("%.3f correlation", r.Insurance)},
				[2]string{"playing", fmt.Sprintf("%.3f efficiency", r.Playing)})
			rows := [][]string{{"card", "tag", "removing one"}}
			for i, tag := range r.Tags {
				rows = append(rows, []string{chart.Column(i + 1), count.Signed(tag), fmt.Sprintf("%+.4f%%", r.Effects[i])})
			}
			return writeRows(cmd.OutOrStdout(), rows)
		},
	}
	flags.addTo(cmd)
	counting.AddSystem(cmd.Flags())
	return cmd
}
