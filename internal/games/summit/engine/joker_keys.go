package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/keys"
	"github.com/feltwire/feltwire/internal/games/poker"
)

const (
	maxNameRunes = 24
	maxEffect    = 1_000_000_000
	maxAgain     = 10
	maxPrice     = 999
)

var jokerKeys = keys.Table[Joker]{
	{Name: "name", Format: func(j *Joker) string { return strconv.Quote(j.Name) }, Parse: func(j *Joker, text string) error {
		j.Name = text
		return nil
	}},
	keys.Choice("on", triggerNames, func(j *Joker) *Trigger { return &j.On }),
	keys.Choice("grows", eventNames, func(j *Joker) *Event { return &j.Grows }),
	{Name: "suits", Parse: parseSuits, Format: func(j *Joker) string { return quoteMembers[cards.Suit](uint16(j.Suits)) }},
	{Name: "ranks", Parse: parseRanks, Format: func(j *Joker) string { return quoteMembers[cards.Rank](uint16(j.Ranks)) }},
	keys.Switch("marked", func(j *Joker) *bool { return &j.Marked }),
	keys.Switch("first", func(j *Joker) *bool { return &j.First }),
	keys.Choice("contains", handNames, func(j *Joker) *Hand { return &j.Contains }),
	keys.Choice("hand", handNames, func(j *Joker) *Hand { return &j.Hand }),
	keys.Number("min_cards", 0, poker.MaxPlay, func(j *Joker) *int { return &j.MinCards }),
	keys.Number("max_cards", 0, poker.MaxPlay, func(j *Joker) *int { return &j.MaxCards }),
	keys.Choice("when", momentNames, func(j *Joker) *Moment { return &j.When }),
	keys.Switch("resets", func(j *Joker) *bool { return &j.Resets }),
	keys.Choice("per", counterNames, func(j *Joker) *Counter { return &j.Per }),
	keys.Number("every", 0, 100, func(j *Joker) *int { return &j.Every }),
	keys.Number("chips", 0, maxEffect, func(j *Joker) *int64 { return &j.Chips }),
	keys.Number("mult", 0, maxEffect, func(j *Joker) *int64 { return &j.Mult }),
	keys.Number("times_pct", 0, maxEffect, func(j *Joker) *int64 { return &j.TimesPct }),
	keys.Number("again", 0, maxAgain, func(j *Joker) *int { return &j.Again }),
	keys.Number("coins", 0, maxPrice, func(j *Joker) *int { return &j.Coins }),
	keys.Number("hand_size", -maxTurns, maxTurns, func(j *Joker) *int { return &j.Change.HandSize }),
	keys.Number("plays", -maxTurns, maxTurns, func(j *Joker) *int { return &j.Change.Plays }),
	keys.Number("discards", -maxTurns, maxTurns, func(j *Joker) *int { return &j.Change.Discards }),
	keys.Number("interest", -99, 99, func(j *Joker) *int { return &j.Change.Interest }),
	keys.Number("prices", -99, 99, func(j *Joker) *int { return &j.Change.Prices }),
	keys.Switch("all_score", func(j *Joker) *bool { return &j.AllScore }),
	keys.Switch("copies", func(j *Joker) *bool { return &j.Copies }),
	keys.Number("lasts", 0, MaxRungs, func(j *Joker) *int { return &j.Lasts }),
	keys.Number("cost", 1, maxPrice, func(j *Joker) *int { return &j.Cost }),
	keys.Choice("rarity", rarityNames, func(j *Joker) *Rarity { return &j.Rarity }),
}

// Set changes one key, as a joker file names it. Call Complete once all are set.
func (j *Joker) Set(key, value string) error {
	if keys.Fold(key) == "again" && keys.Fold(value) == "true" {
		value = "1"
	}
	err := jokerKeys.Set(j, key, value)
	if keys.Fold(key) == "times-pct" && (err != nil || j.TimesPct == 0) {
		return &keys.Error{Key: "times_pct", Cause: fmt.Sprintf("%.24q is not a whole percentage above 0, such as 150 for one and a half times", value)}
	}
	return err
}

// Pairs returns the keys that are set, with their values written as TOML.
func (j *Joker) Pairs() [][2]string {
	return slices.DeleteFunc(jokerKeys.Pairs(j), func(pair [2]string) bool { return slices.Contains([]string{`""`, "[]", "0", "false"}, pair[1]) })
}

