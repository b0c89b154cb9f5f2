package engine

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/feltwire/feltwire/internal/games/cards"
)

var sourceNames = words{"", "hand", "card", "mark", "joker", "boss"}

func (s Source) String() string { return sourceNames[s] }

// NameOf returns the name of what fired, in a play of a hand.
func (s *Scorer) NameOf(f Firing, hand Hand) string {
	switch f.Source {
	case FromCard:
		return f.Card.String()
	case FromMark:
		return f.Card.Mark.String()
	case FromJoker:
		return s.Jokers[f.Slot].Name
	case FromBoss:
		return s.Twist.Name
	}
	return HandName(hand)
}

// String writes the effect as the calculator does, such as "+20 chips, x1.5 mult".
func (e Effect) String() string {
	var parts []string
	add := func(n int64, format string, value any) {
		if n != 0 {
			parts = append(parts, fmt.Sprintf(format, value))
		}
	}
	add(e.Chips, "+%d chips", e.Chips)
	add(e.Mult, "+%d mult", e.Mult)
	add(e.TimesPct, "x%s mult", Mult(e.TimesPct))
	add(int64(e.Again), "%d again", e.Again)
	add(int64(e.Coins), "+%d coins", e.Coins)
	return strings.Join(parts, ", ")
}

// Pairs returns the keys that the joker sets, with their values written as TOML.
func (j *Joker) Pairs() (pairs [][2]string) {
	var suits, ranks []string
	for suit := range cards.Spades + 1 {
		if j.Suits.Has(suit) {
			suits = append(suits, suit.String())
		}
	}
	for rank := range j.Ranks.All() {
		ranks = append(ranks, rank.String())
	}
	for _, pair := range []struct {
		key   string
		value any
	}{
		{"name", j.Name}, {"on", triggerNames[j.On]}, {"grows", eventNames[j.Grows]}, {"suits", suits}, {"ranks", ranks}, {"marked", j.Marked},
		{"first", j.First}, {"contains", handNames[j.Contains]}, {"hand", handNames[j.Hand]}, {"min_cards", j.MinCards}, {"max_cards", j.MaxCards},
		{"when", momentNames[j.When]}, {"resets", j.Resets}, {"per", counterNames[j.Per]}, {"every", j.Every},
		{"chips", j.Chips}, {"mult", j.Mult}, {"times_pct", j.TimesPct}, {"again", j.Again}, {"coins", j.Coins},
		{"hand_size", j.Change.HandSize}, {"plays", j.Change.Plays}, {"discards", j.Change.Discards}, {"interest", j.Change.Interest},
		{"prices", j.Change.Prices}, {"all_score", j.AllScore}, {"copies", j.Copies}, {"lasts", j.Lasts}, {"cost", j.Cost}, {"rarity", j.Rarity.String()},
	} {
		text := fmt.Sprint(pair.value)
		switch value := pair.value.(type) {
		case string:
			text = strconv.Quote(value)
		case []string:
			text = strings.ReplaceAll(fmt.Sprintf("%q", value), " ", ", ")
		}
		if text != `""` && text != "[]" && text != "0" && text != "false" {
			pairs = append(pairs, [2]string{pair.key, text})
		}
	}
	return pairs
}
