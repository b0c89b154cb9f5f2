package study

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

type edgeResult struct {
	Rules    string  `json:"rules"`
	Strategy string  `json:"strategy"`
	EVPct    float64 `json:"ev_pct"`
	// SideBets is by name, in percent of each one's own stake.
	SideBets map[string]float64 `json:"side_bets"`
	*againstBasic
	*explanation
}

// againstBasic compares a chart with the basic one.
type againstBasic struct {
	BasicEVPct float64      `json:"basic_ev_pct"`
	Cells      []costlyCell `json:"costliest_cells"`
}

type costlyCell struct {
	Hand    string  `json:"hand"`
	Upcard  string  `json:"upcard"`
	Plays   string  `json:"plays"`
	Basic   string  `json:"basic"`
	CostPct float64 `json:"cost_pct"`
}

func edgeCommand() *cobra.Command {
	var flags common
	var name string
	var explains bool
	cmd := &cobra.Command{
		Use:   "edge",
		Short: "Work out the exact return of a game, or of your chart",
		Long: "edge gives the player's expected result on the first round of a full shoe, in percent of the opening bet.\n" +
			"With --strategy it values a chart, and lists the cells that cost most against the basic one.\n" +
			"Side bets are given apart, each in percent of its own stake.\n\n" +
			"A cell's cost is what correcting it alone would gain. The text lists ten cells, and JSON lists them all as\n" +
			"costliest_cells, beside ev_pct, basic_ev_pct and side_bets.",
		Example: "  feltwire edge\n  feltwire edge --rules vegas --set natural_pays=6:5 --explain\n  feltwire edge --strategy mine.csv",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			s, err := flags.strategy(name, strategy.Options{})
			if err != nil {
				return err
			}
			if explains && !s.Solves() {
				return usage.Errorf("--explain values rules under best play, so it takes no --strategy")
			}
			result, err := edgeOf(s)
			if err == nil && explains {
				result.explanation, err = explain(s.Rules())
			}
			if err != nil {
				return err
			}
			if flags.asJSON {
				return command.PrintJSON(cmd, result)
			}
			return result.write(cmd.OutOrStdout())
		},
	}
	flags.addTo(cmd)
	cmd.Flags().StringVar(&name, "strategy", "perfect", "perfect, basic, dealer, stand or a chart's CSV `file`")
	cmd.Flags().BoolVar(&explains, "explain", false, "list what each rule that differs from classic is worth")
	return cmd
}

func edgeOf(s *strategy.Strategy) (edgeResult, error) {
	result := edgeResult{Rules: rulesName(s.Rules()), Strategy: s.Name(), SideBets: sideReturns(s.Rules())}
	if s.Solves() {
		result.EVPct = 100 * solver.Edge(s.Rules())
		return result, nil
	}
	plays, _ := s.ChartAt(0)
	if plays == nil || s.Deviates() {
		return result, usage.Errorf("%s follows no one chart, so it has no exact return: try feltwire sim --strategy %[1]s", s.Name())
	}
	value := plays.Value()
	result.EVPct, result.againstBasic = 100*value.Return, &againstBasic{100 * value.Basic, []costlyCell{}}
	for _, d := range value.Departs {
		result.Cells = append(result.Cells, costlyCell{d.Row.String(), chart.Column(d.Upcard), d.Plays.String(), d.Basic.String(), 100 * d.Cost})
	}
	return result, nil
}

func (r edgeResult) write(w io.Writer) error {
	const cellsShown = 10
	writeFacts(w, [2]string{"rules", r.Rules}, [2]string{"strategy", r.Strategy}, [2]string{"return", fmt.Sprintf("%+.6f%%", r.EVPct)})
	writeSideReturns(w, r.SideBets)
	if r.explanation != nil {
		return r.explanation.write(w)
	}
	if r.againstBasic == nil || r.Strategy == "basic" {
		return nil
	}
	writeFacts(w,
		[2]string{"basic chart", fmt.Sprintf("%+.6f%%", r.BasicEVPct)},
		[2]string{"costly cells", fmt.Sprint(len(r.Cells))})
	if len(r.Cells) == 0 {
		return nil
	}
	lines := []string{"hand\tupcard\tplays\tbasic\tcost"}
	for _, c := range r.Cells[:min(len(r.Cells), cellsShown)] {
		lines = append(lines, fmt.Sprintf("%s\t%s\t%s\t%s\t%.6f%%", c.Hand, c.Upcard, c.Plays, c.Basic, c.CostPct))
	}
	return writeTable(w, lines)
}
