package swarm

import (
	"slices"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

func TestAFreeDoubleIsOfferedToAnEmptyPurseAndCostsItNothing(t *testing.T) {
	const stand, double, split = blackjackv1.Action_ACTION_STAND, blackjackv1.Action_ACTION_DOUBLE, blackjackv1.Action_ACTION_SPLIT
	question := &blackjackv1.Question{Actions: []blackjackv1.Action{stand, double, split}, FreeActions: []blackjackv1.Action{double}}
	prompt := &dealerv1.Prompt{Question: &dealerv1.Prompt_Blackjack{Blackjack: question}}
	p, s := &purse{}, &seat{riding: 500, prompt: &dealerv1.Event{Kind: &dealerv1.Event_Prompt{Prompt: prompt}}}
	p.limit(s, question)
	p.spend(s, sdk.Blackjack(double))
	if !slices.Equal(question.Actions, []blackjackv1.Action{stand, double}) || p.free != 0 {
		t.Errorf("%v are left, and %d cents", question.Actions, p.free)
	}
}
