package cards

import (
	"fmt"
	"strings"
	"unicode"
)

var plainNotation = strings.NewReplacer(
	"10", "t", "♣", "c", "♧", "c", "♦", "d", "♢", "d", "◇", "d", "♥", "h", "♡", "h", "♠", "s", "♤", "s",
	"\ufe0e", "", "\ufe0f", "",
)

// ParseList reads cards parted by spaces or commas. Each needs a rank and a suit.
func ParseList(text string) ([]Card, error) { return parseList(text, false) }

// ParseRanks is ParseList for blackjack, where a suit may be left out. Such a card is a spade.
func ParseRanks(text string) ([]Card, error) { return parseList(text, true) }

func parseList(text string, suitOptional bool) ([]Card, error) {
	var list []Card
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		plain := plainNotation.Replace(strings.ToLower(word))
		if len(plain) == 1 && suitOptional {
			plain += Spades.String()
		}
		card := parsePlain(plain)
		if !card.Valid() {
			return nil, fmt.Errorf("unknown card %.20q: write a rank (A 2-9 T J Q K) then a suit (s h d c), such as As or Td", word)
		}
		list = append(list, card)
	}
	return list, nil
}

func parsePlain(word string) Card {
	if len(word) != 2 {
		return 0
	}
	rank := strings.Index(rankLetters, strings.ToUpper(word[:1]))
	suit := strings.Index(suitLetters, word[1:])
	if rank < 0 || suit < 0 {
		return 0
	}
	return New(Rank(rank), Suit(suit))
}
