package wire

import (
	"cmp"
	"errors"
	"fmt"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/wire"
)

// Action converts an action to protobuf, which numbers them the same way.
func Action(action blackjack.Action) blackjackv1.Action { return blackjackv1.Action(action) }

// ParseAction refuses a number that is no action.
func ParseAction(action blackjackv1.Action) (blackjack.Action, error) {
	if action < blackjackv1.Action_ACTION_HIT || action > Action(blackjack.LastAction) {
		return 0, fmt.Errorf("unknown action number %d", action)
	}
	return blackjack.Action(action), nil
}

// Question converts a question to protobuf, in one allocation for all but the longest hands.
func Question(rules *blackjack.Rules, question blackjack.Question) *blackjackv1.Question {
	slab := new(struct {
		message blackjackv1.Question
		actions [5]blackjackv1.Action
		cards   [5]cardsv1.Card
	})
	message := &slab.message
	message.Actions, message.Cards = slab.actions[:0], slab.cards[:0]
	for action := range question.Actions.All() {
		message.Actions = append(message.Actions, Action(action))
	}
	for action := range question.Free.All() {
		message.FreeActions = append(message.FreeActions, Action(action))
	}
	for _, card := range question.Cards {
		message.Cards = append(message.Cards, cardsv1.Card(card))
	}
	total, soft := rules.Total(question.Hand)
	message.Total, message.Soft, message.Doubled = int32(total), soft, question.Hand.IsDoubled()
	message.Upcard, message.BetCents = cardsv1.Card(question.Upcard), int64(question.Bet)
	message.Hole, message.FreeBet, message.FreeDouble = cardsv1.Card(question.Hole), question.Hand.IsFreeBet(), question.Hand.IsFreeDoubled()
	message.Hand, message.Hands = int32(question.Index), int32(question.Hands)
	return message
}

// ParseQuestion refuses a question that a table with these rules could not ask. It works the total out afresh.
// For a question written by hand, `hands` 0 is 1, and no actions are all that the hand has in its turn.
func ParseQuestion(rules *blackjack.Rules, message *blackjackv1.Question) (blackjack.Question, error) {
	question := blackjack.Question{
		Index: int(message.GetHand()), Hands: cmp.Or(int(message.GetHands()), 1), Bet: chips.Chips(message.GetBetCents()),
	}
	if size := len(message.GetCards()); size < 2 || size > blackjack.TwentyOne {
		return question, fmt.Errorf("a hand has 2 to %d cards, not %d", blackjack.TwentyOne, size)
	}
	if question.Hands > rules.MaxHands || question.Index < 0 || question.Index >= question.Hands {
		return question, fmt.Errorf("no hand %d of %d: hands count from 0, and these rules allow %d",
			question.Index, question.Hands, rules.MaxHands)
	}
	var err error
	if question.Cards, err = wire.ParseCards(message.GetCards()); err != nil {
		return question, err
	}
	if question.Upcard, err = wire.ParseCard(message.GetUpcard()); err != nil {
		return question, fmt.Errorf("upcard: %w", err)
	}
	if question.Hole, err = parseHole(rules, message); err != nil {
		return question, err
	}
	if question.Hand, err = parseHand(rules, message, question.Cards); err != nil {
		return question, err
	}
	for _, number := range message.GetActions() {
		action, err := ParseAction(number)
		if err != nil {
			return question, err
		}
		question.Actions = question.Actions.With(action)
	}
	possible := possibleActions(rules, question)
	question.Actions = cmp.Or(question.Actions, possible)
	question.Free = question.Actions & rules.Free(question.Hand)
	switch impossible := question.Actions &^ possible; {
	case impossible != 0:
		return question, fmt.Errorf("these rules do not offer %v on that hand", impossible)
	case possible == 0:
		return question, errors.New("that hand has no decision to make")
	}
	return question, nil
}

func parseHole(rules *blackjack.Rules, message *blackjackv1.Question) (cards.Card, error) {
	switch given := message.GetHole() != cardsv1.Card_CARD_UNSPECIFIED; {
	case rules.HoleCard != blackjack.HoleShownAtDeal && given:
		return 0, errors.New("these rules do not show the hole card")
	case rules.HoleCard != blackjack.HoleShownAtDeal:
		return 0, nil
	case !given:
		return 0, errors.New("these rules show the hole card, so the question needs it")
	}
	hole, err := wire.ParseCard(message.GetHole())
	if err != nil {
		return 0, fmt.Errorf("hole: %w", err)
	}
	if rules.IsNatural(blackjack.HandOf(cards.Card(message.GetUpcard()), hole)) {
		return 0, errors.New("the dealer has a natural, so there is no decision to make")
	}
	return hole, nil
}

// parseHand works out from the rules whether a double was free. It takes the message's word for a free bet, because
// that depends on which of a split's hands this is.
func parseHand(rules *blackjack.Rules, message *blackjackv1.Question, held []cards.Card) (blackjack.Hand, error) {
	hand := blackjack.HandOf(held...)
	if message.GetHands() > 1 {
		hand = hand.AsSplit()
	}
	if message.GetFreeBet() {
		if !hand.IsSplit() || !rules.Free(blackjack.HandOf(held[0], held[0])).Has(blackjack.Split) {
			return hand, errors.New("these rules give that hand no free bet")
		}
		hand = hand.AsFreeBet()
	}
	if !message.GetDoubled() {
		return hand, nil
	}
	doubledOn := held[:2]
	if rules.DoubleThen == blackjack.DoubleOneCard {
		if doubledOn = held[:len(held)-1]; len(doubledOn) < 2 {
			return hand, errors.New("a hand that has doubled has three cards or more")
		}
	}
	// A hand that plays on may have doubled on any of its cards, and then only the message can tell.
	couldBeLater := rules.DoubleThen == blackjack.DoublePlayOn && rules.DoubleCards == blackjack.DoubleAnyCards
	if rules.Free(blackjack.HandOf(doubledOn...)).Has(blackjack.Double) && (message.GetFreeDouble() || !couldBeLater) {
		return hand.AsFreeDoubled(), nil
	}
	return hand.AsDoubled(), nil
}

// possibleActions returns all the answers to the kind of question that the given actions belong to.
func possibleActions(rules *blackjack.Rules, question blackjack.Question) blackjack.Actions {
	hand, upcard := question.Hand, blackjack.Value(question.Upcard)
	asDealt := hand.Size() == 2 && !hand.IsSplit() && !hand.IsDoubled()
	switch {
	case question.Actions&blackjack.InsuranceActions != 0 && asDealt && rules.OffersInsurance(upcard):
		return blackjack.InsuranceActions
	case question.Actions.Has(blackjack.Continue) && asDealt && rules.OffersEarlySurrender(upcard) && !rules.IsNatural(hand):
		return blackjack.EarlySurrenderActions
	}
	return rules.Legal(hand, upcard, question.Hands)
}
