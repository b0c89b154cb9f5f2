package ladder

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/ladder/engine"
)

func scoring(rules engine.Rules) games.Scoring {
	board := games.Board{Key: key(rules), Measure: "rungs_per_run", Scale: 1, MinRounds: 5}
	board.Rules = func() *dealerv1.Rules {
		if board.Key == key(engine.Standard()) {
			return &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: &ladderv1.Rules{}}}
		}
		return message(rules)
	}
	return games.Scoring{Board: board, Score: score}
}

func score(round *dealerv1.Round) games.Score {
	var rungs, play int64
	for _, step := range round.GetSteps().GetLadder().GetSteps() {
		if step.GetKind() == ladderv1.Step_KIND_RUNG_CLEARED {
			rungs++
		}
		play = max(play, int64(step.GetScored().GetChips())*int64(step.GetScored().GetMultiplier()))
	}
	return games.Score{Points: float64(rungs), Ranked: true, Bests: []games.Best{{Name: "rungs", Value: rungs}, {Name: "play_score", Value: play}}}
}
