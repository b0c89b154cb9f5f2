// Package wire holds the conversions to and from protobuf that the games share. Each game has its own beside its engine.
package wire

import (
	"fmt"

	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// Cards converts cards to protobuf, which numbers them the same way.
func Cards(list []cards.Card) []cardsv1.Card {
	converted := make([]cardsv1.Card, len(list))
	for i, card := range list {
		converted[i] = cardsv1.Card(card)
	}
	return converted
}

// ParseCard refuses a number that is not one of the 52 cards.
func ParseCard(card cardsv1.Card) (cards.Card, error) {
	if card < cardsv1.Card_CARD_ACE_OF_CLUBS || card > cardsv1.Card_CARD_KING_OF_SPADES {
		return 0, fmt.Errorf("unknown card number %d", card)
	}
	return cards.Card(card), nil
}

// ParseCards is ParseCard for a list.
func ParseCards(list []cardsv1.Card) ([]cards.Card, error) {
	parsed := make([]cards.Card, len(list))
	for i, card := range list {
		var err error
		if parsed[i], err = ParseCard(card); err != nil {
			return nil, err
		}
	}
	return parsed, nil
}

// FormatCards writes cards as text. A number that is no card is written "??".
func FormatCards(list []cardsv1.Card) string {
	parsed := make([]cards.Card, len(list))
	for i, card := range list {
		parsed[i], _ = ParseCard(card)
	}
	return cards.Format(parsed)
}
