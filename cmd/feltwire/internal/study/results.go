package study

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// results are one outcome, or one for each value of a swept rule.
type results struct {
	Swept    string     `json:"sweep"`
	Outcomes []*outcome `json:"results"`
	inChips  bool       // or else in units. JSON has all but the bankrolls in units.
}

// unit returns the chips in a unit.
func (o *outcome) unit() float64 { return float64(o.rules.MinBet) / float64(chips.One) }

// money returns what turns units into the amounts shown, and their name.
func (r *results) money(o *outcome) (scale float64, name string) {
	if r.inChips {
		return o.unit(), "chips"
	}
	return 1, "units"
}

func (r *results) print(cmd *cobra.Command, asJSON bool) error {
	w, first := cmd.OutOrStdout(), r.Outcomes[0]
	switch {
	case asJSON && r.Swept == "":
		return command.PrintJSON(cmd, first)
	case asJSON:
		return command.PrintJSON(cmd, r)
	case r.Swept != "":
		_, money := r.money(first)
		writeFacts(w, [2]string{"strategy", first.Strategy}, [2]string{"seed", fmt.Sprint(first.Seed)},
			[2]string{"rounds", grouped(first.Rounds) + " each"}, [2]string{"amounts", "in " + money})
		return writeRows(w, r.sweepTable())
	}
	elapsed := time.Duration(first.Seconds * float64(time.Second)).Round(time.Millisecond)
	writeFacts(w,
		[2]string{"rules", first.Rules},
		[2]string{"strategy", first.Strategy},
		[2]string{"seed", fmt.Sprint(first.Seed)},
		[2]string{"rounds", english.Sprintf("%d in %v (%.0f a second)", first.Rounds, elapsed, float64(first.Rounds)/max(first.Seconds, 1e-9))})
	writeFacts(w, r.facts(first)...)
	switch {
	case r.inChips:
		return writeRows(w, first.rampTable())
	case len(first.ByCount) > 1:
		if err := writeRows(w, r.countTable(first)); err != nil || first.SideBets == nil {
			return err
		}
		return writeRows(w, first.sideTable())
	}
	return nil
}

func writeRows(w io.Writer, rows [][]string) error {
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = strings.Join(row, "\t")
	}
	return writeTable(w, lines)
}

// orNone words a figure that only a winning game has.
func orNone(format string, value, stderr *float64) string {
	if value == nil {
		return "none"
	}
	return english.Sprintf(format, *value, *stderr)
}

func (r *results) facts(o *outcome) (facts [][2]string) {
	scale, money := r.money(o)
	add := func(label, format string, args ...any) {
		facts = append(facts, [2]string{label, english.Sprintf(format, args...)})
	}
	if o.SatOut > 0 {
		add("sat out", "%.1f%% of them", 100*float64(o.SatOut)/float64(o.Rounds))
	}
	add("return", "%+.4f%% +- %.4f", o.EVPct, o.StderrPct)
	if add("mean bet", "%.2f %s", scale*o.MeanBet, money); !r.inChips && o.unit() != 1 {
		add("a unit", "%v chips, the table's minimum", o.UnitChips)
	}
	const rate = "%+.3f %s +- %.3f, with an sd of %.2f +- %.2f"
	add("per 100 rounds", rate, scale*o.UnitsPer100, money, scale*o.Stderr.UnitsPer100, scale*o.SDPer100, scale*o.Stderr.SDPer100)
	add("per hour", rate+", at %g rounds", scale*o.UnitsPerHour, money, scale*o.Stderr.UnitsPerHour, scale*o.SDPerHour, scale*o.Stderr.SDPerHour, o.RoundsPerHour)
	add("sd of a round", "%.3f %s +- %.3f", scale*o.SD, money, scale*o.Stderr.SD)
	add("SCORE", "%s", orNone("%.1f +- %.1f", o.Score, o.Stderr.Score))
	add("N0", "%s", orNone("%.0f rounds +- %.0f", o.N0, o.Stderr.N0))
	add("risk of ruin", "%.2f%% +- %.2f with %.0f chips", o.RuinPct, o.Stderr.RuinPct, o.Bankroll)
	add("trip risk", "%.2f%% +- %.2f with %.0f chips, over %g hours", o.TripRuinPct, o.Stderr.TripRuinPct, o.TripBankroll, o.TripHours)
	if o.Needed != nil {
		add("bankroll", "%.0f chips +- %.0f for a risk of %s%%", *o.Needed, *o.NeededStderr, fmt.Sprintf("%.3g", o.RiskPct))
	} else if o.RiskPct > 0 {
		add("bankroll", "none is enough, since these bets do not win")
	}
	for _, name := range slices.Sorted(maps.Keys(o.SideBets)) {
		side := o.SideBets[name]
		often := "a round"
		if side.Rounds < o.Rounds-o.SatOut {
			often = fmt.Sprintf("in %.1f%% of the rounds", 100*float64(side.Rounds)/float64(o.Rounds))
		}
		add("side "+name, "%+.3f%% +- %.3f, or %+.0f chips at %v %s, apart from the above", side.EVPct, side.StderrPct, side.Net, side.Stake, often)
	}
	if r.inChips {
		add("for sim, bot", "%s", shellLine(o.betting))
		add("to repeat", "feltwire %s", shellLine(o.SimArgs))
	}
	return facts
}

