package ladder

import (
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/ladder/engine"
	"github.com/feltwire/feltwire/internal/wire"
)

// Steps takes a run's steps apart.
func (Module) Steps(steps *dealerv1.Steps) (list []games.Step) {
	for _, step := range steps.GetLadder().GetSteps() {
		taken := games.Step{Message: step}
		named, err := wire.ParseCards(step.GetCards())
		if move, ok := (engine.Step{Kind: wire.Known(step.GetKind(), engine.GaveUp), Cards: named}).Move(); ok && err == nil {
			taken.Move, taken.Words = command(move), move
		}
		list = append(list, taken)
	}
	return list
}

// Cards writes the cards drawn in each rung.
func (Module) Cards(steps *dealerv1.Steps) (texts []string) {
	var drawn []cardsv1.Card
	for _, step := range steps.GetLadder().GetSteps() {
		switch kind := step.GetKind(); {
		case kind == ladderv1.Step_KIND_RUNG_STARTED && drawn != nil:
			texts, drawn = append(texts, wire.FormatCards(drawn)), nil
		case kind == ladderv1.Step_KIND_DRAWN:
			drawn = append(drawn, step.GetCards()...)
		}
	}
	return append(texts, wire.FormatCards(drawn))
}
