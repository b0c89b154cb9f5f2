package advice

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/services/dealer/internal/games"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

func parseSummit(question *summitv1.Question) (*summit.State, error) {
	state, err := summitwire.ParseQuestion(question)
	if err != nil {
		return nil, refusal.BadRequest("prompt: %v", err)
	}
	return state, nil
}

// maxPlanningEffort is several times what the standard rules can reach. The planner cannot be interrupted, and under a
// table's own rules and jokers it could hold the solver for many seconds.
const maxPlanningEffort = 8000

// planningEffort bounds how often cards are scored in playing a rung out.
func planningEffort(state *summit.State) int {
	var jokers []*summit.Joker
	for _, slot := range state.Jokers {
		jokers = append(jokers, slot.Joker)
	}
	for _, offer := range state.Offers {
		if offer.Joker != nil {
			jokers = append(jokers, offer.Joker)
		}
	}
	allowed, repeats, copiers, most := state.Allowance(), 1, 0, 0
	for _, joker := range jokers {
		repeats, most = repeats+joker.Again, max(most, joker.Again)
		if joker.Copies {
			copiers++
		}
	}
	turns := max(allowed.Plays+allowed.Discards, state.Plays+state.Discards)
	return turns * max(allowed.HandSize, len(state.Hand)) * (repeats + copiers*most)
}

func previewSummit(question *summitv1.Question, command *dealerv1.Command) (*summitv1.Scored, error) {
	state, err := parseSummit(question)
	if err != nil {
		return nil, err
	}
	move, err := games.CheckSummit(state, command)
	if err != nil {
		return nil, err
	}
	if move.Action != summit.Play {
		return nil, refusal.New(dealerv1.Reason_REASON_ILLEGAL_MOVE, "only a Summit move that plays cards has a score")
	}
	return summitwire.Scored(state.Preview(move.Cards)), nil
}
