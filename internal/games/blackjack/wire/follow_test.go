package wire_test

import (
	"testing"

	"google.golang.org/protobuf/proto"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

// No view or step from a dealer may crash a client, and a step that is passed over changes nothing.
func FuzzFollow(f *testing.F) {
	rules := reference.Rules(f, "free-bet")
	game := engine.NewGame(*rules, reference.Cards(f, "8s Td 8h 9c"))
	game.Shuffle(shoe.Key{})
	game.Deal([]engine.Bet{{Amount: chips.One}})
	view, _ := proto.Marshal(blackjackwire.View(game))
	_ = game.Apply(engine.Split)
	steps, _ := proto.Marshal(&blackjackv1.Steps{Steps: append(blackjackwire.Steps(game.Steps()), &blackjackv1.Step{Kind: 1, Hand: 4, Card: 9})})
	f.Add(view, steps)
	f.Fuzz(func(t *testing.T, viewBytes, stepBytes []byte) {
		var view blackjackv1.View
		var steps blackjackv1.Steps
		if proto.Unmarshal(viewBytes, &view) != nil || proto.Unmarshal(stepBytes, &steps) != nil {
			return
		}
		round, err := blackjackwire.ParseView(&view)
		if err != nil {
			return
		}
		for _, step := range steps.GetSteps() {
			if before := round.FaceUp(); !round.Follow(rules, blackjackwire.ParseStep(step)) && round.FaceUp() != before {
				t.Fatalf("%v was passed over, but changed the cards", step)
			}
		}
	})
}
