// Package poker classifies and scores poker hands, and finds the best play in a hand, for the games of rungs.
package poker

import "github.com/feltwire/feltwire/internal/games/cards"

// MaxPlay is the most cards in one play or discard.
const MaxPlay = 5

// ChipTable says what a scoring card adds. It and Category are numbered as in the contract.
type ChipTable uint8

// The chip tables.
const (
	ByRank ChipTable = iota + 1
	ByFace
)

var chipsByRank = [...][cards.King + 1]uint8{
	ByRank: {0, 10, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13},
	ByFace: {0, 11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10},
}

// Of returns the chips that a scoring card of this rank adds.
func (t ChipTable) Of(rank cards.Rank) int { return int(chipsByRank[t][rank]) }

func (t ChipTable) String() string {
	if t == ByFace {
		return "face"
	}
	return "rank"
}

// Category is a kind of poker hand. Where several fit a play, the highest counts.
type Category uint8

// The categories.
const (
	HighCard Category = iota + 1
	Pair
	TwoPair
	ThreeOfAKind
	Straight
	Flush
	FullHouse
	FourOfAKind
	StraightFlush
)

var categories = [...]struct {
	name             string
	base, multiplier int
}{
	HighCard:      {"high card", 5, 1},
	Pair:          {"pair", 10, 2},
	TwoPair:       {"two pair", 20, 2},
	ThreeOfAKind:  {"three of a kind", 30, 3},
	Straight:      {"straight", 30, 4},
	Flush:         {"flush", 35, 4},
	FullHouse:     {"full house", 40, 4},
	FourOfAKind:   {"four of a kind", 60, 7},
	StraightFlush: {"straight flush", 100, 8},
}

func (c Category) String() string { return categories[c].name }

// BaseChips returns the category's chips before any card is added.
func (c Category) BaseChips() int { return categories[c].base }

// Multiplier returns what the category's chips are multiplied by.
func (c Category) Multiplier() int { return categories[c].multiplier }

// Scored is the value of a play. The zero Scored is that of no cards.
type Scored struct {
	Category Category
	Scoring  Selection // of the list that was scored
	Chips    int       // the base chips and those of the scoring cards
}

// Points returns what the play adds to the rung's score.
func (s Scored) Points() int { return s.Chips * s.Category.Multiplier() }

// Score values a play of up to MaxPlay cards, in any order.
func (t ChipTable) Score(play []cards.Card) Scored {
	if len(play) == 0 {
		return Scored{}
	}
	var index Index
	index.Read(play)
	category, scoring := index.classify(play)
	return t.value(category, play, scoring)
}

// Categories is a set of categories: bit c stands for category c.
type Categories uint16

// Has reports whether a category is in the set.
func (s Categories) Has(category Category) bool { return s&(1<<category) != 0 }

// Classify returns the category of 1 to MaxPlay cards, those that score, and every category that can be found among them.
func Classify(play []cards.Card) (category Category, scoring Selection, contains Categories) {
	var x Index
	x.Read(play)
	category, scoring = x.classify(play)
	pairs := x.AtLeast[2].Len()
	for found, is := range [...]bool{
		HighCard: true, Pair: pairs > 0, TwoPair: pairs > 1, ThreeOfAKind: x.AtLeast[3] != 0,
		Straight: category == StraightFlush, Flush: x.BySuit[play[0].Suit()].Len() == MaxPlay,
	} {
		if is {
			contains |= 1 << found
		}
	}
	return category, scoring, contains | 1<<category
}

func (x *Index) classify(play []cards.Card) (Category, Selection) {
	const all = Selection(1<<MaxPlay - 1)
	flush := x.BySuit[play[0].Suit()] == all
	straight := x.AtLeast[1].Straights() != 0
	pairs, triples, fours := x.AtLeast[2], x.AtLeast[3], x.AtLeast[4]
	switch {
	case straight && flush:
		return StraightFlush, all
	case fours != 0:
		return FourOfAKind, x.ByRank[fours.highest()]
	case triples != 0 && pairs != triples:
		return FullHouse, all
	case flush:
		return Flush, all
	case straight:
		return Straight, all
	case triples != 0:
		return ThreeOfAKind, x.ByRank[triples.highest()]
	case pairs.Len() == 2:
		return TwoPair, x.ByRank[pairs.highest()] | x.ByRank[pairs.Without(pairs.highest()).highest()]
	case pairs != 0:
		return Pair, x.ByRank[pairs.highest()]
	case x.ByRank[cards.Ace] != 0:
		return HighCard, x.ByRank[cards.Ace]
	default:
		return HighCard, x.ByRank[x.AtLeast[1].highest()]
	}
}

func (t ChipTable) value(category Category, list []cards.Card, scoring Selection) Scored {
	total := category.BaseChips()
	for i := range scoring.Places() {
		total += t.Of(list[i].Rank())
	}
	return Scored{Category: category, Scoring: scoring, Chips: total}
}

// Best returns the play of a hand that scores most. It is made of its scoring cards alone.
func (t ChipTable) Best(hand []cards.Card) Scored {
	var index Index
	index.Read(hand)
	return index.Best(t, hand)
}

// Best is ChipTable.Best for the hand that was Read.
//
// It tries the richest play of each category. One that also fits a higher category, such as a flush of two ranks, is
// undervalued here, but never chosen: that category scores more on the same cards, and is tried too.
func (x *Index) Best(t ChipTable, hand []cards.Card) Scored {
	var best Scored
	try := func(category Category, play Selection) {
		if scored := t.value(category, hand, play); scored.Points() > best.Points() {
			best = scored
		}
	}
	for s, suit := range x.BySuit {
		if suit.Len() >= MaxPlay {
			try(Flush, t.richestFive(hand, suit))
			for low := range x.SuitRanks[s].Straights().All() {
				try(StraightFlush, x.OneOfEach(StraightFrom(low), suit))
			}
		}
	}
	for low := range x.AtLeast[1].Straights().All() {
		try(Straight, x.OneOfEach(StraightFrom(low), Everything))
	}
	for rank := range x.AtLeast[4].All() {
		try(FourOfAKind, x.ByRank[rank].First(MaxPlay))
	}
	if three := t.Richest(x.AtLeast[3]); three != 0 {
		try(ThreeOfAKind, x.ByRank[three].First(3))
		if two := t.Richest(x.AtLeast[2].Without(three)); two != 0 {
			try(FullHouse, x.ByRank[three].First(3)|x.ByRank[two].First(2))
		}
	}
	if two := t.Richest(x.AtLeast[2]); two != 0 {
		try(Pair, x.ByRank[two].First(2))
		if other := t.Richest(x.AtLeast[2].Without(two)); other != 0 {
			try(TwoPair, x.ByRank[two].First(2)|x.ByRank[other].First(2))
		}
	} else if len(hand) > 0 {
		try(HighCard, x.ByRank[t.Richest(x.AtLeast[1])])
	}
	return best
}

// Richest returns the rank of the set that adds most chips, or 0 if the set is empty.
func (t ChipTable) Richest(set Ranks) cards.Rank {
	rank := set.highest()
	if set.Has(cards.Ace) && t.Of(cards.Ace) >= t.Of(rank) {
		return cards.Ace
	}
	return rank
}

func (t ChipTable) richestFive(hand []cards.Card, from Selection) Selection {
	for from.Len() > MaxPlay {
		poorest := -1
		for i := range from.Places() {
			if poorest < 0 || t.Of(hand[i].Rank()) <= t.Of(hand[poorest].Rank()) {
				poorest = i
			}
		}
		from &^= 1 << poorest
	}
	return from
}
