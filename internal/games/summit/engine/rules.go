// Package engine is Ladder's long form: poker hands against rising targets, with jokers, a shop and bosses.
// It has no I/O, clock or randomness of its own. A Scorer values a play and tells each step of it, a State is all that
// the player may know, and a Game adds what is hidden: the run's seed, and the order of the draw pile.
package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/feltwire/feltwire/internal/games/chips"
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
	maxBet       = 1_000_000_000 * chips.One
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

// Set changes one rule. A list is parted by commas, with or without brackets. Call Validate once all are set.
func (r *Rules) Set(key, value string) (err error) {
	switch key, value = strings.ReplaceAll(plain(key), "-", "_"), strings.TrimSpace(value); key {
	case "deck":
		r.Deck = plain(value)
	case "difficulty":
		err = parseNumber(&r.Difficulty, value)
	case "hand_size":
		err = parseNumber(&r.HandSize, value)
	case "plays":
		err = parseNumber(&r.Plays, value)
	case "discards":
		err = parseNumber(&r.Discards, value)
	case "coins":
		err = parseNumber(&r.Coins, value)
	case "start_jokers":
		r.StartJokers = nil
		for name := range strings.SplitSeq(strings.Trim(value, `[]"`), ",") {
			if name = strings.Trim(name, `" `); name != "" {
				r.StartJokers = append(r.StartJokers, name)
			}
		}
	case "targets":
		err = parseNumbers(&r.Targets, value)
	case "returns_pct":
		err = parseNumbers(&r.ReturnsPct, value)
	case "min_bet":
		r.MinBet, err = chips.Parse(value)
	case "max_bet":
		r.MaxBet, err = chips.Parse(value)
	case "daily":
		err = parseBool(&r.Daily, value)
	default:
		var keys []string
		for _, pair := range r.Pairs() {
			keys = append(keys, pair[0])
		}
		return fmt.Errorf("unknown rule %.40q: Summit's rules are %s", key, strings.Join(keys, ", "))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	return nil
}

// Pairs returns every key with its value written as TOML, in the order of the manual.
func (r *Rules) Pairs() [][2]string {
	list := func(values any) string { return strings.ReplaceAll(fmt.Sprint(values), " ", ", ") }
	return [][2]string{
		{"deck", strconv.Quote(r.Deck)},
		{"difficulty", strconv.Itoa(r.Difficulty)},
		{"hand_size", strconv.Itoa(r.HandSize)},
		{"plays", strconv.Itoa(r.Plays)},
		{"discards", strconv.Itoa(r.Discards)},
		{"coins", strconv.Itoa(r.Coins)},
		{"start_jokers", strconv.Quote(strings.Join(r.StartJokers, ", "))},
		{"targets", list(r.Targets)},
		{"returns_pct", list(r.ReturnsPct)},
		{"min_bet", r.MinBet.String()},
		{"max_bet", r.MaxBet.String()},
		{"daily", strconv.FormatBool(r.Daily)},
	}
}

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
	r.checkNumbers(&c)
	within(&c, "difficulty", 1, len(r.Content.Difficulties), r.Difficulty)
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

func (r *Rules) checkNumbers(c *checks) {
	within(c, "hand_size", 1, poker.MaxHandSize, r.HandSize)
	within(c, "plays", 1, maxTurns, r.Plays)
	within(c, "discards", 0, maxTurns, r.Discards)
	within(c, "coins", 0, MaxCoins, r.Coins)
	within(c, "the number of targets", 1, MaxStages, len(r.Targets))
	within(c, "targets", 1, Ceiling, r.Targets...)
	within(c, "returns_pct", 0, maxReturnPct, r.ReturnsPct...)
	if stages := len(r.Targets); len(r.ReturnsPct) != stages+1 {
		c.that(false, "returns_pct", fmt.Sprintf("it needs %d values to match targets, one for each of 0 to %d stages cleared, but has %d",
			stages+1, stages, len(r.ReturnsPct)))
	}
	c.that(r.MinBet.IsWhole() && r.MinBet >= chips.One && r.MinBet <= r.MaxBet, "min_bet", "it must be whole chips, from 1 to max_bet")
	c.that(r.MaxBet.IsWhole() && r.MaxBet <= maxBet, "max_bet", "it must be whole chips, up to 1000000000")
}
