package study

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"math"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/countflag"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

type indexesFlags struct {
	common
	counting countflag.Flags
	work     index.Computation
	top      int
	format   string
}

func indexesCommand() *cobra.Command {
	var flags indexesFlags
	cmd := &cobra.Command{
		Use:   "indexes",
		Short: "Work out the counts at which to leave the chart",
		Long: "indexes works out a system's index plays for a set of rules, and ranks them by what each is worth at your bets.\n" +
			"Save them as CSV, edit them in a spreadsheet, and pass the file to any --indexes.\n\n" +
			"An index is for the count with the cards on the table included, so in a deck or two the chart at a count of 0 is\n" +
			"not quite the basic one. With hole_card=shown, indexes are against the dealer's total.\n\n" +
			"In CSV and JSON, each play has hand, upcard, index, at_or_above, below and units_per_100_rounds. crossover is\n" +
			"the count at which both actions are worth the same, and uncertainty is its error. only_if is a condition such as\n" +
			"\"cannot surrender\". JSON has insurance separately, as insurance and insurance_play.",
		Example: "  feltwire indexes --top 18\n  feltwire indexes --system zen --rules vegas --top 30 --format csv > zen.csv",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return flags.run(cmd) },
	}
	flags.addTo(cmd)
	set := cmd.Flags()
	flags.counting.AddMethod(set)
	flags.counting.AddBets(set, "the minimum bet")
	flags.counting.AddSittingOut(set, "leave out of their worth the rounds below this true `count`")
	set.IntVar(&flags.top, "top", 0, "keep the best `N`, beside insurance (default all)")
	set.StringVar(&flags.format, "format", "text", "text or csv")
	set.IntVar(&flags.work.Threads, "threads", 0, "threads to use (default one for each core)")
	set.Uint64Var(&flags.work.Seed, "seed", index.UsualSeed, "deals the shoes that say how often each count comes")
	return cmd
}

func (f *indexesFlags) run(cmd *cobra.Command) (err error) {
	options, badFlag := f.counting.Options()
	asCSV, badFormat := wantsCSV(f.format)
	f.work.Rules, err = f.shoe()
	if err = cmp.Or(err, badFlag, badFormat, checkThreads(f.work.Threads)); err != nil {
		return err
	}
	if !cmd.Flags().Changed("top") {
		f.top = math.MaxInt
	} else if f.top < 1 {
		return usage.Errorf("--top is at least 1, not %d", f.top)
	}
	f.work.System, _ = options.SystemFor("") // Options has checked it
	counter := f.work.System.At(&f.work.Rules)
	ramp := options.RampFor(counter, count.UsualSpread)
	if _, err := options.CheckBets(&ramp, &f.work.Rules, f.work.Rules.MinBet); err != nil {
		return usage.Mark(err)
	}
	ramp = *options.SittingOut(ramp)
	f.work.Done = new(atomic.Int64)
	stop := command.ShowProgress(cmd.ErrOrStderr(), "upcards", f.work.Done.Load, int64(len(chart.Columns(&f.work.Rules))))
	all := f.work.Run()
	stop()
	kept := all.Ranked(&ramp, f.top)
	r := indexesResult{Rules: rulesName(&f.work.Rules), System: counter.Name, Bets: ramp.String(), Indexes: []indexObject{}}
	r.add(kept, all.Ranked(&ramp, math.MaxInt))
	switch {
	case f.asJSON:
		return command.PrintJSON(cmd, r)
	case asCSV:
		return csv.NewWriter(cmd.OutOrStdout()).WriteAll(kept.Table())
	}
	writeFacts(cmd.OutOrStdout(), [2]string{"rules", r.Rules}, [2]string{"count", countName(counter)}, [2]string{"bets", r.Bets},
		[2]string{"worth", fmt.Sprintf("%.3f units per 100 rounds, of %.3f for all %d plays", r.Worth, r.WorthOfAll, len(all.Plays))})
	rows := [][]string{{"hand", "upcard", "index", "at or above", "below", "crossover", "worth"}}
	for _, p := range kept.Plays {
		hand := p.Hand()
		if p.OnlyIf() != "" {
			hand += ", if you " + p.OnlyIf()
		}
		rows = append(rows, []string{
			hand, chart.Column(p.Upcard), fmt.Sprintf("%+d", p.Index), p.AtOrAbove.String(), p.Below.String(),
			fmt.Sprintf("%+.1f +- %.1f", p.Crossover, p.Uncertainty), fmt.Sprintf("%.4f", p.Worth),
		})
	}
	return writeRows(cmd.OutOrStdout(), rows)
}

type indexesResult struct {
	Rules         string        `json:"rules"`
	System        string        `json:"system"`
	Bets          string        `json:"bets"`
	Insurance     *int          `json:"insurance"` // nil if it is never worth taking
	InsurancePlay *indexObject  `json:"insurance_play"`
	Indexes       []indexObject `json:"indexes"`
	Worth         float64       `json:"units_per_100_rounds"`
	WorthOfAll    float64       `json:"units_per_100_rounds_of_all"`
}

type indexObject struct {
	Hand        string  `json:"hand"`
	Upcard      string  `json:"upcard"`
	Index       int     `json:"index"`
	AtOrAbove   string  `json:"at_or_above"`
	Below       string  `json:"below"`
	OnlyIf      string  `json:"only_if,omitempty"`
	Crossover   float64 `json:"crossover"`
	Uncertainty float64 `json:"uncertainty"`
	Worth       float64 `json:"units_per_100_rounds"`
}

func (r *indexesResult) add(kept, all *index.Set) {
	for _, p := range all.Plays {
		r.WorthOfAll += p.Worth
	}
	for i := range kept.Plays {
		p := &kept.Plays[i]
		object := indexObject{p.Hand(), chart.Column(p.Upcard), p.Index, p.AtOrAbove.String(), p.Below.String(), p.OnlyIf(), p.Crossover, p.Uncertainty, p.Worth}
		if r.Worth += p.Worth; p == kept.Insurance() {
			r.Insurance, r.InsurancePlay = &p.Index, &object
		} else {
			r.Indexes = append(r.Indexes, object)
		}
	}
}
