package engine

import (
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// MaxSeats is the size of a table.
const MaxSeats = 7

// Bet is a seat's opening bet, and its side bets.
type Bet struct {
	Position int
	Amount   chips.Chips
	Sides    SideStakes
}

// Holding is a hand as it lies on the table.
type Holding struct {
	Hand
	Outcome Outcome
	cards   [TwentyOne]cards.Card // the longest hand is twenty-one low aces
}

// Cards returns the cards in the order dealt.
func (h *Holding) Cards() []cards.Card { return h.cards[:h.size] }

func (h *Holding) take(card cards.Card) {
	h.cards[h.size] = card
	h.Hand = h.Add(Value(card))
	h.Hand = h.withSuitsOf(h.Cards())
}

// Seat is one player's part of a round.
type Seat struct {
	Position  int
	Bet       chips.Chips
	Insurance chips.Chips // the stake, or 0
	Sides     [Sides]SideBet
	hands     [MaxHands]Holding
	size      int
}

// Hands returns the seat's hands in the order of play.
func (s *Seat) Hands() []Holding { return s.hands[:s.size] }

// Staked returns the bet, the doubles, the splits, the insurance and the side bets.
func (s *Seat) Staked() chips.Chips {
	staked := s.Insurance
	for side := range Sides {
		staked += s.Sides[side].Stake
	}
	for i := range s.size {
		staked += s.hands[i].Stake(s.Bet)
	}
	return staked
}

// split leaves the first card in its place, and starts the next hand with the second.
func (s *Seat) split(rules *Rules, index int) {
	pair := s.hands[index].cards
	first, second := rules.SplitHands(s.hands[index].Hand)
	copy(s.hands[index+2:], s.hands[index+1:s.size])
	s.size++
	s.hands[index] = Holding{Hand: first, cards: [TwentyOne]cards.Card{pair[0]}}
	s.hands[index+1] = Holding{Hand: second, cards: [TwentyOne]cards.Card{pair[1]}}
}

// StepKind says what a Step tells, numbered as in the protos.
type StepKind uint8

// The kinds of step. blackjack.proto says which fields each one sets.
const (
	CardDealt StepKind = iota + 1
	DealerCard
	HoleDealt
	Peeked
	HoleShown
	Acted
	HandSettled
	InsuranceSettled
	DiscardsShuffled
	PackOpened
	SideSettled

	LastStepKind = SideSettled
)

// Step is one thing that everybody at the table saw. It never holds a face-down card.
type Step struct {
	Kind     StepKind
	Position uint8
	Hand     uint8
	Card     cards.Card
	Total    uint8
	Soft     bool
	Action   Action
	Outcome  Outcome
	Side     Side
	Won      Won
	Amount   chips.Chips
	Free     chips.Chips // the free bet that an action placed
}

// Tally counts cards by rank, from aces to kings.
type Tally [cards.King]uint16

func (t *Tally) add(list ...cards.Card) {
	for _, card := range list {
		t[card.Rank()-cards.Ace]++
	}
}
