package engine

import (
	"fmt"
	"strings"
)

var sourceNames = []string{"", "hand", "card", "mark", "joker", "boss"}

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
