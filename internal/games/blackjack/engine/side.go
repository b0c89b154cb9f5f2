package engine

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Side is a side bet. Checkpoints list them in this order.
type Side uint8

// The side bets, and how many there are.
const (
	SidePairs Side = iota
	SidePoker
	SideTwenty
	SideRoyal
	SideMatch
	SideLucky
	Sides
)

// Prize is a way to win a side bet, numbered as in the protos. Zero is none.
type Prize uint8

// The prizes of each side bet in turn, best first.
const (
	SuitedPair Prize = iota + 1
	ColouredPair
	MixedPair

	SuitedTrips
	StraightFlush
	Trips
	Straight
	Flush

	QueensAndNatural
	QueensOfHearts
	MatchedTwenty
	SuitedTwenty
	AnyTwenty

	RoyalMatch
	SameSuit

	SuitedMatch
	RankMatch

	SuitedSevens
	Suited678
	Sevens
	Any678
	SuitedTotal21
	Total21
	Total20
	Total19
)

var sides = [Sides]struct {
	name        string
	best, least Prize
}{
	{"pairs", SuitedPair, MixedPair}, {"poker", SuitedTrips, Flush}, {"twenty", QueensAndNatural, AnyTwenty},
	{"royal", RoyalMatch, SameSuit}, {"match", SuitedMatch, RankMatch}, {"lucky", SuitedSevens, Total19},
}

func (s Side) String() string { return sides[s].name }

// ParseSide returns the side bet of this name.
func ParseSide(name string) (side Side, known bool) {
	for side < Sides && side.String() != name {
		side++
	}
	return side, side < Sides
}

// Prizes returns the side bet's prizes in the order of its pay table.
func (s Side) Prizes() []Prize {
	var prizes []Prize
	for prize := sides[s].best; prize <= sides[s].least; prize++ {
		prizes = append(prizes, prize)
	}
	return prizes
}

// PayTable is what a side bet's prizes win. The zero PayTable does not offer the bet.
type PayTable struct {
	Offered bool
	OddsPct [8]int32 // best prize first: 250 is 2.5 to 1
}

// Won is the prizes that a side bet has won. Only match can win a second.
type Won [2]Prize

// SideStakes is a stake, or 0, for each side bet.
type SideStakes [Sides]chips.Chips

// Sum returns all the stakes together.
func (s *SideStakes) Sum() (sum chips.Chips) {
	for _, stake := range s {
		sum += stake
	}
	return sum
}

// Offered yields the side bets that have a pay table.
func (r *Rules) Offered() iter.Seq[Side] {
	return func(yield func(Side) bool) {
		for side := range Sides {
			if r.Pays[side].Offered && !yield(side) {
				return
			}
		}
	}
}

// OffersSides reports whether any side bet has a pay table.
func (r *Rules) OffersSides() bool { return r.Pays != [Sides]PayTable{} }

// WithoutSides returns the rules of the main bet alone, on which no side bet has any effect.
func (r *Rules) WithoutSides() Rules {
	plain, classic := *r, Classic()
	plain.Pays, plain.SideMinBet, plain.SideMaxBet = classic.Pays, classic.SideMinBet, classic.SideMaxBet
	return plain
}

// Place adds a stake on the side bet of this name, unless the rules refuse it.
func (r *Rules) Place(stakes *SideStakes, name string, amount chips.Chips) error {
	var names []string
	for side := range r.Offered() {
		switch names = append(names, side.String()); {
		case name != side.String():
			continue
		case stakes[side] != 0:
			return fmt.Errorf("the side bet %s is named twice", side)
		case !amount.IsWhole() || amount < r.SideMinBet || amount > r.SideMaxBet:
			return fmt.Errorf("%v on %s is not allowed: side bets are whole chips from %v to %v", amount, side, r.SideMinBet, r.SideMaxBet)
		}
		stakes[side] = amount
		return nil
	}
	if names == nil {
		return fmt.Errorf("there is no side bet %.20q: these rules offer none", name)
	}
	return fmt.Errorf("there is no side bet %.20q: these rules offer %s", name, strings.Join(names, ", "))
}

// ParseStakes reads side bets written as "pairs=5", or by name alone for the least stake.
func (r *Rules) ParseStakes(list []string) (stakes SideStakes, err error) {
	for _, item := range list {
		name, text, given := strings.Cut(strings.ToLower(item), "=")
		amount := r.SideMinBet
		if given {
			if amount, err = chips.Parse(strings.TrimSpace(text)); err != nil {
				return stakes, fmt.Errorf("%.40q is no side bet: write it like pairs=5", item)
			}
		}
		if err := r.Place(&stakes, strings.TrimSpace(name), amount); err != nil {
			return stakes, err
		}
	}
	return stakes, nil
}

