package strategy

import (
	"slices"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// patience is added to the turns that a draw should take. The more of it, the more points count against speed.
const patience = 2.3

// prospect is the most promising draw found so far.
type prospect struct {
	keep    poker.Selection
	promise float64
}

// mostPromising returns the cards to keep for the hand that gives most points for the turns that it should take.
func (p *position) mostPromising() poker.Selection {
	var best prospect
	x := &p.index
	for suit, held := range x.BySuit {
		if n := held.Len(); n >= 2 && n < poker.MaxPlay {
			p.weigh(&best, poker.Flush, held, p.chipsOf(held)+8*(poker.MaxPlay-n), poker.MaxPlay-n, int(p.bySuit[suit]))
		}
	}
	for rank := range x.AtLeast[2].All() {
		held := x.ByRank[rank]
		p.weigh(&best, poker.FourOfAKind, held, 4*p.table.Of(rank), 4-held.Len(), int(p.byRank[rank]))
	}
	if high := p.table.Richest(x.AtLeast[2]); high != 0 {
		if low := p.table.Richest(x.AtLeast[2].Without(high)); low != 0 {
			held := x.ByRank[high] | x.ByRank[low]
			p.weigh(&best, poker.FullHouse, held, 5*(p.table.Of(high)+p.table.Of(low))/2, 5-held.Len(), int(p.byRank[high]+p.byRank[low]))
		} else if held := x.ByRank[high]; held.Len() == 3 {
			// Any pair will do, which comes about as soon as one card in seven.
			p.weigh(&best, poker.FullHouse, held, 3*p.table.Of(high)+16, 1, p.left/7)
		}
	}
	p.weighStraights(&best)
	return best.keep
}

// weighStraights tries each straight that lacks one card. Four ranks in a row can be filled at either end.
func (p *position) weighStraights(best *prospect) {
	x := &p.index
	var lastHeld poker.Ranks
	var outs int
	for low := cards.Ace; low <= cards.Ten; low++ {
		run := poker.StraightFrom(low)
		held := run & x.AtLeast[1]
		if held.Len() < 4 {
			continue
		}
		lacking := p.table.Richest(run &^ held)
		if held != lastHeld {
			lastHeld, outs = held, 0
		}
		if lacking != 0 {
			outs += int(p.byRank[lacking])
			keep := x.OneOfEach(held, poker.Everything)
			p.weigh(best, poker.Straight, keep, p.chipsOf(keep)+p.table.Of(lacking), 1, outs)
		}
		for suit, ranks := range x.SuitRanks {
			if (run & ranks).Len() == 4 {
				card := cards.New(p.table.Richest(run&^ranks), cards.Suit(suit))
				keep := x.OneOfEach(run, x.BySuit[suit])
				p.weigh(best, poker.StraightFlush, keep, p.chipsOf(keep)+p.table.Of(card.Rank()), 1, int(p.byCard[card]))
			}
		}
	}
}

// weigh rates a draw that lacks some cards, any of which the outs in the draw pile can supply.
func (p *position) weigh(best *prospect, category poker.Category, keep poker.Selection, chips, lacking, outs int) {
	perTurn := min(poker.MaxPlay, p.held-keep.Len())
	if lacking < 1 || outs < lacking || perTurn == 0 {
		return
	}
	points := min((category.BaseChips()+chips)*category.Multiplier(), p.need)
	turns := float64(lacking*(p.left+1)) / float64((outs+1)*perTurn)
	promise := float64(points) / (turns + patience)
	if points*p.plays < p.need {
		promise /= 2
	}
	if promise > best.promise {
		*best = prospect{keep, promise}
	}
}

func (p *position) chipsOf(held poker.Selection) (chips int) {
	for i := range held.Places() {
		chips += p.table.Of(p.cards[i].Rank())
	}
	return chips
}

// options lists the moves worth sampling, the rule of thumb's first. For each set of cards worth keeping, they are:
// discard the others, play the others, or play the best hand along with them.
func (p *position) options() []option {
	options := []option{p.ruleOfThumb()}
	add := func(o option) {
		allowed := o.discard && p.discards > 0 || !o.discard && p.plays > 1
		if allowed && !slices.Contains(options, o) {
			options = append(options, o)
		}
	}
	for _, keep := range p.worthKeeping() {
		add(option{discard: true, cards: p.padded(0, keep)})
		add(option{cards: p.padded(0, keep)})
		add(option{cards: p.padded(p.best.Scoring, keep)})
		if keep.Len() == poker.MaxPlay {
			add(option{cards: keep})
		}
	}
	return options
}

func (p *position) worthKeeping() []poker.Selection {
	x := &p.index
	var common cards.Rank // the rank that copies have made the most common, or else the richest
	for rank := range x.AtLeast[1].All() {
		if p.usefulness(cards.New(rank, 0))+4*int(p.byRank[rank]) > p.usefulness(cards.New(common, 0))+4*int(p.byRank[common]) {
			common = rank
		}
	}
	sets := []poker.Selection{p.best.Scoring, x.ByRank[common]}
	for suit, held := range x.BySuit {
		if held.Len() < 3 {
			continue
		}
		sets = append(sets, held, held|x.ByRank[common])
		for low := cards.Ace; low <= cards.Ten; low++ {
			if run := poker.StraightFrom(low); (run & x.SuitRanks[suit]).Len() >= 3 {
				sets = append(sets, x.OneOfEach(run, held))
			}
		}
	}
	for low := cards.Ace; low <= cards.Ten; low++ {
		if run := poker.StraightFrom(low); (run & x.AtLeast[1]).Len() >= 4 {
			sets = append(sets, x.OneOfEach(run, poker.Everything))
		}
	}
	for rank := range x.AtLeast[2].All() {
		sets = append(sets, x.ByRank[rank], x.ByRank[rank]|x.ByRank[common])
		for other := range x.AtLeast[2].Without(rank).All() {
			sets = append(sets, x.ByRank[rank]|x.ByRank[other])
		}
	}
	return sets
}
