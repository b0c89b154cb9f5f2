package arena

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"strings"

	"github.com/feltwire/feltwire/internal/cli/plot"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/paired"
)

const costliestMistakes = 8

//go:embed report.html
var reportHTML string

var reportTemplate = plot.MustParse(reportHTML, template.FuncMap{"count": count, "column": chart.Column})

type reportPage struct {
	Description, Unit string
	ScoreNote         string // set if the verdicts go by SCORE
	Baseline          *entrant
	Rows              []reportRow
	Climb             bool
	Means, Leads      plot.Intervals
	Curves, Gaps      plot.Curves
	Sheets            []sheet
}

type reportRow struct {
	Entrant       *entrant
	Rounds        int64
	Net, MeanBet  string
	Mean, Verdict string
	Climbed       *climbFigures
	Scored        *scoreFigures
}

// sheet lays an entrant's mistakes out as a strategy chart.
type sheet struct {
	Entrant              *entrant
	Rounds, Decisions    int64
	RightPct, LostPer100 float64
	Columns              []int
	Grids                [][]gridRow // hard totals, soft totals, pairs
	Costliest            []strategy.Mistake
}

type gridRow struct {
	Label string
	Cells []gridCell
}

type gridCell struct {
	Played, Note string
	Heat         int // 1 to 5, or 0 for no mistake
}

// WriteReport writes one HTML page that needs no other file and no script. The contest must have been graded.
func (a *Arena) WriteReport(w io.Writer) error {
	page := reportPage{Description: a.describe(), Unit: a.unit, Climb: a.climb != nil}
	for _, e := range a.entrants {
		row := reportRow{Entrant: e}
		if e.Err == nil {
			sum := e.series.Sum()
			row.Rounds, row.Net, row.Mean, row.Verdict, row.Climbed = sum.Rounds, signedChips(sum.Net), a.mean(e), a.verdict(e), a.climbed(e)
			if row.Scored = a.scored(e); row.Scored != nil {
				page.ScoreNote = a.scoreNote()
			}
			row.MeanBet = grouped.Sprintf("%.2f", float64(sum.Bet)/float64(100*sum.Rounds))
			if game, graded := a.game.(*blackjackGame); graded {
				page.Sheets = append(page.Sheets, newSheet(&game.Rules, e))
			}
		}
		page.Rows = append(page.Rows, row)
	}
	if finishers := a.finishers(); len(finishers) > 0 {
		unit, gain := "%", func(e *entrant, block int) float64 { return float64(e.series[block].Net) / 100 }
		if page.Climb {
			unit, gain = "", func(e *entrant, block int) float64 { return float64(e.series[block].Rungs) }
			page.Curves = a.plotClimbs(finishers)
		} else {
			page.Curves = a.plotCurves(finishers, gain)
		}
		page.Baseline = a.baseline()
		page.Means = plotIntervals(unit, finishers, func(e *entrant) (estimate, string) { return e.Mean, a.mean(e) })
		page.Leads = plotIntervals(unit, finishers[1:], func(e *entrant) (estimate, string) { return e.Lead, e.Lead.String() })
		page.Gaps = a.plotCurves(finishers[1:], func(e *entrant, block int) float64 { return gain(e, block) - gain(page.Baseline, block) })
	}
	return reportTemplate.Execute(w, page)
}

// Per100 scales a loss to 100 rounds.
func (s sheet) Per100(lost float64) float64 { return 100 * lost / float64(s.Rounds) }

func newSheet(rules *blackjack.Rules, e *entrant) sheet {
	var grade paired.Grade
	for i := range e.series {
		grade.Merge(&e.series[i].Grade.Report)
		grade.Rounds += e.series[i].Grade.Rounds
	}
	mistakes := grade.Mistakes()
	s := sheet{Entrant: e, Columns: chart.Columns(rules), Rounds: grade.Rounds, Decisions: grade.Decisions, Costliest: mistakes[:min(len(mistakes), costliestMistakes)]}
	s.RightPct, s.LostPer100 = 100-100*float64(grade.Wrong)/float64(max(s.Decisions, 1)), s.Per100(grade.Lost)

	type place struct {
		hand   string
		upcard int
	}
	byPlace := map[place][]strategy.Mistake{}
	for _, mistake := range mistakes {
		at := place{mistake.Hand, mistake.Upcard}
		byPlace[at] = append(byPlace[at], mistake)
	}
	listed := map[string]bool{}
	addRow := func(hand string) {
		row := gridRow{Label: hand}
		listed[hand] = true
		for _, upcard := range s.Columns {
			row.Cells = append(row.Cells, s.newCell(byPlace[place{hand, upcard}]))
		}
		s.Grids[len(s.Grids)-1] = append(s.Grids[len(s.Grids)-1], row)
	}
	var previous chart.Row
	for row := range chart.Rows(rules) {
		if row.Number == blackjack.TwentyOne {
			continue // it stands by itself
		}
		if len(s.Grids) == 0 || row.Kind != previous.Kind {
			s.Grids = append(s.Grids, nil)
		}
		addRow(row.String())
		previous = row
	}
	if rules.OffersInsurance(blackjack.Ace) {
		addRow("insurance")
	}
	for _, mistake := range mistakes { // A hand with a free bet or a double has a row only if it was misplayed.
		if !listed[mistake.Hand] {
			addRow(mistake.Hand)
		}
	}
	return s
}

var actionLetters = map[blackjack.Action]string{
	blackjack.Hit: "H", blackjack.Stand: "S", blackjack.Double: "D", blackjack.Split: "P", blackjack.Surrender: "R",
	blackjack.Continue: "C", blackjack.Insure: "Y", blackjack.Decline: "N", blackjack.Rescue: "Re",
}

// newCell shows the costliest of one situation's mistakes, which comes first. Each step of heat is ten times the loss.
func (s sheet) newCell(mistakes []strategy.Mistake) gridCell {
	if len(mistakes) == 0 {
		return gridCell{}
	}
	var lost float64
	var notes []string
	for _, m := range mistakes {
		lost += s.Per100(m.Lost)
		notes = append(notes, fmt.Sprintf("played %v, best is %v, %s×: %.2g bets per 100 rounds", m.Played, m.Best, count(m.Count), s.Per100(m.Lost)))
	}
	heat := min(max(int(math.Floor(math.Log10(lost)))+5, 1), 5)
	return gridCell{Played: actionLetters[mistakes[0].Played], Note: strings.Join(notes, "\n"), Heat: heat}
}
