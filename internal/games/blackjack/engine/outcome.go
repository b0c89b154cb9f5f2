package engine

import "github.com/feltwire/feltwire/internal/games/chips"

// Outcome is how a hand ended, numbered as in the protos. Zero is a hand that is not settled.
type Outcome uint8

// The outcomes.
const (
	WonNatural Outcome = iota + 1
	WonHigher
	WonDealerBust
	Pushed
	PushedBothBust
	LostLower
	LostBust
	LostDealerNatural
	Surrendered
	WonCharlie
	PushedDealer22
	LostOriginalBet // a doubled first hand, whose double comes back
	StakeReturned   // a hand that a split made
)

// Outcome compares a finished hand with the dealer's.
func (r *Rules) Outcome(h, dealer Hand) Outcome {
	natural, dealerNatural := r.IsNatural(h), r.IsNatural(dealer)
	switch {
	case h.IsSurrendered():
		return Surrendered
	case h.IsBust() && dealer.IsBust() && r.BothBust == BothBustPush:
		return PushedBothBust
	case h.IsBust():
		return LostBust
	case natural && dealerNatural:
		return Pushed
	case natural:
		return WonNatural
	case dealerNatural:
		return LostDealerNatural
	case r.IsCharlie(h):
		return WonCharlie
	case dealer.hard == TwentyOne+1 && r.Dealer22 == Dealer22Push:
		return PushedDealer22
	case dealer.IsBust():
		return WonDealerBust
	}
	total, _ := r.Total(h)
	dealerTotal, _ := r.Total(dealer)
	switch {
	case total > dealerTotal:
		return WonHigher
	case total < dealerTotal:
		return LostLower
	}
	return Pushed
}

// outcomeAt is Outcome for the hand at this index of its seat. The opening bet rides on the first.
func (r *Rules) outcomeAt(index int, h, dealer Hand) Outcome {
	switch spared := r.SparesStakes(dealer.First()) && r.IsNatural(dealer); {
	case spared && index > 0:
		return StakeReturned
	case spared && h.IsDoubled():
		return LostOriginalBet
	}
	return r.Outcome(h, dealer)
}

// Payout returns what comes back, the stake included. It is exact for a stake of whole chips.
func (r *Rules) Payout(outcome Outcome, stake chips.Chips) chips.Chips {
	switch outcome {
	case WonNatural:
		return stake + stake*chips.Chips(r.NaturalPaysPct)/100
	case WonHigher, WonDealerBust, WonCharlie:
		return 2 * stake
	case Pushed, PushedBothBust, PushedDealer22, StakeReturned:
		return stake
	case Surrendered, LostOriginalBet:
		return stake / 2
	}
	return 0
}

// InsurancePayout returns what a stake on insurance brings back against the dealer's hand, the stake included.
func (r *Rules) InsurancePayout(stake chips.Chips, dealer Hand) chips.Chips {
	if r.IsNatural(dealer) {
		return 3 * stake
	}
	return 0
}
