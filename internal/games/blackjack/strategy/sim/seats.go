package sim

import (
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// round is how far playSeats has got.
type round struct {
	at     int   // the place of the next card
	column int   // where the dealer's column starts in a level's moves
	hole   uint8 // its value, or 0
	own    bool  // the seat in play is the strategy's

	needsDealer, naturalMatters bool

	finished [2 * blackjack.MaxHands]state // the hands of the strategy's one or two seats
	done     int
}

// playSeats plays any round whose cards begin at start. The other players sit first. It returns what one chip on each of
// the strategy's seats won, and the place after the last card.
func (k *kernel) playSeats(start int) (net chips.Chips, end int) {
	seats := int(k.seats[k.betLevel(start)+count.MaxLevel])
	dealt := start + 2*seats + 1 + k.holeCards
	upcard, hole := k.dealerCards(start, seats)
	natural := hole != 0 && k.dealerFirst[upcard][hole] == dealerNatural
	r, insured := round{at: dealt, column: int(k.columns[upcard][hole]), hole: hole}, chips.Chips(0)
	for seat := range seats {
		r.own = seat >= k.otherSeats
		first, second := k.face(start+seat), k.face(start+seats+1+seat)
		hand := k.opening[first][second]
		beforePeek := k.moveAt(&r, dealt, hand) // It goes by the count at the deal, since no seat has drawn by then.
		if beforePeek&insures != 0 {
			insured++
		}
		switch {
		case beforePeek&early != 0:
			k.finish(&r, moveTo(k.others[hand].givenUp, settled))
		case natural:
			k.finish(&r, moveTo(hand, settled))
		default:
			k.playTurn(&r, hand, first, second)
		}
	}
	dealer, end := undrawn, r.at
	switch {
	case natural:
		dealer = dealerNatural
	case r.needsDealer:
		dealer, end = k.playDealer(upcard, hole, end)
	case hole == 0:
		dealer, end = k.showDealer(insured > 0 || r.naturalMatters, start, seats, end)
	}
	for _, hand := range r.finished[:r.done] {
		net += chips.Chips(k.net[hand][dealer])
	}
	return net + insured*k.insurance(insures, dealer), end
}

// playTurn plays one seat's opening hand, and any hands that it splits into.
func (k *kernel) playTurn(r *round, hand state, first, second face) {
	type half struct {
		empty state
		card  face
	}
	var waiting [blackjack.MaxHands]half // The next hand to play is the last of them.
	for waits, hands := 0, 1; ; {
		if last := k.moveAt(r, r.at, hand); last&splits == splits {
			halves := k.others[hand].split
			waiting[waits], waiting[waits+1] = half{halves[1], second}, half{halves[0], first}
			waits, hands = waits+2, hands+1
		} else {
			for ; last&draws != 0; r.at++ {
				last = k.moveAt(r, r.at+1, k.add[last.state()][k.face(r.at)])
			}
			if k.finish(r, last); waits == 0 {
				return
			}
		}
		waits--
		first, second = waiting[waits].card, k.face(r.at)
		hand = k.add[k.add[waiting[waits].empty][first]][second]
		if r.at++; hands == k.maxHands {
			hand = k.others[hand].full
		}
	}
}

// moveAt returns the move of the seat in play, once so many cards are drawn.
func (k *kernel) moveAt(r *round, at int, hand state) move {
	level := k.basicLevel
	if r.own {
		level = k.levelAt(at, r.hole)
	}
	return k.moves[level+r.column+int(hand)]
}

func (k *kernel) finish(r *round, last move) {
	nets := &k.net[last.state()]
	r.needsDealer, r.naturalMatters = r.needsDealer || last&settled == 0, r.naturalMatters || nets[dealerNatural] != nets[undrawn]
	if r.own {
		r.finished[r.done] = last.state()
		r.done++
	}
}
