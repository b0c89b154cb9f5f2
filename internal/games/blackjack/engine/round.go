package engine

import (
	"fmt"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// Deal starts a round, and plays it up to its first question or its end.
// It takes 1 to MaxSeats bets of whole chips, in order of position, with side bets that Rules.Place has accepted.
func (g *Game) Deal(bets []Bet) {
	g.shoe.BeginRound()
	g.steps, g.seats, g.dealer = g.steps[:0], g.seats[:0], Holding{}
	for i := range bets {
		g.seats = append(g.seats, Seat{}) // It is filled in where it lies, as a step is.
		seat := &g.seats[i]
		seat.Position, seat.Bet, seat.size = bets[i].Position, bets[i].Amount, 1
		g.dealTo(seat, 0)
	}
	g.showDealer(DealerCard, g.draw())
	for i := range g.seats {
		g.dealTo(&g.seats[i], 0)
	}
	switch g.rules.HoleCard {
	case HolePeek:
		g.hole = g.draw()
		g.addStep(HoleDealt)
	case HoleShownAtDeal:
		g.showDealer(DealerCard, g.draw())
	}
	for i := range g.seats {
		g.placeSides(&g.seats[i], &bets[i].Sides)
	}
	g.phase, g.turn, g.hand = askingSurrender, 0, 0
	g.advance()
}

// Apply answers the open question, and plays on to the next or to the round's end. It refuses an action that the
// rules do not offer, and then changes nothing. Whether the seat can afford it is for the caller to check.
func (g *Game) Apply(action Action) error {
	if !g.legal.Has(action) {
		return fmt.Errorf("%v is not legal now", action)
	}
	seat := &g.seats[g.turn]
	cost, free := seat.act(g.rules, g.hand, action)
	g.steps = g.steps[:0]
	step := g.addHandStep(Acted, seat, g.hand)
	step.Action, step.Amount, step.Free = action, cost, free

	switch {
	case action == Hit, action == Double && g.rules.DoubleThen == DoubleOneCard:
		g.dealTo(seat, g.hand)
	case action != Double && action != Split:
		g.nextHand()
	}
	g.advance()
	return nil
}

// act takes an action on a hand, short of dealing any card. It returns what the seat stakes, and what the house does.
func (s *Seat) act(rules *Rules, index int, action Action) (cost, free chips.Chips) {
	holding := &s.hands[index]
	if cost = action.Cost(s.Bet); rules.Free(holding.Hand).Has(action) {
		cost, free = 0, cost
	}
	switch action {
	case Double:
		holding.Hand = rules.Doubled(holding.Hand)
	case Split:
		s.split(rules, index)
	case Surrender, Rescue:
		holding.Hand = holding.AsSurrendered()
	case Insure:
		s.Insurance = cost
	}
	return cost, free
}

// advance does all that needs no decision.
func (g *Game) advance() {
	for g.legal = 0; g.Open(); {
		if g.turn == len(g.seats) {
			g.nextPhase()
			continue
		}
		if seat := &g.seats[g.turn]; seat.hands[g.hand].size == 1 {
			g.dealTo(seat, g.hand)
		}
		if g.legal = g.offered(); g.legal != 0 {
			return
		}
		g.nextHand()
	}
}

// offered returns what the hand whose turn it is may do in this phase.
func (g *Game) offered() Actions {
	seat, upcard := &g.seats[g.turn], g.dealer.First()
	hand := seat.hands[g.hand].Hand
	switch {
	case g.phase == playingHands:
		return g.rules.Legal(hand, upcard, seat.size)
	case g.phase == askingSurrender && g.rules.OffersEarlySurrender(upcard) && !g.rules.IsNatural(hand):
		return EarlySurrenderActions
	case g.phase == askingInsurance && g.rules.OffersInsurance(upcard) && !hand.IsSurrendered():
		return InsuranceActions
	}
	return 0
}

func (g *Game) nextHand() {
	if g.hand++; g.hand == g.seats[g.turn].size {
		g.turn, g.hand = g.turn+1, 0
	}
}

func (g *Game) nextPhase() {
	g.turn = 0
	switch {
	case g.phase == askingSurrender:
		g.phase = askingInsurance
	case g.phase == askingInsurance && !g.dealerFindsNatural():
		g.phase = playingHands
	default:
		g.playDealer()
		g.settleHands()
		g.phase = betweenRounds
	}
}

// dealerFindsNatural reports whether the round ends before any hand is played.
func (g *Game) dealerFindsNatural() bool {
	switch {
	case g.rules.HoleCard == HoleShownAtDeal:
		if g.rules.IsNatural(g.dealer.Hand) {
			return true
		}
	case !g.rules.Peeks(g.dealer.First()):
		return false
	case g.rules.IsNatural(g.dealer.Add(Value(g.hole))):
		return true
	default:
		g.addStep(Peeked)
	}
	g.settleBetsOnNatural()
	return false
}

func (g *Game) playDealer() {
	plays, naturalMatters := false, false
	for i := range g.seats {
		seat := &g.seats[i]
		for j := range seat.size {
			plays = plays || g.rules.NeedsDealer(seat.hands[j].Hand)
		}
		naturalMatters = naturalMatters || g.naturalMatters(seat)
	}
	switch {
	case g.hole != 0:
		g.showDealer(HoleShown, g.hole)
		g.hole = 0
	case g.rules.HoleCard == HoleNone && (plays || naturalMatters):
		g.showDealer(DealerCard, g.draw())
	}
	if g.rules.HoleCard == HoleNone || g.rules.IsNatural(g.dealer.Hand) { // otherwise the peek has settled them
		g.settleBetsOnNatural()
	}
	for plays && g.rules.DealerDraws(g.dealer.Hand) {
		g.showDealer(DealerCard, g.draw())
	}
}

// naturalMatters reports whether a seat is paid otherwise if the dealer's second card makes a natural.
func (g *Game) naturalMatters(seat *Seat) bool {
	upcard := g.dealer.First()
	if g.rules.HoleCard != HoleNone || !aceOrTen(upcard) || !g.rules.HasNaturals() {
		return false
	}
	natural := g.dealer.Add(Ace + Ten - upcard)
	for i, holding := range seat.Hands() {
		if g.rules.Net(i, holding.Hand, natural, seat.Bet) != g.rules.Net(i, holding.Hand, g.dealer.Hand, seat.Bet) {
			return true
		}
	}
	return seat.Insurance > 0 || seat.queensWait()
}

// settleBetsOnNatural follows the peek, or the dealer's second card where there is none.
func (g *Game) settleBetsOnNatural() {
	for i := range g.seats {
		seat := &g.seats[i]
		if seat.Insurance > 0 {
			g.steps = append(g.steps, Step{Kind: InsuranceSettled, Position: uint8(seat.Position), Amount: g.InsurancePayout(seat)})
		}
		if seat.queensWait() {
			if g.rules.IsNatural(g.dealer.Hand) {
				seat.Sides[SideTwenty].Won = Won{QueensAndNatural}
			}
			g.settleSide(seat, SideTwenty)
		}
	}
}

func (g *Game) settleHands() {
	for i := range g.seats {
		seat := &g.seats[i]
		for j := range seat.size {
			holding := &seat.hands[j]
			holding.Outcome = g.rules.outcomeAt(j, holding.Hand, g.dealer.Hand)
			step := g.addHandStep(HandSettled, seat, j)
			step.Outcome, step.Amount = holding.Outcome, g.rules.HandPayout(holding.Outcome, holding.Hand, seat.Bet)
		}
	}
}

func (g *Game) dealTo(seat *Seat, hand int) {
	card := g.draw()
	g.seen.add(card)
	seat.hands[hand].take(card)
	g.addHandStep(CardDealt, seat, hand).Card = card
}

func (g *Game) showDealer(kind StepKind, card cards.Card) {
	g.seen.add(card)
	g.dealer.take(card)
	total, soft := g.rules.Total(g.dealer.Hand)
	step := g.addStep(kind)
	step.Card, step.Total, step.Soft = card, uint8(total), soft
}

// addStep returns a new step to be filled in where it lies. Building one and then copying it stalls the processor.
func (g *Game) addStep(kind StepKind) *Step {
	g.steps = append(g.steps, Step{})
	step := &g.steps[len(g.steps)-1]
	step.Kind = kind
	return step
}

func (g *Game) addHandStep(kind StepKind, seat *Seat, hand int) *Step {
	total, soft := g.rules.Total(seat.hands[hand].Hand)
	step := g.addStep(kind)
	step.Position, step.Hand, step.Total, step.Soft = uint8(seat.Position), uint8(hand), uint8(total), soft
	return step
}

func (g *Game) draw() cards.Card {
	card, refill := g.shoe.Draw()
	switch refill {
	case shoe.DiscardsShuffled:
		g.addStep(DiscardsShuffled)
		g.seen = g.tallyTable()
	case shoe.PackOpened:
		g.addStep(PackOpened)
		g.seen = Tally{}
	}
	return card
}

func (g *Game) tallyTable() Tally {
	var tally Tally
	tally.add(g.dealer.Cards()...)
	for i := range g.seats {
		g.seats[i].addTo(&tally)
	}
	return tally
}

func (s *Seat) addTo(tally *Tally) {
	for i := range s.size {
		tally.add(s.hands[i].Cards()...)
	}
}
