package engine

import (
	"cmp"

	"github.com/feltwire/feltwire/internal/games/chips"
)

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
	LostTie
	Won21
	Rescued
	WonFiveCards // this and the rest are the Spanish bonuses
	WonSixCards
	WonSevenCards
	WonMixedTrio
	WonSuitedTrio
	WonSpadeTrio

	LastOutcome = WonSpadeTrio
)

// Outcome compares a finished hand with the dealer's.
func (r *Rules) Outcome(h, dealer Hand) Outcome {
	outcome := r.compare(h, dealer)
	if outcome == WonHigher || outcome == WonDealerBust || outcome == Won21 {
		return cmp.Or(r.bonus(h), outcome)
	}
	return outcome
}

// compare is Outcome without the bonuses.
func (r *Rules) compare(h, dealer Hand) Outcome {
	natural, dealerNatural := r.IsNatural(h), r.IsNatural(dealer)
	switch {
	case h.IsSurrendered() && h.IsDoubled():
		return Rescued
	case h.IsSurrendered():
		return Surrendered
	case h.IsBust() && dealer.IsBust() && r.BothBust == BothBustPush:
		return PushedBothBust
	case h.IsBust():
		return LostBust
	case natural && dealerNatural && !r.NaturalAlwaysWins:
		return r.tie()
	case natural:
		return WonNatural
	case dealerNatural:
		return LostDealerNatural
	case r.IsCharlie(h):
		return WonCharlie
	case r.winsOn21(h):
		return Won21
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
	return r.tie()
}

func (r *Rules) tie() Outcome {
	if r.Ties == TiesLose {
		return LostTie
	}
	return Pushed
}

// bonus returns the bonus that a winning hand has earned, or 0.
func (r *Rules) bonus(h Hand) Outcome {
	switch total, _ := r.Total(h); {
	case r.Bonuses != BonusesSpanish || total != TwentyOne || h.IsDoubled():
		return 0
	case h.size >= 5:
		return WonFiveCards + Outcome(min(h.size, 7)-5)
	case h.Trio() != 0:
		return WonMixedTrio + Outcome(h.Trio()-MixedTrio)
	}
	return 0
}

// outcomeAt is Outcome for the hand at this index of its seat. The opening bet rides on the first.
func (r *Rules) outcomeAt(index int, h, dealer Hand) Outcome {
	switch spared := r.SparesStakes(dealer.First()) && r.IsNatural(dealer); {
	case spared && index > 0:
		return StakeReturned
	case spared && h.IsDoubled() && !h.IsSurrendered():
		return LostOriginalBet
	}
	return r.Outcome(h, dealer)
}

// HandPayout returns what comes back from a hand, the player's own stake included, given the opening bet.
// A free bet brings what it wins, and is never returned itself.
func (r *Rules) HandPayout(outcome Outcome, h Hand, bet chips.Chips) chips.Chips {
	if outcome == Rescued || outcome == LostOriginalBet {
		return bet * chips.Chips(bit(!h.IsFreeDoubled()))
	}
	free := h.FreeBets(bet)
	return r.Payout(outcome, h.Stake(bet)) + max(r.Payout(outcome, free)-free, 0)
}

// Net returns what the finished hand at this index of its seat wins or loses against the dealer's, given the opening bet.
func (r *Rules) Net(index int, h, dealer Hand, bet chips.Chips) chips.Chips {
	return r.HandPayout(r.outcomeAt(index, h, dealer), h, bet) - h.Stake(bet)
}

// Payout is HandPayout for a hand with no free bet, given its whole stake. It is exact for a stake of whole chips.
func (r *Rules) Payout(outcome Outcome, stake chips.Chips) chips.Chips {
	switch outcome {
	case WonNatural:
		return stake + stake*chips.Chips(r.NaturalPaysPct)/100
	case WonHigher, WonDealerBust, WonCharlie, Won21:
		return 2 * stake
	case WonFiveCards, WonMixedTrio:
		return stake * 5 / 2
	case WonSixCards, WonSuitedTrio:
		return 3 * stake
	case WonSevenCards, WonSpadeTrio:
		return 4 * stake
	case Pushed, PushedBothBust, PushedDealer22, StakeReturned:
		return stake
	case Surrendered, LostOriginalBet, Rescued:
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
