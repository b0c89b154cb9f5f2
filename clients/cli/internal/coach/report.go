package coach

import (
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Report separates luck from skill. The result is Rules + Counting + Sides + Mistakes + Luck.
type Report struct {
	Decisions, Wrong int64
	// Rules is what the best play off the top is expected to return on the bets made. Mistakes is what the player's
	// decisions changed that by, which is above 0 if counting cards gained more than mistakes cost.
	Rules, Mistakes, Luck chips.Chips
	// Counting is what the counts at which the bets were made add to Rules, for a coach that goes by the count.
	Counting chips.Chips
	// Sides is what the side bets made are expected to return. Making them is a choice, and not luck.
	Sides chips.Chips
	// Bets were held against the player's ramp, and OffRamp differed from it.
	Bets, OffRamp int64
	// Costliest has every kind of mistake, costliest first.
	Costliest []Mistake
}

// Mistake is one kind of mistake, and all that it cost.
type Mistake struct {
	strategy.Slip
	Count int64
	Cost  chips.Chips
}

// Expected returns the result that the decisions made would have on average.
func (r *Report) Expected() chips.Chips { return r.Rules + r.Counting + r.Sides + r.Mistakes }

// Accuracy returns the share of decisions that were right.
func (r *Report) Accuracy() float64 { return 1 - float64(r.Wrong)/float64(max(r.Decisions, 1)) }

// Report sums up rounds whose result was net, and whose opening bets and side bets were expected to win so many cents.
func (c *Coach) Report(net chips.Chips, rulesCents, sidesCents float64) *Report {
	r := &Report{Rules: rounded(rulesCents), Sides: rounded(sidesCents)}
	c.mu.Lock()
	defer c.mu.Unlock()
	r.Decisions, r.Wrong, r.Mistakes = c.grades.Decisions, c.grades.Wrong, -rounded(c.grades.Lost)
	r.Counting, r.Bets, r.OffRamp = c.countingGain(), c.bets.graded, c.bets.wrong
	r.Luck = net - r.Expected()
	for _, mistake := range c.grades.Mistakes() {
		r.Costliest = append(r.Costliest, Mistake{mistake.Slip, mistake.Count, rounded(mistake.Lost)})
	}
	return r
}
