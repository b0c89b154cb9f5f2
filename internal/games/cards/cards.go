// Package cards holds the playing card, and the notation in which people read and write it.
package cards

import "strings"

// Rank runs from Ace (1) to King (13).
type Rank uint8

// The ranks that have names. The others are their numbers.
const (
	Ace   Rank = 1
	Ten   Rank = 10
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// Suit is one of the four suits.
type Suit uint8

// The suits, in the order of a new pack.
const (
	Clubs Suit = iota
	Diamonds
	Hearts
	Spades
)

// Card is rank*4 + suit. That number is frozen: the protos, the shuffle and stored rounds all use it.
// The zero Card is no card, or one that lies face down.
type Card uint8

// PackSize is the number of cards in one pack.
const PackSize = 52

const (
	rankLetters = "?A23456789TJQK"
	suitLetters = "cdhs"
)

// New returns the card of a rank and a suit.
func New(rank Rank, suit Suit) Card { return Card(rank)*4 + Card(suit) }

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c / 4) }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c % 4) }

// Valid reports whether c is one of the 52 cards.
func (c Card) Valid() bool { return c.Rank() >= Ace && c.Rank() <= King }

// String writes rank then suit, such as "As" or "Td", and "??" for no card.
func (c Card) String() string {
	if !c.Valid() {
		return "??"
	}
	return c.Rank().String() + c.Suit().String()
}

func (r Rank) String() string { return rankLetters[r : r+1] }

func (s Suit) String() string { return suitLetters[s : s+1] }

// Packs returns n packs one after another, each in the frozen order Ac Ad Ah As 2c ... Ks.
func Packs(n int) []Card {
	all := make([]Card, n*PackSize)
	for i := range all {
		all[i] = New(Ace, Clubs) + Card(i%PackSize)
	}
	return all
}

// Format writes cards parted by spaces.
func Format(list []Card) string {
	words := make([]string, len(list))
	for i, card := range list {
		words[i] = card.String()
	}
	return strings.Join(words, " ")
}
