package strategy

import (
	"cmp"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/poker"
	game "github.com/feltwire/feltwire/internal/games/summit/engine"
)

// aims are the hands that a rung can be played for. Each is a rule of thumb that needs no scorer. anyHand plays the best
// poker hand as it comes, and keeps its discards.
var aims = [...]game.Hand{
	poker.Flush, poker.FullHouse, poker.Straight, poker.TwoPair, poker.ThreeOfAKind, poker.FourOfAKind, poker.Pair, poker.HighCard, anyHand,
}

const anyHand game.Hand = 0

// faces is a set of the 52 cards, by number.
type faces uint64

func (f faces) has(card game.Card) int { return int(f >> card.Face & 1) }

func ofSuits(suits game.Suits) faces { return faces(suits) * 0x11111111111111 }

func ofRanks(ranks poker.Ranks) (set faces) {
	for rank := range ranks.All() {
		set |= 0xf << cards.New(rank, cards.Clubs)
	}
	return set
}

func passing(f *game.Filter) faces {
	return cmp.Or(ofSuits(f.Suits), ^faces(0)) & cmp.Or(ofRanks(f.Ranks), ^faces(0))
}

// taste is what the jokers and the boss ask of a play.
type taste struct {
	scored, held, muted faces
	size                int // to which a play is filled with cards that are not wanted
}

func tasteOf(s *game.Scorer) taste {
	t := taste{size: poker.MaxPlay}
	for _, slot := range s.Jokers {
		if slot.MaxCards > 0 {
			t.size = min(t.size, slot.MaxCards)
		}
		switch {
		case slot.On == game.OnHeld && slot.Suits == 0 && slot.Ranks == 0:
			t.size = 1
		case slot.Suits == 0 && slot.Ranks == 0:
		case slot.On == game.OnHeld:
			t.held |= passing(&slot.Filter)
		case slot.On == game.OnCard:
			t.scored |= passing(&slot.Filter)
		}
	}
	if boss := s.Twist; boss != nil {
		t.muted, t.size = ofSuits(boss.MutesSuits)|ofRanks(boss.MutesRanks), max(t.size, boss.MinCards)
		if boss.MaxCards > 0 {
			t.size = min(t.size, boss.MaxCards)
		}
	}
	return t
}

// liking rates a card as one to score.
func (t *taste) liking(card game.Card) int {
	if t.muted.has(card) == 1 {
		return 0
	}
	liking := poker.ByFace.Of(card.Face.Rank()) + 14*t.scored.has(card) - 2*t.held.has(card)
	if card.Mark != 0 && card.Mark != game.Iron {
		liking += 14
	}
	return liking
}

// turn is a play or a discard, by places in the hand.
type turn struct {
	discard bool
	cards   poker.Selection
}

// holding is a hand in a form that is quick to copy and to draw to.
type holding struct {
	taste
	cards  [poker.MaxHandSize]game.Card
	faces  [poker.MaxHandSize]cards.Card
	liked  [poker.MaxHandSize]int16
	count  int
	index  poker.Index
	stay   poker.Selection // worth more in hand than played
	byRank [cards.King + 1]int16
	bySuit [4]int16 // of the draw pile, as byRank is
}

func newHolding(t taste, hand, pile []game.Card) holding {
	h := holding{taste: t}
	h.count = copy(h.cards[:], hand)
	for _, card := range pile {
		h.byRank[card.Face.Rank()]++
		h.bySuit[card.Face.Suit()]++
	}
	h.replace(0, nil)
	return h
}

func (h *holding) hand() []game.Card { return h.cards[:h.count] }

// replace drops some cards and takes others, in display order.
func (h *holding) replace(gone poker.Selection, drawn []game.Card) {
	kept := 0
	for i, card := range h.hand() {
		if !gone.Has(i) {
			h.cards[kept] = card
			kept++
		}
	}
	h.count = kept
	for _, card := range drawn {
		h.byRank[card.Face.Rank()]--
		h.bySuit[card.Face.Suit()]--
		at := h.count
		for ; at > 0 && game.DisplayOrder(card, h.cards[at-1]) < 0; at-- {
			h.cards[at] = h.cards[at-1]
		}
		h.cards[at] = card
		h.count++
	}
	h.stay = 0
	for i, card := range h.hand() {
		h.faces[i], h.liked[i] = card.Face, int16(h.liking(card))
		if card.Mark == game.Iron || h.held.has(card) == 1 {
			h.stay |= 1 << i
		}
	}
	h.index.Read(h.faces[:h.count])
}

