// Package wire converts between blackjack's own types and protobuf.
package wire

import (
	"cmp"
	"errors"
	"fmt"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/wire"
)

// Rules converts rules to protobuf.
func Rules(r blackjack.Rules) *blackjackv1.Rules {
	message := &blackjackv1.Rules{
		Preset:            r.PresetName(),
		Name:              cmp.Or(r.PresetName(), "custom"),
		Decks:             new(int32(r.Decks)),
		Penetration:       &r.Penetration,
		DealerHitsSoft_17: &r.DealerHitsSoft17,
		DealerMaxDraws:    new(int32(r.DealerMaxDraws)),
		HoleCard:          new(blackjackv1.HoleCard(r.HoleCard)),
		Naturals:          &r.Naturals,
		NaturalPaysPct:    new(int32(r.NaturalPaysPct)),
		AcesLow:           &r.AcesLow,
		BothBust:          new(blackjackv1.BothBust(r.BothBust)),
		Double:            new(blackjackv1.Double(r.Double)),
		DoubleThen:        new(blackjackv1.DoubleThen(r.DoubleThen)),
		DoubleAfterSplit:  &r.DoubleAfterSplit,
		MaxHands:          new(int32(r.MaxHands)),
		ResplitAces:       &r.ResplitAces,
		HitSplitAces:      &r.HitSplitAces,
		Surrender:         new(blackjackv1.Surrender(r.Surrender)),
		Insurance:         &r.Insurance,
		MinBetCents:       new(int64(r.MinBet)),
		MaxBetCents:       new(int64(r.MaxBet)),
		BankrollCents:     new(int64(r.Bankroll)),
		GoalCents:         new(int64(r.Goal)),
	}
	// A later rule stays unset at its default, or a program that refuses unknown fields could read no rules at all.
	classic := blackjack.Classic()
	message.OriginalBetsOnly = unless(r.OriginalBetsOnly, classic.OriginalBetsOnly)
	message.DoubleCards = unless(blackjackv1.DoubleCards(r.DoubleCards), blackjackv1.DoubleCards(classic.DoubleCards))
	message.Charlie = unless(int32(r.Charlie), int32(classic.Charlie))
	message.Dealer_22 = unless(blackjackv1.Dealer22(r.Dealer22), blackjackv1.Dealer22(classic.Dealer22))
	message.SideBets = payTables(&r)
	message.SideMinBetCents = unless(int64(r.SideMinBet), int64(classic.SideMinBet))
	message.SideMaxBetCents = unless(int64(r.SideMaxBet), int64(classic.SideMaxBet))
	return message
}

func unless[T comparable](value, usual T) *T {
	if value == usual {
		return nil
	}
	return &value
}

// ParseRules applies a message's overrides to its preset, and validates the result. Nil is classic.
func ParseRules(message *blackjackv1.Rules) (blackjack.Rules, error) {
	if message == nil {
		return blackjack.Classic(), nil
	}
	if err := wire.CheckKnown(message); err != nil {
		return blackjack.Rules{}, err
	}
	r, err := blackjack.Preset(cmp.Or(message.GetPreset(), "classic"))
	if err != nil {
		return r, fmt.Errorf("%w; if a later release has it, it is %w", err, wire.ErrTooNew)
	}
	overrideNumber(&r.Decks, message.Decks)
	overrideNumber(&r.Penetration, message.Penetration)
	overrideBool(&r.DealerHitsSoft17, message.DealerHitsSoft_17)
	overrideNumber(&r.DealerMaxDraws, message.DealerMaxDraws)
	overrideChoice(&r.HoleCard, message.HoleCard)
	overrideBool(&r.Naturals, message.Naturals)
	overrideNumber(&r.NaturalPaysPct, message.NaturalPaysPct)
	overrideBool(&r.AcesLow, message.AcesLow)
	overrideChoice(&r.BothBust, message.BothBust)
	overrideChoice(&r.Double, message.Double)
	overrideChoice(&r.DoubleThen, message.DoubleThen)
	overrideBool(&r.DoubleAfterSplit, message.DoubleAfterSplit)
	overrideNumber(&r.MaxHands, message.MaxHands)
	overrideBool(&r.ResplitAces, message.ResplitAces)
	overrideBool(&r.HitSplitAces, message.HitSplitAces)
	overrideChoice(&r.Surrender, message.Surrender)
	overrideBool(&r.Insurance, message.Insurance)
	overrideNumber(&r.MinBet, message.MinBetCents)
	overrideNumber(&r.MaxBet, message.MaxBetCents)
	overrideNumber(&r.Bankroll, message.BankrollCents)
	overrideNumber(&r.Goal, message.GoalCents)
	overrideBool(&r.OriginalBetsOnly, message.OriginalBetsOnly)
	overrideChoice(&r.DoubleCards, message.DoubleCards)
	overrideNumber(&r.Charlie, message.Charlie)
	overrideChoice(&r.Dealer22, message.Dealer_22)
	overrideNumber(&r.SideMinBet, message.SideMinBetCents)
	overrideNumber(&r.SideMaxBet, message.SideMaxBetCents)
	return r, cmp.Or(overridePays(&r, message.SideBets), r.Validate())
}

func overrideBool(rule, given *bool) {
	if given != nil {
		*rule = *given
	}
}

func overrideNumber[T ~int | ~int64 | float64, G int32 | int64 | float64](rule *T, given *G) {
	if given != nil {
		*rule = T(*given)
	}
}

func overrideChoice[T ~uint8, G ~int32](rule *T, given *G) {
	if given != nil {
		*rule = T(*given)
	}
}

// Action converts an action to protobuf, which numbers them the same way.
func Action(action blackjack.Action) blackjackv1.Action { return blackjackv1.Action(action) }

// ParseAction refuses a number that is no action.
func ParseAction(action blackjackv1.Action) (blackjack.Action, error) {
	if action < blackjackv1.Action_ACTION_HIT || action > blackjackv1.Action_ACTION_DECLINE {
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
	for _, card := range question.Cards {
		message.Cards = append(message.Cards, cardsv1.Card(card))
	}
	total, soft := rules.Total(question.Hand)
	message.Total, message.Soft, message.Doubled = int32(total), soft, question.Hand.IsDoubled()
	message.Upcard, message.BetCents = cardsv1.Card(question.Upcard), int64(question.Bet)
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
	question.Hand = blackjack.HandOf(question.Cards...)
	if question.Hands > 1 {
		question.Hand = question.Hand.AsSplit()
	}
	if message.GetDoubled() {
		question.Hand = question.Hand.AsDoubled()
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
	switch impossible := question.Actions &^ possible; {
	case impossible != 0:
		return question, fmt.Errorf("these rules do not offer %v on that hand", impossible)
	case possible == 0:
		return question, errors.New("that hand has no decision to make")
	}
	return question, nil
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
