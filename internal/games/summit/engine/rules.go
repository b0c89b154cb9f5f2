// Package engine is Ladder's long form: poker hands against rising targets, with jokers, a shop and bosses.
// It has no I/O, clock or randomness of its own. A Scorer values a play and tells each step of it, a State is all that
// the player may know, and a Game adds what is hidden: the run's seed, and the order of the draw pile.
package engine

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/keys"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// The fixed rules, and the bounds on the others.
const (
	RungsPerStage = 3
	MaxStages     = 32 // where even the endless climb ends
	MaxRungs      = MaxStages * RungsPerStage
	JokerSlots    = 5
	CharmSlots    = 2
	MinDeck       = 20
	MaxDeck       = 200
	MaxCoins      = 9999
	MaxLevel      = 9999
	MaxOwnJokers  = 200

	maxTurns     = 20
	maxReturnPct = 100_000
)

// Rules are plain data. Their lists are never changed in place, so copies may share them.
type Rules struct {
	Deck           string
	Difficulty     int // from 1
	HandSize       int
	Plays          int // in each rung
	Discards       int // in each rung
	Coins          int // to start with
	StartJokers    []string
	Targets        []int64 // of each stage's first rung
	ReturnsPct     []int   // by stages cleared, from none
	MinBet, MaxBet chips.Chips
	Daily          bool
	Day            string   // of a daily run, which the dealer sets
	Jokers         []*Joker // the table's own, laid over the Content
	Content        *Content
}

// Standard returns the rules that apply unless others are set.
func Standard() Rules {
	return Rules{
		Deck: "standard", Difficulty: 1, HandSize: 8, Plays: 4, Discards: 3, Coins: 4,
		Targets:    []int64{250, 1200, 4000, 12_000, 32_000, 90_000, 280_000, 850_000},
		ReturnsPct: []int{0, 0, 0, 10, 25, 50, 75, 100, 150},
		MinBet:     chips.One, MaxBet: chips.Whole(500),
		Content: BuiltIn(),
	}
}

// StageOf returns the stage of a rung. Both count from 1.
func StageOf(rung int) int { return (rung + RungsPerStage - 1) / RungsPerStage }

// Rungs returns how many rungs win a run.
func (r *Rules) Rungs() int { return len(r.Targets) * RungsPerStage }

// Payout returns what a bet of whole chips gives back, its stake included. The endless climb adds nothing.
func (r *Rules) Payout(bet chips.Chips, rungsCleared int) chips.Chips {
	return bet / chips.One * chips.Chips(r.ReturnsPct[min(rungsCleared, r.Rungs())/RungsPerStage])
}

var ruleKeys = keys.Table[Rules]{
	{Name: "deck", Format: func(r *Rules) string { return strconv.Quote(r.Deck) }, Parse: func(r *Rules, text string) error {
		r.Deck = keys.Fold(text)
		return nil
	}},
	keys.Number("difficulty", 1, math.MaxInt32, func(r *Rules) *int { return &r.Difficulty }),
	keys.Number("hand_size", 1, poker.MaxHandSize, func(r *Rules) *int { return &r.HandSize }),
	keys.Number("plays", 1, maxTurns, func(r *Rules) *int { return &r.Plays }),
	keys.Number("discards", 0, maxTurns, func(r *Rules) *int { return &r.Discards }),
	keys.Number("coins", 0, MaxCoins, func(r *Rules) *int { return &r.Coins }),
	{Name: "start_jokers", Parse: parseStartJokers, Format: func(r *Rules) string { return strconv.Quote(strings.Join(r.StartJokers, ", ")) }},
	keys.Numbers("targets", 1, Ceiling, MaxStages, func(r *Rules) *[]int64 { return &r.Targets }),
	keys.Numbers("returns_pct", 0, maxReturnPct, MaxStages+1, func(r *Rules) *[]int { return &r.ReturnsPct }),
	keys.Bet("min_bet", func(r *Rules) *chips.Chips { return &r.MinBet }),
	keys.Bet("max_bet", func(r *Rules) *chips.Chips { return &r.MaxBet }),
	keys.Switch("daily", func(r *Rules) *bool { return &r.Daily }),
}

// parseStartJokers splits only at commas, since a joker's name may hold spaces.
func parseStartJokers(r *Rules, text string) error {
	r.StartJokers = nil
	for name := range strings.SplitSeq(strings.Trim(text, `[]"`), ",") {
		if name = strings.Trim(name, `" `); name != "" {
			r.StartJokers = append(r.StartJokers, name)
		}
	}
	return nil
}

// Set changes one rule. Call Validate once all are set.
func (r *Rules) Set(key, value string) error { return ruleKeys.Set(r, key, value) }

// Pairs returns every key with its value written as TOML, in the order of the manual.
func (r *Rules) Pairs() [][2]string { return ruleKeys.Pairs(r) }

// Plain reports whether the rules are the standard ones, but for the deck, the difficulty and the Content.
func (r *Rules) Plain() bool {
	usual := Standard()
	usual.Deck, usual.Difficulty, usual.Daily = r.Deck, r.Difficulty, r.Daily
	return len(r.Jokers) == 0 && slices.Equal(r.Pairs(), usual.Pairs())
}

// Validate reports a rule that is out of bounds, or contradicts another.
func (r *Rules) Validate() error {
	if _, err := r.Content.deck(r.Deck); err != nil {
		return err
	}
	var c checks
	within(&c, "difficulty", 1, len(r.Content.Difficulties), r.Difficulty)
	r.checkNumbers(&c)
	within(&c, "the number of the table's own jokers", 0, MaxOwnJokers, len(r.Jokers))
	within(&c, "the number of start_jokers", 0, JokerSlots, len(r.StartJokers))
	if c.err != nil {
		return c.err
	}
	content := r.Content.With(r.Jokers)
	for _, name := range r.StartJokers {
		c.that(content.Joker(name) != nil, "start_jokers", fmt.Sprintf("there is no joker %.30q", name))
	}
	c.that(!r.Daily || r.Plain() && r.Difficulty == 1 && r.Deck == Standard().Deck, "daily", "everybody plays it by the same rules, so it takes no others")
	return c.err
}

// checkNumbers checks all that does not depend on the content, which a question leaves out.
func (r *Rules) checkNumbers(c *checks) {
	c.err = cmp.Or(c.err, ruleKeys.Check(r))
	if stages := len(r.Targets); len(r.ReturnsPct) != stages+1 {
		c.that(false, "returns_pct", fmt.Sprintf("it needs %d values to match targets, one for each of 0 to %d stages cleared, but has %d",
			stages+1, stages, len(r.ReturnsPct)))
	}
	c.that(r.MinBet <= r.MaxBet, "min_bet", "it is above max_bet")
}
