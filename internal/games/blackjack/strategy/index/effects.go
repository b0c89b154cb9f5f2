package index

import (
	"math"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
)

// Effects returns the exact return of a full shoe under best play, and how it changes when one card is removed, in bets.
func Effects(rules *blackjack.Rules) (full float64, effects count.Tags) {
	without := solver.Edges(blackjack.Ten+1, func(value int) float64 {
		mix := solver.Full(rules)
		if value > 0 {
			mix[value]--
		}
		return solver.EdgeFrom(rules, mix)
	})
	for i := range effects {
		effects[i] = without[i+1] - without[0]
	}
	return without[0], effects
}

// EdgeGain returns about how much more a round returns at a true count than off the top of the shoe, in bets.
func EdgeGain(rules *blackjack.Rules, tags count.Tags, trueCount float64) float64 {
	reach := curveReach * (&count.System{Tags: tags}).Strength()
	infinite, at := endless(rules), min(max(trueCount, -reach), reach)
	return solver.EdgeFrom(infinite, tilted(rules.Pack, tags, solver.Full(rules), at, fineCards)) - solver.EdgeFrom(infinite, tilted(rules.Pack, tags, solver.Full(rules), 0, fineCards))
}

// InsuranceCorrelation compares tags with the perfect count for insurance, which tells tens from all else.
func InsuranceCorrelation(pack blackjack.Pack, tags count.Tags) float64 {
	return tags.Correlation(pack, count.Tags{blackjack.Ten - 1: -1})
}

// PlayingEfficiency returns the share that a count gets of all that departures from the chart could gain. It takes one
// deck with 20 cards left, and these plays against every upcard: doubling hard 10 and 11, standing on hard 12 to 16,
// and insurance. Each play's gain is taken to be linear in the cards removed, and so normally distributed.
func PlayingEfficiency(rules *blackjack.Rules, tags count.Tags) float64 {
	const left = 20.0
	oneDeck := *rules
	oneDeck.Decks = 1
	base, infinite := chart.Basic(&oneDeck), endless(rules)
	choices := []choice{{}}
	for total := 10; total <= 16; total++ {
		c := choice{chart.Row{Kind: chart.Hard, Number: total}, blackjack.Stand, blackjack.Hit}
		if total < 12 {
			c.action = blackjack.Double
		}
		choices = append(choices, c)
	}
	var got, possible float64
	for _, upcard := range chart.Columns(rules) {
		exact := margins(&oneDeck, base, tags, upcard, solver.Full(&oneDeck))
		var without [len(tags)]map[choice]margin
		for i := range without {
			mix := solver.Full(&oneDeck)
			mix[i+1]--
			without[i] = margins(infinite, base, tags, upcard, mix)
		}
		for _, c := range choices {
			var effects count.Tags
			for i := range effects {
				effects[i] = without[i][c].lead
			}
			m, deviation := exact[c], math.Sqrt(effects.Covariance(rules.Pack, effects)*(packSize(rules.Pack)-1)*(packSize(rules.Pack)-left)/left)
			possible += m.chance * gainFromKnowing(m.lead, deviation)
			got += m.chance * gainFromKnowing(m.lead, deviation*math.Abs(tags.Correlation(rules.Pack, effects)))
		}
	}
	return got / max(possible, math.SmallestNonzeroFloat64)
}

// gainFromKnowing is what a player gains by changing sides whenever a normal lead changes its sign.
func gainFromKnowing(mean, deviation float64) float64 {
	if deviation == 0 {
		return 0
	}
	z := math.Abs(mean) / deviation
	return deviation * (math.Exp(-z*z/2)/math.Sqrt(2*math.Pi) - z*math.Erfc(z/math.Sqrt2)/2)
}
