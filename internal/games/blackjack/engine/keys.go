package engine

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/feltwire/feltwire/internal/games/chips"
)

// The bounds of the keys. Those on amounts keep every payout far inside an int64.
const (
	MaxDecks = 8
	MaxHands = 4

	MinCharlie = 5
	MaxCharlie = 7

	maxPenetration    = 0.95
	maxDealerDraws    = 99
	maxNaturalPaysPct = 1000 * 100
	maxAmount         = 1_000_000_000 * chips.One
)

// key ties a rule's name to its field. parse checks only the spelling, and valid only the bounds,
// since rules also arrive as numbers.
type key struct {
	name, allowed string
	parse         func(r *Rules, text string) bool
	valid         func(r *Rules) bool
	format        func(r *Rules) string
}

func (k key) refuse(text string) error {
	return fmt.Errorf("%s cannot be %.40q: it takes %s", k.name, text, k.allowed)
}

// The order is frozen by Canonical.
var keys = []key{
	decksKey(),
	penetrationKey(),
	boolKey("dealer_hits_soft_17", func(r *Rules) *bool { return &r.DealerHitsSoft17 }),
	intKey("dealer_max_draws", 0, maxDealerDraws, func(r *Rules) *int { return &r.DealerMaxDraws }),
	choiceKey("hole_card", func(r *Rules) *HoleCard { return &r.HoleCard }, "peek", "none"),
	boolKey("naturals", func(r *Rules) *bool { return &r.Naturals }),
	naturalPaysKey(),
	boolKey("aces_low", func(r *Rules) *bool { return &r.AcesLow }),
	choiceKey("both_bust", func(r *Rules) *BothBust { return &r.BothBust }, "lose", "push"),
	choiceKey("double", func(r *Rules) *DoubleOn { return &r.Double }, "any", "none", "9-11", "10-11", "8-11"),
	choiceKey("double_then", func(r *Rules) *DoubleThen { return &r.DoubleThen }, "one-card", "play-on"),
	boolKey("double_after_split", func(r *Rules) *bool { return &r.DoubleAfterSplit }),
	intKey("max_hands", 1, MaxHands, func(r *Rules) *int { return &r.MaxHands }),
	boolKey("resplit_aces", func(r *Rules) *bool { return &r.ResplitAces }),
	boolKey("hit_split_aces", func(r *Rules) *bool { return &r.HitSplitAces }),
	choiceKey("surrender", func(r *Rules) *SurrenderWhen { return &r.Surrender }, "none", "late", "early", "early-ten"),
	boolKey("insurance", func(r *Rules) *bool { return &r.Insurance }),
	chipsKey("min_bet", maxAmount, func(r *Rules) *chips.Chips { return &r.MinBet }),
	chipsKey("max_bet", maxAmount, func(r *Rules) *chips.Chips { return &r.MaxBet }),
	challengeKey("bankroll", func(r *Rules) *chips.Chips { return &r.Bankroll }),
	challengeKey("goal", func(r *Rules) *chips.Chips { return &r.Goal }),

	boolKey("original_bets_only", func(r *Rules) *bool { return &r.OriginalBetsOnly }),
	choiceKey("double_cards", func(r *Rules) *DoubleCards { return &r.DoubleCards }, "two", "any"),
	charlieKey(),
	choiceKey("dealer_22", func(r *Rules) *Dealer22 { return &r.Dealer22 }, "bust", "push"),
	payTableKey(SidePairs), payTableKey(SidePoker), payTableKey(SideTwenty), payTableKey(SideRoyal), payTableKey(SideMatch),
	chipsKey("side_min_bet", maxSideBet, func(r *Rules) *chips.Chips { return &r.SideMinBet }),
	chipsKey("side_max_bet", maxSideBet, func(r *Rules) *chips.Chips { return &r.SideMaxBet }),
}

func boolKey(name string, field func(*Rules) *bool) key {
	return key{
		name: name, allowed: "true or false",
		parse: func(r *Rules, text string) bool {
			*field(r) = text == "true"
			return text == "true" || text == "false"
		},
		valid:  func(*Rules) bool { return true },
		format: func(r *Rules) string { return strconv.FormatBool(*field(r)) },
	}
}

func intKey(name string, least, most int, field func(*Rules) *int) key {
	return key{
		name: name, allowed: fmt.Sprintf("a whole number from %d to %d", least, most),
		parse: func(r *Rules, text string) bool {
			n, err := strconv.Atoi(text)
			*field(r) = n
			return err == nil
		},
		valid:  func(r *Rules) bool { return *field(r) >= least && *field(r) <= most },
		format: func(r *Rules) string { return strconv.Itoa(*field(r)) },
	}
}

