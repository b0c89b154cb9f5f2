package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/keys"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// Mark is a card's enhancement. It and every other enumeration here are numbered as in the contract.
type Mark uint8

// The marks. The zero Mark is a plain card.
const (
	Heavy Mark = iota + 1
	Bright
	Prism
	Echo
	Gilded
	Iron
)

var (
	markNames = []string{"", "heavy", "bright", "prism", "echo", "gilded", "iron"}
	marks     = [...]struct {
		on     Trigger
		effect Effect
	}{
		Heavy:  {OnCard, Effect{Chips: 40}},
		Bright: {OnCard, Effect{Mult: 5}},
		Prism:  {OnCard, Effect{TimesPct: 150}},
		Echo:   {OnCard, Effect{Again: 1}},
		Gilded: {OnCard, Effect{Coins: 2}},
		Iron:   {OnHeld, Effect{TimesPct: 150}},
	}
)

func (m Mark) String() string { return markNames[m] }

// Does returns when the mark fires, OnCard or OnHeld, and its effect.
func (m Mark) Does() (Trigger, Effect) { return marks[m].on, marks[m].effect }

// Card is a playing card and its mark. Two that are equal are interchangeable, so they need no other identity.
type Card struct {
	Face cards.Card
	Mark Mark
}

// String writes "Kh", or "Kh+iron" for a marked card.
func (c Card) String() string {
	if c.Mark == 0 {
		return c.Face.String()
	}
	return c.Face.String() + "+" + c.Mark.String()
}

// Valid reports whether the face and the mark exist.
func (c Card) Valid() bool { return c.Face.Valid() && c.Mark <= Iron }

// DisplayOrder compares cards as Ladder's hands do, and puts a marked card before a plain one of the same face.
func DisplayOrder(a, b Card) int {
	return b.height() - a.height()
}

func (c Card) height() int {
	if c.Face.Rank() == cards.Ace {
		c.Face += cards.PackSize
	}
	return int(c.Face)<<8 | int(c.Mark)
}

// ParseCards reads cards as String writes them, parted by spaces or commas.
func ParseCards(text string) ([]Card, error) {
	var list []Card
	for _, word := range keys.Fields(text) {
		face, mark, marked := strings.Cut(word, "+")
		faces, err := cards.ParseList(face)
		if err != nil {
			return nil, err
		}
		if len(faces) == 0 {
			return nil, fmt.Errorf("%.20q has no card: write a mark straight after one, such as Kh+iron", word)
		}
		card := Card{Face: faces[0]}
		if marked {
			if err := keys.Choose(&card.Mark, markNames, mark); err != nil {
				return nil, fmt.Errorf("the mark of %s: %w", card, err)
			}
		}
		list = append(list, card)
	}
	return list, nil
}

// FormatCards writes cards parted by spaces.
func FormatCards(list []Card) string { return strings.Trim(fmt.Sprint(list), "[]") }

// Pick appends the selected cards of a list to picked, and the others to rest.
func Pick(list []Card, selection poker.Selection, picked, rest []Card) ([]Card, []Card) {
	for i, card := range list {
		if selection.Has(i) {
			picked = append(picked, card)
		} else {
			rest = append(rest, card)
		}
	}
	return picked, rest
}

// with adds a card to a list that is in display order.
func with(list []Card, card Card) []Card {
	at, _ := slices.BinarySearchFunc(list, card, DisplayOrder)
	return slices.Insert(list, at, card)
}

// without takes one copy of a card from a list, and reports whether it had one.
func without(list []Card, card Card) ([]Card, bool) {
	at := slices.Index(list, card)
	if at < 0 {
		return list, false
	}
	return slices.Delete(list, at, at+1), true
}
