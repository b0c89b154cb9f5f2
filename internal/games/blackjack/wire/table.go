package wire

import (
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/wire"
)

// ParseBet refuses side bets that the rules do not allow. The opening bet is for the caller to check.
func ParseBet(rules *blackjack.Rules, bet *dealerv1.Bet) (blackjack.Bet, error) {
	sides, err := ParseSides(rules, bet.GetSideBets())
	return blackjack.Bet{Position: int(bet.GetPosition()), Amount: chips.Chips(bet.GetAmountCents()), Sides: sides}, err
}

// Steps converts steps to protobuf, in two allocations however many there are.
func Steps(steps []blackjack.Step) []*blackjackv1.Step {
	slab := make([]blackjackv1.Step, len(steps))
	messages := make([]*blackjackv1.Step, len(steps))
	for i, step := range steps {
		message := &slab[i]
		message.Kind, message.Position, message.Hand = blackjackv1.Step_Kind(step.Kind), int32(step.Position), int32(step.Hand)
		message.Card, message.Total, message.Soft = cardsv1.Card(step.Card), int32(step.Total), step.Soft
		message.Action, message.Outcome = Action(step.Action), blackjackv1.Outcome(step.Outcome)
		message.AmountCents, message.FreeCents = int64(step.Amount), int64(step.Free)
		if step.Kind == blackjack.SideSettled {
			message.SideBet, message.Prizes = step.Side.String(), prizesWon(step.Won)
		}
		messages[i] = message
	}
	return messages
}

// Tally converts a tally to protobuf.
func Tally(tally blackjack.Tally) *cardsv1.Tally {
	slab := new(struct {
		message cardsv1.Tally
		counts  [len(tally)]uint32
	})
	for rank, count := range tally {
		slab.counts[rank] = uint32(count)
	}
	slab.message.ByRank = slab.counts[:]
	return &slab.message
}

// View returns what lies on a game's table.
func View(game *blackjack.Game) *blackjackv1.View {
	rules := game.Rules()
	dealer, holeDown := game.Dealer()
	view := &blackjackv1.View{Dealer: blackjackHand(rules, dealer), CardsLeft: int32(game.CardsLeft())}
	if holeDown {
		view.Dealer.Cards = append(view.Dealer.Cards, cardsv1.Card_CARD_UNSPECIFIED)
	}
	if game.Open() {
		_, hand := game.Turn()
		view.ActiveHand = int32(hand)
	}
	for _, seat := range game.Seats() {
		spot := &blackjackv1.Spot{
			Position:             int32(seat.Position),
			InsuranceCents:       int64(seat.Insurance),
			InsurancePayoutCents: int64(game.InsurancePayout(&seat)),
			SideBets:             sideBetsOnView(game, &seat),
		}
		for _, holding := range seat.Hands() {
			hand := blackjackHand(rules, &holding)
			hand.StakeCents, hand.FreeCents = int64(holding.Stake(seat.Bet)), int64(holding.FreeBets(seat.Bet))
			hand.PayoutCents = int64(rules.HandPayout(holding.Outcome, holding.Hand, seat.Bet))
			spot.Hands = append(spot.Hands, hand)
		}
		view.Spots = append(view.Spots, spot)
	}
	return view
}

func blackjackHand(rules *blackjack.Rules, holding *blackjack.Holding) *blackjackv1.Hand {
	total, soft := rules.Total(holding.Hand)
	return &blackjackv1.Hand{
		Cards: wire.Cards(holding.Cards()), Total: int32(total), Soft: soft,
		Doubled: holding.IsDoubled(), Surrendered: holding.IsSurrendered(), Outcome: blackjackv1.Outcome(holding.Outcome),
	}
}
