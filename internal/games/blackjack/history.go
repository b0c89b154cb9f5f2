package blackjack

import (
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/wire"
)

// Steps takes a round's steps apart.
func (Module) Steps(steps *dealerv1.Steps) []games.Step {
	list := make([]games.Step, len(steps.GetBlackjack().GetSteps()))
	for i, step := range steps.GetBlackjack().GetSteps() {
		if list[i].Message = step; step.GetKind() == blackjackv1.Step_KIND_ACTED {
			if action, err := blackjackwire.ParseAction(step.GetAction()); err == nil {
				list[i].Move, list[i].Words = command(action), action
			}
		}
	}
	return list
}

// Cards writes a round's cards, with the hole card in the place where it was dealt.
func (Module) Cards(steps *dealerv1.Steps) []string {
	var drawn []cardsv1.Card
	hole := -1
	for _, step := range steps.GetBlackjack().GetSteps() {
		switch step.GetKind() {
		case blackjackv1.Step_KIND_HOLE_DEALT:
			hole, drawn = len(drawn), append(drawn, step.GetCard())
		case blackjackv1.Step_KIND_CARD, blackjackv1.Step_KIND_DEALER_CARD:
			drawn = append(drawn, step.GetCard())
		case blackjackv1.Step_KIND_HOLE_SHOWN:
			if hole >= 0 {
				drawn[hole] = step.GetCard()
			}
		}
	}
	return []string{wire.FormatCards(drawn)}
}
