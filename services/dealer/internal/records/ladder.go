package records

import dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"

func (g *game) playLadder(key string) {
	g.board, g.read = board{key: key, measure: "rungs_per_run", scale: 1, minRounds: 5}, readLadder
}

func readLadder(round *dealerv1.Round) reading {
	var play int64
	for _, step := range round.GetSteps().GetLadder().GetSteps() {
		play = max(play, int64(step.GetScored().GetChips())*int64(step.GetScored().GetMultiplier()))
	}
	rungs := round.GetResult().GetLadder().GetRungsCleared()
	return reading{bests: []best{{"rungs", int64(rungs)}, {"play_score", play}}, score: float64(rungs), ranked: true}
}
