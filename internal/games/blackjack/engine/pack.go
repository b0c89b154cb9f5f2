package engine

import (
	"slices"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// Pack says which cards each deck holds.
type Pack uint8

// The values of pack.
const (
	PackStandard Pack = iota + 1
	PackSpanish       // no 10s, though the pictures stay
)

var (
	standardPack = cards.Packs(1)
	spanishPack  = slices.DeleteFunc(cards.Packs(1), func(card cards.Card) bool { return card.Rank() == Ten })
)

// Cards returns one pack in its starting order. The caller must not change it.
func (p Pack) Cards() []cards.Card {
	if p == PackSpanish {
		return spanishPack
	}
	return standardPack
}

// ShoeSize returns how many cards a full shoe holds, and 0 for an infinite deck.
func (r *Rules) ShoeSize() int { return r.Decks * len(r.Pack.Cards()) }

// Cut returns how many cards are drawn before the shoe is spent.
func (r *Rules) Cut() int { return shoe.Cut(r.ShoeSize(), r.Penetration) }
