// Package count holds counting systems, and how a player turns the cards seen into the whole number that bets and
// plays go by. docs/learn.md lists the systems.
//
// Counts beyond 10 either way are taken as 10, or beyond up to [MaxLevel] for larger tags and running counts. A
// system that is named as a strategy, with no counting flags but the spread and sitting out, is multiplied to
// Hi-Lo's scale, so that one threshold suits a table of mixed bots. With an ace side count, bets go by a count in
// which each ace too many or too few weighs as a ten does, and plays do not. A count is shown to a tenth without
// changing its side, so 2.98 is +2.9.
package count

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// Tags has a number for each value of card, from the ace to the ten.
type Tags [blackjack.Ten]float64

// Of returns the number for a blackjack.Value.
func (t Tags) Of(value int) float64 { return t[value-1] }

// Mean returns the average over a pack.
func (t Tags) Mean(pack blackjack.Pack) float64 {
	ranks := len(pack.Cards()) / suits
	sum := float64(ranks-len(t)) * t.Of(blackjack.Ten) // the other ranks that count ten
	for _, tag := range t {
		sum += tag
	}
	return sum / float64(ranks)
}

const suits = 4

// Covariance is over a pack.
func (t Tags) Covariance(pack blackjack.Pack, other Tags) float64 {
	var products Tags
	for i := range t {
		products[i] = (t[i] - t.Mean(pack)) * (other[i] - other.Mean(pack))
	}
	return products.Mean(pack)
}

// Correlation is Pearson's, over a pack. It is 0 if either is the same for every card.
func (t Tags) Correlation(pack blackjack.Pack, other Tags) float64 {
	return t.Covariance(pack, other) / max(math.Sqrt(t.Covariance(pack, t)*other.Covariance(pack, other)), math.SmallestNonzeroFloat64)
}

// PackSum returns what a whole pack counts: 0 for a system that is balanced for it.
func (t Tags) PackSum(pack blackjack.Pack) float64 {
	return math.Round(t.Mean(pack)*float64(len(pack.Cards()))*tagParts)/tagParts + 0
}

// String parts the numbers by spaces.
func (t Tags) String() string { return strings.Trim(fmt.Sprint([blackjack.Ten]float64(t)), "[]") }

// System is a tag for each card, added up as the cards are seen, and the way that a player keeps it. It is comparable.
type System struct {
	Name, Title string
	Tags        Tags
	// RedSevens has a player count the red sevens as 1, and the black as 0. A tally has no colours, so Tags has a half.
	RedSevens bool
	// Pivot is where a running count that is never divided stands at the end of the shoe.
	Pivot float64
	Method
}

// Method is how a System is kept. The zero Method is an exact true count, rounded down.
type Method struct {
	AceSide  bool // bets go by a count in which an ace weighs as a ten does
	Estimate Estimate
	Rounding Rounding
	// HiLoScale multiplies the true count by what a point of it is worth in Hi-Lo's.
	HiLoScale bool
}

// Systems are those that are built in.
var Systems = []System{
	{Name: "hilo", Title: "Hi-Lo", Tags: Tags{-1, 1, 1, 1, 1, 1, 0, 0, 0, -1}},
	{Name: "ko", Title: "KO", Tags: Tags{-1, 1, 1, 1, 1, 1, 1, 0, 0, -1}, Pivot: 4},
	{Name: "red7", Title: "Red 7", Tags: Tags{-1, 1, 1, 1, 1, 1, .5, 0, 0, -1}, RedSevens: true},
	{Name: "hiopt1", Title: "Hi-Opt I", Tags: Tags{0, 0, 1, 1, 1, 1, 0, 0, 0, -1}},
	{Name: "hiopt2", Title: "Hi-Opt II", Tags: Tags{0, 1, 1, 2, 2, 1, 1, 0, 0, -2}},
	{Name: "omega2", Title: "Omega II", Tags: Tags{0, 1, 1, 2, 2, 2, 1, 0, -1, -2}},
	{Name: "zen", Title: "Zen", Tags: Tags{-1, 1, 1, 2, 2, 2, 1, 0, 0, -2}},
	{Name: "halves", Title: "Halves", Tags: Tags{-1, .5, 1, 1, 1.5, 1, .5, 0, -.5, -1}},
}

// HiLo is the system of a player who names none.
var HiLo = Systems[0]

// Names returns the names of the Systems.
func Names() (names []string) {
	for _, system := range Systems {
		names = append(names, system.Name)
	}
	return names
}

var plainName = strings.NewReplacer("-", "", "_", "", " ", "")

// Find returns the built-in system with this name or title.
func Find(name string) (System, bool) {
	for _, system := range Systems {
		for _, known := range []string{system.Name, system.Title} {
			if strings.EqualFold(plainName.Replace(name), plainName.Replace(known)) {
				return system, true
			}
		}
	}
	return System{}, false
}

// TagOf returns what a player who sees the card's colour adds for it.
func (s *System) TagOf(card cards.Card) float64 {
	if s.RedSevens && card.Rank() == 7 {
		return map[cards.Suit]float64{cards.Diamonds: 1, cards.Hearts: 1}[card.Suit()]
	}
	return s.Tags.Of(blackjack.Value(card))
}

// BettingTags are the tags that bets go by.
func (s *System) BettingTags() Tags {
	tags := s.Tags
	if s.AceSide {
		tags[0] = tags.Of(blackjack.Ten)
	}
	return tags
}

// Strength is how far the system's counts swing, against Hi-Lo's.
func (s *System) Strength() float64 {
	return math.Sqrt(s.Tags.Covariance(blackjack.PackStandard, s.Tags) / HiLo.Tags.Covariance(blackjack.PackStandard, HiLo.Tags))
}

// Check refuses a method that does not suit the tags.
func (s *System) Check() error {
	if s.AceSide && s.BettingTags() == s.Tags {
		return fmt.Errorf("%s counts an ace as it does a ten already, so a side count of aces adds nothing", s.Title)
	}
	return nil
}

// Estimate is how finely a player judges the decks that are left. It is a command-line flag's value.
type Estimate uint8

// The estimates. With NoEstimate, bets and plays go by the running count.
const (
	Exact Estimate = iota
	QuarterDeck
	HalfDeck
	FullDeck
	NoEstimate
)

var estimateNames = []string{"exact", "quarter", "half", "full", "none"}

func (e Estimate) String() string { return estimateNames[e] }

// Set reads the name of an estimate.
func (e *Estimate) Set(text string) error { return choose(e, text, estimateNames) }

// Type names the flag's value in help.
func (*Estimate) Type() string { return "HOW" }

// Rounding is how a player makes a count whole. It is a command-line flag's value.
type Rounding uint8

// The roundings.
const (
	Floor Rounding = iota
	Truncate
	Nearest
)

var roundingNames = []string{"floor", "truncate", "nearest"}

func (r Rounding) String() string { return roundingNames[r] }

// Set reads the name of a rounding.
func (r *Rounding) Set(text string) error { return choose(r, text, roundingNames) }

// Type names the flag's value in help.
func (*Rounding) Type() string { return "HOW" }

func choose[T ~uint8](choice *T, text string, names []string) error {
	i := slices.Index(names, strings.ToLower(strings.TrimSpace(text)))
	if i < 0 {
		return errors.New("it takes one of " + strings.Join(names, ", "))
	}
	*choice = T(i)
	return nil
}

// Signed writes a count with its sign, and with no needless zeros.
func Signed(count float64) string {
	text := strconv.FormatFloat(math.Round(count*tagParts)/tagParts+0, 'f', -1, 64)
	if count > 0 {
		return "+" + text
	}
	return text
}