// countName heads a column of counts.
func countName(c *count.Counter) string {
	switch {
	case c.Estimate == count.NoEstimate:
		return c.Title + " running count"
	case c.HiLoScale:
		return c.Title + " count on Hi-Lo's scale"
	}
	return c.Title + " true count"
}

func betText(hands int, bet string) string {
	if hands > 1 && bet != "0" {
		return fmt.Sprintf("%d x %s", hands, bet)
	}
	return bet
}

func levelName(counter *count.Counter, level int) string {
	return map[int]string{-counter.Limit: "up to ", counter.Limit: "from "}[level] + fmt.Sprintf("%+d", level)
}

// sideTable has each side bet's return at each count, whether or not it was made there.
func (o *outcome) sideTable() [][]string {
	counter, names := o.strategy.Counter(), slices.Sorted(maps.Keys(o.SideBets))
	rows := [][]string{{countName(counter), "side bets"}}
	for _, c := range o.SideBets[names[0]].ByCount {
		rows = append(rows, []string{levelName(counter, c.TrueCount), map[bool]string{true: "made", false: "not made"}[c.Made]})
	}
	for _, name := range names {
		rows[0] = append(rows[0], name, "+-")
		for i, c := range o.SideBets[name].ByCount {
			rows[i+1] = append(rows[i+1], fmt.Sprintf("%+.2f%%", c.EVPct), fmt.Sprintf("%.2f", c.StderrPct))
		}
	}
	return rows
}

func (r *results) countTable(o *outcome) [][]string {
	scale, _ := r.money(o)
	counter := o.strategy.Counter()
	rows := [][]string{{countName(counter), "rounds", "bet", "return", "+-"}}
	for _, c := range o.ByCount {
		rows = append(rows, []string{
			levelName(counter, c.TrueCount),
			fmt.Sprintf("%.2f%%", 100*float64(c.Rounds)/float64(o.Rounds)), betText(c.Hands, english.Sprintf("%.0f", scale*float64(c.Bet))),
			fmt.Sprintf("%+.2f%%", c.EVPct), fmt.Sprintf("%.2f", c.StderrPct),
		})
	}
	return rows
}

func (o *outcome) rampTable() [][]string {
	rows := [][]string{{countName(o.strategy.Counter()), "chips"}}
	for i, step := range o.Ramp {
		label := fmt.Sprintf("from %+d", step.TrueCount)
		if len(o.Ramp) == 1 {
			label = "any"
		} else if i == 0 {
			label = fmt.Sprintf("up to %+d", step.TrueCount)
		}
		bet := betText(step.Hands, step.Chips.String())
		if step.Chips == 0 {
			bet = "sit out"
		}
		rows = append(rows, []string{label, bet})
	}
	return rows
}

func (r *results) sweepTable() [][]string {
	rows := [][]string{{r.Swept, "return %", "per 100 rounds", "sd", "SCORE", "N0", "risk of ruin %"}}
	for _, o := range r.Outcomes {
		scale, _ := r.money(o)
		row := []string{
			o.Value, fmt.Sprintf("%+.2f +- %.2f", o.EVPct, o.StderrPct),
			english.Sprintf("%+.2f +- %.2f", scale*o.UnitsPer100, scale*o.Stderr.UnitsPer100), english.Sprintf("%.1f", scale*o.SDPer100),
			orNone("%.1f +- %.1f", o.Score, o.Stderr.Score), orNone("%.0f +- %.0f", o.N0, o.Stderr.N0),
			fmt.Sprintf("%.2f +- %.2f", o.RuinPct, o.Stderr.RuinPct),
		}
		if o.RiskPct > 0 {
			row = append(row, orNone("%.0f +- %.0f", o.Needed, o.NeededStderr))
		}
		if r.inChips {
			row = append(row, o.Bets)
		}
		rows = append(rows, row)
	}
	if riskPct := r.Outcomes[0].RiskPct; riskPct > 0 {
		rows[0] = append(rows[0], fmt.Sprintf("chips for %.3g%%", riskPct))
	}
	if r.inChips {
		rows[0] = append(rows[0], "--bets")
	}
	return rows
}
