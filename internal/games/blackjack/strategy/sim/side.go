package sim

import (
	"cmp"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// SideReturn is how a side bet fared where it was made, in percent of its own stakes.
type SideReturn struct {
	Rounds int64       `json:"rounds"`
	Stake  chips.Chips `json:"stake"` // on each
	Net    float64     `json:"net"`   // in chips
	Return
	ByCount []SideCount `json:"by_true_count"`
}

// SideCount is a side bet in the rounds that began at one true count. Where it was not made, the return is what it would have made.
type SideCount struct {
	TrueCount int   `json:"true_count"`
	Rounds    int64 `json:"rounds"`
	Made      bool  `json:"made"`
	Return
}

// sideTally sums what one chip on each side bet won in every round, whether or not the bet is made at that count.
type sideTally [blackjack.Sides]tally

func (t *sideTally) merge(other *sideTally) {
	for side := range t {
		t[side].merge(&other[side])
	}
}

// report returns nil without side bets.
func (t *sideTally) report(s *Simulation) (returns map[string]SideReturn) {
	returnOf := func(won sums) Return {
		var m moments
		m.add(won, 1, 1)
		return m.ratio()
	}
	for side := range blackjack.Sides {
		if s.Sides[side] == 0 {
			continue
		}
		r, made := SideReturn{Stake: s.Sides[side], ByCount: []SideCount{}}, sums{}
		for i, won := range t[side] {
			level := i - count.MaxLevel
			c := SideCount{level, won.rounds, betAt(s.Strategy, level) > 0 && (s.SideFrom == nil || level >= *s.SideFrom), returnOf(won)}
			if c.Made {
				made.add(won)
			}
			if c.Rounds > 0 {
				r.ByCount = append(r.ByCount, c)
			}
		}
		r.Rounds, r.Net, r.Return = made.rounds, float64(made.net)*float64(r.Stake/chips.One)/float64(chips.One), returnOf(made)
		if returns == nil {
			returns = map[string]SideReturn{}
		}
		returns[side.String()] = r
	}
	return returns
}

// prizes holds what the side bets win on every deal, for the kernel.
type prizes struct {
	cardOf  [256]cards.Card             // by face
	deals   [faces][faces][faces]uint16 // by the upcard and the player's two cards: a place in results
	results []sideResult
}

// sideResult is what one chip on each side bet wins on a deal.
type sideResult struct {
	nets, netsOnNatural [blackjack.Sides]int32
	awaitsNatural       bool // where the upcard allows one
}

func newPrizes(rules *blackjack.Rules, stakes *blackjack.SideStakes) *prizes {
	p, places, pack := &prizes{}, map[[blackjack.Sides]blackjack.Won]uint16{}, rules.Pack.Cards()
	for _, upcard := range pack {
		p.cardOf[faceOf(upcard)] = upcard
		for i, a := range pack {
			for _, b := range pack[i:] { // No side bet depends on the order of the player's cards.
				var won [blackjack.Sides]blackjack.Won
				for side := range blackjack.Sides {
					if stakes[side] > 0 {
						won[side] = side.Judge(a, b, upcard)
					}
				}
				place, known := places[won]
				if !known {
					place, p.results = uint16(len(p.results)), append(p.results, newSideResult(rules, won))
					places[won] = place
				}
				p.deals[upcard][a][b], p.deals[upcard][b][a] = place, place
			}
		}
	}
	return p
}

func newSideResult(rules *blackjack.Rules, prizes [blackjack.Sides]blackjack.Won) (r sideResult) {
	for side := range blackjack.Sides {
		won := prizes[side]
		r.nets[side] = int32(rules.SidePayout(side, chips.One, won) - chips.One)
		if rules.AwaitsNatural(won, blackjack.Ace) {
			won, r.awaitsNatural = blackjack.Won{blackjack.QueensAndNatural}, true
		}
		r.netsOnNatural[side] = int32(rules.SidePayout(side, chips.One, won) - chips.One)
	}
	return r
}

// sidesDealt looks up the deal to the strategy's first seat, in the round whose cards begin at start.
func (k *kernel) sidesDealt(start, seats int) *sideResult {
	card := func(i int) cards.Card { return k.prizes.cardOf[k.cards[uint(start+i)%places]] % faces }
	return &k.prizes.results[k.prizes.deals[card(seats)][card(k.otherSeats)][card(seats+1+k.otherSeats)]]
}

// tallySides adds the side bets of the round just played, whose cards begin at start.
func (k *kernel) tallySides(start, level int) {
	seats := int(k.seats[level+count.MaxLevel])
	result := k.sidesDealt(start, seats)
	nets := &result.nets
	if result.awaitsNatural {
		if upcard, hole := k.dealerCards(start, seats); k.dealerFirst[upcard][cmp.Or(hole, k.lateCard)] == dealerNatural {
			nets = &result.netsOnNatural
		}
	}
	for _, side := range k.engine.staked {
		k.engine.sides[side].add(level, chips.Chips(nets[side]))
	}
}

func (k *kernel) sideResults() *sideTally { return k.engine.sideResults() }
