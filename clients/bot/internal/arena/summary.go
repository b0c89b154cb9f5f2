package arena

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/paired"
	"github.com/feltwire/feltwire/internal/games/runs"
	"github.com/feltwire/feltwire/internal/platform/printable"
)

// fewBlocks is the sample below which an interval that assumes a bell curve cannot be trusted.
const fewBlocks = 30

const tooFewToTrust = " (too few to trust the intervals)"

var grouped = message.NewPrinter(language.English)

func count(n int64) string { return grouped.Sprint(n) }

// Summary is the contest as --json prints it.
type Summary struct {
	Seed     uint64   `json:"seed"`
	PairedBy string   `json:"paired_by"`
	Shoes    uint64   `json:"shoes"`
	Baseline string   `json:"baseline,omitempty"`
	JudgedBy string   `json:"judged_by"`          // "return", "score" or "rungs"
	Bankroll float64  `json:"bankroll,omitempty"` // in chips, for the risk of ruin
	Results  []result `json:"results"`
}

// result has either an error or the figures.
type result struct {
	Name    string `json:"name"`
	Error   string `json:"error,omitempty"`
	Verdict string `json:"verdict,omitempty"`
	*figures
	*scoreFigures
	*climbFigures
}

type figures struct {
	Rounds        int64       `json:"rounds"`
	Bet           chips.Chips `json:"bet"`
	Net           chips.Chips `json:"net"`
	EVPct         float64     `json:"ev_pct"`
	StderrPct     float64     `json:"stderr_pct"`
	DiffPct       float64     `json:"diff_pct"`
	DiffStderrPct float64     `json:"diff_stderr_pct"`
}

// climbFigures are what a game of rungs adds.
type climbFigures struct {
	runs.Rungs
	DiffRungs       float64 `json:"diff_rungs"`
	DiffRungsStderr float64 `json:"diff_rungs_stderr"`
	WinPct          float64 `json:"win_pct"`
	// Ahead and Behind count the seeds on which it got further than the baseline, and less far.
	Ahead  int64 `json:"ahead"`
	Behind int64 `json:"behind"`
}

func (a *Arena) climbed(e *entrant) *climbFigures {
	if a.climb == nil {
		return nil
	}
	var tally runs.Tally
	f, baseline := &climbFigures{DiffRungs: e.Lead.Value, DiffRungsStderr: e.Lead.Stderr}, a.baseline().series
	for block := range e.series {
		for run, cleared := range e.series[block].Cleared {
			tally.Add(int(cleared))
			if theirs := baseline[block].Cleared[run]; cleared > theirs {
				f.Ahead++
			} else if cleared < theirs {
				f.Behind++
			}
		}
	}
	f.Rungs, f.WinPct = tally.Rungs(), runs.Percent(tally[a.climb.Rungs], int64(a.Shoes))
	return f
}

// Summary returns the results, in the order in which the entrants were given.
func (a *Arena) Summary() Summary {
	s := Summary{Seed: a.Seed, PairedBy: a.unit, Shoes: a.Shoes, JudgedBy: "return"}
	if a.climb != nil {
		s.JudgedBy = "rungs"
	} else if a.judgesByScore() {
		s.JudgedBy, s.Bankroll = "score", a.bankroll()
	}
	for _, e := range a.entrants {
		if e.Err != nil {
			s.Results = append(s.Results, result{Name: e.Name, Error: e.Err.Error()})
			continue
		}
		sum, mean, lead := e.series.Sum(), e.series.Mean(paired.ReturnPct), e.series.LeadOver(a.baseline().series, paired.ReturnPct)
		s.Baseline = a.baseline().Name
		s.Results = append(s.Results, result{Name: e.Name, Verdict: a.verdict(e), scoreFigures: a.scored(e), climbFigures: a.climbed(e), figures: &figures{
			Rounds: sum.Rounds, Bet: sum.Bet, Net: sum.Net,
			EVPct: mean.Value, StderrPct: mean.Stderr, DiffPct: lead.Value, DiffStderrPct: lead.Stderr,
		}})
	}
	return s
}

// Print writes the results as a table for people.
func (a *Arena) Print(w io.Writer) error {
	fmt.Fprintln(w, a.describe())
	if !a.Finished() {
		return nil
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	header, footer := "ROUNDS\tNET\tRETURN %", "A return is the net over the opening bets."
	if a.climb != nil {
		header, footer = "WON\tAHEAD/BEHIND\tRUNGS", "Rungs are those cleared in a run. Ahead and behind count seeds, against the baseline."
	}
	fmt.Fprintf(table, "\nSTRATEGY\t%s\tDIFFERENCE\n", header)
	for _, e := range a.entrants {
		if e.Err != nil {
			fmt.Fprintf(table, "%s\t-\t-\t-\tdid not finish\n", e.Name)
			continue
		}
		lead := a.verdict(e)
		if e != a.baseline() && a.judgesByScore() {
			lead = e.Lead.String()
		} else if e != a.baseline() {
			lead = e.Lead.String() + "  " + lead
		}
		sum := e.series.Sum()
		details := count(sum.Rounds) + "\t" + signedChips(sum.Net)
		if f := a.climbed(e); f != nil {
			details = fmt.Sprintf("%.1f%%\t%s/%s", f.WinPct, count(f.Ahead), count(f.Behind))
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", e.Name, details, a.mean(e), lead)
	}
	fmt.Fprintf(table, "\n%s ± gives 95%% intervals.\n", footer)
	if err := table.Flush(); err != nil || !a.judgesByScore() {
		return err
	}
	return a.printScores(w)
}

// PrintFailures writes why each entrant that did not finish did not.
func (a *Arena) PrintFailures(w io.Writer) {
	for _, e := range a.entrants {
		if e.Err != nil {
			fmt.Fprintf(w, "%s %s\n", e.Name, command.Printable(e.Err.Error()))
		}
	}
}

// mean gives a return its sign, and a number of rungs none.
func (a *Arena) mean(e *entrant) string {
	if a.climb != nil {
		return strings.TrimPrefix(e.Mean.String(), "+")
	}
	return e.Mean.String()
}

func (a *Arena) describe() string {
	text := fmt.Sprintf("%s %ss of %s, paired by %[2]s, with --seed %[4]d", count(int64(a.Shoes)), a.unit, printable.Text(a.title), a.Seed)
	if a.Blocks < fewBlocks {
		text += tooFewToTrust
	}
	return text
}

func (a *Arena) verdict(e *entrant) string {
	lead := a.decidingLead(e)
	switch unlike := e.series.BlocksUnlike(a.baseline().series); {
	case e == a.baseline():
		return "baseline"
	case unlike == 0:
		return "the same results"
	case unlike < fewBlocks:
		return "too few differences to tell"
	case lead.Value > lead.Margin():
		return "better"
	case lead.Value < -lead.Margin():
		return "worse"
	default:
		return "too close to tell"
	}
}

type estimate struct{ paired.Estimate }

// String gives a small margin enough decimals to show.
func (e estimate) String() string {
	decimals := 3
	if e.Margin() > 0 && e.Margin() < 0.01 {
		decimals = 4
	}
	return fmt.Sprintf("%+.*f ± %.*f", decimals, e.Value, decimals, e.Margin())
}

func signedChips(amount chips.Chips) string {
	return grouped.Sprintf("%+.2f", float64(amount)/float64(chips.One))
}
