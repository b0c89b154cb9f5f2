package solver

import (
	"errors"
	"fmt"
	"slices"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// LiveHand returns the hand of cards that somebody typed, unless it is bust.
func LiveHand(list []cards.Card) (hand blackjack.Hand, err error) {
	for _, card := range list {
		if hand = hand.Add(blackjack.Value(card)); hand.IsBust() {
			return hand, errors.New("the hand is over 21, so there is nothing to decide")
		}
	}
	return blackjack.HandOf(list...), nil
}

// PossibleTally counts a question's cards and the others seen, and refuses a shoe that cannot be.
func PossibleTally(rules *blackjack.Rules, q *blackjack.Question, seen []cards.Card) (*blackjack.Tally, error) {
	out := slices.Concat(q.Cards, slices.Repeat(q.Cards[:1], q.Hands-1), []cards.Card{q.Upcard}, seen)
	if q.Hole != 0 {
		out = append(out, q.Hole)
	}
	if rules.IsNatural(q.Dealer()) {
		return nil, errors.New("the dealer has a natural, so the hand is never played")
	}
	if rules.Decks == blackjack.Infinite {
		return nil, nil
	}
	var gone [blackjack.Ten + 1]int
	held := Full(rules)
	var tally blackjack.Tally
	for _, card := range out {
		gone[blackjack.Value(card)]++
		tally[card.Rank()-cards.Ace]++
	}
	for value := range held {
		if gone[value] > int(held[value]) {
			return nil, fmt.Errorf("%d cards of value %s are out, but with decks=%d the shoe holds %d", gone[value], cards.Rank(value), rules.Decks, held[value])
		}
	}
	left, upcard := rules.ShoeSize()-len(out), blackjack.Value(q.Upcard)
	if left == 0 {
		return nil, errors.New("no card is left in the shoe")
	}
	if partner := blackjack.Ace + blackjack.Ten - upcard; rules.Peeks(upcard) && int(held[partner])-gone[partner] == left {
		return nil, errors.New("every card that is left gives the dealer a natural, so the hand is never played")
	}
	return &tally, nil
}
