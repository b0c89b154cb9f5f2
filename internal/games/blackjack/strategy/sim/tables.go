package sim

import (
	"slices"
	"strings"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// kernelRules are the keys that the kernel plays. A key that has a list of values is named once for each.
// Rules that use any other key or value fall back to the engine.
var kernelRules = strings.Fields(`
	decks penetration pack=spanish min_bet max_bet bankroll goal
	dealer_hits_soft_17 dealer_max_draws dealer_22=push hole_card=none hole_card=shown original_bets_only
	naturals natural_pays natural_always_wins aces_low both_bust=push ties=lose charlie player_21_wins bonuses=spanish
	double=none double=8-11 double=9-11 double=10-11 double_then=play-on double_cards=any double_after_split
	double_split_aces free_double=9-11 rescue
	max_hands resplit_aces hit_split_aces free_split=not-tens
	surrender=late surrender=early surrender=early-ten insurance
	side_pairs side_poker side_twenty side_royal side_match side_lucky side_min_bet side_max_bet`)

func kernelPlays(rules *blackjack.Rules) bool {
	return !slices.ContainsFunc(rules.Changes(), func(change [2]string) bool {
		return !slices.Contains(kernelRules, change[0]) && !slices.Contains(kernelRules, change[0]+"="+change[1])
	})
}

// These arrays are sized in powers of two and indexed modulo their size, which spares the kernel bounds checks.
const (
	values       = 16   // indexed by a face, for its blackjack.Value
	faces        = 64   // indexed by a face, for its value and its suit
	dealerStates = 512  // indexed by a dealerState
	places       = 1024 // well above the largest shoe; a round that reads past the shoe is not counted
)

// face is a card as the kernel holds it: four bits of its blackjack.Value, two of its suit, and two that tell the
// pictures apart. Where only values matter, the other bits are left at 0, which keeps less of the tables in use.
type face = uint8

func faceOf(card cards.Card) face {
	value := blackjack.Value(card)
	return face(value + values*int(card.Suit()) + faces*(int(card.Rank())-value))
}

// dealerState numbers the dealer's hands. Those on which the dealer stands come first.
type dealerState = uint16

const (
	dealerNatural dealerState = 0 // the others that stand are their total, and 23 for any above it
	dealerDraws   dealerState = 32
)

// tables holds the answers of the engine's and the strategy's own functions to all that a round can ask.
// The kernel knows only the order of play.
type tables struct {
	opening [faces][faces]state
	add     *[maxStates][faces]state
	others  []successors
	net     *[maxStates][dealerDraws]int32 // by state, for a bet of one chip

	dealerAdd    [dealerStates][values]dealerState // from dealerDraws, the empty hand; one that stands stays as it is
	dealerFirst  [values][values]dealerState       // by the upcard and the second card
	mayBeNatural [values]bool                      // by the upcard
	insuranceNet [2]chips.Chips                    // when it loses, and when it wins
	holeCards    int                               // dealt before the hands are played
	hiddenCards  int                               // those of them that are face down
	maxHands     int

	otherSeats int                 // the players of basic strategy
	seats      [count.Levels]uint8 // theirs and the strategy's, by the level before the deal
	oneSeat    bool                // at every level

	moves      []move                // by level (or one for all), column and state
	columns    [values][values]int32 // where a column starts in a level's moves, by the upcard and any hole card
	perLevel   int
	levelsUp   int // the number of levels above 0
	basicLevel int // where the other players' moves start
	tags       [values]count.Sum
	hiddenTags [values]count.Sum   // the same for a hole card, or 0 if it is face up and so counted
	gauges     [places]count.Gauge // by the number of cards seen

	stakes blackjack.SideStakes
	prizes *prizes // nil without side bets

	pack      []face // the shoe, in the order that a shuffle starts from
	cut, size int
	infinite  bool
}

func newTables(s *strategy.Strategy, otherSeats int, sides blackjack.SideStakes) *tables {
	rules := s.Rules()
	t := &tables{maxHands: rules.MaxHands, infinite: rules.Decks == blackjack.Infinite, cut: rules.Cut(), stakes: sides, otherSeats: otherSeats}
	for i := range t.seats {
		t.seats[i] = uint8(otherSeats + s.HandsAt(i-count.MaxLevel))
	}
	t.oneSeat = slices.Max(t.seats[:]) == 1
	if rules.HoleCard != blackjack.HoleNone {
		t.holeCards = 1
	}
	if rules.HoleCard == blackjack.HolePeek {
		t.hiddenCards = 1
	}
	if sides.Sum() > 0 {
		t.prizes = newPrizes(rules, &sides)
	}
	for _, card := range slices.Repeat(rules.Pack.Cards(), max(rules.Decks, 1)) {
		if t.pack = append(t.pack, faceOf(card)); t.prizes == nil && rules.Bonuses == blackjack.BonusesNone {
			t.pack[len(t.pack)-1] %= values
		}
	}
	if t.size = len(t.pack); t.infinite {
		t.size = places / 2
	}
	for value := blackjack.Ace; value <= blackjack.Ten; value++ {
		t.tags[value] = s.Counter().Tag(value)
		t.hiddenTags[value] = t.tags[value] * count.Sum(t.hiddenCards)
	}
	for seen := range t.gauges {
		t.gauges[seen] = s.Counter().Gauge(seen)
	}
	g := newHandGraph(rules)
	t.add, t.others = new([maxStates][faces]state), g.others
	copy(t.add[:], g.add)
	for first := range t.opening {
		t.opening[first] = g.add[g.add[0][first]]
	}
	t.settle(g, t.listDealerHands(rules))
	t.plan(g, s)
	return t
}

func (t *tables) plan(g *handGraph, s *strategy.Strategy) {
	columns := chart.Columns(g.rules)
	for i, column := range columns {
		for shown := range solver.DealerCards(g.rules, column) {
			start := int32(i * len(g.hands))
			if len(shown) == 2 {
				t.columns[shown[0]][shown[1]], t.columns[shown[1]][shown[0]] = start, start
				continue
			}
			for hole := range t.columns[shown[0]] {
				t.columns[shown[0]][hole] = start
			}
		}
	}
	if t.perLevel = len(columns) * len(g.hands); s.Deviates() {
		t.levelsUp = s.Counter().Limit
	}
	t.moves = make([]move, 0, (2*t.levelsUp+2)*t.perLevel)
	for level := -t.levelsUp; level <= t.levelsUp; level++ {
		plays, insures := s.ChartAt(level)
		t.moves = appendPlan(t.moves, g, plays, insures)
	}
	if t.basicLevel = len(t.moves); t.otherSeats > 0 {
		t.moves = appendPlan(t.moves, g, chart.Basic(g.rules), false)
	}
}

// listDealerHands returns a hand for each state on which the dealer stands.
func (t *tables) listDealerHands(rules *blackjack.Rules) map[dealerState]blackjack.Hand {
	type kind struct {
		hard, size int
		ace        bool
	}
	standing, states, drawing := map[dealerState]blackjack.Hand{}, map[kind]dealerState{}, []blackjack.Hand{{}}
	stateOf := func(hand blackjack.Hand) dealerState {
		if rules.DealerDraws(hand) {
			k := kind{hand.Hard(), hand.Size(), hand.HasAce()}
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
		for value := range t.dealerAdd[state] {
			t.dealerAdd[state][value] = state
		}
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
	t.mayBeNatural[blackjack.Ace], t.mayBeNatural[blackjack.Ten] = rules.HasNaturals(), rules.HasNaturals()
	return standing
}

// undrawn stands for the hand of a dealer who has no need to draw. Any ending but a natural would do.
const undrawn dealerState = 1

func (t *tables) settle(g *handGraph, dealers map[dealerState]blackjack.Hand) {
	dealers[undrawn] = blackjack.Hand{}
	t.net = new([maxStates][dealerDraws]int32)
	for ending, dealer := range dealers {
		for s, h := range g.hands {
			index := 0
			if h.later {
				index = 1
			}
			t.net[s][ending] = int32(g.rules.Net(index, h.Hand, dealer, chips.One))
		}
	}
	stake := blackjack.Insure.Cost(chips.One)
	t.insuranceNet = [2]chips.Chips{-stake, g.rules.InsurancePayout(stake, dealers[dealerNatural]) - stake}
}
