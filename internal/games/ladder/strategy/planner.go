package strategy

import (
	"cmp"
	"slices"

	"github.com/feltwire/feltwire/internal/games/cards"
	game "github.com/feltwire/feltwire/internal/games/ladder/engine"
	"github.com/feltwire/feltwire/internal/games/playout"
	"github.com/feltwire/feltwire/internal/games/poker"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

const (
	// playoutsPerHeat is the planner's effort. Its time grows in step with it, and its rungs far more slowly.
	playoutsPerHeat = 120
	// headStart, in wins, keeps the rule of thumb from losing its place to a few lucky samples.
	headStart = 2
)

// Advise returns the planner's move.
func Advise(rules *game.Rules, state *game.State) game.Move { return plan(rules, state, 0) }

// Chance estimates how likely the rung is to be cleared after a legal play or discard. It finishes the rung by rule of
// thumb, which does a little worse than the planner. Every move of one state meets the same samples.
func Chance(rules *game.Rules, state *game.State, move game.Move) float64 {
	start, first := newPosition(rules, state), option{discard: move.Action == game.Discard}
	if !first.discard && rules.Chips.Score(move.Cards).Points() >= start.need {
		return 1
	}
	first.cards, _ = poker.Select(state.Hand, move.Cards)
	pile, shuffle := sample(state, 1)
	return playout.Chance(shuffle, func() float64 { return start.playOut(first, pile) })
}

func plan(rules *game.Rules, state *game.State, seed uint64) game.Move {
	if state.Stage == game.Editing {
		return Edit(rules, state)
	}
	start := newPosition(rules, state)
	if start.best.Points() >= start.need || state.Plays == 1 && state.Discards == 0 {
		return state.Hint(rules)
	}
	pile, shuffle := sample(state, seed)
	chosen := playout.Race(start.options(), headStart, playoutsPerHeat, shuffle, func(o option) float64 { return start.playOut(o, pile) })
	move := game.Move{Action: game.Play, Cards: chosen.cards.Of(state.Hand)}
	if chosen.discard {
		move.Action = game.Discard
	}
	return move
}

// Edit is the planner's move between rungs. It piles every copy on one rich card, which feeds four of a kind, full
// houses and that suit's flushes at once.
func Edit(rules *game.Rules, state *game.State) game.Move {
	deck, table := &state.Deck, rules.Chips
	card := slices.MaxFunc(deck.Cards(), func(a, b cards.Card) int {
		return cmp.Or(cmp.Compare(deck[a], deck[b]), cmp.Compare(table.Of(a.Rank()), table.Of(b.Rank())), cmp.Compare(a, b))
	})
	return game.Move{Action: game.Copy, Cards: []cards.Card{card}}
}

// sample returns the draw pile, and what shuffles as much of it as the rung can reach.
func sample(state *game.State, seed uint64) (pile []cards.Card, shuffle func()) {
	pile, source := state.Undrawn.Cards(), playout.NewSampler(seed, fingerprint(state))
	reach := min(len(pile), poker.MaxPlay*(state.Plays+state.Discards-1))
	return pile, func() {
		for i := range reach {
			shoe.Pick(source, pile[i:])
		}
	}
}

// fingerprint gives each decision samples of its own.
func fingerprint(state *game.State) uint64 {
	sum := uint64(state.Score)
	for _, card := range state.Hand {
		sum = sum*59 + uint64(card)
	}
	return sum
}
