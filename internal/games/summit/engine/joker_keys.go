package engine

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/poker"
)

const (
	maxNameRunes = 24
	maxEffect    = 1_000_000_000
	maxAgain     = 10
	maxPrice     = 999
)

// Set changes one key, as a joker file names it. Call Complete once all are set.
func (j *Joker) Set(key, value string) error {
	key, value = strings.ReplaceAll(plain(key), "-", "_"), strings.TrimSpace(value)
	if err := j.set(key, value); err != nil {
		return &KeyError{fmt.Sprintf("%.40s", strings.Trim(strconv.Quote(key), `"`)), err.Error()}
	}
	return nil
}

func (j *Joker) set(key, value string) error {
	numbers := map[string]*int{
		"cost": &j.Cost, "min_cards": &j.MinCards, "max_cards": &j.MaxCards, "again": &j.Again, "coins": &j.Coins, "every": &j.Every,
		"lasts": &j.Lasts, "hand_size": &j.Change.HandSize, "plays": &j.Change.Plays, "discards": &j.Change.Discards,
		"interest": &j.Change.Interest, "prices": &j.Change.Prices,
	}
	switches := map[string]*bool{"marked": &j.Marked, "first": &j.First, "resets": &j.Resets, "all_score": &j.AllScore, "copies": &j.Copies}
	if key == "again" && plain(value) == "true" {
		value = "1"
	}
	if number, ok := numbers[key]; ok {
		return parseNumber(number, value)
	}
	if on, ok := switches[key]; ok {
		return parseBool(on, value)
	}
	switch key {
	case "name":
		j.Name = value
		return nil
	case "rarity":
		return choose(&j.Rarity, rarityNames, value)
	case "on":
		return choose(&j.On, triggerNames, value)
	case "suits":
		return parseSuits(&j.Suits, value)
	case "ranks":
		return parseRanks(&j.Ranks, value)
	case "contains":
		return choose(&j.Contains, handNames, value)
	case "hand":
		return choose(&j.Hand, handNames, value)
	case "when":
		return choose(&j.When, momentNames, value)
	case "per":
		return choose(&j.Per, counterNames, value)
	case "grows":
		return choose(&j.Grows, eventNames, value)
	case "chips":
		return parseNumber(&j.Chips, value)
	case "mult":
		return parseNumber(&j.Mult, value)
	case "times_pct":
		if err := parseNumber(&j.TimesPct, value); err != nil || j.TimesPct == 0 {
			return fmt.Errorf("%.24q is not a whole percentage above 0, such as 150 for one and a half times", value)
		}
		return nil
	}
	return errors.New("a joker has no such key; docs/summit.md lists them")
}

var errEmptyList = errors.New("the list is empty: leave the key out to match everything")

func parseSuits(to *Suits, text string) error {
	for _, word := range fields(text) {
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
		*to |= 1 << card[0].Suit()
	}
	if *to == 0 {
		return errEmptyList
	}
	return nil
}

func parseRanks(to *poker.Ranks, text string) error {
	for _, word := range fields(text) {
		card, err := cards.ParseList(word + "s")
		if err != nil {
			return fmt.Errorf("%.24q is not one of 2-9, T, J, Q, K, A", word)
		}
		*to |= 1 << card[0].Rank()
	}
	if *to == 0 {
		return errEmptyList
	}
	return nil
}

// Complete gives the joker a rarity and a cost if it lacks them, and returns its first fault as a *KeyError.
func (j *Joker) Complete() error {
	j.Rarity = cmp.Or(j.Rarity, Common)
	j.Cost = cmp.Or(j.Cost, 2+2*int(j.Rarity))

	var c checks
	c.name(j.Name)
	c.that(j.On != 0, "on", "it is missing: say when the joker fires, with one of "+strings.Join(triggerNames[1:], ", "))
	within(&c, "cost", 1, maxPrice, j.Cost)
	within(&c, "chips", 0, maxEffect, j.Chips)
	within(&c, "mult", 0, maxEffect, j.Mult)
	within(&c, "times_pct", 0, maxEffect, j.TimesPct)
	within(&c, "again", 0, maxAgain, j.Again)
	within(&c, "coins", 0, maxPrice, j.Coins)
	within(&c, "min_cards", 0, poker.MaxPlay, j.MinCards)
	within(&c, "max_cards", 0, poker.MaxPlay, j.MaxCards)
	within(&c, "every", 0, 100, j.Every)
	within(&c, "lasts", 0, MaxRungs, j.Lasts)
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
