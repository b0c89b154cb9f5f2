// Package engine holds the rules of blackjack as data, the pure functions that apply them to one hand, and the
// engine that plays a round with them. It has no I/O, clock or goroutine. docs/rules.md describes the game.
package engine

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/feltwire/feltwire/internal/games/chips"
)

// Infinite is the number of decks in a shoe that is drawn with replacement.
const Infinite = 0

// HoleCard says when the dealer takes a second card. This and the other choices are numbered as in the protos.
type HoleCard uint8

// The values of hole_card.
const (
	HolePeek HoleCard = iota + 1
	HoleNone
)

// BothBust says what a bust hand gets when the dealer busts too.
type BothBust uint8

// The values of both_bust.
const (
	BothBustLose BothBust = iota + 1
	BothBustPush
)

// DoubleOn says which totals may double.
type DoubleOn uint8

// The values of double.
const (
	DoubleAny DoubleOn = iota + 1
	DoubleNone
	Double9To11
	Double10To11
	Double8To11
)

// DoubleCards says how many cards a hand that doubles may have.
type DoubleCards uint8

// The values of double_cards.
const (
	DoubleTwoCards DoubleCards = iota + 1
	DoubleAnyCards
)

// DoubleThen says what follows a double.
type DoubleThen uint8

// The values of double_then.
const (
	DoubleOneCard DoubleThen = iota + 1
	DoublePlayOn
)

// SurrenderWhen says when a hand may give up half its bet.
type SurrenderWhen uint8

// The values of surrender.
const (
	SurrenderNone SurrenderWhen = iota + 1
	SurrenderLate
	SurrenderEarly
	SurrenderEarlyTen
)

// Dealer22 says what a dealer total of exactly 22 is.
type Dealer22 uint8

// The values of dealer_22.
const (
	Dealer22Bust Dealer22 = iota + 1
	Dealer22Push
)

// Rules has one field for each key. Start from Classic or a Preset: the zero value is not valid.
type Rules struct {
	Decks            int // 1 to 8, or Infinite
	Penetration      float64
	DealerHitsSoft17 bool
	DealerMaxDraws   int // 0 is no limit
	HoleCard         HoleCard
	Naturals         bool // read it through HasNaturals
	NaturalPaysPct   int  // 150 is 3:2
	AcesLow          bool
	BothBust         BothBust
	Double           DoubleOn
	DoubleThen       DoubleThen
	DoubleAfterSplit bool
	MaxHands         int
	ResplitAces      bool
	HitSplitAces     bool
	Surrender        SurrenderWhen
	Insurance        bool // read it through OffersInsurance
	MinBet, MaxBet   chips.Chips
	Bankroll, Goal   chips.Chips // both zero without a challenge

	OriginalBetsOnly       bool // read it through SparesStakes
	DoubleCards            DoubleCards
	Charlie                int // 0 is none
	Dealer22               Dealer22
	Pays                   [Sides]PayTable
	SideMinBet, SideMaxBet chips.Chips
}

// Set changes one key, given as text. It leaves contradictions between keys to Validate.
func (r *Rules) Set(name, text string) error {
	name = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "-", "_")
	for _, key := range keys {
		if key.name != name {
			continue
		}
		changed := *r
		if !key.parse(&changed, strings.ToLower(strings.TrimSpace(text))) || !key.valid(&changed) {
			return key.refuse(text)
		}
		*r = changed
		return nil
	}
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = key.name
	}
	return fmt.Errorf("unknown blackjack rule %.40q: the rules are %s", name, strings.Join(names, ", "))
}

// Validate names the first key that is out of bounds or contradicts another.
func (r *Rules) Validate() error {
	for _, key := range keys {
		if !key.valid(r) {
			return key.refuse(key.format(r))
		}
	}
	switch {
	case r.Surrender == SurrenderLate && r.HoleCard == HoleNone:
		return errors.New("surrender = late needs a peek, so it contradicts hole_card = none: use surrender = early, early-ten or none")
	case r.MinBet > r.MaxBet:
		return fmt.Errorf("min_bet (%v) is above max_bet (%v)", r.MinBet, r.MaxBet)
	case r.SideMinBet > r.SideMaxBet:
		return fmt.Errorf("side_min_bet (%v) is above side_max_bet (%v)", r.SideMinBet, r.SideMaxBet)
	case (r.Bankroll == 0) != (r.Goal == 0):
		return errors.New("bankroll and goal go together: set both, or neither")
	case r.Goal != 0 && r.Goal <= r.Bankroll:
		return fmt.Errorf("goal (%v) must be higher than bankroll (%v)", r.Goal, r.Bankroll)
	case r.Bankroll != 0 && r.Bankroll < r.MinBet:
		return fmt.Errorf("bankroll (%v) is below min_bet (%v), so no bet could be made", r.Bankroll, r.MinBet)
	}
	return nil
}

// Pairs returns each key that is set, with its value written as TOML.
func (r *Rules) Pairs() [][2]string {
	pairs := make([][2]string, 0, len(keys))
	for _, key := range keys {
		if r.Goal == 0 && (key.name == "bankroll" || key.name == "goal") {
			continue
		}
		text := key.format(r)
		if strings.Contains(text, ",") {
			text = "[" + strings.ReplaceAll(text, ",", ", ") + "]"
		} else if _, err := strconv.ParseFloat(text, 64); err != nil && text != "true" && text != "false" {
			text = strconv.Quote(text)
		}
		pairs = append(pairs, [2]string{key.name, text})
	}
	return pairs
}

// Changes returns each key that differs from classic and is not moot, with its value as Set takes it.
func (r *Rules) Changes() (changes [][2]string) {
	classic := Classic()
	for _, key := range keys {
		if text := key.format(r); text != key.format(&classic) && !r.moot(key.name) {
			changes = append(changes, [2]string{key.name, text})
		}
	}
	return changes
}

// Canonical is the same text for rules that play the same: "classic", then each of the Changes.
// Tables and grades are stored under it, so it is frozen. A later key leaves it alone by having a default in Classic.
func (r *Rules) Canonical() string {
	words := []string{"classic"}
	for _, change := range r.Changes() {
		words = append(words, change[0]+"="+change[1])
	}
	return strings.Join(words, " ")
}

func (r *Rules) moot(name string) bool {
	switch name {
	case "penetration":
		return r.Decks == Infinite
	case "dealer_hits_soft_17", "naturals":
		return r.AcesLow
	case "natural_pays", "insurance":
		return !r.HasNaturals()
	case "double_then", "double_cards":
		return r.Double == DoubleNone
	case "double_after_split":
		return r.Double == DoubleNone || r.MaxHands == 1
	case "resplit_aces":
		return r.MaxHands <= 2
	case "hit_split_aces":
		return r.MaxHands == 1
	case "original_bets_only":
		return !r.SparesStakes(Ace) || r.Double == DoubleNone && r.MaxHands == 1
	case "side_min_bet", "side_max_bet":
		return !r.OffersSides()
	}
	return false
}
