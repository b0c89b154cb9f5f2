package strategy

import (
	"cmp"
	"fmt"
	"slices"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Options adjust a strategy. The zero value is fine.
type Options struct {
	// System is the count to keep, and Method how. Unset, it is the one that the strategy or the Indexes name, or Hi-Lo.
	System *count.System
	Method count.Method
	// Indexes are added to the strategy's chart. Unset, a counting system works out its own, and the others have none.
	Indexes *index.Set
	// Ramp sets the bets, or else Spread does. With neither, a counting system bets its usual spread, and the others flat.
	Ramp   count.Ramp
	Spread count.Spread
	// These are levels of the count. Nil never sits out, leaves the shoe or plays two hands.
	SitOutBelow, LeaveBelow, TwoHandsFrom *int
	// Seed drives "random".
	Seed uint64
}

// SystemFor settles the count that a strategy of this name keeps.
func (o *Options) SystemFor(name string) (count.System, error) {
	var named, indexed *count.System
	if system, found := count.Find(name); found {
		named = &system
	}
	if o.Indexes != nil {
		indexed = o.Indexes.System
	}
	system := *cmp.Or(o.System, named, indexed, &count.HiLo)
	if system.Method = o.Method; indexed != nil && o.Method.Estimate == count.Exact {
		system.Estimate = indexed.Estimate
	}
	// A strategy that is only named shares Hi-Lo's scale, so that one --sit-out-below serves a table of mixed counters.
	system.HiLoScale = named != nil && system.Tags != count.HiLo.Tags && *o == Options{Spread: o.Spread, SitOutBelow: o.SitOutBelow, Seed: o.Seed}
	switch {
	case named != nil && named.Tags != system.Tags:
		return system, fmt.Errorf("the strategy %s is another count than the system %s: leave out one of them", named.Name, system.Name)
	case indexed != nil && index.Describe(indexed) != index.Describe(&system):
		return system, fmt.Errorf("the indexes are for %q, and the count is %q: empty their system column to use them anyway", index.Describe(indexed), index.Describe(&system))
	}
	return system, system.Check()
}

// RampFor settles the bets of a counter who would otherwise bet this spread.
func (o *Options) RampFor(counter *count.Counter, otherwise count.Spread) count.Ramp {
	return cmp.Or(o.Ramp, cmp.Or(o.Spread, otherwise).Ramp(counter))
}

// SittingOut returns a ramp with a bet of 0 at each level that the counter sits out.
func (o *Options) SittingOut(ramp count.Ramp) *count.Ramp {
	if o.SitOutBelow != nil {
		clear(ramp[:min(max(*o.SitOutBelow, -count.MaxLevel), count.MaxLevel)+count.MaxLevel])
	}
	return &ramp
}

// CheckBets holds a ramp against the table's limit, when a unit is so many chips. It refuses bets that the user chose and
// that the limit makes all the same. If the limit cuts them in any other way, it returns a warning.
func (o *Options) CheckBets(ramp *count.Ramp, rules *blackjack.Rules, unit chips.Chips) (warning string, err error) {
	asked, most := ramp.Spread(), int(rules.MaxBet/unit)
	if asked.Most <= most || asked.Least == asked.Most {
		return "", nil
	}
	cause := fmt.Sprintf("bets of %v are multiples of %v chips, so max_bet (%v)", &asked, unit, rules.MaxBet)
	switch {
	case asked.Least < most:
		return fmt.Sprintf("%s cuts them to %d-%d", cause, asked.Least, most), nil
	case o.Ramp == count.Ramp{} && o.Spread == count.Spread{}:
		return cause + " makes every bet the same", nil
	case most < 2:
		return "", fmt.Errorf("%s makes every bet the same: raise max_bet", cause)
	}
	return "", fmt.Errorf("%s makes every bet the same: give multiples from 1 to %d, not chips", cause, most)
}

// Bets returns its bets with the sitting out, as --bets takes them.
func (s *Strategy) Bets() *count.Ramp { return s.options.SittingOut(s.ramp) }

// Ramp returns its bets, before any sitting out. It must not be changed.
func (s *Strategy) Ramp() *count.Ramp { return &s.ramp }

// WithRamp returns the strategy with other bets.
func (s *Strategy) WithRamp(ramp count.Ramp) *Strategy {
	own := *s
	own.setRamp(ramp)
	return &own
}

func (s *Strategy) setRamp(ramp count.Ramp) {
	s.ramp = ramp
	s.flat = slices.Min(ramp[:]) == slices.Max(ramp[:]) && !s.SitsOut()
}

// Bet returns the bet in units, at least 1, from the cards seen before it, and whether it would rather sit out.
// Sitting out helps only where others play on: alone, no card is dealt, and the count never moves.
func (s *Strategy) Bet(seen *blackjack.Tally) (units int, sitOut bool) {
	if s.flat {
		return s.ramp[0], false
	}
	return s.BetAt(s.counter.BetLevel(seen))
}

// BetAt is Bet at a level of the strategy's count.
func (s *Strategy) BetAt(level int) (units int, sitOut bool) {
	if units = s.ramp.At(level); units == 0 {
		return s.ramp.Spread().Least, true
	}
	return units, s.options.SitOutBelow != nil && level < *s.options.SitOutBelow
}

// SitsOut reports whether it would rather sit out at some level.
func (s *Strategy) SitsOut() bool {
	return s.options.SitOutBelow != nil || slices.Contains(s.ramp[:], 0)
}

// HandsAt returns how many hands it would play at a level, each with the whole bet.
func (s *Strategy) HandsAt(level int) int {
	if from := s.options.TwoHandsFrom; from != nil && level >= *from {
		return 2
	}
	return 1
}

// LeaveBelow returns the level under which it would rather find a fresh shoe.
func (s *Strategy) LeaveBelow() int { return *cmp.Or(s.options.LeaveBelow, new(-count.MaxLevel)) }

// CheckBets is Options.CheckBets for the strategy's own ramp and rules.
func (s *Strategy) CheckBets(unit chips.Chips) (warning string, err error) {
	return s.options.CheckBets(&s.ramp, &s.rules, unit)
}
