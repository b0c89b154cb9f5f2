package strategy

import (
	"context"
	"fmt"
	"io"
	"sync"

	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/runs"
	game "github.com/feltwire/feltwire/internal/games/summit/engine"
)

// Report is the result of a simulation.
type Report struct {
	runs.Report
	Jokers []JokerRate `json:"jokers"`
	// WinsByHand counts the wins by the hand that was played most in them.
	WinsByHand map[string]int64 `json:"wins_by_hand"`
}

// JokerRate is how one joker fared. Each count is of runs.
type JokerRate struct {
	Name    string `json:"name"`
	Rarity  string `json:"rarity"`
	Offered int64  `json:"offered"`
	Bought  int64  `json:"bought"`
	Won     int64  `json:"won"` // having bought it

	PickPct   float64 `json:"pick_pct"`    // Bought, of Offered
	WinPct    float64 `json:"win_pct"`     // Won, of Bought
	InWinsPct float64 `json:"in_wins_pct"` // Won, of all wins
}

// Simulate plays runs under valid rules. The nth has the cards of the nth run at a practice table with the same seed.
// If ctx ends first, it returns the cause, and a report of the runs that were finished.
func Simulate(ctx context.Context, rules game.Rules, plan runs.Plan) (Report, error) {
	strategy, err := New(plan.Strategy, plan.Seed)
	if err != nil {
		return Report{}, err
	}
	report := Report{WinsByHand: map[string]int64{}}
	for _, joker := range rules.Content.With(rules.Jokers).Jokers {
		report.Jokers = append(report.Jokers, JokerRate{Name: joker.Name, Rarity: joker.Rarity.String()})
	}
	var counting sync.Mutex
	tally := plan.Play(ctx, func() func(uint64) int {
		run := game.New(rules, nil)
		return func(n uint64) int {
			run.Start(game.PracticeSeed(plan.Seed, n), 0)
			bought := playRun(run, strategy)
			counting.Lock()
			defer counting.Unlock()
			report.count(run.State(), bought)
			return run.State().Cleared
		}
	})
	report.Report = tally.Report(rules.Rungs(), func(cleared int) int { return int(rules.Payout(chips.One, cleared)) })
	for i := range report.Jokers {
		j := &report.Jokers[i]
		j.PickPct, j.WinPct, j.InWinsPct = runs.Percent(j.Bought, j.Offered), runs.Percent(j.Won, j.Bought), runs.Percent(j.Won, tally[rules.Rungs()])
	}
	return report, context.Cause(ctx)
}

// playRun returns each joker that was offered, and whether it was ever bought.
func playRun(run *game.Game, strategy Strategy) map[string]bool {
	bought := map[string]bool{}
	for s := run.State(); s.Open(); run.Apply(strategy(s)) {
		for _, offer := range s.Offers {
			if offer.Joker != nil {
				bought[offer.Joker.Name] = bought[offer.Joker.Name] || offer.Sold
			}
		}
	}
	return bought
}

func (r *Report) count(end *game.State, bought map[string]bool) {
	if end.Won() {
		r.WinsByHand[game.HandName(end.MostPlayed())]++
	}
	for i := range r.Jokers {
		j := &r.Jokers[i]
		had, offered := bought[j.Name]
		if offered {
			j.Offered++
		}
		if had {
			j.Bought++
		}
		if had && end.Won() {
			j.Won++
		}
	}
}

// Write prints the report for a person.
func (r Report) Write(w io.Writer) {
	r.Report.Write(w)
	fmt.Fprintf(w, "\nOf the runs that were offered a joker, those that picked it; of those, the share won; and their share of all wins.\n")
	fmt.Fprintf(w, "%-9s %8s %7s %7s %8s  %s\n", "rarity", "offered", "picked", "won", "of wins", "joker")
	for _, j := range r.Jokers {
		fmt.Fprintf(w, "%-9s %8d %6.1f%% %6.1f%% %7.1f%%  %s\n", j.Rarity, j.Offered, j.PickPct, j.WinPct, j.InWinsPct, j.Name)
	}
	fmt.Fprintf(w, "\n%-15s %6s\n", "most played", "wins")
	for hand := range game.Hand(len(game.PerHand{})) {
		if wins := r.WinsByHand[game.HandName(hand)]; wins > 0 {
			fmt.Fprintf(w, "%-15s %6d\n", game.HandName(hand), wins)
		}
	}
}
