package sim

import (
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
)

// move is what a hand does next: the state that it is in once it has acted, above the bits below.
type move uint16

const (
	draws     move = 1 << iota // the hand takes a card. Otherwise it is finished, unless it splits.
	settled                    // the hand is finished, and the dealer need not draw for it
	early                      // an opening hand surrenders before the peek, and so never makes this move
	insures                    // an opening hand takes insurance
	stateBits = iota

	splits = draws | settled // a combination that has no other meaning

	maxStates = 1 << (16 - stateBits)
)

func (m move) state() state { return state(m >> stateBits) }

func moveTo(s state, kind move) move { return move(s)<<stateBits | kind }

// planner turns one column of a chart into moves.
type planner struct {
	*handGraph
	chart   *chart.Chart
	insures bool
	upcard  int
}

// appendPlan adds a chart's move for each column and state.
func appendPlan(moves []move, g *handGraph, plays *chart.Chart, insures bool) []move {
	p := planner{handGraph: g, chart: plays, insures: insures}
	for _, p.upcard = range chart.Columns(g.rules) {
		for i, h := range g.hands {
			if h.Size() == 2 && !h.IsSplit() && !h.IsDoubled() && !h.IsSurrendered() {
				moves = append(moves, p.opening(state(i)))
			} else {
				moves = append(moves, p.inTurn(state(i)))
			}
		}
	}
	return moves
}

func (p *planner) opening(s state) move {
	hand := p.hands[s].Hand
	switch {
	case p.rules.OffersEarlySurrender(p.upcard) && !p.rules.IsNatural(hand) &&
		p.chart.Decide(hand, p.upcard, blackjack.EarlySurrenderActions) == blackjack.Surrender:
		return p.inTurn(s) | early
	case p.insures && p.rules.OffersInsurance(p.upcard):
		return p.inTurn(s) | insures
	}
	return p.inTurn(s)
}

func (p *planner) inTurn(s state) move {
	action := blackjack.Stand
	if legal := p.legal(s, p.upcard); legal != 0 {
		action = p.chart.Decide(p.hands[s].Hand, p.upcard, legal)
	}
	switch action {
	case blackjack.Hit:
		return moveTo(s, draws)
	case blackjack.Split:
		return moveTo(s, splits)
	case blackjack.Surrender, blackjack.Rescue:
		return p.finish(p.others[s].givenUp)
	case blackjack.Double:
		if p.rules.DoubleThen == blackjack.DoublePlayOn {
			return p.inTurn(p.others[s].doubled)
		}
		return moveTo(p.others[s].doubled, draws)
	}
	return p.finish(s)
}

func (p *planner) finish(s state) move {
	if p.rules.NeedsDealer(p.hands[s].Hand) {
		return moveTo(s, 0)
	}
	return moveTo(s, settled)
}
