package engine

import (
	"iter"
	"math/bits"
	"strings"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Action is one answer to a Question, numbered as in the protos.
type Action uint8

// The actions. Continue turns down an early surrender, Decline turns down insurance, and Rescue gives up a doubled hand.
const (
	Hit Action = iota + 1
	Stand
	Double
	Split
	Surrender
	Continue
	Insure
	Decline
	Rescue

	LastAction = Rescue
)

var actionNames = [...]string{"nothing", "hit", "stand", "double", "split", "surrender", "continue", "insure", "decline", "rescue"}

func (a Action) String() string {
	if a > LastAction {
		return actionNames[0]
	}
	return actionNames[a]
}

// Cost returns what the action stakes on top of an opening bet, unless the rules make it free.
func (a Action) Cost(bet chips.Chips) chips.Chips {
	switch a {
	case Double, Split:
		return bet
	case Insure:
		return bet / 2
	}
	return 0
}

// Actions is a set of actions: bit n stands for Action n.
type Actions uint16

// The two questions that come before the hands are played.
const (
	EarlySurrenderActions Actions = 1<<Surrender | 1<<Continue
	InsuranceActions      Actions = 1<<Insure | 1<<Decline
)

// Has reports whether the set holds the action.
func (s Actions) Has(a Action) bool { return s&(1<<a) != 0 }

// With returns the set with the action added.
func (s Actions) With(a Action) Actions { return s | 1<<a }

// Without returns the set with the action removed.
func (s Actions) Without(a Action) Actions { return s &^ (1 << a) }

// Len returns the size of the set. A question is asked only if it is 2 or more.
func (s Actions) Len() int { return bits.OnesCount16(uint16(s)) }

// All yields the actions in the order of their numbers.
func (s Actions) All() iter.Seq[Action] {
	return func(yield func(Action) bool) {
		for rest := uint16(s); rest != 0; rest &= rest - 1 {
			if !yield(Action(bits.TrailingZeros16(rest))) {
				return
			}
		}
	}
}

// Affordable leaves out the actions that cost more than funds.
func (s Actions) Affordable(bet, funds chips.Chips) Actions {
	if funds < Double.Cost(bet) {
		s = s.Without(Double).Without(Split)
	}
	if funds < Insure.Cost(bet) {
		s = s.Without(Insure)
	}
	return s
}

// Default is the answer of a seat whose clock has run out. It costs nothing.
func (s Actions) Default() Action {
	switch {
	case s.Has(Decline):
		return Decline
	case s.Has(Continue):
		return Continue
	}
	return Stand
}

func (s Actions) String() string {
	var names []string
	for action := range s.All() {
		names = append(names, action.String())
	}
	return strings.Join(names, ", ")
}

// Question asks a seat about one hand.
type Question struct {
	Actions Actions
	Free    Actions // those of Double and Split that the house pays for
	Cards   []cards.Card
	Hand    Hand // what the rules make of Cards
	Upcard  cards.Card
	Hole    cards.Card // the dealer's second card if it is face up, and otherwise 0
	Index   int        // which of the seat's hands this is, from 0
	Hands   int        // how many the seat has
	Bet     chips.Chips
}

// Dealer returns the dealer's face-up cards as a hand.
func (q *Question) Dealer() Hand {
	if q.Hole == 0 {
		return HandOf(q.Upcard)
	}
	return HandOf(q.Upcard, q.Hole)
}

// Cost returns what an answer stakes on top of what the seat has staked.
func (q *Question) Cost(action Action) chips.Chips {
	if q.Free.Has(action) {
		return 0
	}
	return action.Cost(q.Bet)
}
