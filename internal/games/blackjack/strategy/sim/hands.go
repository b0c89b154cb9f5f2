package sim

import (
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// state numbers the player's hands. Hands that the rules and the charts treat alike, now and after any card, share one.
// State 0 is the empty hand.
type state uint16

// held is a hand and its place at the seat.
type held struct {
	blackjack.Hand
	suit  cards.Suit // of its first card, while a bonus may depend on it
	later bool       // it is not the seat's first hand, under rules where that matters
	full  bool       // it is a pair, and the seat has no room to split it
}

// likeness is equal for hands that may share a state.
type likeness struct {
	held         // with a Hand only until the first decision, when each card still matters
	hard, length int
	trio         blackjack.Trio
	row          chart.Case

	ace, doublesLater, freeBet, doubled, freeDouble, givenUp bool
}

// handGraph lists the states, and what leads from each to the next, by the engine's own functions.
type handGraph struct {
	rules  *blackjack.Rules
	hands  []held // one for each state
	known  map[likeness]state
	add    [][faces]state
	others []successors
}

// successors are the states that follow one without a card.
type successors struct {
	doubled, givenUp, full state
	split                  [2]state // the two hands, before either has its half of the pair
}

func newHandGraph(rules *blackjack.Rules) *handGraph {
	g := &handGraph{rules: rules, known: map[likeness]state{}}
	g.stateOf(held{})
	for i := 0; i < len(g.hands); i++ { // The list grows meanwhile.
		add, others := g.afterCards(g.hands[i]), g.afterActions(g.hands[i])
		g.add, g.others = append(g.add, add), append(g.others, others)
	}
	return g
}

func (g *handGraph) stateOf(h held) state {
	if g.rules.Bonuses != blackjack.BonusesSpanish || h.IsDoubled() {
		h.Hand = h.WithTrio(0)
	}
	if !g.keepsSuit(h.Hand) {
		h.suit = 0
	}
	like := g.likenessOf(h)
	s, known := g.known[like]
	if !known {
		s, g.hands = state(len(g.hands)), append(g.hands, h)
		g.known[like] = s
	}
	return s
}

func (g *handGraph) keepsSuit(hand blackjack.Hand) bool {
	if hand.Size() == 1 {
		return g.rules.Bonuses == blackjack.BonusesSpanish && hand.Add(7).Trio() != 0 // a seven goes with any card of a trio
	}
	return hand.Size() == 2 && hand.Trio() > blackjack.MixedTrio
}

func (g *handGraph) likenessOf(h held) likeness {
	if h.Size() <= 2 && !h.IsDoubled() && !h.IsSurrendered() {
		return likeness{held: h}
	}
	like := likeness{
		held: held{later: h.later}, hard: blackjack.TwentyOne + 1,
		freeBet: h.IsFreeBet(), doubled: h.IsDoubled(), freeDouble: h.IsFreeDoubled(), givenUp: h.IsSurrendered(),
	}
	if !h.IsBust() && !h.IsSurrendered() {
		like.hard, like.ace, like.length = h.Hard(), h.HasAce(), min(h.Size(), solver.Longest(g.rules))
		like.trio, like.row, like.doublesLater = h.Trio(), chart.CaseOf(g.rules, h.Hand), g.rules.DoublesLater(h.Hand)
	}
	return like
}

func (g *handGraph) afterCards(h held) (next [faces]state) {
	if h.IsBust() || h.IsSurrendered() {
		return next
	}
	for value := blackjack.Ace; value <= blackjack.Ten; value++ {
		more := held{Hand: h.Add(value), later: h.later}
		mixed := g.stateOf(more)
		for suit := range cards.Spades + 1 {
			to := mixed
			if more.suit = suit; h.Size() == 0 {
				to = g.stateOf(more)
			} else if g.keepsSuit(h.Hand) && suit == h.suit && more.Trio() != 0 {
				suited := more
				suited.Hand = more.WithTrio(blackjack.HandOf(cards.New(7, suit), cards.New(7, suit)).Trio())
				to = g.stateOf(suited)
			}
			next[faceOf(cards.New(cards.Rank(value), suit))%faces] = to
		}
	}
	return next
}

func (g *handGraph) afterActions(h held) (next successors) {
	if h.Size() < 2 || h.IsBust() || h.IsSurrendered() {
		return next
	}
	full := h
	full.full = h.IsPair() && h.IsSplit()
	next.full, next.givenUp = g.stateOf(full), g.stateOf(held{Hand: h.AsSurrendered(), later: h.later})
	if h.IsDoubled() {
		return next
	}
	if next.doubled = g.stateOf(held{Hand: g.rules.Doubled(h.Hand), later: h.later}); h.IsPair() {
		first, second := g.rules.SplitHands(h.Hand)
		next.split[0] = g.stateOf(held{Hand: emptied(first), later: h.later})
		next.split[1] = g.stateOf(held{Hand: emptied(second), later: g.rules.SparesStakes(blackjack.Ace)})
	}
	return next
}

// emptied returns a split hand without its card.
func emptied(hand blackjack.Hand) blackjack.Hand {
	if hand.IsFreeBet() {
		return blackjack.Hand{}.AsSplit().AsFreeBet()
	}
	return blackjack.Hand{}.AsSplit()
}

// legal returns the actions of a state's hand in its turn.
func (g *handGraph) legal(s state, upcard int) blackjack.Actions {
	switch h := g.hands[s]; {
	case h.Size() < 2:
		return 0
	case h.full:
		return g.rules.Legal(h.Hand, upcard, g.rules.MaxHands)
	default:
		return g.rules.Legal(h.Hand, upcard, 1)
	}
}
