package shoe

import (
	"errors"
	"math"
	"slices"

	"github.com/feltwire/feltwire/internal/games/cards"
)

// Refill says what the shoe had to do to find a card.
type Refill uint8

// The refills.
const (
	NoRefill Refill = iota
	DiscardsShuffled
	PackOpened
)

// Position is all that a shoe remembers. With its Key, it decides every card to come.
type Position struct {
	Stacked    int // stacked cards dealt, over the table's whole life
	Drawn      int // cards drawn since the shuffle, refills included
	RoundStart int // Drawn when the round began: those cards are the discards
}

// maxRoundCards is more than any round can draw. It keeps a damaged Position from costing time.
const maxRoundCards = 1024

// Shoe deals packs of cards in rounds. Each card is chosen only when it is drawn.
type Shoe struct {
	pack    []cards.Card // one deck in its starting order
	cards   []cards.Card // those drawn, in order, then the rest
	rest    []cards.Card // the part of cards that is still to be drawn
	cut     int
	endless bool
	stacked []cards.Card
	at      Position
	source  Source // nil until shuffled
	stream  Stream
}

// New returns a shoe that must be shuffled before it deals. With 0 decks it draws from one pack with replacement.
// It is Spent once the penetration's share of it is drawn. The stacked cards come first, and are no part of it.
func New(pack []cards.Card, decks int, penetration float64, stacked []cards.Card) *Shoe {
	s := &Shoe{pack: pack, cards: slices.Repeat(pack, max(decks, 1)), endless: decks == 0, stacked: stacked}
	s.rest = s.cards
	s.cut = Cut(decks*len(pack), penetration)
	return s
}

// Cut returns how many cards are drawn before a shoe of this size is Spent.
func Cut(size int, penetration float64) int {
	// The margin keeps a share that is a whole number of cards from being rounded up by a float's error.
	return int(math.Ceil(penetration*float64(size) - 1e-9))
}

// Shuffle starts the committed shuffle of a key.
func (s *Shoe) Shuffle(key Key) {
	s.ShuffleWith(&s.stream)
	s.stream.restart(key, s.cards)
}

// ShuffleWith starts a shuffle that draws on any source.
func (s *Shoe) ShuffleWith(source Source) {
	s.Retire()
	s.source = source
}

// Retire puts every card back in its starting order. Stacked cards that were dealt stay dealt.
func (s *Shoe) Retire() {
	for start := 0; start < len(s.cards); start += len(s.pack) {
		copy(s.cards[start:], s.pack)
	}
	s.rest, s.source, s.at = s.cards, nil, Position{Stacked: s.at.Stacked}
}

// Shuffled reports whether the shoe can deal.
func (s *Shoe) Shuffled() bool { return s.source != nil }

// BeginRound makes discards of all the cards drawn so far.
func (s *Shoe) BeginRound() { s.at.RoundStart = s.at.Drawn }

// Spent reports, after a round, whether the cut card is out.
func (s *Shoe) Spent() bool { return s.at.Drawn >= s.cut }

// Left returns how many cards can be drawn before a refill, and 0 for an infinite deck.
func (s *Shoe) Left() int {
	if s.endless {
		return 0
	}
	return len(s.rest)
}

// Draw returns the next card.
func (s *Shoe) Draw() (cards.Card, Refill) {
	if s.at.Stacked < len(s.stacked) {
		s.at.Stacked++
		return s.stacked[s.at.Stacked-1], NoRefill
	}
	return s.drawShuffled()
}

func (s *Shoe) drawShuffled() (card cards.Card, refill Refill) {
	if s.endless {
		s.at.Drawn++
		return s.cards[s.source.Below(len(s.pack))], NoRefill
	}
	if len(s.rest) == 0 {
		refill = s.refill()
	}
	card = Pick(s.source, s.rest)
	s.rest = s.rest[1:]
	s.at.Drawn++
	return card, refill
}

// refill may overwrite s.cards: a shoe that has run out is Spent, so they are not needed for another round.
func (s *Shoe) refill() Refill {
	if s.at.Drawn == len(s.cards) && s.at.RoundStart > 0 {
		s.rest = s.cards[:s.at.RoundStart]
		return DiscardsShuffled
	}
	s.rest = s.cards[:copy(s.cards, s.pack)]
	return PackOpened
}

// Position returns how far the shoe has got.
func (s *Shoe) Position() Position { return s.at }

// Seek moves forward to a Position. To go back, shuffle again with the same key first.
func (s *Shoe) Seek(to Position) error {
	if to.Stacked < 0 || to.Stacked > len(s.stacked) ||
		to.RoundStart < 0 || to.RoundStart > min(to.Drawn, len(s.cards)) ||
		to.Drawn < s.at.Drawn || to.Drawn > to.RoundStart+maxRoundCards || to.Drawn > 0 && !s.Shuffled() {
		return errors.New("the shoe has no such position")
	}
	s.at.Stacked, s.at.RoundStart = to.Stacked, to.RoundStart
	for s.at.Drawn < to.Drawn {
		s.drawShuffled()
	}
	return nil
}
