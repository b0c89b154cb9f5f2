package sim

import (
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Arrays are sized in powers of two and indexed modulo their size, which spares the kernel its bounds checks.
const (
	values       = 16   // indexed by a blackjack.Value
	totals       = 128  // indexed by a total
	dealerStates = 512  // indexed by a dealerState
	places       = 1024 // the largest shoe, and more than any round can draw past its end
)

// total is a player's hand with its history left out: its hard total, plus withAce if it holds one.
type total = uint8

const (
	withAce     total = 32
	natural     total = 64
	surrendered total = 65
)

// dealerState numbers the dealer's hands. Those on which the dealer stands come first.
type dealerState = uint16

const (
	dealerNatural dealerState = 0 // the others that stand are their total, and 23 for any above it
	dealerDraws   dealerState = 32
)

// tables holds the answers of the engine's and the strategy's own functions to all that a round can ask.
// The kernel knows only the order of play.
type tables struct {
	add         [totals][values]total
	needsDealer [totals]bool
	net         [totals][dealerDraws]int32 // for a stake of one chip

	dealerAdd     [dealerStates][values]dealerState // from dealerDraws, the empty hand
	dealerFirst   [values][values]dealerState       // by the upcard and the second card
	insuranceNet  [2]chips.Chips                    // when it loses, and when it wins
	holeCards     int
	maxHands      int
	doubleOneCard bool

	plans    []plan // by level, or one for all
	deviates bool
	tags     [values]count.Sum
	gauges   [places]count.Gauge // by the number of cards seen

	pack      []uint8 // the shoe's values, in the order that a shuffle starts from
	cut, size int
	infinite  bool
}

// plan is a chart, by upcard.
type plan [values]struct {
	opening [values][values]opening
	split   [2][values][values]blackjack.Action // with room for another hand, and without
	hits    [totals]bool
}

// opening is what is done with the first two cards.
type opening struct {
	total          total
	action         blackjack.Action
	early, insures bool // early is a surrender before the peek
}

// kernelPlays reports whether the kernel can play the rules. It knows a hand by its total, and settles each by itself.
func kernelPlays(rules *blackjack.Rules) bool {
	return rules.Charlie == 0 && !rules.DoublesLater(blackjack.Hand{}) && !rules.SparesStakes(blackjack.Ace)
}

func newTables(s *strategy.Strategy) *tables {
	rules := s.Rules()
	t := &tables{
		maxHands: rules.MaxHands, doubleOneCard: rules.DoubleThen == blackjack.DoubleOneCard, deviates: s.Deviates(),
		infinite: rules.Decks == blackjack.Infinite, cut: rules.Cut(),
	}
	if rules.HoleCard == blackjack.HolePeek {
		t.holeCards = 1
	}
	for _, card := range cards.Packs(max(rules.Decks, 1)) {
		t.pack = append(t.pack, uint8(blackjack.Value(card)))
	}
	if t.size = len(t.pack); t.infinite {
		t.size = places / 2
	}
	for value := blackjack.Ace; value <= blackjack.Ten; value++ {
		t.tags[value] = s.Counter().Tag(value)
	}
	for seen := range t.gauges {
		t.gauges[seen] = s.Counter().Gauge(seen)
	}
	hands := t.listHands(rules)
	t.settle(rules, hands, t.listDealerHands(rules))
	t.plans = make([]plan, 1)
	if t.deviates {
		t.plans = make([]plan, 2*s.Counter().Limit+1)
	}
	for i := range t.plans {
		t.plans[i].fill(s, i-len(t.plans)/2, hands)
	}
	return t
}

func totalOf(hand blackjack.Hand) total {
	if hand.HasAce() {
		return total(hand.Hard()) + withAce
	}
	return total(hand.Hard())
}

func twoCards(first, second int) blackjack.Hand { return blackjack.Hand{}.Add(first).Add(second) }

// listHands returns a hand for each total. Those of two cards are split, so that none is a natural.
func (t *tables) listHands(rules *blackjack.Rules) map[total]blackjack.Hand {
	hands := map[total]blackjack.Hand{
		natural: twoCards(blackjack.Ace, blackjack.Ten), surrendered: blackjack.Hand{}.AsSurrendered(),
	}
	for open := []blackjack.Hand{blackjack.Hand{}.AsSplit()}; len(open) > 0; open = open[1:] {
		for value := blackjack.Ace; value <= blackjack.Ten && !open[0].IsBust(); value++ {
			next := open[0].Add(value)
			t.add[totalOf(open[0])][value] = totalOf(next)
			if _, known := hands[totalOf(next)]; !known {
				hands[totalOf(next)], open = next, append(open, next)
			}
		}
	}
	for total, hand := range hands {
		t.needsDealer[total] = rules.NeedsDealer(hand)
	}
	return hands
}

// listDealerHands returns a hand for each state on which the dealer stands.
func (t *tables) listDealerHands(rules *blackjack.Rules) map[dealerState]blackjack.Hand {
	type kind struct {
		total total
		size  int
	}
	standing, states, drawing := map[dealerState]blackjack.Hand{}, map[kind]dealerState{}, []blackjack.Hand{{}}
	stateOf := func(hand blackjack.Hand) dealerState {
		if rules.DealerDraws(hand) {
			k := kind{totalOf(hand), hand.Size()}
			if rules.DealerMaxDraws == 0 {
				k.size = min(k.size, 2)
			}
			if states[k] == 0 {
				states[k], drawing = dealerDraws+dealerState(len(drawing)), append(drawing, hand)
			}
			return states[k]
		}
		state := dealerNatural
		if total, _ := rules.Total(hand); !rules.IsNatural(hand) {
			state = dealerState(min(total, blackjack.TwentyOne+2))
		}
		standing[state] = hand
		return state
	}
	for i := 0; i < len(drawing); i++ { // the list grows meanwhile
		for value := blackjack.Ace; value <= blackjack.Ten; value++ {
			t.dealerAdd[int(dealerDraws)+i][value] = stateOf(drawing[i].Add(value))
		}
	}
	for upcard := range t.dealerFirst {
		t.dealerFirst[upcard] = t.dealerAdd[t.dealerAdd[dealerDraws][upcard]]
	}
	return standing
}

// undrawn stands for the hand of a dealer who has no need to draw. Any ending but a natural would do.
const undrawn dealerState = 1

func (t *tables) settle(rules *blackjack.Rules, hands map[total]blackjack.Hand, dealers map[dealerState]blackjack.Hand) {
	dealers[undrawn] = blackjack.Hand{}
	for total, hand := range hands {
		for state, dealer := range dealers {
			t.net[total][state] = int32(rules.Payout(rules.Outcome(hand, dealer), chips.One) - chips.One)
		}
	}
	stake := blackjack.Insure.Cost(chips.One)
	t.insuranceNet = [2]chips.Chips{-stake, rules.InsurancePayout(stake, dealers[dealerNatural]) - stake}
}

func (p *plan) fill(s *strategy.Strategy, level int, hands map[total]blackjack.Hand) {
	rules := s.Rules()
	chart, insures := s.ChartAt(level)
	for upcard := blackjack.Ace; upcard <= blackjack.Ten; upcard++ {
		decide := func(hand blackjack.Hand, legal blackjack.Actions) blackjack.Action {
			if legal == 0 {
				return blackjack.Stand
			}
			return chart.Decide(hand, upcard, legal)
		}
		column := &p[upcard]
		for first := blackjack.Ace; first <= blackjack.Ten; first++ {
			for second := blackjack.Ace; second <= blackjack.Ten; second++ {
				hand := twoCards(first, second)
				o := opening{total: totalOf(hand), action: decide(hand, rules.Legal(hand, upcard, 1))}
				if rules.IsNatural(hand) {
					o.total = natural
				} else if rules.OffersEarlySurrender(upcard) && decide(hand, blackjack.EarlySurrenderActions) == blackjack.Surrender {
					o.action, o.early = blackjack.Surrender, true
				}
				o.insures = insures && rules.OffersInsurance(upcard) && !o.early
				column.opening[first][second] = o
				for full, held := range [...]int{rules.MaxHands - 1, rules.MaxHands} {
					column.split[full][first][second] = decide(hand.AsSplit(), rules.Legal(hand.AsSplit(), upcard, held))
				}
			}
		}
		for total, hand := range hands {
			// A doubled hand that plays on has the choice of any longer hand, and is no pair to the chart.
			if best, _ := rules.Total(hand); best < blackjack.TwentyOne && total < natural {
				column.hits[total] = decide(hand.AsDoubled(), 1<<blackjack.Hit|1<<blackjack.Stand) == blackjack.Hit
			}
		}
	}
}
