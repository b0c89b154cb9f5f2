package wire

import (
	"errors"
	"math"
	"slices"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/wire"
)

// ParseStep converts a step for Round.Follow. A step that holds a number beyond the engine's becomes one of no kind,
// which Follow passes over.
func ParseStep(message *blackjackv1.Step) blackjack.Step {
	numbers := []int32{
		int32(message.GetKind()), message.GetPosition(), message.GetHand(), int32(message.GetCard()), message.GetTotal(),
		int32(message.GetAction()), int32(message.GetOutcome()),
	}
	if slices.Min(numbers) < 0 || slices.Max(numbers) > math.MaxUint8 {
		return blackjack.Step{}
	}
	step := blackjack.Step{
		Kind: blackjack.StepKind(message.GetKind()), Position: uint8(message.GetPosition()), Hand: uint8(message.GetHand()),
		Card: cards.Card(message.GetCard()), Total: uint8(message.GetTotal()), Soft: message.GetSoft(),
		Action: blackjack.Action(message.GetAction()), Outcome: blackjack.Outcome(message.GetOutcome()),
		Amount: chips.Chips(message.GetAmountCents()), Free: chips.Chips(message.GetFreeCents()),
	}
	if step.Kind == blackjack.SideSettled {
		step.Side, _ = blackjack.ParseSide(message.GetSideBet())
		step.Won = parseWon(message.GetPrizes())
	}
	return step
}

// parseWon leaves out any prize that this program does not know.
func parseWon(prizes []blackjackv1.Prize) (won blackjack.Won) {
	for i, prize := range prizes[:min(len(prizes), len(won))] {
		if blackjackv1.Prize_name[int32(prize)] != "" {
			won[i] = blackjack.Prize(prize)
		}
	}
	return won
}

var errBadView = errors.New("the view shows a hand that no table could hold")

// ParseView returns the round that a view shows, on which later steps can be followed.
func ParseView(view *blackjackv1.View) (round blackjack.Round, err error) {
	faceUp := slices.DeleteFunc(slices.Clone(view.GetDealer().GetCards()), func(card cardsv1.Card) bool { return card == 0 })
	round.HoleDown = len(faceUp) < len(view.GetDealer().GetCards())
	if round.Dealer, err = parseHolding(blackjack.Hand{}, faceUp); err != nil {
		return round, err
	}
	for _, message := range view.GetSpots() {
		spot, err := parseSpot(message)
		if err != nil {
			return round, err
		}
		round.Spots = append(round.Spots, spot)
	}
	return round, nil
}

func parseSpot(message *blackjackv1.Spot) (spot blackjack.Spot, err error) {
	hands := make([]blackjack.Holding, len(message.GetHands()))
	if len(hands) == 0 || len(hands) > blackjack.MaxHands {
		return spot, errBadView
	}
	for i, hand := range message.GetHands() {
		var marked blackjack.Hand
		if marked, spot.Bet = marksOf(hand); len(hands) > 1 {
			marked = marked.AsSplit()
		}
		if hands[i], err = parseHolding(marked, hand.GetCards()); err != nil {
			return spot, err
		}
		hands[i].Outcome, spot.HandPaid[i] = blackjack.Outcome(hand.GetOutcome()), chips.Chips(hand.GetPayoutCents())
	}
	spot.SetHands(hands)
	spot.Position = int(message.GetPosition())
	spot.Insurance, spot.InsurancePaid = chips.Chips(message.GetInsuranceCents()), chips.Chips(message.GetInsurancePayoutCents())
	for _, bet := range message.GetSideBets() {
		if side, known := blackjack.ParseSide(bet.GetName()); known {
			spot.Sides[side] = blackjack.SideBet{Stake: chips.Chips(bet.GetStakeCents()), Won: parseWon(bet.GetPrizes()), Settled: bet.GetSettled()}
			spot.SidePaid[side] = chips.Chips(bet.GetPayoutCents())
		}
	}
	return spot, nil
}

// marksOf returns an empty hand that has the same stake and free bets as the message, and the opening bet.
func marksOf(hand *blackjackv1.Hand) (marked blackjack.Hand, bet chips.Chips) {
	bet = chips.Chips(hand.GetStakeCents() + hand.GetFreeCents())
	if hand.GetStakeCents() == 0 && bet > 0 {
		marked = marked.AsFreeBet()
	}
	if hand.GetSurrendered() {
		marked = marked.AsSurrendered()
	}
	switch {
	case !hand.GetDoubled():
		return marked, bet
	case hand.GetFreeCents() > 0:
		return marked.AsFreeDoubled(), bet / 2
	}
	return marked.AsDoubled(), bet / 2
}

func parseHolding(marked blackjack.Hand, numbers []cardsv1.Card) (blackjack.Holding, error) {
	list, err := wire.ParseCards(numbers)
	holding, fits := blackjack.HoldingOf(marked, list)
	if err != nil || !fits {
		return holding, errBadView
	}
	return holding, nil
}
