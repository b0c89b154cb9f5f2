package arena

import (
	"fmt"
	"io"
	"text/tabwriter"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/game/chips"
)

// fewBlocks is the sample below which an interval that assumes a bell curve cannot be trusted.
const fewBlocks = 30

var grouped = message.NewPrinter(language.English)

func count(n int64) string { return grouped.Sprint(n) }

// Summary is the contest as --json prints it.
type Summary struct {
	Seed     uint64   `json:"seed"`
	PairedBy string   `json:"paired_by"`
	Shoes    uint64   `json:"shoes"`
	Baseline string   `json:"baseline,omitempty"`
	Results  []result `json:"results"`
}

// result has either an error or the figures.
type result struct {
	Name  string `json:"name"`
	Error string `json:"error,omitempty"`
	*figures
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

// Summary returns the results, in the order in which the entrants were given.
func (a *Arena) Summary() Summary {
	s := Summary{Seed: a.seed, PairedBy: a.unit(), Shoes: a.shoes}
	for _, e := range a.entrants {
		if e.Err != nil {
			s.Results = append(s.Results, result{Name: e.Name, Error: e.Err.Error()})
			continue
		}
		sum := e.series.sum()
		s.Baseline = a.baseline().Name
		s.Results = append(s.Results, result{Name: e.Name, figures: &figures{
			Rounds: sum.rounds, Bet: sum.bet, Net: sum.net,
			EVPct: e.Return.Pct, StderrPct: e.Return.StderrPct, DiffPct: e.Lead.Pct, DiffStderrPct: e.Lead.StderrPct,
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
	fmt.Fprintln(table, "\nSTRATEGY\tROUNDS\tNET\tRETURN %\tDIFFERENCE")
	for _, e := range a.entrants {
		if e.Err != nil {
			fmt.Fprintf(table, "%s\t-\t-\t-\tdid not finish\n", e.Name)
			continue
		}
		lead := a.verdict(e)
		if e != a.baseline() {
			lead = e.Lead.String() + "  " + lead
		}
		sum := e.series.sum()
		fmt.Fprintf(table, "%s\t%s\t%s\t%v\t%s\n", e.Name, count(sum.rounds), signedChips(sum.net), e.Return, lead)
	}
	fmt.Fprintln(table, "\nA return is the net over the opening bets. ± gives 95% intervals.")
	return table.Flush()
}

// PrintFailures writes why each entrant that did not finish did not.
func (a *Arena) PrintFailures(w io.Writer) {
	for _, e := range a.entrants {
		if e.Err != nil {
			fmt.Fprintf(w, "%s %s\n", e.Name, command.Printable(e.Err.Error()))
		}
	}
}

func (a *Arena) unit() string {
	if a.pairedByRound() {
		return "round"
	}
	return "shoe"
}

func (a *Arena) describe() string {
	rules := a.cfg.Rules.PresetName()
	if rules == "" {
		rules = a.rules.Canonical()
	}
	text := fmt.Sprintf("%s %ss of %s, paired by %[2]s, with --seed %[4]d", count(int64(a.shoes)), a.unit(), rules, a.seed)
	if a.blocks < fewBlocks {
		text += " (too few to trust the intervals)"
	}
	return text
}

func (a *Arena) verdict(e *entrant) string {
	switch unlike := e.series.blocksUnlike(a.baseline().series); {
	case e == a.baseline():
		return "baseline"
	case unlike == 0:
		return "the same results"
	case unlike < fewBlocks:
		return "too few differences to tell"
	case e.Lead.low() > 0:
		return "better"
	case e.Lead.high() < 0:
		return "worse"
	default:
		return "too close to tell"
	}
}

// String gives a small margin enough decimals to show.
func (e estimate) String() string {
	decimals := 3
	if e.Margin() > 0 && e.Margin() < 0.01 {
		decimals = 4
	}
	return fmt.Sprintf("%+.*f ± %.*f", decimals, e.Pct, decimals, e.Margin())
}

func signedChips(amount chips.Chips) string {
	return grouped.Sprintf("%+.2f", float64(amount)/float64(chips.One))
}
