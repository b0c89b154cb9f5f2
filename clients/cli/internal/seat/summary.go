package seat

import (
	"strings"

	"github.com/guptarohit/asciigraph"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

const (
	mistakesShown = 3
	plotHeight    = 4
)

// Summary sums up a finished sitting.
type Summary struct {
	// Report is nil if no round was graded.
	Report  *coach.Report
	sitting *Sitting
}

// Summary may take a moment, since it needs the exact return of the rules.
func (s *Sitting) Summary() *Summary {
	summary := &Summary{sitting: s}
	placard, ok := s.Table.Game.(narration.Placard)
	if tutor := s.Coach(); ok && tutor != nil && tutor.Grades && len(s.Table.Nets) > 0 {
		summary.Report = tutor.Report(s.Table.Net(), -placard.HouseEdge()*float64(s.Table.Wagered), s.Table.SidesExpected())
	}
	return summary
}

// Empty reports that the sitting left nothing to tell.
func (s *Summary) Empty() bool { return len(s.sitting.Table.Nets) == 0 && len(s.footnotes()) == 0 }

// Fields returns what the coach adds to the last line of JSON.
func (s *Summary) Fields() narration.Fields {
	r := s.Report
	if r == nil {
		return narration.Fields{}
	}
	fields := narration.Fields{"decisions": r.Decisions, "mistakes": r.Wrong, "expected": r.Expected(), "luck": r.Luck}
	if s.sitting.Coach().ByCount {
		fields["counting"], fields["bets_graded"], fields["bets_off_ramp"] = r.Counting, r.Bets, r.OffRamp
	}
	if r.Sides != 0 {
		fields["side_bets"] = r.Sides
	}
	return fields
}

func (s *Summary) headline() string {
	table := s.sitting.Table
	if table.Position == narration.Nobody {
		return table.Words.T("summary.watched", "count", table.Seen)
	}
	id := "summary.played"
	if s.sitting.Contest != nil || table.TableChips() { // Those chips are not the player's balance.
		id = "summary.played_stack"
	}
	return table.Words.T(id, "count", len(table.Nets), "net", text.Signed(table.Net()), "balance", table.Balance())
}

func (s *Summary) accuracy() string {
	r, words := s.Report, s.sitting.Table.Words
	told := words.T("summary.accuracy", "right", r.Decisions-r.Wrong, "all", r.Decisions, "percent", coach.Percent(r.Accuracy()))
	if r.Bets > 0 {
		told += " " + words.T("summary.on_ramp", "right", r.Bets-r.OffRamp, "all", r.Bets)
	}
	return told
}

func (s *Summary) expectedFrom() string {
	r, id := s.Report, "summary.expected_from"
	if s.sitting.Coach().ByCount {
		id = "summary.expected_from_count"
	}
	words := s.sitting.Table.Words
	causes := []string{words.T(id, "rules", text.Signed(r.Rules), "counting", text.Signed(r.Counting), "mistakes", text.Signed(r.Mistakes))}
	if r.Sides != 0 {
		causes = append(causes, words.T("side.cost", "cost", text.Signed(r.Sides)))
	}
	return words.List(causes)
}

func (s *Summary) costliest() []coach.Mistake {
	return s.Report.Costliest[:min(len(s.Report.Costliest), mistakesShown)]
}

func (s *Summary) footnotes() []string {
	table := s.sitting.Table
	var notes []string
	if s.sitting.Verified > 0 {
		notes = append(notes, table.Words.T("summary.verified", "count", s.sitting.Verified))
	}
	switch {
	case !table.Staked || table.Practice():
	case table.Info.GetSettings().GetTurnClock() == nil:
		notes = append(notes, table.Words.T("table.waits"))
	default:
		notes = append(notes, table.Words.T("table.goes_on"))
	}
	return notes
}

// Sentences tells the summary in words alone.
func (s *Summary) Sentences() []string { return append(s.Results(), s.footnotes()...) }

// Results are the sentences that hold while the sitting goes on.
func (s *Summary) Results() []string {
	words, lines := s.sitting.Table.Words, []string{s.headline()}
	if r := s.Report; r != nil {
		lines = append(lines, words.T("summary.split", "expected", text.Signed(r.Expected()), "luck", text.Signed(r.Luck)))
		if s.sitting.Coach().ByCount {
			lines = append(lines, words.T("summary.counting", "counting", text.Signed(r.Counting)))
		}
		if r.Sides != 0 {
			lines = append(lines, words.T("side.summary", "cost", text.Signed(r.Sides)))
		}
		if r.Decisions+r.Bets > 0 {
			lines = append(lines, s.accuracy())
		}
		for _, m := range s.costliest() {
			lines = append(lines, words.T("summary.mistake", "slip", s.sitting.Coach().Tell(m.Slip), "count", int(m.Count), "cost", m.Cost))
		}
	}
	return lines
}

// Draw lays the summary out, with a plot, in at most 19 lines of a width.
func (s *Summary) Draw(theme *draw.Theme, width int) string {
	table := s.sitting.Table
	words, lines := table.Words, []string{theme.Strong.Render(s.headline())}
	if c := s.sitting.Contest; c != nil && c.League != "" && c.State != "open" {
		lines = append(draw.Wrap(c.Headline(words), width), "", lines[0])
	}
	amount := func(c chips.Chips) string { return theme.BySign(int64(c)).Render(text.Signed(c)) }
	if len(table.Nets) > 1 {
		lines = append(lines, "", s.plot(theme, width))
	}
	if r := s.Report; r != nil {
		lines = append(append(lines, ""), draw.Columns("lrl",
			[]string{words.T("summary.expected"), amount(r.Expected()), theme.Faint.Render(s.expectedFrom())},
			[]string{words.T("summary.luck"), amount(r.Luck), theme.Faint.Render(words.T("summary.luck_from"))},
		)...)
		if r.Decisions+r.Bets > 0 {
			lines = append(lines, "", s.accuracy())
		}
		var rows [][]string
		for _, m := range s.costliest() {
			rows = append(rows, []string{"", amount(-m.Cost), s.sitting.Coach().Tell(m.Slip), theme.Faint.Render(words.T("summary.times", "count", int(m.Count)))})
		}
		lines = append(lines, draw.Columns("lrll", rows...)...)
	}
	for i, note := range s.footnotes() {
		if i == 0 {
			lines = append(lines, "")
		}
		lines = append(lines, theme.Faint.Render(note))
	}
	return strings.Join(lines, "\n")
}

var asciiPlot = strings.NewReplacer("┤", "|", "┼", "+", "─", "-", "│", "|", "╭", ".", "╮", ".", "╰", "'", "╯", "'", "╶", "-", "╴", "-")

// plot draws the net result and not the balance, which a refill or a new run would make jump.
func (s *Summary) plot(theme *draw.Theme, width int) string {
	const labelWidth = 14
	series := []float64{0}
	for _, net := range s.sitting.Table.Nets {
		series = append(series, float64(net)/float64(chips.One))
	}
	plot := asciigraph.Plot(series, asciigraph.Height(plotHeight), asciigraph.Width(min(width-labelWidth, 6*len(series))), asciigraph.Precision(1))
	if theme.ASCII {
		plot = asciiPlot.Replace(plot)
	}
	lines := strings.Split(plot, "\n")
	for i, line := range lines {
		lines[i] = theme.Accent.Render(line)
	}
	return strings.Join(lines, "\n")
}
