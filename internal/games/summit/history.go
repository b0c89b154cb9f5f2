package summit

import (
	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/summit/engine"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
)

// Steps takes a run's steps apart. It drops the firings, which a seat is told and history leaves out.
func (Module) Steps(steps *dealerv1.Steps) (list []games.Step) {
	for _, step := range steps.GetSummit().GetSteps() {
		if len(step.GetScored().GetFirings()) > 0 {
			step = proto.CloneOf(step)
			step.Scored.Firings = nil
		}
		taken := games.Step{Message: step}
		if len(step.GetGrown()) > 0 {
			older := proto.CloneOf(step)
			older.Grown, taken.Older = nil, older
		}
		if move, err := summitwire.ParseMove(step.GetMove()); err == nil {
			taken.Move, taken.Words = command(move), move
		}
		list = append(list, taken)
	}
	return list
}

// Cards writes the cards drawn in each rung.
func (Module) Cards(steps *dealerv1.Steps) (texts []string) {
	var drawn []engine.Card
	for _, step := range steps.GetSummit().GetSteps() {
		if step.GetKind() == summitv1.Step_KIND_RUNG_STARTED {
			texts, drawn = append(texts, ""), nil
		}
		if step.GetKind() == summitv1.Step_KIND_DRAWN && len(texts) > 0 {
			more, _ := summitwire.ParseCards(step.GetCards()) // a number that is no card is written "??"
			drawn = append(drawn, more...)
			texts[len(texts)-1] = engine.FormatCards(drawn)
		}
	}
	return texts
}

// decks writes the deck that each rung began with, for as long as the recorded moves are legal.
func decks(rules *engine.Rules, round *dealerv1.Round) (texts []string) {
	run := engine.New(*rules, nil)
	run.Start(round.GetResult().GetSummit().GetSeed(), 0)
	for _, step := range (Module{}).Steps(round.GetSteps()) {
		if s := run.State(); s.Phase == engine.Playing && len(texts) < s.Rung {
			texts = append(texts, engine.FormatCards(s.Deck))
		}
		if step.Move != nil {
			move, err := check(run.State(), step.Move)
			if err != nil {
				break
			}
			run.Apply(move)
		}
	}
	return texts
}
