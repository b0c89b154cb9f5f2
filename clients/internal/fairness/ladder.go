package fairness

import (
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// replayLadder plays a run's moves again on the shoe's key. Every card, score and payout must come out as recorded.
func replayLadder(round *dealerv1.Round, key shoe.Key) error {
	rules, err := ladderwire.ParseRules(round.GetRules().GetLadder())
	if err != nil {
		return err
	}
	recorded, err := ladderwire.ParseSteps(&rules, round.GetSteps().GetLadder())
	if err != nil {
		return err
	}
	result := round.GetResult()
	game := ladder.New(rules, nil)
	game.Start(key, chips.Chips(result.GetBetCents()))
	replayed := ladderwire.Steps(game.Steps()).GetSteps()
	var illegal error
	for _, step := range recorded {
		if move, ok := step.Move(); ok {
			if refused := game.State().Check(move); refused != nil {
				illegal = fmt.Errorf("the move %q was not legal: %w", move, refused)
				break
			}
			game.Apply(move)
			replayed = append(replayed, ladderwire.Steps(game.Steps()).GetSteps()...)
		}
	}

	// A wrong card comes before the move that it makes illegal, and is the better thing to report.
	steps := round.GetSteps().GetLadder().GetSteps()
	for i := range min(len(steps), len(replayed)) {
		if !proto.Equal(steps[i], replayed[i]) {
			return wrongStep(i+1, replayed[i].GetRung())
		}
	}
	switch {
	case illegal != nil:
		return illegal
	case len(steps) != len(replayed) || game.State().Open():
		return errStepsEnd
	case !proto.Equal(result.GetLadder(), ladderwire.Outcome(game.State())):
		return errors.New("the result is not how the run ended")
	}
	return checkRunPayout(result, game.Payout())
}

var errStepsEnd = errors.New("the steps do not end where the run does")

func wrongStep(number int, rung int32) error {
	return fmt.Errorf("step %d, on rung %d, is not what the shuffle and the rules give", number, rung)
}

func checkRunPayout(result *dealerv1.Result, due chips.Chips) error {
	if payout := chips.Chips(result.GetPayoutCents()); payout != due || result.GetStakedCents() != result.GetBetCents() {
		return fmt.Errorf("it paid %s on a stake of %s, where the rules pay %s on %s",
			payout, chips.Chips(result.GetStakedCents()), due, chips.Chips(result.GetBetCents()))
	}
	return nil
}
