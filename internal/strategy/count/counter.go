package count

import (
	"math"

	"github.com/feltwire/feltwire/internal/game/blackjack"
	"github.com/feltwire/feltwire/internal/game/cards"
)

// MaxLevel bounds the Limit of every Counter. A level is a count made whole, as bets and plays go by it.
const MaxLevel = 40

// Levels is how many there are.
const Levels = 2*MaxLevel + 1

// Counter is a System at a table.
type Counter struct {
	System
	decks int
	// Limit is the greatest level, and its negative the least. Counts beyond them are taken as them.
	Limit int
}

// At returns the system as it is kept under these rules.
func (s System) At(rules *blackjack.Rules) *Counter {
	const hiLoLimit = 10
	c := &Counter{System: s, decks: rules.Decks}
	c.Limit = min(max(int(hiLoLimit*s.Strength()*math.Abs(c.scale())), hiLoLimit), MaxLevel)
	if s.HiLoScale {
		c.Limit = hiLoLimit
	} else if s.Estimate == NoEstimate {
		c.Limit = MaxLevel
	}
	return c
}

// Sum adds up cards: their tags in thousandths, above 16 bits that count the aces.
type Sum int64

const tagParts, aceBits = 1000, 16

// Tag returns the Sum of one card of this blackjack.Value.
func (c *Counter) Tag(value int) Sum {
	sum := Sum(math.Round(c.Tags.Of(value)*tagParts)) << aceBits
	if value == blackjack.Ace {
		sum++
	}
	return sum
}

// SumOf returns the Sum of a running count, with so many aces seen.
func (c *Counter) SumOf(running float64, aces int) Sum {
	return Sum(math.Round((running-c.Start())*tagParts))<<aceBits + Sum(aces)
}

// Reading is a count at one moment.
type Reading struct {
	Gauge
	Sum  Sum
	Seen int // cards
}

// Read returns the count of the cards seen. Nil is a fresh shoe.
func (c *Counter) Read(seen *blackjack.Tally) (r Reading) {
	if seen != nil {
		for rank, n := range seen {
			r.Sum, r.Seen = r.Sum+Sum(n)*c.Tag(min(rank+1, blackjack.Ten)), r.Seen+int(n)
		}
	}
	r.Gauge = c.Gauge(r.Seen)
	return r
}

// Level returns the level that plays go by. It is 0 for an infinite deck.
func (c *Counter) Level(seen *blackjack.Tally) int {
	r := c.Read(seen)
	return r.Level(r.Sum)
}

// BetLevel returns the level that bets go by, which differs with a side count of aces.
func (c *Counter) BetLevel(seen *blackjack.Tally) int {
	r := c.Read(seen)
	return r.BetLevel(r.Sum)
}

// Start returns the running count of a fresh shoe.
func (c *Counter) Start() float64 {
	if c.Estimate != NoEstimate {
		return 0
	}
	return c.Pivot - c.PackSum()*float64(c.decks)
}

// Running returns the running count.
func (c *Counter) Running(sum Sum) float64 { return c.Start() + float64(sum>>aceBits)/tagParts }

// DecksLeft returns the player's estimate, once so many cards have been seen.
func (c *Counter) DecksLeft(seen int) float64 {
	step := [...]float64{Exact: 1, QuarterDeck: 13, HalfDeck: 26, FullDeck: 52, NoEstimate: 1}[c.Estimate]
	return max(math.Round(float64(c.decks*cards.PackSize-seen)/step), 1) * step / cards.PackSize
}

// worth is the least-squares slope of Hi-Lo's tags on these: what one of their points says of Hi-Lo's.
func worth(tags Tags) float64 { return tags.Covariance(HiLo.Tags) / tags.Covariance(tags) }

func (c *Counter) scale() float64 {
	if c.HiLoScale {
		return worth(c.Tags)
	}
	return 1
}

// AsHiLo returns the Hi-Lo level at which the shoe is about as good as at a level of the bets.
func (c *Counter) AsHiLo(level int) int {
	if c.HiLoScale {
		return level
	}
	middle := float64(level) + 0.5
	if half := float64(max(c.decks, 1)) / 2; c.Estimate == NoEstimate {
		middle = (float64(level) - c.Start() - c.Tags.Mean()*half*cards.PackSize) / half
	}
	return int(math.Floor(middle * worth(c.BettingTags())))
}

// Gauge turns Sums into counts at one depth of the shoe, so that the simulator can keep one for each depth.
type Gauge struct {
	slope, offset     float64
	perAce, aceOffset float64 // what a side count adds
	up, upIfNegative  float64 // what makes rounding down the player's rounding
	limit             int
}

// nudge keeps a true count of exactly 2 from being taken for 1.9999999.
const nudge = 1e-7

// Gauge returns the gauge for when so many cards have been seen.
func (c *Counter) Gauge(seen int) Gauge {
	if c.decks == blackjack.Infinite {
		return Gauge{}
	}
	// An unbalanced count drifts by its mean tag for each card, which a true count must leave out.
	left, perPoint := c.DecksLeft(seen), 1.0
	gone := (float64(c.decks) - left) * cards.PackSize
	g := Gauge{offset: c.Start(), up: nudge, limit: c.Limit}
	if c.Estimate != NoEstimate {
		perPoint = c.scale() / left
		g.offset = -perPoint * c.Tags.Mean() * gone
	}
	g.slope, g.perAce = perPoint/tagParts, perPoint*(c.BettingTags()[0]-c.Tags[0])
	g.aceOffset = -g.perAce * gone / float64(cards.King)
	switch c.Rounding {
	case Truncate:
		g.upIfNegative = 1 - 2*nudge
	case Nearest:
		g.up += 0.5
	}
	return g
}

// Count returns the count that plays go by, before it is made whole.
func (g *Gauge) Count(sum Sum) float64 { return float64(sum>>aceBits)*g.slope + g.offset }

// BetCount is Count for bets.
func (g *Gauge) BetCount(sum Sum) float64 {
	return g.Count(sum) + float64(uint16(sum))*g.perAce + g.aceOffset
}

// Level returns the level that plays go by.
func (g *Gauge) Level(sum Sum) int { return g.Whole(g.Count(sum)) }

// BetLevel returns the level that bets go by.
func (g *Gauge) BetLevel(sum Sum) int { return g.Whole(g.BetCount(sum)) }

// Whole returns the level of a count.
func (g *Gauge) Whole(count float64) int { return min(max(g.Round(count), -g.limit), g.limit) }

// Round makes a count whole as the player does.
func (g *Gauge) Round(count float64) int {
	const lift = 1 << 24 // above any count, so that the conversion rounds down
	if g.upIfNegative != 0 && count < 0 {
		count += g.upIfNegative
	}
	return int(count+(g.up+lift)) - lift
}

// Tenths cuts a count to one decimal, in the way that keeps its level: 2.98 is played as 2, and so shows as 2.9.
func (g *Gauge) Tenths(count float64) float64 {
	if g.upIfNegative != 0 && count < 0 {
		return math.Ceil(10*count-nudge)/10 + 0
	}
	return math.Floor(10*count+nudge) / 10
}
