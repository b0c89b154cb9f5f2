package advice

import (
	"context"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderplay "github.com/feltwire/feltwire/internal/games/ladder/strategy"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	summitplay "github.com/feltwire/feltwire/internal/games/summit/strategy"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

var notSolo = refusal.BadRequest("the prompt asks for no move in a solo game; for blackjack, call Advise or GetChart")

// Preview scores a play that answers a solo game's prompt.
func Preview(prompt *dealerv1.Prompt, command *dealerv1.Command) (*dealerv1.PreviewResponse, error) {
	switch question := prompt.GetQuestion().(type) {
	case *dealerv1.Prompt_Ladder:
		scored, err := previewLadder(question.Ladder, command.GetLadder())
		return &dealerv1.PreviewResponse{Game: &dealerv1.PreviewResponse_Ladder{Ladder: scored}}, err
	case *dealerv1.Prompt_Summit:
		scored, err := previewSummit(question.Summit, command)
		return &dealerv1.PreviewResponse{Game: &dealerv1.PreviewResponse_Summit{Summit: scored}}, err
	default:
		return nil, notSolo
	}
}

// Hint answers a solo game's prompt. It takes its turn at the solver, since a planner may think for a while.
func (a *Adviser) Hint(ctx context.Context, prompt *dealerv1.Prompt) (*dealerv1.HintResponse, error) {
	hint := &dealerv1.HintResponse{Command: &dealerv1.Command{TurnId: prompt.GetTurnId()}}
	switch question := prompt.GetQuestion().(type) {
	case *dealerv1.Prompt_Ladder:
		rules, state, err := parseLadder(question.Ladder)
		if err != nil {
			return nil, err
		}
		return hint, a.work(ctx, func() {
			move := ladderplay.Advise(&rules, &state)
			if state.Stage == ladder.Playing {
				hint.ClearChance = new(ladderplay.Chance(&rules, &state, move))
			}
			hint.Command.Kind = &dealerv1.Command_Ladder{Ladder: ladderwire.Move(move)}
		})
	case *dealerv1.Prompt_Summit:
		state, err := parseSummit(question.Summit)
		if err != nil {
			return nil, err
		}
		if effort := planningEffort(state); effort > maxPlanningEffort {
			return nil, refusal.Limit("this run is too large for a hint: its turns, times its hand size, times a card's repeats come to %d, and the limit is %d",
				effort, maxPlanningEffort)
		}
		return hint, a.work(ctx, func() {
			move, chance := summitplay.Advise(state)
			hint.Command.Kind, hint.ClearChance = &dealerv1.Command_Summit{Summit: summitwire.Move(move)}, &chance
		})
	default:
		return nil, notSolo
	}
}

func parseLadder(question *ladderv1.Question) (ladder.Rules, ladder.State, error) {
	rules, state, err := ladderwire.ParseQuestion(question)
	if err != nil {
		return rules, state, refusal.BadRequest("prompt: %v", err)
	}
	if state.Stage != ladder.Playing && state.Stage != ladder.Editing {
		return rules, state, refusal.BadRequest("prompt: the run is not open")
	}
	return rules, state, nil
}

func previewLadder(question *ladderv1.Question, play *ladderv1.Move) (*ladderv1.Scored, error) {
	rules, state, err := parseLadder(question)
	if err != nil {
		return nil, err
	}
	move, err := ladderwire.ParseMove(play)
	if err != nil || move.Action != ladder.Play {
		return nil, refusal.New(dealerv1.Reason_REASON_ILLEGAL_MOVE, "only a Ladder move that plays cards has a score")
	}
	if refused := state.Check(move); refused != nil {
		return nil, refusal.New(ladderwire.Reason(refused.Fault), "%v", refused)
	}
	held, _ := ladder.Select(state.Hand, move.Cards) // in the hand's order, as a table scores them
	played := ladder.Step{Kind: ladder.Played, Cards: held.Of(state.Hand)}
	played.Scored = rules.Chips.Score(played.Cards)
	return ladderwire.Steps([]ladder.Step{played}).Steps[0].Scored, nil
}
