package engine

// HasNaturals reports whether a two-card 21 is special.
func (r *Rules) HasNaturals() bool { return r.Naturals && !r.AcesLow }

// IsNatural reports whether the hand is an ace and a ten as first dealt, under rules that have naturals.
func (r *Rules) IsNatural(h Hand) bool {
	return h.size == 2 && h.hard == Ace+Ten && h.marks == hasAce && r.HasNaturals()
}

// Peeks reports whether the dealer checks for a natural under an upcard of this value.
func (r *Rules) Peeks(upcard int) bool {
	return r.HoleCard == HolePeek && aceOrTen(upcard) && r.HasNaturals()
}

// OffersInsurance reports whether hands are asked about insurance against an upcard of this value.
func (r *Rules) OffersInsurance(upcard int) bool {
	return upcard == Ace && r.Insurance && r.HasNaturals() && r.HoleCard != HoleShownAtDeal
}

// OffersEarlySurrender reports whether hands other than naturals are asked to surrender before insurance and the peek.
func (r *Rules) OffersEarlySurrender(upcard int) bool {
	when := r.surrenderWhen()
	return when == SurrenderEarly && aceOrTen(upcard) || when == SurrenderEarlyTen && upcard == Ten
}

func (r *Rules) offersSurrenderInTurn(upcard int) bool {
	when := r.surrenderWhen()
	return when == SurrenderLate || when != SurrenderNone && !aceOrTen(upcard)
}

// surrenderWhen is the surrender rule in effect. No surrender is early if a dealer natural is on view from the deal.
func (r *Rules) surrenderWhen() SurrenderWhen {
	if r.HoleCard == HoleShownAtDeal && r.Surrender != SurrenderNone {
		return SurrenderLate
	}
	return r.Surrender
}

// SparesStakes reports whether a natural, made from an upcard of this value after the hands are played, takes only the
// opening bet.
func (r *Rules) SparesStakes(upcard int) bool {
	return r.OriginalBetsOnly && r.HoleCard == HoleNone && aceOrTen(upcard) && r.HasNaturals()
}

// IsCharlie reports whether the hand wins by the number of its cards.
func (r *Rules) IsCharlie(h Hand) bool {
	return r.Charlie != 0 && int(h.size) >= r.Charlie && !h.IsBust()
}

// DoublesLater reports whether the hand may double after it has hit, on a total that allows it.
func (r *Rules) DoublesLater(h Hand) bool {
	return r.DoubleCards == DoubleAnyCards && r.Double != DoubleNone && !h.IsDoubled() && r.splitAllowsDouble(h)
}

// splitAllowsDouble reports whether the hand is not split, or may double although it is.
func (r *Rules) splitAllowsDouble(h Hand) bool {
	return !h.IsSplit() || r.DoubleAfterSplit && (h.first != Ace || r.HitSplitAces && r.DoubleSplitAces)
}

// Free returns those of Double and Split that the house would pay for on this hand, if Legal offers them.
func (r *Rules) Free(h Hand) (free Actions) {
	if r.FreeDouble == FreeDouble9To11 && h.size == 2 && Double9To11.allows(r.Total(h)) {
		free = free.With(Double)
	}
	if r.FreeSplit == FreeSplitNotTens && h.IsPair() && h.first != Ten {
		free = free.With(Split)
	}
	return free
}

// Doubled returns the hand as it is once it has doubled, before it takes a card.
func (r *Rules) Doubled(h Hand) Hand {
	if r.Free(h).Has(Double) {
		return h.AsFreeDoubled()
	}
	return h.AsDoubled()
}

// SplitHands returns the two hands of one card that splitting a pair makes. The first keeps the pair's bet.
func (r *Rules) SplitHands(pair Hand) (first, second Hand) {
	first = Hand{}.AsSplit().Add(pair.First())
	second = first
	if pair.IsFreeBet() {
		first = first.AsFreeBet()
	}
	if r.Free(pair).Has(Split) {
		second = second.AsFreeBet()
	}
	return first, second
}

func aceOrTen(value int) bool { return value == Ace || value == Ten }

// Legal returns what a hand of two or more cards may do in its turn, when its seat has so many hands.
// It is empty if the hand is finished or stands by itself, and otherwise holds Stand and at least one more.
func (r *Rules) Legal(h Hand, upcard, hands int) Actions {
	total, soft := r.Total(h)
	if total >= TwentyOne || r.IsCharlie(h) || h.IsSurrendered() {
		return 0
	}
	if h.IsDoubled() && r.DoubleThen == DoubleOneCard {
		if r.Rescue {
			return 1<<Stand | 1<<Rescue
		}
		return 0
	}
	const hitOrStand Actions = 1<<Hit | 1<<Stand
	if h.size > 2 || h.IsDoubled() {
		if r.DoublesLater(h) && r.Double.allows(total, soft) {
			return hitOrStand.With(Double)
		}
		return hitOrStand
	}
	var legal Actions
	splitAce := h.IsSplit() && h.first == Ace
	if !splitAce || r.HitSplitAces {
		legal = hitOrStand
	}
	if h.IsPair() && hands < r.MaxHands && (!splitAce || r.ResplitAces) {
		legal = legal.With(Split).With(Stand)
	}
	if r.Double.allows(total, soft) && r.splitAllowsDouble(h) {
		legal = legal.With(Double)
	}
	if !h.IsSplit() && r.offersSurrenderInTurn(upcard) {
		legal = legal.With(Surrender)
	}
	return legal
}

func (d DoubleOn) allows(total int, soft bool) bool {
	switch d {
	case Double8To11:
		return !soft && total >= 8 && total <= 11
	case Double9To11:
		return !soft && total >= 9 && total <= 11
	case Double10To11:
		return !soft && total >= 10 && total <= 11
	}
	return d == DoubleAny
}

// NeedsDealer reports whether the result of a finished hand depends on the dealer's draws.
func (r *Rules) NeedsDealer(h Hand) bool {
	return !h.IsSurrendered() && !r.IsNatural(h) && !r.IsCharlie(h) && !r.winsOn21(h) &&
		(!h.IsBust() || r.BothBust == BothBustPush)
}

func (r *Rules) winsOn21(h Hand) bool {
	total, _ := r.Total(h)
	return r.Player21Wins && total == TwentyOne
}

// DealerDraws reports whether a dealer who plays takes another card. A dealer with one card always does.
func (r *Rules) DealerDraws(h Hand) bool {
	if r.DealerMaxDraws != 0 && int(h.size) >= 2+r.DealerMaxDraws {
		return false
	}
	total, soft := r.Total(h)
	return total < 17 || total == 17 && soft && r.DealerHitsSoft17
}
