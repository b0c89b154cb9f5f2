package summit

import (
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/summit/engine"
)

// boardRules leaves out all that is standard, and the day.
func boardRules(rules *engine.Rules) *dealerv1.Rules {
	short, standard := &summitv1.Rules{Daily: rules.Daily}, engine.Standard()
	if !rules.Daily && rules.Deck != standard.Deck {
		short.Deck = new(rules.Deck)
	}
	if !rules.Daily && rules.Difficulty != standard.Difficulty {
		short.Difficulty = new(int32(rules.Difficulty))
	}
	return message(short)
}

// scoring counts only runs under the standard rules, with any deck and difficulty. A player who chose the rules or the
// content could make a run as easy as they liked, so such a run has no board, sets no bests and unlocks nothing.
func scoring(rules *engine.Rules, standard bool) games.Scoring {
	day, difficulty := rules.Day, int64(rules.Difficulty)
	board := games.Board{Key: fmt.Sprintf("summit %s %d", rules.Deck, difficulty), Measure: "rungs_per_run", Scale: 1, MinRounds: 3}
	if rules.Daily { // its content is always the dealer's
		board = games.Board{Key: "summit daily", Measure: "rungs_climbed", Scale: 1, MinRounds: 1, Day: day}
	} else if !standard {
		return games.Scoring{}
	}
	board.Rules = func() *dealerv1.Rules { return boardRules(rules) }
	return games.Scoring{Board: board, Score: func(round *dealerv1.Round) games.Score {
		if day != "" && round.GetFinishedAt().AsTime().After(games.SecretUntil(day)) {
			return games.Score{}
		}
		outcome := round.GetResult().GetSummit()
		bests := []games.Best{{Name: "rungs", Value: int64(outcome.GetRungsCleared())}, {Name: "play_score", Value: outcome.GetBestScore()}}
		if outcome.GetWon() {
			bests = append(bests, games.Best{Name: DifficultyWon, Value: difficulty})
		}
		return games.Score{Points: climbed(round), Ranked: true, Bests: bests}
	}}
}

// climbed returns the rungs cleared, plus the share of its target that a finished run reached on the rung that ended it.
func climbed(round *dealerv1.Round) (height float64) {
	var target int64 // of the rung that has been started and not cleared
	for _, step := range round.GetSteps().GetSummit().GetSteps() {
		switch step.GetKind() {
		case summitv1.Step_KIND_RUNG_STARTED:
			target = step.GetTarget()
		case summitv1.Step_KIND_RUNG_CLEARED:
			height, target = height+1, 0
		default:
		}
	}
	if target > 0 {
		height += float64(round.GetResult().GetSummit().GetScore()) / float64(target)
	}
	return height
}

// Conceal implements games.Concealer: the seed of a daily run would deal the day's cards at a practice table.
func (Module) Conceal(rules *dealerv1.Rules, result *dealerv1.Result, now time.Time) *dealerv1.Result {
	if result.GetSummit() == nil || !now.Before(games.SecretUntil(rules.GetSummit().GetDay())) {
		return result
	}
	result = proto.CloneOf(result)
	result.GetSummit().Seed = 0
	return result
}
