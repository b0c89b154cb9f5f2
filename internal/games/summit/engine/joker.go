package engine

import (
	"math/bits"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// Trigger is when a joker fires.
type Trigger uint8

// The triggers.
const (
	OnCard    Trigger = iota + 1 // each scoring card
	OnHeld                       // each card left in hand
	OnPlay                       // once, after the cards
	OnRung                       // a rung is cleared
	OnDiscard                    // each card discarded
	Always                       // it never fires, and changes the game while it is held
)

// Moment is a condition on when a play is made.
type Moment uint8

// The moments.
const (
	FirstPlay Moment = iota + 1
	LastPlay
	NoDiscardsLeft
	NoDiscardsMade
	Repeated // the hand has been played before in this rung
	AtBoss
)

// Counter is what a joker's effect is multiplied by.
type Counter uint8

// The counters.
const (
	PerCoin Counter = iota + 1
	PerJoker
	PerEmptySlot
	PerDiscardLeft
	PerUndrawn
	PerRemoved
	PerAdded
	PerMarked
	PerEarlierPlay // of this hand, in the run
	PerLevel       // of this hand
	PerHandKind    // played earlier in the run
	PerSuit        // among the scoring cards
)

// Event is what makes a joker grow.
type Event uint8

// The events.
const (
	PlayMade Event = iota + 1
	CardScored
	CardDiscarded
	RungDone
	CharmUsed
	ShopRerolled
	JokerSold
	LevelBought
)

// Rarity decides how often the shop offers a joker.
type Rarity uint8

// The rarities.
const (
	Common Rarity = iota + 1
	Uncommon
	Rare
)

var (
	triggerNames = []string{"", "card", "held", "play", "rung", "discard", "always"}
	momentNames  = []string{"", "first-play", "last-play", "no-discards-left", "no-discards-made", "repeat", "boss"}
	counterNames = []string{
		"", "coin", "joker", "empty-slot", "discard-left", "undrawn", "removed", "added", "marked", "earlier-play", "level", "hand-kind", "suit",
	}
	eventNames  = []string{"", "play", "card", "discard", "rung", "charm", "reroll", "sale", "level"}
	rarityNames = []string{"", "common", "uncommon", "rare"}
)

func (r Rarity) String() string { return rarityNames[r] }

// Suits is a set of suits: bit s stands for suit s.
type Suits uint8

// Has reports whether a suit is in the set.
func (s Suits) Has(suit cards.Suit) bool { return s&(1<<suit) != 0 }

// Len returns how many suits are in the set.
func (s Suits) Len() int { return bits.OnesCount8(uint8(s)) }

// Filter tests a card and a play. A zero field passes everything.
type Filter struct {
	Suits  Suits
	Ranks  poker.Ranks
	Marked bool

	Contains, Hand     Hand
	MinCards, MaxCards int // played
	When               Moment
}

// TestsCards reports whether some card fails the filter.
func (f *Filter) TestsCards() bool { return f.Suits != 0 || f.Ranks != 0 || f.Marked }

// Passes tests a card.
func (f *Filter) Passes(card Card) bool {
	return (f.Suits == 0 || f.Suits.Has(card.Face.Suit())) && (f.Ranks == 0 || f.Ranks.Has(card.Face.Rank())) &&
		(!f.Marked || card.Mark != 0)
}

func (f *Filter) testsPlays() bool {
	return f.Contains != 0 || f.Hand != 0 || f.MinCards != 0 || f.MaxCards != 0 || f.When != 0
}

// Effect is what firing does, in this order.
type Effect struct {
	Chips, Mult int64
	TimesPct    int64 // 0 is none
	Again       int
	Coins       int
}

// times returns n of the effect. What a product has above 100% adds up: twice ×1.5 is ×2.
func (e Effect) times(n int) Effect {
	scaled := Effect{Chips: e.Chips * int64(n), Mult: e.Mult * int64(n), Coins: min(e.Coins*n, MaxCoins)}
	if e.TimesPct != 0 && n > 0 {
		scaled.TimesPct = 100 + (e.TimesPct-100)*int64(n)
	}
	return scaled
}

// Change is added to the rules by a deck, a difficulty, a boss or a joker.
type Change struct {
	HandSize, Plays, Discards int
	Interest                  int // to the most that a rung pays
	Prices                    int // to each price in the shop
	TargetPct                 int // 50 makes a target half as high again
}

func (c *Change) add(other Change) {
	c.HandSize += other.HandSize
	c.Plays += other.Plays
	c.Discards += other.Discards
	c.Interest += other.Interest
	c.Prices += other.Prices
	c.TargetPct += other.TargetPct
}

// Joker is data: docs/files.md has each key.
type Joker struct {
	Name   string
	Rarity Rarity
	Cost   int

	On Trigger
	Filter
	First bool // only the first card that passes
	Effect
	Per   Counter
	Every int // how many of Per make one; 0 is 1
	// Grows makes the Filter test that event. The joker then always fires, with its Effect once for each that passed.
	Grows  Event
	Resets bool // a play that fails the Filter takes the growth back to 0

	Change   Change
	AllScore bool // every card played scores
	Copies   bool // it fires as the joker on its right
	Lasts    int  // rungs; 0 is for ever
}

// Slot is a joker that a run holds.
type Slot struct {
	*Joker
	Growth int
	Age    int // rungs cleared with it
}

// Value returns the coins that selling the joker brings.
func (j *Joker) Value() int { return max(j.Cost/2, 1) }
