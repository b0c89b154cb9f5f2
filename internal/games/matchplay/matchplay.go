// Package matchplay holds the rules of one table of a match: who bets when, what sitting out costs, how the seats rank,
// and when the table ends. The dealer and the arena both play by them.
package matchplay

import (
	"cmp"
	"fmt"

	"github.com/feltwire/feltwire/internal/games/chips"
)

// The bounds of a match, and the stack that its players usually start with.
const (
	MaxSeats   = 7
	MaxRounds  = 200
	MaxStack   = 1_000_000 * chips.One
	UsualStack = 1000 * chips.One
)

// CheckStack refuses a stack that a match cannot start with.
func CheckStack(stack, minBet chips.Chips) error {
	if stack < minBet || stack > MaxStack || !stack.IsWhole() {
		return fmt.Errorf("a stack is whole chips from the minimum bet, %s, to %s, not %s", minBet, MaxStack, stack)
	}
	return nil
}

// Bettor returns the seat that has this turn to bet in a round. Turns count from 0 and rounds from 1. The first bet
// moves on one seat each round.
func Bettor(round, turn, seats int) int { return (round - 1 + turn) % seats }

// SitOutCost returns what a seat pays for a round in which it does not bet.
func SitOutCost(stack, minBet chips.Chips) chips.Chips {
	if stack < minBet {
		return 0
	}
	return minBet
}

// Standing is what a seat is ranked by.
type Standing struct {
	Stack chips.Chips
	// Lasted is the last round that the seat began with enough to bet.
	Lasted int
	// Idle is true if the seat has not played, so that it ranks below all who have.
	Idle bool
}

// Record takes the seat's stack at the end of a round.
func (s *Standing) Record(round int, stack, minBet chips.Chips) {
	if s.Stack >= minBet {
		s.Lasted = round
	}
	s.Stack = stack
}

// Compare puts the larger stack first, and then whoever lasted longer. Idle seats come last. It returns 0 for a tie.
func Compare(a, b Standing) int {
	switch {
	case a.Idle && !b.Idle:
		return 1
	case b.Idle && !a.Idle:
		return -1
	}
	return cmp.Or(cmp.Compare(b.Stack, a.Stack), cmp.Compare(b.Lasted, a.Lasted))
}

// Over reports whether a table has ended. It ends early if the seats that can still afford a bet all go through anyway.
func Over(roundsLeft, canBet, places int) bool { return roundsLeft == 0 || canBet <= places }

// Position is what a seat knows of its table's stacks and bets. The lists are in this round's order of betting.
type Position struct {
	RoundsLeft int // this one included
	Places     int // how many go through from the table
	Own        int // the seat's index in the lists
	// Stacks are as the round began. Once the cards are dealt, a seat that sits out has paid for that.
	Stacks []chips.Chips
	// Bets has the opening bets of those who have had their turn, and 0 for one who sits out.
	Bets []chips.Chips
	// LastBets has each seat's opening bet in the last round that it played, or 0.
	LastBets []chips.Chips
}
