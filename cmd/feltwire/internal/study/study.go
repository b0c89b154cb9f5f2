// Package study holds the commands that work out a game with no dealer: rules, edge, chart, advise and sim, and the
// counter's count, indexes and bets.
package study

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/rulesflag"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// Commands returns them all.
func Commands() []*cobra.Command {
	return []*cobra.Command{rulesCommand(), edgeCommand(), chartCommand(), adviseCommand(), simCommand(), scoreCommand(), jokersCommand(), countCommand(), indexesCommand(), betsCommand()}
}

// common is the flags that all but rules take.
type common struct {
	rules  rulesflag.Flags
	asJSON bool
}

func (c *common) addTo(cmd *cobra.Command) {
	c.rules.Add(cmd.Flags())
	command.JSONFlag(cmd.Flags(), &c.asJSON)
}

func (c *common) strategy(nameOrFile string, options strategy.Options) (*strategy.Strategy, error) {
	rules, err := c.rules.Blackjack()
	if err != nil {
		return nil, err
	}
	s, err := strategy.New(nameOrFile, &rules, options)
	return s, usage.Mark(err)
}

// shoe returns the rules, unless they leave nothing to count.
func (c *common) shoe() (blackjack.Rules, error) {
	rules, err := c.rules.Blackjack()
	if err == nil && rules.Decks == blackjack.Infinite {
		err = errNoShoe
	}
	return rules, err
}

var errNoShoe = usage.Errorf("an infinite deck has no count to keep: choose rules with a shoe")

// wantsCSV reads --format.
func wantsCSV(format string) (bool, error) {
	if format = strings.ToLower(format); format != "text" && format != "csv" {
		return false, usage.Errorf("--format is text or csv, not %.40q", format)
	}
	return format == "csv", nil
}

// rulesName returns the preset's name, or else the keys that differ from classic.
func rulesName(rules *blackjack.Rules) string { return cmp.Or(rules.PresetName(), rules.Canonical()) }

// writeFacts prints pairs of a label and its text, in two columns.
func writeFacts(w io.Writer, facts ...[2]string) {
	for _, fact := range facts {
		fmt.Fprintf(w, "%-14s %s\n", fact[0], fact[1])
	}
}

// writeTable prints lines whose cells are parted by tabs, aligned to the right, after a blank line.
func writeTable(w io.Writer, lines []string) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(table, "\n%s\t\n", strings.Join(lines, "\t\n"))
	return table.Flush()
}

// grouped writes a number with commas between its thousands.
func grouped(n int64) string { return english.Sprint(n) }

var english = message.NewPrinter(language.English)