// choiceKey numbers its words from 1.
func choiceKey[T ~uint8](name string, field func(*Rules) *T, words ...string) key {
	last := len(words) - 1
	valid := func(r *Rules) bool { return *field(r) >= 1 && int(*field(r)) <= len(words) }
	return key{
		name: name, allowed: strings.Join(words[:last], ", ") + " or " + words[last],
		parse: func(r *Rules, text string) bool {
			*field(r) = T(slices.Index(words, strings.ReplaceAll(text, "_", "-")) + 1)
			return true
		},
		valid: valid,
		format: func(r *Rules) string {
			if !valid(r) {
				return "unknown"
			}
			return words[*field(r)-1]
		},
	}
}

func chipsKey(name string, most chips.Chips, field func(*Rules) *chips.Chips) key {
	return key{
		name: name, allowed: fmt.Sprintf("whole chips from 1 to %v", most),
		parse: func(r *Rules, text string) bool {
			amount, err := chips.Parse(text)
			*field(r) = amount
			return err == nil
		},
		valid:  func(r *Rules) bool { return field(r).IsWhole() && *field(r) > 0 && *field(r) <= most },
		format: func(r *Rules) string { return field(r).String() },
	}
}

func challengeKey(name string, field func(*Rules) *chips.Chips) key {
	return orWord(chipsKey(name, maxAmount, field), "none", field)
}

func decksKey() key {
	field := func(r *Rules) *int { return &r.Decks }
	return orWord(intKey("decks", 1, MaxDecks, field), "infinite", field)
}

func charlieKey() key {
	k := intKey("charlie", MinCharlie, MaxCharlie, func(r *Rules) *int { return &r.Charlie })
	inBounds := k.valid
	k.allowed, k.valid = "5, 6 or 7 cards, or 0 for none", func(r *Rules) bool { return r.Charlie == 0 || inBounds(r) }
	return k
}

// orWord lets a key take a word, which its field holds as zero.
func orWord[T ~int | ~int64](number key, word string, field func(*Rules) *T) key {
	return key{
		name: number.name, allowed: number.allowed + ", or " + word,
		parse: func(r *Rules, text string) bool {
			*field(r) = 0
			return text == word || number.parse(r, text) && number.valid(r)
		},
		valid: func(r *Rules) bool { return *field(r) == 0 || number.valid(r) },
		format: func(r *Rules) string {
			if *field(r) == 0 {
				return word
			}
			return number.format(r)
		},
	}
}

func penetrationKey() key {
	return key{
		name: "penetration", allowed: fmt.Sprintf("a share of the shoe from 0 to %v", maxPenetration),
		parse: func(r *Rules, text string) bool {
			share, err := strconv.ParseFloat(text, 64)
			r.Penetration = share
			return err == nil
		},
		valid: func(r *Rules) bool { return r.Penetration >= 0 && r.Penetration <= maxPenetration },
		format: func(r *Rules) string {
			if r.Penetration == 0 { // -0 too
				return "0"
			}
			return strconv.FormatFloat(r.Penetration, 'g', -1, 64)
		},
	}
}

func naturalPaysKey() key {
	return key{
		name:    "natural_pays",
		allowed: "a ratio that pays whole hundredths of a chip, such as 3:2, 6:5 or 2:1, from 1:100 to 1000:1",
		parse: func(r *Rules, text string) bool {
			var ok bool
			r.NaturalPaysPct, ok = parseRatio(strings.Replace(text, " to ", ":", 1))
			return ok
		},
		valid: func(r *Rules) bool { return r.NaturalPaysPct > 0 && r.NaturalPaysPct <= maxNaturalPaysPct },
		format: func(r *Rules) string {
			bet := 1
			for r.NaturalPaysPct*bet%100 != 0 {
				bet++
			}
			return fmt.Sprintf("%d:%d", r.NaturalPaysPct*bet/100, bet)
		},
	}
}

// parseRatio reads odds such as "5:2" in percent, if they pay whole hundredths.
func parseRatio(text string) (pct int, ok bool) {
	left, right, _ := strings.Cut(text, ":")
	won, errWon := chips.Parse(strings.TrimSpace(left))
	bet, errBet := chips.Parse(strings.TrimSpace(right))
	if errWon != nil || errBet != nil || won < 0 || won > maxAmount || bet <= 0 {
		return 0, false
	}
	return int(min(won*100/bet, math.MaxInt32)), won*100%bet == 0
}
