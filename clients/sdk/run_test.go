package sdk_test

import (
	"os"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

func TestTurnsHaveTheRulesAndTheCardsLeft(t *testing.T) {
	join := &dealerv1.Join{PromptsOnly: true, Settings: &dealerv1.Settings{
		Rules: &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: &blackjackv1.Rules{Preset: "single-deck"}}},
		Practice: &dealerv1.Practice{Cards: []cardsv1.Card{
			cardsv1.Card_CARD_KING_OF_SPADES, cardsv1.Card_CARD_NINE_OF_CLUBS, cardsv1.Card_CARD_KING_OF_HEARTS, cardsv1.Card_CARD_ACE_OF_CLUBS,
		}},
	}}
	var unseen [][13]int
	player := register(t, dial(t, os.Getenv("FELTWIRE_SERVER")))
	_, err := player.RunTurns(limited(t), join, 2, func(turn sdk.Turn) *dealerv1.Command {
		if unseen = append(unseen, turn.Unseen()); !turn.Rules.GetBlackjack().GetDealerHitsSoft_17() {
			t.Errorf("the preset's rules are not filled in: %v", turn.Rules)
		}
		return hitLow(turn.Prompt)
	})
	check(t, err)
	for i, want := range [][13]int{
		{4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4},
		{4, 4, 4, 4, 4, 4, 4, 4, 3, 4, 4, 4, 2}, // the ace is face down
		{3, 4, 4, 4, 4, 4, 4, 4, 3, 4, 4, 4, 2},
	} {
		if unseen[i] != want {
			t.Errorf("prompt %d: unseen %v, want %v", i+1, unseen[i], want)
		}
	}
	if join.GetWithTally() {
		t.Error("the caller's Join was changed")
	}
}

func TestASpanishShoeHasNoTensUnseen(t *testing.T) {
	rules := &blackjackv1.Rules{Decks: new(int32(2)), Pack: blackjackv1.Pack_PACK_SPANISH.Enum()}
	turn := sdk.Turn{Rules: &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: rules}}}
	if got, want := turn.Unseen(), [13]int{8, 8, 8, 8, 8, 8, 8, 8, 8, 0, 8, 8, 8}; got != want {
		t.Errorf("unseen %v, want %v", got, want)
	}
}
