package arena

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/sim"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/paired"
)

// scoreFigures are what a contest adds when some entrant varies its bets. A bolder ramp always has a higher return, so
// return cannot rank such entrants. SCORE weighs the win against the variance that comes with it.
type scoreFigures struct {
	// These are nil for an entrant that does not win.
	Score       *float64 `json:"score"`
	ScoreStderr *float64 `json:"score_stderr"`
	N0          *float64 `json:"n0"`

	RuinPct float64 `json:"risk_of_ruin_pct"`
}

// judgesByScore reports whether any entrant that finished varied its bets.
func (a *Arena) judgesByScore() bool {
	return a.climb == nil && slices.ContainsFunc(a.finishers(), func(e *entrant) bool {
		sum := e.series.Sum()
		return sum.LeastBet != sum.MostBet
	})
}

// bankroll returns the chips for the risk of ruin.
func (a *Arena) bankroll() float64 {
	return cmp.Or(a.cfg.Bankroll, sim.UsualBankroll*float64(a.minBet)/float64(chips.One))
}

// scored returns nil unless the contest is judged by SCORE.
func (a *Arena) scored(e *entrant) *scoreFigures {
	if !a.judgesByScore() {
		return nil
	}
	mean := e.series.Mean(paired.ChipsPerRound)
	f, stderr := sim.Means{Bankroll: a.bankroll()}.FiguresFor(mean.Value, mean.Stderr, e.series.SD())
	return &scoreFigures{Score: f.Score, ScoreStderr: stderr.Score, N0: f.N0, RuinPct: f.RuinPct}
}

// decidingLead returns the lead over the baseline that the verdict goes by. For SCORE that is in the win per standard
// deviation, of which SCORE is the square. Two entrants that both lose have no SCORE, and are compared by return.
func (a *Arena) decidingLead(e *entrant) paired.Estimate {
	baseline := a.baseline().series
	if a.judgesByScore() && (e.series.Sum().Net > 0 || baseline.Sum().Net > 0) {
		return e.series.LeadPerSD(baseline)
	}
	return e.Lead.Estimate
}

// Texts returns the SCORE with its 95% interval, the N0 and the risk of ruin, for a table.
func (f *scoreFigures) Texts() [3]string {
	risk := fmt.Sprintf("%.1f%%", f.RuinPct)
	if f.Score == nil {
		return [3]string{"none", "none", risk}
	}
	margin := paired.Estimate{Stderr: *f.ScoreStderr}.Margin()
	return [3]string{grouped.Sprintf("%.1f ± %.1f", *f.Score, margin), grouped.Sprintf("%.0f", *f.N0), risk}
}

func (a *Arena) scoreNote() string {
	return grouped.Sprintf("Bets vary, so the verdict goes by SCORE, which weighs the win against its variance. The risk is of ever losing %.0f chips.", a.bankroll())
}

func (a *Arena) printScores(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "\nSTRATEGY\tSCORE\tN0\tRISK OF RUIN\tVERDICT\n")
	for _, e := range a.finishers() {
		texts := a.scored(e).Texts()
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", e.Name, texts[0], texts[1], texts[2], a.verdict(e))
	}
	fmt.Fprintf(table, "\n%s\n", a.scoreNote())
	return table.Flush()
}
