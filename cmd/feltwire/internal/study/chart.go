package study

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"slices"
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
	{"Rh", "surrender, or else hit"}, {"Rs", "surrender, or else stand"}, {"Rp", "surrender, or else split"}, {"Re", "rescue"},
}

// drawChart draws a chart's table, and explains the cells that occur. Columns for the dealer's totals are too many for
// one grid, so the hard and the soft ones each have their own.
func drawChart(table [][]string) string {
	var text strings.Builder
	used := map[string]bool{}
	if soft := slices.IndexFunc(table[0], func(column string) bool { return strings.HasPrefix(column, "soft") }); soft > 0 {
		text.WriteString("\nAgainst the dealer's hard totals\n")
		drawGrid(&text, table, 1, soft, used)
		text.WriteString("\nAgainst the dealer's soft totals\n")
		drawGrid(&text, table, soft, len(table[0]), used)
	} else {
		drawGrid(&text, table, 1, len(table[0]), used)
	}
	text.WriteByte('\n')
	for _, meaning := range meanings {
		if used[meaning[0]] {
			fmt.Fprintf(&text, "%s %s\n", drawCell(meaning[0]), meaning[1])
		}
	}
	if slices.ContainsFunc(table, func(line []string) bool { return strings.Contains(line[0], " with ") }) {
		text.WriteString("\nA block that starts with \"with\" lists only the rows that it changes.\n")
	}
	if slices.ContainsFunc(table, func(line []string) bool { return strings.Contains(line[0], " draw") }) {
		text.WriteString("A bonus draw is two cards of a 6-7-8 or a 7-7-7. A suited draw is in one suit,\nand a spade draw in spades.\n")
	}
	return text.String()
}

// drawGrid draws some of a table's columns, and notes the cells that it uses. It repeats the header over each block of rows.
func drawGrid(text *strings.Builder, table [][]string, from, to int, used map[string]bool) {
	block := ""
	for _, line := range table[1:] {
		label, with, narrow := strings.Cut(line[0], " with ")
		if kind, _, _ := strings.Cut(label, " "); cmp.Or(with, kind) != block {
			if block = cmp.Or(with, kind); narrow {
				text.WriteString("\nwith " + with)
			}
			fmt.Fprintf(text, "\n%-8s", "")
			for _, column := range table[0][from:to] {
				text.WriteString(lipgloss.NewStyle().Bold(true).Render(fmt.Sprintf(" %-3s", column[strings.Index(column, " ")+1:])))
			}
			text.WriteByte('\n')
		}
		fmt.Fprintf(text, "%-8s", label)
		for _, cell := range line[from:to] {
			used[cell] = true
			text.WriteString(drawCell(cell))
		}
		text.WriteByte('\n')
	}
}

// cellColours are light, to carry black letters on a dark terminal or a light one.
var cellColours = map[byte]string{'H': "252", 'S': "221", 'D': "114", 'P': "117", 'R': "210"}

func drawCell(cell string) string {
	style := lipgloss.NewStyle().Foreground(lipgloss.Color("16")).Background(lipgloss.Color(cellColours[cell[0]]))
	return style.Render(fmt.Sprintf(" %-3s", cell))
}
