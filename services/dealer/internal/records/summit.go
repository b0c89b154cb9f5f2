package records

import (
	"fmt"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games/summit"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
)

// playSummit leaves the content out of a board's key: whoever asks for the board cannot know what the host has added.
func (g *game) playSummit(rules *summitv1.Rules) error {
	parsed, err := summitwire.ParseRules(rules)
	g.board = board{measure: "rungs_per_run", scale: 1, minRounds: 3}
	if parsed.Daily {
		g.board = board{key: "summit daily", measure: "rungs_climbed", scale: 1, minRounds: 1, daily: true}
	} else if parsed.Plain() {
		g.board.key = fmt.Sprintf("summit %s %d", parsed.Deck, parsed.Difficulty)
	}
	g.read = func(round *dealerv1.Round) reading {
		outcome := round.GetResult().GetSummit()
		read := reading{
			bests: []best{{"rungs", int64(outcome.GetRungsCleared())}, {"play_score", outcome.GetBestScore()}},
			score: climbed(round), ranked: g.board.key != "", day: parsed.Day,
		}
		if outcome.GetWon() {
			read.bests = append(read.bests, best{summit.DifficultyWon, int64(parsed.Difficulty)})
		}
		return read
	}
	return err
}

// climbed returns the rungs cleared, and the share of its target that a run reached on the rung where it ended.
func climbed(round *dealerv1.Round) float64 {
	outcome := round.GetResult().GetSummit()
	height := float64(outcome.GetRungsCleared())
	for _, step := range round.GetSteps().GetSummit().GetSteps() {
		if step.GetKind() == summitv1.Step_KIND_RUNG_STARTED && step.GetRung() > outcome.GetRungsCleared() {
			height += float64(outcome.GetScore()) / float64(step.GetTarget())
		}
	}
	return height
}
