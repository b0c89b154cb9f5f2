package fairness

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
)

// replaySummit plays a run's moves again on the shoe's key, with the content that its table had. Every card, boss, offer,
// score and coin must come out as recorded.
func replaySummit(round *dealerv1.Round, key shoe.Key) error {
	game, err := followSummit(round, summit.SeedOf(key), func(*summit.Game) {})
	switch {
	case err != nil:
		return err
	case !proto.Equal(round.GetResult().GetSummit(), summitwire.Outcome(game)):
		return errors.New("the result is not how the run ended")
	}
	return checkRunPayout(round.GetResult(), game.Payout())
}

// followSummit returns the game at the end of a round's steps, and shows it after the deal and after each move.
func followSummit(round *dealerv1.Round, seed uint64, show func(*summit.Game)) (*summit.Game, error) {
	rules, err := summitwire.ParseRules(round.GetRules().GetSummit())
	if err != nil {
		return nil, err
	}
	game := summit.New(rules, nil)
	game.Start(seed, chips.Chips(round.GetResult().GetBetCents()))
	steps, at := round.GetSteps().GetSummit().GetSteps(), 0
	for {
		show(game)
		for _, due := range summitwire.Record(game).GetSteps() {
			if at == len(steps) {
				return nil, errStepsEnd
			}
			if len(steps[at].GetGrown()) == 0 { // Older records do not say how far the jokers had grown.
				due.Grown = nil
			}
			if at++; !proto.Equal(asRecorded(steps[at-1]), due) {
				return nil, wrongStep(at, due.GetRung())
			}
		}
		if ended := at == len(steps); ended == game.State().Open() {
			return nil, errStepsEnd
		} else if ended {
			return game, nil
		}
		move, err := summitwire.ParseMove(steps[at].GetMove())
		if err != nil {
			return nil, wrongStep(at+1, steps[at].GetRung())
		}
		if refused := game.State().Check(move); refused != nil {
			return nil, fmt.Errorf("the move %.80q was not legal: %w", move, refused)
		}
		game.Apply(move)
	}
}

// asRecorded drops the firings, which a witness has seen and history leaves out.
func asRecorded(step *summitv1.Step) *summitv1.Step {
	if len(step.GetScored().GetFirings()) > 0 {
		step = proto.CloneOf(step)
		step.Scored.Firings = nil
	}
	return step
}

// summitDecks writes the deck that each rung began with, as far as the round holds together.
func summitDecks(round *dealerv1.Round) (decks []string) {
	if outcome := round.GetResult().GetSummit(); outcome != nil {
		_, _ = followSummit(round, outcome.GetSeed(), func(game *summit.Game) { // check reports the error
			if s := game.State(); s.Phase == summit.Playing && len(decks) < s.Rung {
				decks = append(decks, summit.FormatCards(s.Deck))
			}
		})
	}
	return decks
}

// summitCards writes the cards drawn in each rung.
func summitCards(steps *summitv1.Steps) (texts []string) {
	var drawn []summit.Card
	for _, step := range steps.GetSteps() {
		if step.GetKind() == summitv1.Step_KIND_RUNG_STARTED {
			texts, drawn = append(texts, ""), nil
		}
		if step.GetKind() == summitv1.Step_KIND_DRAWN && len(texts) > 0 {
			more, _ := summitwire.ParseCards(step.GetCards()) // a number that is no card is written "??"
			drawn = append(drawn, more...)
			texts[len(texts)-1] = summit.FormatCards(drawn)
		}
	}
	return texts
}

// summitText names all of a table's rules and content, whose defaults may change from one release to the next.
func summitText(rules *summitv1.Rules) string {
	encoded, _ := proto.MarshalOptions{Deterministic: true}.Marshal(rules) // it came from protobuf
	return fmt.Sprintf("summit %.16x", sha256.Sum256(encoded))
}
