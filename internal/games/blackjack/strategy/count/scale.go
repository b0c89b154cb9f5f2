package count

import (
	"math"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// Scale turns Sums into counts at one depth of the shoe.
type Scale struct {
	slope, offset     float64
	perAce, aceOffset float64 // what a side count adds
	up, upIfNegative  float64 // what makes rounding down the player's rounding
}

// nudge keeps a true count of exactly 2 from being taken for 1.9999999.
const nudge = 1e-6

// Scale returns the scale for when so many cards have been seen.
func (c *Counter) Scale(seen int) Scale {
	if c.decks == blackjack.Infinite {
		return Scale{}
	}
	// An unbalanced count drifts by its mean tag for each card, which a true count must leave out.
	left, perPoint := c.DecksLeft(seen), 1.0
	gone := (float64(c.decks) - left) * c.packSize()
	s := Scale{offset: c.Start(), up: nudge}
	if c.Estimate != NoEstimate {
		if perPoint /= left; c.HiLoScale {
			perPoint *= c.worth(c.Tags)
		}
		s.offset = -perPoint * c.Tags.Mean(c.pack) * gone
	}
	s.slope, s.perAce = perPoint/tagParts, perPoint*(c.BettingTags()[0]-c.Tags[0])
	s.aceOffset = -s.perAce * gone / (c.packSize() / suits)
	switch c.Rounding {
	case Truncate:
		s.upIfNegative = 1 - 2*nudge
	case Nearest:
		s.up += 0.5
	}
	return s
}

// Count returns the count that plays go by, before it is made whole.
func (s Scale) Count(sum Sum) float64 { return float64(sum>>aceBits)*s.slope + s.offset }

// BetCount is Count for bets.
func (s Scale) BetCount(sum Sum) float64 {
	return s.Count(sum) + float64(uint16(sum))*s.perAce + s.aceOffset
}

// Round makes a count whole as the player does.
func (s Scale) Round(count float64) int {
	if count += s.up; count < 0 {
		count += s.upIfNegative
	}
	return int(math.Floor(count))
}

// Tenths cuts a count to one decimal, in the way that keeps its level: 2.98 is played as 2, and so shows as 2.9.
func (s Scale) Tenths(count float64) float64 {
	if s.upIfNegative != 0 && count < 0 {
		return math.Ceil(10*count-nudge)/10 + 0
	}
	return math.Floor(10*count+nudge) / 10
}

// Gauge is a Scale that gives only levels. It is in fixed point, which makes the simulator a tenth faster.
type Gauge struct{ slope, offset, perAce, betOffset, upIfNegative, limit int64 }

const gaugeBits = 40

func (s Scale) gauge(limit int) Gauge {
	fixed := func(x float64) int64 { return int64(math.Round(x * (1 << gaugeBits))) }
	return Gauge{fixed(s.slope), fixed(s.offset + s.up), fixed(s.perAce), fixed(s.offset + s.aceOffset + s.up), fixed(s.upIfNegative), int64(limit)}
}

// Level returns the level that plays go by.
func (g *Gauge) Level(sum Sum) int { return g.level(int64(sum>>aceBits)*g.slope + g.offset) }

// BetLevel returns the level that bets go by.
func (g *Gauge) BetLevel(sum Sum) int {
	return g.level(int64(sum>>aceBits)*g.slope + int64(uint16(sum))*g.perAce + g.betOffset)
}

func (g *Gauge) level(count int64) int {
	return int(min(max((count+count>>63&g.upIfNegative)>>gaugeBits, -g.limit), g.limit))
}
