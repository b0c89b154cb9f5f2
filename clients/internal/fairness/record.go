package fairness

import (
	"slices"
	"strings"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/internal/wire"
)

// drawnBy counts the cards that blackjack's steps take from the shoe. A run shares its shoe with no other.
func drawnBy(steps *dealerv1.Steps) (drawn int32) {
	for _, step := range steps.GetBlackjack().GetSteps() {
		switch step.GetKind() {
		case blackjackv1.Step_KIND_CARD, blackjackv1.Step_KIND_DEALER_CARD, blackjackv1.Step_KIND_HOLE_DEALT:
			drawn++
		}
	}
	return drawn
}

// drawnCards writes a finished round's cards in the order in which they were drawn: one text for blackjack, and one for
// each rung of a run.
func drawnCards(steps *dealerv1.Steps) []string {
	if steps.GetSummit() != nil {
		return summitCards(steps.GetSummit())
	}
	var drawn []cardsv1.Card
	hole := -1
	for _, step := range steps.GetBlackjack().GetSteps() {
		switch step.GetKind() {
		case blackjackv1.Step_KIND_HOLE_DEALT:
			hole, drawn = len(drawn), append(drawn, step.GetCard())
		case blackjackv1.Step_KIND_CARD, blackjackv1.Step_KIND_DEALER_CARD:
			drawn = append(drawn, step.GetCard())
		case blackjackv1.Step_KIND_HOLE_SHOWN:
			if hole >= 0 {
				drawn[hole] = step.GetCard()
			}
		}
	}
	var texts []string
	for _, step := range steps.GetLadder().GetSteps() {
		switch kind := step.GetKind(); {
		case kind == ladderv1.Step_KIND_RUNG_STARTED && drawn != nil:
			texts, drawn = append(texts, cardsText(drawn...)), nil
		case kind == ladderv1.Step_KIND_DRAWN:
			drawn = append(drawn, step.GetCards()...)
		}
	}
	return append(texts, cardsText(drawn...))
}

func cardsText(list ...cardsv1.Card) string {
	parsed := make([]cards.Card, len(list))
	for i, card := range list {
		parsed[i], _ = wire.ParseCard(card) // a number that is no card is written "??"
	}
	return cards.Format(parsed)
}

var ladderVerbs = map[ladderv1.Step_Kind]string{
	ladderv1.Step_KIND_PLAYED: "play", ladderv1.Step_KIND_DISCARDED: "discard",
	ladderv1.Step_KIND_REMOVED: "remove", ladderv1.Step_KIND_COPIED: "copy", ladderv1.Step_KIND_PASSED: "pass",
}

// movesOf writes every seat's moves, in order, as line mode reads them.
func movesOf(steps *dealerv1.Steps) []string {
	moves := []string{}
	for _, step := range steps.GetBlackjack().GetSteps() {
		if action, err := blackjackwire.ParseAction(step.GetAction()); err == nil {
			moves = append(moves, action.String())
		}
	}
	for _, step := range steps.GetLadder().GetSteps() {
		if verb, ok := ladderVerbs[step.GetKind()]; ok {
			moves = append(moves, strings.TrimSpace(verb+" "+cardsText(step.GetCards()...)))
		}
	}
	for _, step := range steps.GetSummit().GetSteps() {
		if move, err := summitwire.ParseMove(step.GetMove()); err == nil {
			moves = append(moves, move.String())
		}
	}
	return moves
}

// rulesPairs returns the game's name and its rules, or no rules if they are not valid.
func rulesPairs(rules *dealerv1.Rules) (game string, pairs [][2]string) {
	if rules.GetSummit() != nil {
		if parsed, err := summitwire.ParseRules(rules.GetSummit()); err == nil {
			pairs = parsed.Pairs()
		}
		return "summit", pairs
	}
	if rules.GetLadder() != nil {
		if parsed, err := ladderwire.ParseRules(rules.GetLadder()); err == nil {
			pairs = parsed.Pairs()
		}
		return "ladder", pairs
	}
	if parsed, err := blackjackwire.ParseRules(rules.GetBlackjack()); err == nil {
		pairs = parsed.Pairs()
	}
	return "blackjack", pairs
}

// rulesText names the game and the keys that differ from its defaults, so that a key added later leaves it as it is.
func rulesText(rules *dealerv1.Rules) string {
	if rules.GetSummit() != nil {
		return summitText(rules.GetSummit())
	}
	game, pairs := rulesPairs(rules)
	defaults := new(blackjack.Classic()).Pairs
	if rules.GetLadder() != nil {
		defaults = new(ladder.Standard()).Pairs
	}
	words, usual := []string{game}, defaults()
	for _, pair := range pairs {
		if !slices.Contains(usual, pair) {
			words = append(words, pair[0]+"="+strings.Trim(pair[1], `"`))
		}
	}
	return strings.Join(words, " ")
}