// quoteMembers writes a set of suits or ranks as a TOML list.
func quoteMembers[T ~uint8](set uint16) string {
	var quoted []string
	for member := range poker.Selection(set).Places() {
		quoted = append(quoted, fmt.Sprintf("%q", any(T(member))))
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

var errEmptyList = errors.New("the list is empty: leave the key out to match everything")

func parseSuits(j *Joker, text string) error {
	for _, word := range keys.Fields(text) {
		letter := strings.ToLower(word)
		for _, name := range []string{"clubs", "diamonds", "hearts", "spades"} {
			if strings.HasPrefix(name, letter) {
				letter = name[:1]
			}
		}
		card, err := cards.ParseList("A" + letter)
		if err != nil {
			return fmt.Errorf("%.24q is not one of s, h, d, c", word)
		}
		j.Suits |= 1 << card[0].Suit()
	}
	if j.Suits == 0 {
		return errEmptyList
	}
	return nil
}

func parseRanks(j *Joker, text string) error {
	for _, word := range keys.Fields(text) {
		card, err := cards.ParseList(word + "s")
		if err != nil {
			return fmt.Errorf("%.24q is not one of 2-9, T, J, Q, K, A", word)
		}
		j.Ranks |= 1 << card[0].Rank()
	}
	if j.Ranks == 0 {
		return errEmptyList
	}
	return nil
}

// Complete gives the joker a rarity and a cost if it lacks them, and returns its first fault as a *keys.Error.
func (j *Joker) Complete() error {
	j.Rarity = cmp.Or(j.Rarity, Common)
	j.Cost = cmp.Or(j.Cost, 2+2*int(j.Rarity))

	var c checks
	c.name(j.Name)
	c.that(j.On != 0, "on", "it is missing: say when the joker fires, with one of "+strings.Join(triggerNames[1:], ", "))
	c.err = cmp.Or(c.err, jokerKeys.Check(j))
	c.change(j.Change)
	j.checkSense(&c)
	return c.err
}

// checkSense refuses a key that would do nothing, since the joker's text would then promise what it does not do.
func (j *Joker) checkSense(c *checks) {
	byCard, scales := j.On == OnCard || j.On == OnHeld, j.Per != 0 || j.Grows != 0
	scoring, onlyCoins := byCard || j.On == OnPlay, "a joker on "+triggerNames[j.On]+" fires outside a play's score, so it cannot change one"
	c.that(j.Again == 0 || byCard, "again", `it belongs to on = "card" and on = "held"`)
	c.that(!j.First || byCard, "first", `it belongs to on = "card" and on = "held"`)
	c.that(j.Chips == 0 || scoring, "chips", onlyCoins)
	c.that(j.Mult == 0 || scoring, "mult", onlyCoins)
	c.that(j.TimesPct == 0 || scoring, "times_pct", onlyCoins)
	c.that(j.MaxCards == 0 || j.MinCards <= j.MaxCards, "min_cards", "it is above max_cards")
	c.that(j.Every == 0 || j.Per != 0, "every", "it needs per")
	c.that(j.Per == 0 || j.Grows == 0, "per", "a joker has per or grows, not both")
	c.that(j.Per == 0 || j.On != OnDiscard, "per", "it does not apply to a discard")
	c.that(!scales || j.Again == 0, "again", "it cannot be counted or grow")
	c.that(!scales || j.TimesPct == 0 || j.TimesPct > 100, "times_pct", "it must be above 100 to be counted or to grow")
	c.that(j.Grows == 0 || j.On == OnPlay || j.On == OnRung, "grows", `it belongs to on = "play" and on = "rung"`)
	c.that(!j.Resets || j.Grows == PlayMade, "resets", `it needs grows = "play"`)
	c.that(j.Grows <= CardDiscarded || j.Filter == Filter{}, "grows", "that event has no cards or play for a filter to test")
	c.that(j.Grows != CardDiscarded && j.On != OnDiscard || !j.testsPlays(), "on", "only suits, ranks and marked can test a discard")
	c.that(!j.Copies || j.On == Always, "copies", `it belongs to on = "always"`)
	if j.On == Always {
		c.that(j.Filter == Filter{} && j.Effect == Effect{} && !scales, "on", "a joker that is always on never fires, so it takes no filter or effect")
		c.that(j.Change != Change{} || j.AllScore || j.Copies, "on", "the joker does nothing: give it hand_size, plays, discards, interest, prices, all_score or copies")
	} else {
		c.that(j.Effect != Effect{}, "on", "the joker does nothing when it fires: give it chips, mult, times_pct, again or coins")
	}
}

func (c *checks) name(name string) {
	unfit := func(r rune) bool { return !unicode.IsPrint(r) || r == ',' }
	c.that(name != "" && utf8.RuneCountInString(name) <= maxNameRunes && !strings.ContainsFunc(name, unfit),
		"name", fmt.Sprintf("it needs 1 to %d printable characters, with no comma", maxNameRunes))
}

func (c *checks) change(change Change) {
	within(c, "hand_size", -maxTurns, maxTurns, change.HandSize)
	within(c, "plays", -maxTurns, maxTurns, change.Plays)
	within(c, "discards", -maxTurns, maxTurns, change.Discards)
	within(c, "interest", -99, 99, change.Interest)
	within(c, "prices", -99, 99, change.Prices)
	within(c, "target_pct", -90, 10_000, change.TargetPct)
}
