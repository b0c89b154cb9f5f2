package strategy

import (
	"fmt"
	"slices"

	game "github.com/feltwire/feltwire/internal/games/summit/engine"
)

// Every order of the jokers is tried with every play, so each further joker costs several times as much.
const (
	maxOrdered        = 8
	maxOrderedInHands = 6
	maxSearchedHand   = 12
)

// Solve returns the play that scores most and the cards that it leaves, unless a play is given. Both lists are in
// display order. If asked to arrange, it also leaves the scorer's jokers in the order that scores most.
func Solve(s *game.Scorer, play, held []game.Card, arrange bool) ([]game.Card, []game.Card, error) {
	try := func() ([]game.Card, []game.Card, int64) {
		if len(play) > 0 {
			return play, held, s.Score(play, held, nil).Score
		}
		best, score := s.BestPlay(held)
		named, rest := game.Pick(held, best, nil, nil)
		return named, rest, score
	}
	bestPlay, bestHeld, most := try()
	switch n := len(s.Jokers); {
	case !arrange:
		return bestPlay, bestHeld, nil
	case n > maxOrdered:
		return nil, nil, fmt.Errorf("the best order is found for up to %d jokers, not %d", maxOrdered, n)
	case len(play) == 0 && (n > maxOrderedInHands || n > game.JokerSlots && len(held) > maxSearchedHand):
		return nil, nil, fmt.Errorf("the best play and order together are found for up to %d jokers, or %d with up to %d cards",
			game.JokerSlots, maxOrderedInHands, maxSearchedHand)
	}
	order := slices.Clone(s.Jokers)
	permute(s.Jokers, func() {
		if named, rest, score := try(); score > most {
			bestPlay, bestHeld, most, order = named, rest, score, slices.Clone(s.Jokers)
		}
	})
	s.Jokers = order
	return bestPlay, bestHeld, nil
}

// permute visits each order of a list, in place.
func permute[T any](list []T, visit func()) {
	if len(list) < 2 {
		visit()
		return
	}
	for i := range list {
		list[0], list[i] = list[i], list[0]
		permute(list[1:], visit)
		list[0], list[i] = list[i], list[0]
	}
}
