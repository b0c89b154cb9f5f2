package rulesflag

import (
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// Named returns the rules that one word names: a blackjack PRESET or FILE, "ladder", or "ladder:FILE".
func Named(word string) (*dealerv1.Rules, error) {
	flags := Flags{Rules: word}
	if game, file, _ := strings.Cut(word, ":"); game == "ladder" {
		flags = Flags{game: gameFlag(game), Rules: file}
	}
	return flags.Proto()
}
