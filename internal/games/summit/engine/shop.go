package engine

import (
	"slices"

	"github.com/feltwire/feltwire/internal/games/poker"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

const (
	shopJokers  = 3
	shopCharms  = 2
	shopSize    = shopJokers + shopCharms + 1
	levelCost   = 4
	firstReroll = 4
	rerollStep  = 2

	firstReward = 3 // and one more for each later rung of a stage
	maxInterest = 5
)

// InterestStep is how many coins earn one in interest.
const InterestStep = 5

// rarityWeights are the odds of each joker against another. Rarer kinds also have fewer members.
var rarityWeights = [...]int{Common: 8, Uncommon: 5, Rare: 2}

// Offer is a joker, a charm, or a level for a hand.
type Offer struct {
	Joker *Joker
	Charm *Charm
	Level Hand
	Sold  bool
}

// Name returns the joker's, the charm's or the hand's.
func (o Offer) Name() string {
	switch {
	case o.Joker != nil:
		return o.Joker.Name
	case o.Charm != nil:
		return o.Charm.Name
	}
	return HandName(o.Level)
}

// Value returns the coins that selling the charm brings.
func (h *Charm) Value() int { return max(h.Cost/2, 1) }

// Price returns what an offer costs now.
func (s *State) Price(offer Offer) int {
	cost := levelCost
	if offer.Joker != nil {
		cost = offer.Joker.Cost
	} else if offer.Charm != nil {
		cost = offer.Charm.Cost
	}
	return max(cost+s.Changes().Prices, 1)
}

// RerollPrice returns what the next reroll costs.
func (s *State) RerollPrice() int { return firstReroll + rerollStep*s.Rerolls }

// Reward returns the coins for clearing a rung.
func Reward(rung int) int { return firstReward + (rung-1)%RungsPerStage }

// InterestCap returns the most interest that a rung pays.
func (s *State) InterestCap() int { return max(maxInterest+s.Changes().Interest, 0) }

func (s *State) hasRoom(offer Offer) bool {
	switch {
	case offer.Joker != nil:
		return len(s.Jokers) < JokerSlots
	case offer.Charm != nil:
		return len(s.Charms) < CharmSlots
	}
	return s.Raised[offer.Level] < MaxLevel-1
}

func (s *State) buy(offer *Offer) {
	s.earn(-s.Price(*offer))
	offer.Sold = true
	switch {
	case offer.Joker != nil:
		s.Jokers = append(s.Jokers, Slot{Joker: offer.Joker})
	case offer.Charm != nil:
		s.Charms = append(s.Charms, offer.Charm)
	default:
		s.Raised[offer.Level]++
		s.Grow(LevelBought)
	}
}

// stock fills the shop. A joker that is held or on offer is drawn again, rather than left out of the odds, so that two
// players with one seed see the same jokers wherever they can. Hands are offered the more, the more they are played.
func (g *Game) stock() {
	s, jokers := &g.state, g.content.Jokers
	stream := g.stream(forShop, s.Rung, s.Rerolls)
	s.Offers = s.Offers[:0]

	level := poker.HighCard + Hand(weighted(stream, int(poker.StraightFlush), func(i int) int { return 1 + min(s.Played[i+1], 20) }))
	var charms [shopCharms]*Charm
	for i := range charms {
		charms[i] = g.content.Charms[stream.Below(len(g.content.Charms))]
	}
	for len(s.Offers) < min(shopJokers, len(jokers)-len(s.Jokers)) {
		joker := jokers[weighted(stream, len(jokers), func(i int) int { return rarityWeights[jokers[i].Rarity] })]
		if !slices.ContainsFunc(s.Jokers, func(slot Slot) bool { return slot.Joker == joker }) && !slices.Contains(s.Offers, Offer{Joker: joker}) {
			s.Offers = append(s.Offers, Offer{Joker: joker})
		}
	}
	for _, charm := range charms {
		s.Offers = append(s.Offers, Offer{Charm: charm})
	}
	s.Offers = append(s.Offers, Offer{Level: level})

	names := make([]string, len(s.Offers))
	for i, offer := range s.Offers {
		names[i] = offer.Name()
	}
	g.record(Step{Kind: Stocked, Offers: names})
}

// weighted draws a number below n.
func weighted(source shoe.Source, n int, weight func(int) int) (drawn int) {
	total := 0
	for i := range n {
		total += weight(i)
	}
	for left := source.Below(total); left >= weight(drawn); drawn++ {
		left -= weight(drawn)
	}
	return drawn
}
