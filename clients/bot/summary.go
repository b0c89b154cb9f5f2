package bot

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize"

	"github.com/feltwire/feltwire/clients/internal/swarm"
	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// describe writes a summary for a person.
func describe(s swarm.Summary) string {
	var text strings.Builder
	row := func(label, format string, args ...any) {
		fmt.Fprintf(&text, "%-11s %s\n", label, fmt.Sprintf(format, args...))
	}
	perSecond := func(n int64) string { return humanize.Comma(int64(float64(n) / s.Seconds)) }
	row("rounds", "%s in %.1f s, %s a second", humanize.Comma(s.Rounds), s.Seconds, perSecond(s.Rounds))
	row("commands", "%s, %s a second", humanize.Comma(s.Commands), perSecond(s.Commands))
	row("latency", "%.2f ms median, %.2f ms p99", s.P50Ms, s.P99Ms)
	row("net", "%s chips on %s bet", signed(s.Net), s.Bet)
	if s.TableChips {
		row("chips", "table chips, since this dealer does not stake these rules; no balance has changed")
	}
	row("return", "%+.3f%% +- %.3f (one standard error)", s.EVPct, s.StderrPct)
	for _, name := range slices.Sorted(maps.Keys(s.SideBets)) {
		side := s.SideBets[name]
		row("side "+command.Printable(name), "%s chips on %s bet, %+.3f%% +- %.3f, apart from the above", signed(side.Net), side.Bet, side.EVPct, side.StderrPct)
	}
	if s.Rungs != nil {
		row("rungs", "%s", s.Rungs)
	}
	if s.RunsWon+s.RunsLost > 0 {
		row("challenges", "%d won, %d lost", s.RunsWon, s.RunsLost)
	}
	if s.Refills > 0 {
		row("refills", "%d", s.Refills)
	}
	if s.Reconnects > 0 {
		row("reconnects", "%d", s.Reconnects)
	}
	row("errors", "%d", s.Errors)

	if len(s.Strategies) > 1 {
		text.WriteString("\n")
		table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "STRATEGY\tBOTS\tROUNDS\tNET\tRETURN")
		for _, team := range s.Strategies {
			fmt.Fprintf(table, "%s\t%d\t%s\t%s\t%+.3f%% +- %.3f", command.Printable(team.Name), team.Bots,
				humanize.Comma(team.Rounds), signed(team.Net), team.EVPct, team.StderrPct)
			if team.Rungs != nil {
				fmt.Fprintf(table, "\t%s rungs", team.Rungs)
			}
			fmt.Fprintln(table)
		}
		_ = table.Flush() // a Builder never fails
	}
	if s.Standings != nil {
		text.WriteString("\nOnly a prize is real chips. The rest are the match's own.\n")
		table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "PLACE\tBOT\tSTACK\tPRIZE")
		for _, own := range s.Standings {
			fmt.Fprintf(table, "%d\t%s\t%s\t%s\n", own.Place, command.Printable(own.Name), own.Stack, own.Prize)
		}
		_ = table.Flush() // a Builder never fails
	}
	if s.Ratings != nil {
		describeRatings(&text, s.Ratings)
	}
	for _, team := range s.Strategies {
		if team.Skill != nil {
			describeSkill(&text, command.Printable(team.Name), team.Skill)
		}
	}
	return text.String()
}

func describeRatings(text *strings.Builder, ratings []swarm.Rating) {
	const maxShown = 20
	text.WriteString("\nThe chips are the matches' own, so no balance has changed.\n")
	table := tabwriter.NewWriter(text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "BOT\tRATING\tDEVIATION\tMATCHES\tWINS")
	for _, own := range ratings[:min(len(ratings), maxShown)] {
		fmt.Fprintf(table, "%s\t%.0f\t%.0f\t%d\t%d\n", command.Printable(own.Name), own.Rating, own.Deviation, own.Matches, own.Wins)
	}
	_ = table.Flush() // a Builder never fails
	if more := len(ratings) - maxShown; more > 0 {
		fmt.Fprintf(text, "--json has the other %d.\n", more)
	}
}

func describeSkill(text *strings.Builder, name string, skill *swarm.Skill) {
	verb := "gives up"
	if skill.LostPer100 < 0 {
		verb = "gains"
	}
	fmt.Fprintf(text, "\n%s %s %.3f bets per 100 rounds; %.2f%% of %s decisions were the best\n",
		name, verb, math.Abs(skill.LostPer100), skill.AccuracyPct, humanize.Comma(skill.Decisions))
	for _, m := range skill.Costliest {
		fmt.Fprintf(text, "  %7.2f bets  %s against %s: played %s, best is %s (%d times)\n",
			m.LostBets, command.Printable(m.Hand), m.Upcard, m.Played, m.Best, m.Count)
	}
}

func signed(amount chips.Chips) string {
	if amount > 0 {
		return "+" + amount.String()
	}
	return amount.String()
}
