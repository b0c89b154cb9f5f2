// Package tournament bets and plays blackjack so as to finish a match ahead of the other seats. It reads only a
// matchplay.Position and its own hand.
//
// It values a finish by the chance of going through and by the share of its rivals that it beats, because a prize pays
// for the first and a rating for the second. It expects each rival to go on betting what it bet last.
//
// Before the last round it picks the stack that is most worth chasing, and then waits with minimum bets for as long as
// it can afford to, since every round shows more of where the rivals will end. Then it bets the whole gap at each try.
// In the last round it values each bet and each play against the joint outcomes of the table, where all the seats win or
// lose together more often than not because they face one dealer.
package tournament

import (
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/matchplay"
)

// placeWeight is what beating every rival is worth, where going through is worth 1. In the arena, a smaller weight ends
// in worse places and wins no more often.
const placeWeight = 3

// rival is another seat, with the bet that it has made or is expected to make.
type rival struct{ stack, bet chips.Chips }

// field is a position from one seat's point of view.
type field struct {
	stack  chips.Chips
	places int
	rivals []rival
}

func newField(at *matchplay.Position, minBet chips.Chips) field {
	f := field{stack: at.Stacks[at.Own], places: at.Places, rivals: make([]rival, 0, len(at.Stacks))}
	for i, stack := range at.Stacks {
		bet := min(max(at.LastBets[i], minBet), stack)
		if i < len(at.Bets) {
			bet = at.Bets[i]
		}
		if i != at.Own {
			f.rivals = append(f.rivals, rival{stack, bet})
		}
	}
	return f
}

// worth values a finish, given the chance that each rival ends ahead. It takes those chances to be independent.
func (f *field) worth(ahead func(rival) float64) float64 {
	var exactly [matchplay.MaxSeats]float64 // the chance that so many rivals end ahead
	exactly[0] = 1
	beaten := 0.0
	for _, r := range f.rivals {
		p := ahead(r)
		beaten += 1 - p
		for n := f.places - 1; n > 0; n-- {
			exactly[n] = exactly[n]*(1-p) + exactly[n-1]*p
		}
		exactly[0] *= 1 - p
	}
	through := 0.0
	for _, p := range exactly[:f.places] {
		through += p
	}
	return through + placeWeight*beaten/float64(len(f.rivals))
}

// Bet returns whole chips within the limits, which must allow a bet.
func Bet(at *matchplay.Position, minBet, maxBet chips.Chips) chips.Chips {
	f := newField(at, minBet)
	maxBet = max(minBet, min(maxBet, f.stack-f.stack%chips.One))
	allowed := func(bet chips.Chips) chips.Chips {
		return min(max(bet+(chips.One-bet%chips.One)%chips.One, minBet), maxBet)
	}
	if at.RoundsLeft == 1 {
		return f.lastBet(allowed)
	}
	return allowed(f.chase(at.RoundsLeft, minBet, maxBet))
}
