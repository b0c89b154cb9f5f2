// Package engine holds the rules of blackjack as data, the pure functions that apply them to one hand, and the
// engine that plays a round with them. It has no I/O, clock or goroutine. docs/rules.md describes the game.
package engine

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/feltwire/feltwire/internal/games/chips"
)

// Infinite is the number of decks in a shoe that is drawn with replacement.
const Infinite = 0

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

	Ties              Ties
	NaturalAlwaysWins bool
	FreeDouble        FreeDouble // read this and FreeSplit through Free
	FreeSplit         FreeSplit
	Pack              Pack
	Player21Wins      bool
	Bonuses           Bonuses
	Rescue            bool
	DoubleSplitAces   bool

	// decksCutOff is not 0 if Penetration was given that way. It then follows Decks, whichever of the two is set first.
	decksCutOff float64
}

// Set changes one key, given as text. It leaves contradictions between keys to Validate.
func (r *Rules) Set(name, text string) error {
	name = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "-", "_")
	for _, key := range keys {
		if key.Name != name {
			continue
		}
		changed := *r
		if !key.parse(&changed, strings.ToLower(strings.TrimSpace(text))) || !key.valid(&changed) {
			return key.refuse(text)
		}
		if changed.decksCutOff != 0 && changed.Decks != Infinite {
			changed.Penetration = (float64(changed.Decks) - changed.decksCutOff) / float64(changed.Decks)
		}
		*r = changed
		return nil
	}
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = key.Name
	}
	return fmt.Errorf("unknown blackjack rule %.40q: the rules are %s", name, strings.Join(names, ", "))
}

// Validate names the first key that is out of bounds or contradicts another.
func (r *Rules) Validate() error {
	for i := range keys {
		if key := &keys[i]; !key.valid(r) {
			return key.refuse(key.Text(r))
		}
	}
	return r.contradiction()
}

// Pairs returns each key that is set, with its value written as TOML.
func (r *Rules) Pairs() [][2]string {
	pairs := make([][2]string, 0, len(keys))
	for _, key := range keys {
		if r.Goal == 0 && (key.Name == "bankroll" || key.Name == "goal") {
			continue
		}
		text := key.Text(r)
		if strings.Contains(text, ",") {
			text = "[" + strings.ReplaceAll(text, ",", ", ") + "]"
		} else if _, err := strconv.ParseFloat(text, 64); err != nil && text != "true" && text != "false" {
			text = strconv.Quote(text)
		}
		pairs = append(pairs, [2]string{key.Name, text})
	}
	return pairs
}

// Changes returns each key that differs from classic and is not moot, with its value as Set takes it.
func (r *Rules) Changes() (changes [][2]string) {
	classic, inEffect := Classic(), *r
	inEffect.Surrender = r.surrenderWhen()
	for i := range keys {
		if key := &keys[i]; key.differs(&inEffect, &classic) && !key.Moot(r) {
			changes = append(changes, [2]string{key.Name, key.Text(&inEffect)})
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
