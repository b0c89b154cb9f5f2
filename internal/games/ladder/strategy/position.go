package strategy

import (
	"github.com/feltwire/feltwire/internal/games/cards"
	game "github.com/feltwire/feltwire/internal/games/ladder/engine"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// These weights, and those of draws, were tuned by simulation under the standard rules.
const (
	// A pace of 1 would just reach the target if every play left scored the same.
	madeHandPace  = 0.55 // at which to play a straight or better, rather than discard
	smallHandPace = 1.5  // at which to play less than that, rather than break it up for a draw

	spareTurnWorth = 0.08
	nearMissWorth  = 0.5
	nearMiss       = 200 // the shortfall in points that halves the worth of a loss
)

// position is a rung in a form that is quick to copy and to play on.
type position struct {
	table           poker.ChipTable
	handSize        int
	need            int // the points still lacking
	plays, discards int

	cards [poker.MaxHandSize]cards.Card
	held  int
	index poker.Index  // of the hand
	best  poker.Scored // in the hand

	// The make-up of the draw pile.
	left   int
	byCard [len(game.Pile{})]uint8
	byRank [cards.King + 1]uint8
	bySuit [4]uint8
}

// option is a play or a discard, by places in the hand.
type option struct {
	discard bool
	cards   poker.Selection
}

func newPosition(rules *game.Rules, state *game.State) position {
	p := position{
		table: rules.Chips, handSize: rules.HandSize, need: state.Target(rules) - state.Score,
		plays: state.Plays, discards: state.Discards,
	}
	p.held = copy(p.cards[:], state.Hand)
	for _, card := range state.Undrawn.Cards() {
		p.left++
		p.byCard[card]++
		p.byRank[card.Rank()]++
		p.bySuit[card.Suit()]++
	}
	p.look()
	return p
}

func (p *position) hand() []cards.Card { return p.cards[:p.held] }

func (p *position) look() {
	p.index.Read(p.hand())
	p.best = p.index.Best(p.table, p.hand())
}

// playOut takes an option, finishes the rung by rule of thumb on one order of the draw pile, and rates the end.
// A win is worth 1 and more for the turns to spare, and a loss less the further it fell short: with so few samples,
// margins tell options apart sooner than wins alone.
func (p *position) playOut(first option, order []cards.Card) float64 {
	now := *p
	for next := first; ; next = now.ruleOfThumb() {
		order = now.take(next, order)
		switch short := now.need - now.best.Points(); {
		case now.plays > 0 && short <= 0:
			return 1 + spareTurnWorth*float64(now.plays+now.discards)
		case now.plays == 0 || now.held == 0:
			return 0
		case now.plays == 1 && now.discards == 0:
			return nearMissWorth * nearMiss / float64(nearMiss+short)
		}
	}
}

// take makes a move, and returns what is left of the order.
func (p *position) take(o option, order []cards.Card) []cards.Card {
	var named [poker.MaxPlay]cards.Card
	count, kept := 0, 0
	for i, card := range p.hand() {
		if o.cards.Has(i) {
			named[count] = card
			count++
		} else {
			p.cards[kept] = card
			kept++
		}
	}
	switch {
	case o.discard:
		p.discards--
	case o.cards&p.best.Scoring == p.best.Scoring && p.best.Category != poker.HighCard:
		p.plays--
		p.need -= p.best.Points()
	default:
		p.plays--
		p.need -= p.table.Score(named[:count]).Points()
	}

	drawn := copy(p.cards[kept:p.handSize], order)
	for _, card := range order[:drawn] {
		p.byCard[card]--
		p.byRank[card.Rank()]--
		p.bySuit[card.Suit()]--
	}
	p.held, p.left = kept+drawn, p.left-drawn
	p.look()
	return order[drawn:]
}

// ruleOfThumb plays a hand that keeps pace with the target, and otherwise draws to the most promising one.
func (p *position) ruleOfThumb() option {
	pace := float64(p.best.Points()*p.plays) / float64(p.need)
	made := p.best.Category >= poker.Straight
	if p.plays > 1 && made && (pace >= madeHandPace || p.discards == 0) {
		return option{cards: p.padded(p.best.Scoring, 0)}
	}
	keep := p.mostPromising()
	if p.discards == 0 && pace >= smallHandPace {
		return option{cards: p.padded(p.best.Scoring, keep)}
	}
	return option{discard: p.discards > 0, cards: p.padded(0, keep)}
}

// padded fills a move up with the least useful cards that are not to be kept. It names at least one card.
func (p *position) padded(move, keep poker.Selection) poker.Selection {
	all := poker.Selection(1<<p.held - 1)
	spare := all &^ move &^ keep
	if move|spare == 0 {
		return p.padded(0, 0).First(1)
	}
	for (move | spare).Len() > poker.MaxPlay {
		if move.Len() == poker.MaxPlay {
			return move
		}
		best, most := 0, -1
		for i := range spare.Places() {
			if use := p.usefulness(p.cards[i]); use > most {
				best, most = i, use
			}
		}
		spare &^= 1 << best
	}
	return move | spare
}

func (p *position) usefulness(card cards.Card) int {
	rank := card.Rank()
	return 8*p.index.ByRank[rank].Len() + 3*p.index.BySuit[card.Suit()].Len() + 2*int(p.byRank[rank]) + p.table.Of(rank)
}
