package reference

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/games/cards"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// LadderRules reads words that are key=value, on top of the standard rules.
func LadderRules(t testing.TB, text string) ladder.Rules {
	t.Helper()
	rules := ladder.Standard()
	for word := range strings.FieldsSeq(text) {
		key, value, _ := strings.Cut(word, "=")
		if err := rules.Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	if err := rules.Validate(); err != nil {
		t.Fatal(err)
	}
	return rules
}

// RandomLadderRules draws rules under which random play wins, runs out of plays and runs out of cards.
func RandomLadderRules(t testing.TB, random *rand.Rand) ladder.Rules {
	t.Helper()
	turns := []int{1, 4, 30}
	return LadderRules(t, fmt.Sprintf("chips=%v hand_size=%d plays=%d discards=%d targets=10,20,40,%d returns_pct=0,1,50,133,300",
		poker.ChipTable(1+random.IntN(2)), 1+random.IntN(poker.MaxHandSize), turns[random.IntN(3)], turns[random.IntN(3)]-1,
		1+random.IntN(1500)))
}

// RandomLadderMove draws a legal move.
func RandomLadderMove(random *rand.Rand, state *ladder.State) ladder.Move {
	actions := state.Actions()
	move := ladder.Move{Action: actions[random.IntN(len(actions))]}
	switch move.Action {
	case ladder.Play, ladder.Discard:
		for _, i := range random.Perm(len(state.Hand))[:min(1+random.IntN(poker.MaxPlay), len(state.Hand))] {
			move.Cards = append(move.Cards, state.Hand[i])
		}
	case ladder.Remove, ladder.Copy:
		deck := state.Deck.Cards()
		move.Cards = []cards.Card{deck[random.IntN(len(deck))]}
	}
	return move
}

// RandomHand returns cards among which some may be copies.
// RandomHand draws with replacement from a few ranks and suits, so that copies and the rare hands are common.
func RandomHand(random *rand.Rand, size int) []cards.Card {
	low, ranks, suits := random.IntN(13), 1+random.IntN(13), 1+random.IntN(4)
	hand := make([]cards.Card, size)
	for i := range hand {
		hand[i] = cards.New(cards.Rank(1+(low+random.IntN(ranks))%13), cards.Suit(random.IntN(suits)))
	}
	return hand
}
