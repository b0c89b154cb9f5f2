package blackjack

import (
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Card is one of the 52 playing cards. The zero Card is no card.
type Card struct {
	inner cards.Card
}

// ParseCards reads cards parted by spaces or commas, such as "As Td 7h". A card with no suit is a spade.
func ParseCards(text string) ([]Card, error) {
	list, err := cards.ParseRanks(text)
	return outerCards(list), err
}

// Value returns 1 for an ace, 10 for a ten or a picture, and otherwise the card's number.
func (c Card) Value() int { return engine.Value(c.inner) }

// String returns the rank (A, 2 to 9, T, J, Q or K) and then the suit (c, d, h or s).
func (c Card) String() string { return c.inner.String() }

func outerCards(list []cards.Card) []Card {
	outer := make([]Card, len(list))
	for i, card := range list {
		outer[i] = Card{card}
	}
	return outer
}

func innerCards(list ...Card) ([]cards.Card, error) {
	inner := make([]cards.Card, len(list))
	for i, card := range list {
		if inner[i] = card.inner; !card.inner.Valid() {
			return nil, errNoCard
		}
	}
	return inner, nil
}

// Chips is an exact amount, in hundredths of a chip. Write ten chips as 10 * Chip.
type Chips int64

// Chip is one whole chip.
const Chip Chips = 100

// String returns the amount in chips, such as "10" or "-7.5".
func (c Chips) String() string { return chips.Chips(c).String() }

// Action is an answer to a [Question].
type Action string

// The actions. Continue turns down an early surrender, Decline turns down insurance, and Rescue gives up a doubled hand.
const (
	Hit       Action = "hit"
	Stand     Action = "stand"
	Double    Action = "double"
	Split     Action = "split"
	Surrender Action = "surrender"
	Continue  Action = "continue"
	Insure    Action = "insure"
	Decline   Action = "decline"
	Rescue    Action = "rescue"
)

func outerAction(action engine.Action) Action { return Action(action.String()) }
