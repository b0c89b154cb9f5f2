package study

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/countflag"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

func chartCommand() *cobra.Command {
	var flags common
	var name, format string
	var count int
	var counting countflag.Flags
	cmd := &cobra.Command{
		Use:   "chart",
		Short: "Derive the basic strategy for a set of rules",
		Long: "chart works out the best play for each total and pair against each upcard.\n" +
			"Save it as CSV, edit it in a spreadsheet, and pass the file to any --strategy.",
		Example: "  feltwire chart --rules european\n  feltwire chart --format csv > mine.csv\n  feltwire chart --system zen --count 4",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			asCSV, badFormat := wantsCSV(format)
			options, err := counting.Options(name)
			if err = cmp.Or(badFormat, err); err != nil {
				return err
			}
			s, err := flags.strategy(name, options)
			if err != nil {
				return err
			}
			plays, _ := s.ChartAt(count)
			title := fmt.Sprintf("%s under %s", s.Name(), rulesName(s.Rules()))
			switch {
			case plays == nil:
				return usage.Errorf("%s follows no chart", s.Name())
			case s.Deviates():
				title += fmt.Sprintf(", at %+d by the %s", count, countName(s.Counter()))
			case cmd.Flags().Changed("count"):
				return usage.Errorf("--count needs a counting system, such as --system hilo")
			}
			table := plays.Legal().Table()
			switch {
			case flags.asJSON:
				return command.PrintJSON(cmd, chartObject(s, table))
			case asCSV:
				return csv.NewWriter(cmd.OutOrStdout()).WriteAll(table)
			}
			_, err = lipgloss.Fprint(cmd.OutOrStdout(), title, "\n", drawChart(table))
			return err
		},
	}
	flags.addTo(cmd)
	cmd.Flags().StringVar(&format, "format", "text", "text or csv")
	cmd.Flags().StringVar(&name, "strategy", "", "the `name` of a strategy, or a chart's CSV file (default basic)")
	counting.AddPlay(cmd.Flags())
	cmd.Flags().IntVar(&count, "count", 0, "the true count at which to show a counting system's plays")
	return cmd
}

func chartObject(s *strategy.Strategy, table [][]string) any {
	type row struct {
		Hand  string   `json:"hand"`
		Cells []string `json:"cells"`
	}
	var rows []row
	for _, line := range table[1:] {
		rows = append(rows, row{line[0], line[1:]})
	}
	return map[string]any{"rules": rulesName(s.Rules()), "strategy": s.Name(), "upcards": table[0][1:], "rows": rows}
}

var meanings = [][2]string{
	{"H", "hit"}, {"S", "stand"}, {"P", "split"}, {"Dh", "double, or else hit"}, {"Ds", "double, or else stand"},
	{"Rh", "surrender, or else hit"}, {"Rs", "surrender, or else stand"}, {"Rp", "surrender, or else split"},
}

// drawChart repeats the header over each block of rows, with the number of cards that it is for, and explains the cells that occur.
func drawChart(table [][]string) string {
	var text strings.Builder
	used, block := map[string]bool{}, ""
	for _, line := range table[1:] {
		label, cards, _ := strings.Cut(line[0], " with ")
		if kind, _, _ := strings.Cut(label, " "); cmp.Or(cards, kind) != block {
			block = cmp.Or(cards, kind)
			fmt.Fprintf(&text, "\n%-8s", cards)
			for _, upcard := range table[0][1:] {
				text.WriteString(lipgloss.NewStyle().Bold(true).Render(fmt.Sprintf(" %-3s", upcard)))
			}
			text.WriteByte('\n')
		}
		fmt.Fprintf(&text, "%-8s", label)
		for _, cell := range line[1:] {
			used[cell] = true
			text.WriteString(drawCell(cell))
		}
		text.WriteByte('\n')
	}
	text.WriteByte('\n')
	for _, meaning := range meanings {
		if used[meaning[0]] {
			fmt.Fprintf(&text, "%s %s\n", drawCell(meaning[0]), meaning[1])
		}
	}
	return text.String()
}

// cellColours are light, to carry black letters on a dark terminal or a light one.
var cellColours = map[byte]string{'H': "252", 'S': "221", 'D': "114", 'P': "117", 'R': "210"}

func drawCell(cell string) string {
	style := lipgloss.NewStyle().Foreground(lipgloss.Color("16")).Background(lipgloss.Color(cellColours[cell[0]]))
	return style.Render(fmt.Sprintf(" %-3s", cell))
}