// follow returns the aim's next turn.
func (h *holding) follow(aim game.Hand, plays, discards int) turn {
	keep, made := h.towards(aim)
	switch {
	case made:
		return turn{cards: h.filled(keep, 0, h.size)}
	case discards > 0:
		return turn{discard: true, cards: h.filled(0, keep, poker.MaxPlay)}
	case plays > 1 && (aim == poker.Flush || aim == poker.Straight):
		return turn{cards: h.filled(0, keep, poker.MaxPlay)}
	}
	return turn{cards: h.filled(h.natural(), 0, h.size)}
}

func (h *holding) natural() poker.Selection {
	return h.index.Best(poker.ByFace, h.faces[:h.count]).Scoring
}

// towards returns the cards that serve an aim, and whether they make it.
func (h *holding) towards(aim game.Hand) (keep poker.Selection, made bool) {
	switch aim {
	case anyHand:
		return h.natural(), true
	case poker.HighCard:
		return h.favourites(poker.Everything.First(h.count), 1), true
	case poker.Flush:
		keep = h.towardsFlush()
		return keep, keep.Len() == poker.MaxPlay
	case poker.Straight:
		keep = h.towardsStraight()
		return keep, keep.Len() == poker.MaxPlay
	}
	first := h.bestRank(0, aim == poker.Pair)
	if aim == poker.Pair {
		return h.favourites(first, 2), first.Len() >= 2
	}
	if first.Len() >= 4 || aim == poker.FourOfAKind {
		return h.favourites(first, poker.MaxPlay), first.Len() >= 4
	}
	second := h.bestRank(first, true)
	if second.Len() < 2 || aim == poker.ThreeOfAKind && h.size < poker.MaxPlay {
		return first, aim == poker.ThreeOfAKind && first.Len() == 3
	}
	return first | h.favourites(second, 2), aim == poker.TwoPair || first.Len() == 3
}

// bestRank returns the cards of the rank most worth having, among those not taken.
func (h *holding) bestRank(taken poker.Selection, twoWillDo bool) (best poker.Selection) {
	most := -1
	for rank, held := range h.index.ByRank {
		if held == 0 || held&taken != 0 {
			continue
		}
		n := held.Len()
		if twoWillDo {
			n = min(n, 2)
		}
		if worth := 64*n + h.sum(held)/held.Len() + 5*int(h.byRank[rank]); worth > most {
			best, most = held, worth
		}
	}
	return best
}

func (h *holding) towardsFlush() (best poker.Selection) {
	most := -1
	for suit, held := range h.index.BySuit {
		held = h.favourites(held, poker.MaxPlay)
		if worth := 32*held.Len() + h.sum(held)/2 + 3*int(h.bySuit[suit]); worth > most && held != 0 {
			best, most = held, worth
		}
	}
	return best
}

// towardsStraight prefers ranks that another straight shares, which can be filled at either end.
func (h *holding) towardsStraight() poker.Selection {
	var best, last poker.Ranks
	most := -1
	for low := cards.Ace; low <= cards.Ten; low++ {
		held := poker.StraightFrom(low) & h.index.AtLeast[1]
		worth := 2 * held.Len()
		if held == last {
			worth++
		}
		if last = held; worth >= most {
			best, most = held, worth
		}
	}
	return h.index.OneOfEach(best, poker.Everything)
}

func (h *holding) sum(held poker.Selection) (liking int) {
	for i := range held.Places() {
		liking += int(h.liked[i])
	}
	return liking
}

// favourites returns the n best liked of some cards.
func (h *holding) favourites(from poker.Selection, n int) poker.Selection {
	for from.Len() > n {
		from &^= h.poorest(from)
	}
	return from
}

func (h *holding) poorest(from poker.Selection) (poorest poker.Selection) {
	least := 1 << 16
	for i := range from.Places() {
		if worth := int(h.liked[i]) + 6*h.index.ByRank[h.faces[i].Rank()].Len(); worth <= least {
			poorest, least = 1<<i, worth
		}
	}
	return poorest
}

// filled adds to a turn the poorest cards that are not to be kept, up to a size. It names at least one card.
func (h *holding) filled(named, keep poker.Selection, size int) poker.Selection {
	all := poker.Everything.First(h.count)
	spare := all &^ named &^ keep
	if named != 0 || (spare&^h.stay).Len() >= 2 {
		spare &^= h.stay
	}
	for named.Len() < size && spare != 0 {
		poorest := h.poorest(spare)
		named, spare = named|poorest, spare&^poorest
	}
	if named == 0 {
		return h.poorest(all)
	}
	return named
}
