package sim

import (
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// kernel plays a strategy that follows charts, by looking everything up. For a seed it gives exactly what the engine does.
//
// A round only reads the cards, and never asks whether there is one more. If it turns out to have read past those that
// were shuffled, more are, and it is played again. If it ran the shoe out, the engine plays it.
type kernel struct {
	tables     // a copy, which spares each lookup a pointer
	engine     *engine
	leaveBelow int

	random   source
	shuffled int
	cards    [places]uint8
	running  [places]count.Sum // the count of the cards before each place
}

// shuffleAhead is how many cards past the cut card are shuffled at a time. Most rounds need fewer.
const shuffleAhead = 7

func newKernel(t *tables, s *strategy.Strategy) *kernel {
	k := &kernel{tables: *t, engine: newEngine(s, 0), leaveBelow: s.LeaveBelow()}
	for i := range k.cards {
		k.cards[i] = blackjack.Ten // any card ends a round that reads too far
	}
	return k
}

func (k *kernel) playShoe(seed uint64, most int64, t *tally) (rounds int64) {
	k.random, k.shuffled = source(seed), 0
	if !k.infinite {
		copy(k.cards[:], k.pack)
	}
	k.shuffleTo(k.cut + shuffleAhead)
	for at := 0; ; {
		net, end := k.playRound(at)
		switch level := k.gauges[uint(at)%places].BetLevel(k.running[uint(at)%places]); {
		case level < k.leaveBelow && rounds > 0:
			return rounds
		case end <= k.shuffled:
			t.add(level, net)
		case k.shuffled < k.size:
			k.shuffleTo(k.shuffled + shuffleAhead)
			continue
		default:
			t.add(k.engine.replay(seed, rounds))
		}
		if at, rounds = end, rounds+1; at >= k.cut || rounds == most {
			return rounds
		}
	}
}

// shuffleTo takes the steps of shoe.Pick.
func (k *kernel) shuffleTo(end int) {
	from, size, random, tags := uint(k.shuffled), uint(k.size), k.random, &k.tags
	stop, running := min(uint(end), size), k.running[from%places]
	if k.infinite {
		for at := from; at < stop; at++ {
			k.cards[at%places] = k.pack[random.Below(len(k.pack))]
		}
	} else {
		for at := from; at < stop; at++ {
			random = random.next()
			chosen := (at + uint(random.below(int(size-at)))) % places
			card := k.cards[chosen]
			k.cards[chosen], k.cards[at%places] = k.cards[at%places], card
			running += tags[card%values]
			k.running[(at+1)%places] = running
		}
	}
	k.random, k.shuffled = random, int(stop)
}

func (k *kernel) card(at int) uint8 { return k.cards[uint(at)%places] % values }

// planAt returns the chart to follow once so many cards are drawn. The hole card, or 0, is drawn but not seen.
func (k *kernel) planAt(at int, hole uint8) *plan {
	if !k.deviates {
		return &k.plans[0]
	}
	return k.countedPlanAt(at, hole)
}

//go:noinline // so that planAt stays small enough to be inlined
func (k *kernel) countedPlanAt(at int, hole uint8) *plan {
	running := k.running[uint(at)%places] - k.tags[hole%values]
	return &k.plans[k.gauges[uint(at-k.holeCards)%places].Level(running)+len(k.plans)/2]
}

// playRound bets one chip on the cards from a place. It returns what it won, and the place after its last card.
func (k *kernel) playRound(at int) (net chips.Chips, end int) {
	first, upcard, second := k.card(at), k.card(at+1), k.card(at+2)
	hole := k.card(at+3) * uint8(k.holeCards) % values
	at += 3 + k.holeCards
	o := k.planAt(at, hole)[upcard].opening[first][second]
	hand, stake := o.total, int32(1)

	switch {
	case k.dealerFirst[upcard][hole] == dealerNatural && hole != 0:
		if o.early {
			hand = surrendered
		}
		return chips.Chips(k.net[hand%totals][dealerNatural]) + k.insurance(o, dealerNatural), at
	case o.action == blackjack.Hit:
		hand, at = k.playOn(k.add[hand%totals][k.card(at)], upcard, hole, at+1)
	case o.action == blackjack.Stand:
	case o.action == blackjack.Double:
		hand, at = k.double(hand, upcard, hole, at)
		stake = 2
	case o.action == blackjack.Split:
		return k.playSplit(o, first, upcard, hole, at)
	default:
		hand = surrendered
	}

	var dealer dealerState
	if k.needsDealer[hand%totals] {
		dealer, at = k.playDealer(upcard, hole, at)
	} else {
		dealer, at = k.showDealer(o, upcard, hole, at)
	}
	return chips.Chips(stake*k.net[hand%totals][dealer%dealerDraws]) + k.insurance(o, dealer), at
}

func (k *kernel) playOn(hand total, upcard, hole uint8, at int) (_ total, end int) {
	for ; k.planAt(at, hole)[upcard%values].hits[hand%totals]; at++ {
		hand = k.add[hand%totals][k.card(at)]
	}
	return hand, at
}

func (k *kernel) double(hand total, upcard, hole uint8, at int) (_ total, end int) {
	if k.doubleOneCard {
		return k.add[hand%totals][k.card(at)], at + 1
	}
	return k.playOn(hand, upcard, hole, at)
}

func (k *kernel) playSplit(o opening, pair, upcard, hole uint8, at int) (net chips.Chips, end int) {
	var finished [blackjack.MaxHands]struct {
		hand  total
		stake int32
	}
	hands, needsDealer := 2, false
	for done := 0; done < hands; {
		second := k.card(at)
		at++
		hand, stake := k.add[k.add[0][pair]][second], int32(1)
		switch k.planAt(at, hole)[upcard].split[hands/k.maxHands][pair][second] {
		case blackjack.Split:
			hands++
			continue
		case blackjack.Hit:
			hand, at = k.playOn(k.add[hand][k.card(at)], upcard, hole, at+1)
		case blackjack.Double:
			hand, at = k.double(hand, upcard, hole, at)
			stake = 2
		}
		finished[done].hand, finished[done].stake = hand, stake
		done, needsDealer = done+1, needsDealer || k.needsDealer[hand]
	}

	var dealer dealerState
	if needsDealer {
		dealer, at = k.playDealer(upcard, hole, at)
	} else {
		dealer, at = k.showDealer(o, upcard, hole, at)
	}
	for _, f := range finished[:hands] {
		net += chips.Chips(f.stake * k.net[f.hand][dealer])
	}
	return net + k.insurance(o, dealer), at
}

func (k *kernel) playDealer(upcard, hole uint8, at int) (_ dealerState, end int) {
	if hole == 0 {
		hole, at = k.card(at), at+1
	}
	dealer := k.dealerFirst[upcard%values][hole%values]
	for ; dealer >= dealerDraws; at++ {
		dealer = k.dealerAdd[dealer%dealerStates][k.card(at)]
	}
	return dealer, at
}

// showDealer ends a round in which the dealer does not play. With no hole card, a natural may still matter.
func (k *kernel) showDealer(o opening, upcard, hole uint8, at int) (_ dealerState, end int) {
	if hole != 0 || !o.insures && (o.total != natural || upcard != blackjack.Ace && upcard != blackjack.Ten) {
		return undrawn, at
	}
	return min(k.dealerFirst[upcard%values][k.card(at)], undrawn), at + 1
}

func (k *kernel) insurance(o opening, dealer dealerState) chips.Chips {
	if !o.insures {
		return 0
	}
	return k.insuranceNet[1-min(dealer, 1)]
}
