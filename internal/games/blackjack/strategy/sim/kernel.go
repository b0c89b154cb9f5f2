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
	ahead      int // how many cards past the cut card are shuffled at a time. Most rounds need fewer.

	random   source
	shuffled int
	lateCard uint8 // with no hole card, the value of the last second card that the dealer drew
	cards    [places]face
	running  [places]count.Sum // the count of the cards before each place
}

func newKernel(t *tables, s *strategy.Strategy) *kernel {
	k := &kernel{tables: *t, engine: newEngine(s, t.otherSeats, t.stakes), leaveBelow: s.LeaveBelow(), ahead: 7 + 3*t.otherSeats}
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
	k.shuffleTo(k.cut + k.ahead)
	for at := 0; ; {
		net, end := k.playRound(at)
		switch level := k.betLevel(at); {
		case level < k.leaveBelow && rounds > 0:
			return rounds
		case end <= k.shuffled:
			if t.add(level, net); k.prizes != nil {
				k.tallySides(at, level)
			}
		case k.shuffled < k.size:
			k.shuffleTo(k.shuffled + k.ahead)
			continue
		default:
			level, net = k.engine.replay(seed, rounds)
			k.engine.tally(t, level, net)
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

func (k *kernel) face(at int) face { return k.cards[uint(at)%places] % faces }

func (k *kernel) value(at int) uint8 { return k.cards[uint(at)%places] % values }

func (k *kernel) betLevel(at int) int {
	return k.gauges[uint(at)%places].BetLevel(k.running[uint(at)%places])
}

// levelAt returns where the moves for the count start, once so many cards are drawn. The hole card is a value, or 0.
func (k *kernel) levelAt(at int, hole uint8) int {
	if k.levelsUp == 0 {
		return 0
	}
	return k.countedLevelAt(at, hole)
}

//go:noinline // so that levelAt stays small enough to be inlined
func (k *kernel) countedLevelAt(at int, hole uint8) int {
	running := k.running[uint(at)%places] - k.hiddenTags[hole%values]
	return (k.gauges[uint(at-k.hiddenCards)%places].Level(running) + k.levelsUp) * k.perLevel
}

// dealerCards returns the values dealt to the dealer in a round whose cards begin at start. With no hole card, that is 0.
func (k *kernel) dealerCards(start, seats int) (upcard, hole uint8) {
	return k.value(start + seats), k.value(start+2*seats+1) * uint8(k.holeCards) % values
}

// playRound is playSeats with a short cut for the usual round, which has one hand from start to end.
func (k *kernel) playRound(start int) (net chips.Chips, end int) {
	if !k.oneSeat {
		return k.playSeats(start)
	}
	upcard, hole := k.dealerCards(start, 1)
	hand, column := k.opening[k.face(start)][k.face(start+2)], int(k.columns[upcard][hole])
	at := start + 3 + k.holeCards
	opening := k.moves[k.levelAt(at, hole)+column+int(hand)]
	switch {
	case opening&splits == splits || opening&early != 0:
		return k.playSeats(start)
	case k.dealerFirst[upcard][hole] == dealerNatural && hole != 0:
		return chips.Chips(k.net[hand][dealerNatural]) + k.insurance(opening, dealerNatural), at
	}
	last := opening
	for ; last&draws != 0; at++ {
		last = k.moves[k.levelAt(at+1, hole)+column+int(k.add[last.state()][k.face(at)])]
	}
	nets, dealer := &k.net[last.state()], undrawn
	if last&settled == 0 {
		dealer, at = k.playDealer(upcard, hole, at)
	} else if hole == 0 {
		dealer, at = k.showDealer(opening&insures != 0 || nets[dealerNatural] != nets[undrawn], start, 1, at)
	}
	return chips.Chips(nets[dealer%dealerDraws]) + k.insurance(opening, dealer), at
}

func (k *kernel) playDealer(upcard, hole uint8, at int) (_ dealerState, end int) {
	if hole == 0 {
		hole, at = k.value(at), at+1
		k.lateCard = hole
	}
	// The first two draws take no branch, since the processor would often guess it wrongly.
	dealt := k.dealerFirst[upcard%values][hole%values]
	drawn := k.dealerAdd[dealt%dealerStates][k.value(at)]
	dealer := k.dealerAdd[drawn%dealerStates][k.value(at+1)]
	at += int(min(dealt/dealerDraws, 1) + min(drawn/dealerDraws, 1))
	for ; dealer >= dealerDraws; at++ {
		dealer = k.dealerAdd[dealer%dealerStates][k.value(at)]
	}
	return dealer, at
}

// showDealer ends a round with no hole card in which the dealer does not play. A natural may still matter to the hands,
// or to a side bet.
func (k *kernel) showDealer(mattersToHands bool, start, seats, at int) (_ dealerState, end int) {
	upcard := k.value(start + seats)
	matters := k.mayBeNatural[upcard] && (mattersToHands || k.prizes != nil && k.sidesDealt(start, seats).awaitsNatural)
	if !matters {
		return undrawn, at
	}
	k.lateCard = k.value(at)
	return min(k.dealerFirst[upcard][k.lateCard], undrawn), at + 1
}

func (k *kernel) insurance(opening move, dealer dealerState) chips.Chips {
	if opening&insures == 0 {
		return 0
	}
	return k.insuranceNet[1-min(dealer, 1)]
}
