package index

import (
	"math"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Given its true count, what is left of a shoe is on average a full shoe tilted along the tags, and cards dealt at
// random from a shoe play on average as that shoe does. So a choice at a count is valued in a tilted full shoe.
//
// An infinite deck can be tilted by any amount, and solves hundreds of times faster than a shoe. It gives the curve of
// each choice against the count. Exact solutions of three real shoes then move that curve to where it belongs.
const (
	curveReach  = 12 // the curve goes this far each way, in points as large as Hi-Lo's
	curveStep   = 2
	anchorReach = 5    // the outer two shoes are this far out
	fineCards   = 3900 // in an infinite deck's Mix
)

// tilted returns about so many cards that are at a true count, and otherwise as like a pool of cards as can be.
func tilted(pack blackjack.Pack, tags count.Tags, pool solver.Mix, at float64, cardsWanted float64) (mix solver.Mix) {
	var variance float64
	mean := tags.Mean(pack) - trueCount(pack, tags, pool)/packSize(pack)
	for i, tag := range tags {
		variance += float64(pool[i+1]) * (tag - mean) * (tag - mean) / size(pool)
	}
	for i, tag := range tags {
		share := 1 + (tags.Mean(pack)-at/packSize(pack)-mean)*(tag-mean)/variance
		mix[i+1] = int16(max(math.Round(share*cardsWanted*float64(pool[i+1])/size(pool)), 1))
	}
	return mix
}

func packSize(pack blackjack.Pack) float64 { return float64(len(pack.Cards())) }

func size(mix solver.Mix) (cards float64) {
	for _, n := range mix {
		cards += float64(n)
	}
	return cards
}

func trueCount(pack blackjack.Pack, tags count.Tags, mix solver.Mix) float64 {
	sum := 0.0
	for i, tag := range tags {
		sum += float64(mix[i+1]) * tag
	}
	return packSize(pack) * (tags.Mean(pack) - sum/size(mix))
}

func endless(rules *blackjack.Rules) *blackjack.Rules {
	same := *rules
	same.Decks = blackjack.Infinite
	return &same
}

// choice is between an action and one of a lower number, for the hands of a row. Insurance is the zero choice.
type choice struct {
	row           chart.Row
	action, other blackjack.Action
}

// margin averages over the hands that have a choice: how much better its action is, and the true count they see.
type margin struct{ chance, lead, trueCount float64 }

// margins solves one shoe against one upcard. A pair that the chart splits has no say in its total's row.
func margins(rules *blackjack.Rules, base *chart.Chart, tags count.Tags, upcard int, mix solver.Mix) map[choice]margin {
	found := map[choice]margin{}
	add := func(row chart.Row, d *solver.Decision) {
		seen := trueCount(rules.Pack, tags, d.Left)
		for action := range d.Actions.All() {
			for other := range d.Actions.All() {
				if c := (choice{row, action, other}); other < action && d.Chance > 0 {
					m := found[c]
					found[c] = margin{m.chance + d.Chance, m.lead + d.Chance*(d.Value[action]-d.Value[other]), m.trueCount + d.Chance*seen}
				}
			}
		}
	}
	for d := range solver.NewOpeningFrom(rules, upcard, mix).Decisions() {
		if c := chart.CaseOf(rules, d.Hand); c.FreeBet || c.Double != 0 { // Indexes are for the player's own bet.
			continue
		}
		if pair := chart.PairOf(d.Hand.First()); d.Actions.Has(blackjack.Split) {
			if add(pair, &d); takes(base.At(pair, upcard), blackjack.Split) {
				continue
			}
			d.Advice = d.Without(blackjack.Split)
		}
		add(base.RowOf(d.Hand), &d)
	}
	for c, m := range found {
		found[c] = margin{m.chance, m.lead / m.chance, m.trueCount / m.chance}
	}
	if rules.OffersInsurance(upcard) {
		found[choice{}] = insurance(rules, tags, mix)
	}
	return found
}

func insurance(rules *blackjack.Rules, tags count.Tags, mix solver.Mix) margin {
	share := func(value int) float64 { return float64(mix[value]) / size(mix) }
	chance, stake := share(blackjack.Ace), blackjack.Insure.Cost(chips.One)
	if rules.Decks != blackjack.Infinite {
		mix[blackjack.Ace]--
	}
	won := rules.InsurancePayout(stake, blackjack.Hand{}.Add(blackjack.Ace).Add(blackjack.Ten))
	return margin{chance, (share(blackjack.Ten)*float64(won) - float64(stake)) / float64(chips.One), trueCount(rules.Pack, tags, mix)}
}

// curve joins points, in order of x, by straight lines. Past its ends it goes straight on.
type curve [][2]float64

func (c curve) at(x float64) float64 {
	if len(c) == 1 {
		return c[0][1]
	}
	i := 1
	for i < len(c)-1 && c[i][0] < x {
		i++
	}
	return c[i-1][1] + (c[i][1]-c[i-1][1])*(x-c[i-1][0])/(c[i][0]-c[i-1][0])
}

// model is one choice against the true count.
type model struct {
	chance, rough curve   // of an infinite deck
	correction    curve   // from the real shoes
	atTop         float64 // the correction from the full shoe alone
	oftener       float64 // the choice's chance in that shoe, over its chance in the infinite deck
}

func (m *model) lead(trueCount float64) float64 {
	return m.rough.at(trueCount) + m.correction.at(trueCount)
}

// models values every choice against one upcard.
func models(rules *blackjack.Rules, system *count.System, upcard int) map[choice]*model {
	base, infinite, tags, all := chart.Basic(rules), endless(rules), system.Tags, map[choice]*model{}
	pool := solver.Full(rules)
	withUpcard := func(mix solver.Mix, n int16) solver.Mix {
		if upcard <= blackjack.Ten { // A total of the dealer's is made of no one card.
			mix[upcard] += n
		}
		return mix
	}
	pool = withUpcard(pool, -1)
	for step := -curveReach; step <= curveReach; step += curveStep {
		for c, m := range margins(infinite, base, tags, upcard, tilted(rules.Pack, tags, pool, float64(step)*system.Strength(), fineCards)) {
			if all[c] == nil {
				all[c] = &model{}
			}
			all[c].chance = append(all[c].chance, [2]float64{m.trueCount, m.chance})
			all[c].rough = append(all[c].rough, [2]float64{m.trueCount, m.lead})
		}
	}
	for _, step := range []float64{-anchorReach, 0, anchorReach} {
		mix := tilted(rules.Pack, tags, pool, step*system.Strength(), size(pool))
		// Whole cards cannot make the tilt exactly. The infinite deck says how much that matters.
		rounded := margins(infinite, base, tags, upcard, mix)
		for c, exact := range margins(rules, base, tags, upcard, withUpcard(mix, 1)) {
			if m, same := all[c], rounded[c]; m != nil && same.chance > 0 {
				gap := exact.lead - same.lead - (m.rough.at(exact.trueCount) - m.rough.at(same.trueCount))
				if n := len(m.correction); n == 0 || exact.trueCount > m.correction[n-1][0]+system.Strength() {
					m.correction = append(m.correction, [2]float64{exact.trueCount, gap})
				}
				if step == 0 {
					m.atTop, m.oftener = gap, exact.chance/same.chance
				}
			}
		}
	}
	for c, m := range all {
		if m.oftener == 0 {
			delete(all, c)
		}
	}
	return all
}
