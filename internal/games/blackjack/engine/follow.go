package engine

import (
	"slices"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Round is what lies on a table, rebuilt from the steps that everybody saw. Outcomes and payouts are taken from the
// steps, and are not worked out again.
type Round struct {
	Dealer   Holding // the cards that are face up
	HoleDown bool
	Spots    []Spot
}

// Spot is a seat in a Round, with what has come back to it so far.
type Spot struct {
	Seat
	Active        int // the hand that last took a card or acted
	HandPaid      [MaxHands]chips.Chips
	InsurancePaid chips.Chips
	SidePaid      [Sides]chips.Chips
}

// NewRound returns a round that has its bets and no cards.
func NewRound(bets ...Bet) Round {
	spots := make([]Spot, len(bets))
	for i, bet := range bets {
		spots[i].Seat = Seat{Position: bet.Position, Bet: bet.Amount, size: 1}
		for side, stake := range bet.Sides {
			spots[i].Sides[side].Stake = stake
		}
	}
	return Round{Spots: spots}
}

// Spot returns the seat at a position, or nil.
func (r *Round) Spot(position int) *Spot {
	if i := slices.IndexFunc(r.Spots, func(s Spot) bool { return s.Position == position }); i >= 0 {
		return &r.Spots[i]
	}
	return nil
}

// Follow brings the round up to date with its next step. It reports false, and changes nothing, if the step is about a
// seat or a hand that is not there, or could not have happened to it.
func (r *Round) Follow(rules *Rules, step Step) bool {
	switch step.Kind {
	case DealerCard, HoleShown:
		if !r.Dealer.canTake(step.Card) {
			return false
		}
		r.Dealer.take(step.Card)
		r.HoleDown = false
	case HoleDealt:
		r.HoleDown = true
	case Peeked, DiscardsShuffled, PackOpened:
	default:
		spot := r.Spot(int(step.Position))
		return spot != nil && int(step.Hand) < spot.size && spot.follow(rules, step)
	}
	return true
}

func (s *Spot) follow(rules *Rules, step Step) bool {
	holding := &s.hands[step.Hand]
	switch step.Kind {
	case CardDealt:
		if !holding.canTake(step.Card) {
			return false
		}
		holding.take(step.Card)
		s.Active = int(step.Hand)
	case Acted:
		if step.Action == Split && (!holding.IsPair() || s.size == MaxHands) {
			return false
		}
		s.act(rules, int(step.Hand), step.Action)
		s.Active = int(step.Hand)
	case HandSettled:
		holding.Outcome, s.HandPaid[step.Hand] = step.Outcome, step.Amount
	case InsuranceSettled:
		s.InsurancePaid = step.Amount
	case SideSettled:
		if step.Side >= Sides {
			return false
		}
		s.Sides[step.Side].Won, s.Sides[step.Side].Settled, s.SidePaid[step.Side] = step.Won, true, step.Amount
	default:
		return false
	}
	return true
}

func (h *Holding) canTake(card cards.Card) bool { return card.Valid() && int(h.size) < len(h.cards) }

// HandNet returns what one of the seat's hands has won or lost, once it is settled.
func (s *Spot) HandNet(index int) chips.Chips { return s.HandPaid[index] - s.hands[index].Stake(s.Bet) }

// FaceUp counts the cards on the table that can be seen.
func (r *Round) FaceUp() Tally {
	var tally Tally
	tally.add(r.Dealer.Cards()...)
	for i := range r.Spots {
		r.Spots[i].addTo(&tally)
	}
	return tally
}

// HoldingOf returns the holding of some cards, with the marks of an empty hand such as Hand{}.AsSplit().
// It reports false if no hand could hold them.
func HoldingOf(marked Hand, list []cards.Card) (Holding, bool) {
	holding := Holding{Hand: marked}
	for _, card := range list {
		if !holding.canTake(card) {
			return holding, false
		}
		holding.take(card)
	}
	return holding, true
}

// SetHands replaces the seat's hands with up to MaxHands others, for a round that is joined in the middle.
func (s *Spot) SetHands(hands []Holding) { s.size = copy(s.hands[:], hands) }
