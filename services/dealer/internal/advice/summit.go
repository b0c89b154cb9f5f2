package advice

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/game/summit"
	"github.com/feltwire/feltwire/internal/wire"
	"github.com/feltwire/feltwire/services/dealer/internal/games"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

func parseSummit(question *summitv1.Question) (*summit.State, error) {
	state, err := wire.ParseSummitQuestion(question)
	if err != nil {
		return nil, refusal.BadRequest("prompt: %v", err)
	}
	return state, nil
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
	return wire.SummitScored(state.Preview(move.Cards)), nil
}
