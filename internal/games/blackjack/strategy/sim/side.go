package sim

import (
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
	cardOf [256]cards.Card             // by face
	deals  [faces][faces][faces]uint16 // by the upcard and the player's two cards: a place in nets
	nets   [][2][blackjack.Sides]int32 // for one chip, without a dealer natural and with one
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
					place, places[won], p.nets = uint16(len(p.nets)), uint16(len(p.nets)), append(p.nets, sideNets(rules, won))
				}
				p.deals[upcard][a][b], p.deals[upcard][b][a] = place, place
			}
		}
	}
	return p
}

func sideNets(rules *blackjack.Rules, prizes [blackjack.Sides]blackjack.Won) (nets [2][blackjack.Sides]int32) {
	for side := range blackjack.Sides {
		won := prizes[side]
		nets[0][side] = int32(rules.SidePayout(side, chips.One, won) - chips.One)
		if rules.AwaitsNatural(won, blackjack.Ace) {
			won = blackjack.Won{blackjack.QueensAndNatural}
		}
		nets[1][side] = int32(rules.SidePayout(side, chips.One, won) - chips.One)
	}
	return nets
}

// tallySides adds the side bets of the strategy's first seat, in the round whose cards begin at start.
func (k *kernel) tallySides(start, level int) {
	seats := int(k.seats[level+count.MaxLevel])
	card := func(i int) cards.Card { return k.prizes.cardOf[k.cards[uint(start+i)%places]] % faces }
	both := &k.prizes.nets[k.prizes.deals[card(seats)][card(k.otherSeats)][card(seats+1+k.otherSeats)]]
	nets := &both[0]
	if upcard, hole := k.dealerCards(start, seats); hole != 0 && k.dealerFirst[upcard][hole] == dealerNatural {
		nets = &both[1]
	}
	for _, side := range k.engine.staked {
		k.engine.sides[side].add(level, chips.Chips(nets[side]))
	}
}

func (k *kernel) sideResults() *sideTally { return k.engine.sideResults() }
