package count

import (
	"math"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// MaxLevel bounds the Limit of every Counter. A level is a count made whole, as bets and plays go by it.
const MaxLevel = 40

// Levels is how many there are.
const Levels = 2*MaxLevel + 1

// Counter is a System at a table.
type Counter struct {
	System
	decks int
	pack  blackjack.Pack
	// Limit is the greatest level, and its negative the least. Counts beyond them are taken as them.
	Limit  int
	tags   [blackjack.Ten + 1]Sum
	gauges []Gauge // by the cards seen
}

// At returns the system as it is kept under these rules.
func (s System) At(rules *blackjack.Rules) *Counter {
	const hiLoLimit = 10
	c := &Counter{System: s, decks: rules.Decks, pack: rules.Pack}
	c.Limit = min(max(int(hiLoLimit*s.Strength()), hiLoLimit), MaxLevel)
	if s.HiLoScale {
		c.Limit = hiLoLimit
	} else if s.Estimate == NoEstimate {
		c.Limit = MaxLevel
	}
	for i, tag := range s.Tags {
		c.tags[i+1] = Sum(math.Round(tag*tagParts)) << aceBits
	}
	c.tags[blackjack.Ace]++
	for seen := range rules.ShoeSize() + 1 {
		c.gauges = append(c.gauges, c.Scale(seen).gauge(c.Limit))
	}
	return c
}

// Sum adds up cards: their tags in thousandths, above 16 bits that count the aces.
type Sum int64

const tagParts, aceBits = 1000, 16

// Tag returns the Sum of one card of this blackjack.Value.
func (c *Counter) Tag(value int) Sum { return c.tags[value] }

// SumOf returns the Sum of a running count, with so many aces seen.
func (c *Counter) SumOf(running float64, aces int) Sum {
	return Sum(math.Round((running-c.Start())*tagParts))<<aceBits + Sum(aces)
}

// Read returns the Sum of the cards seen, and how many they are. Nil is a fresh shoe.
func (c *Counter) Read(seen *blackjack.Tally) (sum Sum, cardsSeen int) {
	if seen != nil {
		for rank, n := range seen {
			sum, cardsSeen = sum+Sum(n)*c.tags[min(rank+1, blackjack.Ten)], cardsSeen+int(n)
		}
	}
	return sum, cardsSeen
}

// Gauge returns the gauge for when so many cards have been seen.
func (c *Counter) Gauge(seen int) Gauge { return c.gauges[min(seen, len(c.gauges)-1)] }

// Level returns the level that plays go by. It is 0 for an infinite deck.
func (c *Counter) Level(seen *blackjack.Tally) int {
	sum, cardsSeen := c.Read(seen)
	return new(c.Gauge(cardsSeen)).Level(sum)
}

// BetLevel returns the level that bets go by, which differs with a side count of aces.
func (c *Counter) BetLevel(seen *blackjack.Tally) int {
	sum, cardsSeen := c.Read(seen)
	return new(c.Gauge(cardsSeen)).BetLevel(sum)
}

// PackSum returns what one of the table's packs counts. A Spanish pack lacks four tens, so it unbalances most systems.
func (c *Counter) PackSum() float64 { return c.Tags.PackSum(c.pack) }

func (c *Counter) packSize() float64 { return float64(len(c.pack.Cards())) }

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
	size := c.packSize()
	step := [...]float64{Exact: 1, QuarterDeck: size / 4, HalfDeck: size / 2, FullDeck: size, NoEstimate: 1}[c.Estimate]
	return max(math.Round((float64(c.decks)*size-float64(seen))/step), 1) * step / size
}

// worth is the least-squares slope of Hi-Lo's tags on these: what one of their points says of Hi-Lo's.
func (c *Counter) worth(tags Tags) float64 {
	return tags.Covariance(c.pack, HiLo.Tags) / tags.Covariance(c.pack, tags)
}

// AsHiLo returns the Hi-Lo level at which the shoe is about as good as at a level of the bets.
func (c *Counter) AsHiLo(level int) int {
	if c.HiLoScale {
		return level
	}
	middle := float64(level) + 0.5
	if half := float64(max(c.decks, 1)) / 2; c.Estimate == NoEstimate {
		middle = (float64(level) - c.Start() - c.Tags.Mean(c.pack)*half*c.packSize()) / half
	}
	return int(math.Floor(middle * c.worth(c.BettingTags())))
}
