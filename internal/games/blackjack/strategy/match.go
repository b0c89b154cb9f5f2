package strategy

import (
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/tournament"
	"github.com/feltwire/feltwire/internal/games/matchplay"
)

// ReadsStacks reports whether, in a match, it makes the bet that tournament.Bet gives in place of its own.
func (s *Strategy) ReadsStacks() bool { return s.readsStacks }

// DecideInMatch is Decide for a seat in a match.
func (s *Strategy) DecideInMatch(q *blackjack.Question, seen *blackjack.Tally, at *matchplay.Position) blackjack.Action {
	action := s.Decide(q, seen)
	if s.readsStacks {
		return tournament.Play(&s.rules, at, q, action)
	}
	return action
}
