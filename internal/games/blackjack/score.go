package blackjack

import (
	"sync"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Grade implements games.Grader.
func (g game) Grade(move *dealerv1.Command, funds chips.Chips, grade *dealerv1.Grade) {
	question, seen := g.Question(funds), g.Game.Seen()
	blackjackwire.AddVerdict(grade, g.judge.Judge(&question, &seen, engine.Action(move.GetBlackjack().GetAction())))
}

func scoring(rules *engine.Rules, key string) games.Scoring {
	named := sync.OnceValue(func() *blackjackv1.Rules {
		if name := rules.PresetName(); name != "" {
			return &blackjackv1.Rules{Preset: name}
		}
		return blackjackwire.Rules(*rules)
	})
	boardRules := func() *dealerv1.Rules { return &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: named()}} }
	return games.Scoring{
		Board:     games.Board{Key: key, Rules: boardRules, Measure: "lost_bets_per_100_rounds", Scale: -100, MinRounds: 50},
		Challenge: rules.Bankroll > 0,
		Score:     score,
		Grading: &games.Grading{
			Expected: sync.OnceValue(func() float64 { return edgeOf(rules) }),
			Habit:    func() *dealerv1.Habit { return &dealerv1.Habit{Rules: named()} },
			Regrade:  func(round *dealerv1.Round) (grade, former *dealerv1.Grade, err error) { return regrade(rules, round) },
		},
	}
}

func score(round *dealerv1.Round) games.Score {
	grade := round.GetResult().GetGrade()
	return games.Score{Points: -grade.GetLostBets(), Ranked: grade != nil, Bests: []games.Best{{Name: "cards_in_hand", Value: longestHand(round)}}}
}

// longestHand returns the most cards in one of the seat's hands that did not bust. A seat plays its hands one after
// another, and each that comes of a split starts with one card.
func longestHand(round *dealerv1.Round) (longest int64) {
	var hand int32
	var size, standing int64 // standing is the hand's size, or 0 once it has bust
	for _, step := range round.GetSteps().GetBlackjack().GetSteps() {
		switch {
		case step.GetPosition() != round.GetResult().GetPosition():
		case step.GetAction() == blackjackv1.Action_ACTION_SPLIT:
			size = 1
		case step.GetKind() == blackjackv1.Step_KIND_CARD:
			if step.GetHand() != hand {
				longest, hand, size = max(longest, standing), step.GetHand(), 1
			}
			size++
			if standing = size; step.GetTotal() > engine.TwentyOne {
				standing = 0
			}
		}
	}
	return max(longest, standing)
}
