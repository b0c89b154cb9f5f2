package strategy

import (
	"cmp"
	"slices"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/poker"
	game "github.com/feltwire/feltwire/internal/games/summit/engine"
)

// What an edit of one card is worth. A few rehearsed rungs are too few to measure it.
var markWorth = [...]float64{game.Heavy: 0.04, game.Bright: 0.04, game.Prism: 0.1, game.Echo: 0.04, game.Gilded: 0.045, game.Iron: 0.11}

const (
	suitWorth, rankWorth, copyWorth, removalWorth = 0.035, 0.05, 0.055, 0.022
	turnWorth                                     = 0.08
)

// targets returns the cards of the deck to use a charm on, in display order, and what that is worth to an aim.
func (a *appraiser) targets(charm *game.Charm, aim game.Hand) ([]game.Card, float64) {
	if charm.Cards == 0 {
		if len(a.Charms) > 0 { // keep a slot free for the others
			return nil, 0
		}
		return nil, turnWorth
	}
	best := a.byFit(aim)
	worst := slices.Clone(best)
	slices.Reverse(worst)
	favourite, kinds := best[0].Face, aim != poker.Flush && aim != poker.Straight
	var chosen []game.Card
	take := func(from []game.Card, fits func(game.Card) bool) float64 {
		for _, card := range from {
			if len(chosen) < charm.Cards && fits(card) {
				chosen = append(chosen, card)
			}
		}
		slices.SortFunc(chosen, game.DisplayOrder)
		return float64(len(chosen))
	}
	plain := func(card game.Card) bool { return card.Mark == 0 }
	worth := 0.0
	switch charm.Edit {
	case game.SetMark:
		if charm.Mark == game.Iron {
			best = worst
		}
		worth = markWorth[charm.Mark] * take(best, plain)
	case game.SetSuit:
		if !kinds && charm.Suit == favourite.Suit() {
			worth = suitWorth * take(best, func(card game.Card) bool { return card.Face.Suit() != charm.Suit })
		}
	case game.RaiseRank:
		if kinds {
			worth = rankWorth * take(best, func(card game.Card) bool { return card.Face.Rank()%cards.King+1 == favourite.Rank() })
		}
	case game.MatchRank:
		if chosen = best[:1:1]; kinds {
			worth = rankWorth * (take(worst, func(card game.Card) bool {
				return card.Face.Rank() != favourite.Rank() && poker.HandOrder(favourite, card.Face) < 0
			}) - 1)
		}
	case game.CopyCard:
		worth = (copyWorth + markWorth[best[0].Mark]) * float64(charm.Amount) * take(best, func(game.Card) bool { return true })
	case game.RemoveCard:
		if len(a.Deck)-charm.Cards >= 36 { // a rung can use that many
			worth = removalWorth * take(worst, plain)
		}
	}
	return chosen, worth
}

// byFit sorts the deck from the card that an aim wants most.
func (a *appraiser) byFit(aim game.Hand) []game.Card {
	h := newHolding(tasteOf(&a.Scorer), nil, a.Deck)
	fit := func(card game.Card) int {
		fit := h.liking(card) + 10*h.held.has(card)
		switch aim {
		case poker.Flush:
			return fit + 6*int(h.bySuit[card.Face.Suit()])
		case poker.Straight:
			return fit
		}
		return fit + 6*int(h.byRank[card.Face.Rank()])
	}
	return slices.SortedStableFunc(slices.Values(a.Deck), func(x, y game.Card) int { return cmp.Compare(fit(y), fit(x)) })
}