// OddsPct returns what one of a side bet's prizes wins, in percent of the stake.
func (r *Rules) OddsPct(side Side, prize Prize) int {
	return int(r.Pays[side].OddsPct[prize-sides[side].best])
}

// SidePayout returns what a stake of whole chips brings back, the stake included.
func (r *Rules) SidePayout(side Side, stake chips.Chips, won Won) chips.Chips {
	if won[0] == 0 {
		return 0
	}
	odds := r.OddsPct(side, won[0])
	if won[1] != 0 {
		odds += r.OddsPct(side, won[1])
	}
	return stake + stake/100*chips.Chips(odds)
}

// Judge returns what a side bet wins on the player's first two cards and the upcard, unless the dealer has a natural.
func (s Side) Judge(a, b, upcard cards.Card) Won {
	suited, paired := a.Suit() == b.Suit(), a.Rank() == b.Rank()
	switch s {
	case SidePairs:
		return s.best(a == b, paired && isRed(a) == isRed(b), paired)
	case SidePoker:
		flush, trips, straight := suited && a.Suit() == upcard.Suit(), paired && a.Rank() == upcard.Rank(), isStraight(a, b, upcard)
		return s.best(trips && flush, straight && flush, trips, straight, flush)
	case SideTwenty:
		low, high := min(Value(a), Value(b)), max(Value(a), Value(b))
		twenty := low == Ten || low == Ace && high == 9
		return s.best(false, a == b && a == cards.New(cards.Queen, cards.Hearts), twenty && a == b, twenty && suited, twenty)
	case SideRoyal:
		return s.best(suited && !paired && min(a, b).Rank() == cards.Queen, suited)
	case SideLucky:
		hand, flush := HandOf(a, b, upcard), suited && a.Suit() == upcard.Suit()
		trio, sevens := hand.Trio() != 0, hand.Trio() != 0 && paired
		makes := func(total int) bool { return hand.Hard() == total || hand.HasAce() && hand.Hard()+10 == total }
		return s.best(sevens && flush, trio && flush, sevens, trio, makes(21) && flush, makes(21), makes(20), makes(19))
	default:
		first, second := s.best(a == upcard, a.Rank() == upcard.Rank()), s.best(b == upcard, b.Rank() == upcard.Rank())
		if first[0] == 0 {
			return second
		}
		return Won{first[0], second[0]}
	}
}

// best returns the first prize that fits.
func (s Side) best(fits ...bool) Won {
	if i := slices.Index(fits, true); i >= 0 {
		return Won{sides[s].best + Prize(i)}
	}
	return Won{}
}

func isRed(card cards.Card) bool { return card.Suit() == cards.Diamonds || card.Suit() == cards.Hearts }

func isStraight(a, b, c cards.Card) bool {
	ranks := uint(1)<<a.Rank() | 1<<b.Rank() | 1<<c.Rank()
	return ranks == 0b111*(ranks&-ranks) || ranks == 1<<cards.Queen|1<<cards.King|1<<cards.Ace
}

// AwaitsNatural reports whether a dealer natural, which this upcard allows, would raise a prize to QueensAndNatural.
func (r *Rules) AwaitsNatural(won Won, upcard int) bool {
	return won[0] == QueensOfHearts && aceOrTen(upcard) && r.HasNaturals()
}

// SideBet is one of a seat's side bets.
type SideBet struct {
	Stake   chips.Chips // 0 if it was not made
	Won     Won         // so far
	Settled bool
}

// placeSides judges the side bets of a seat that has its two cards, and settles those that need nothing more.
func (g *Game) placeSides(seat *Seat, stakes *SideStakes) {
	dealt, upcard := &seat.hands[0].cards, g.dealer.cards[0]
	for side := range Sides {
		if stakes[side] == 0 {
			continue
		}
		seat.Sides[side] = SideBet{Stake: stakes[side], Won: side.Judge(dealt[0], dealt[1], upcard)}
		if !g.rules.AwaitsNatural(seat.Sides[side].Won, Value(upcard)) {
			g.settleSide(seat, side)
		}
	}
}

func (s *Seat) queensWait() bool {
	return s.Sides[SideTwenty].Stake > 0 && !s.Sides[SideTwenty].Settled
}

func (g *Game) settleSide(seat *Seat, side Side) {
	seat.Sides[side].Settled = true
	g.steps = append(g.steps, Step{
		Kind: SideSettled, Position: uint8(seat.Position), Side: side, Won: seat.Sides[side].Won, Amount: g.SidePayout(seat, side),
	})
}

// SidePayout returns what one of a seat's side bets brings back, once it is settled.
func (g *Game) SidePayout(seat *Seat, side Side) chips.Chips {
	if bet := &seat.Sides[side]; bet.Settled {
		return g.rules.SidePayout(side, bet.Stake, bet.Won)
	}
	return 0
}
