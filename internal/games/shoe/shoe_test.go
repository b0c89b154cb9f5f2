package shoe_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

// exampleKey is the one in docs/fairness.md.
func exampleKey() shoe.Key {
	key := shoe.Key{Seeds: [][]byte{[]byte("alice"), []byte("bob")}}
	for i := range key.Secret {
		key.Secret[i] = byte(i)
	}
	return key
}

func shuffled(decks int, penetration float64, key shoe.Key) *shoe.Shoe {
	s := shoe.New(cards.Packs(1), decks, penetration, nil)
	s.Shuffle(key)
	return s
}

func draw(s *shoe.Shoe, n int) []cards.Card {
	drawn := make([]cards.Card, n)
	for i := range drawn {
		drawn[i], _ = s.Draw()
	}
	return drawn
}

// These values come from tools/verify.py and Python's hashlib. Stored shoes depend on them.
func TestTheShuffleIsFrozen(t *testing.T) {
	for decks, want := range map[int]string{1: "4c 9d Qd 7s Jd 8c 5s 5h", 6: "Qs 9c 9s 4h 4s 2h 4c 3c", 0: "4c 4d As Js 9d 6s Qd Js"} {
		if got := cards.Format(draw(shuffled(decks, 0, exampleKey()), 8)); got != want {
			t.Errorf("%d decks deal %s, want %s", decks, got, want)
		}
	}
	if got := fmt.Sprintf("%x", exampleKey().Secret.Commitment()); got != "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd" {
		t.Errorf("the commitment is %s", got)
	}
	if got := fmt.Sprintf("%x", shoe.PracticeSecret(7, 1)); got != "e5a359b33cc43c68122dddc120affe301778c8787dd467b2cace9a91ca2f3af0" {
		t.Errorf("the practice secret is %s", got)
	}
}

func TestAnEmptyShoeTakesItsDiscardsAndThenNewPacks(t *testing.T) {
	s := shuffled(1, 0.9, exampleKey())
	draw(s, 4)
	s.BeginRound()
	var drawn []cards.Card
	refills := map[int]shoe.Refill{}
	for i := range 120 {
		card, refill := s.Draw()
		if drawn = append(drawn, card); refill != shoe.NoRefill {
			refills[i] = refill
		}
	}
	if len(refills) != 3 || refills[48] != shoe.DiscardsShuffled || refills[52] != shoe.PackOpened || refills[104] != shoe.PackOpened {
		t.Errorf("the refills came at %v", refills)
	}
	if got := cards.Format(drawn[46:56]); got != "Ac 9c 4c 7s 9d Qd Kc 6d 4s 5d" { // from tools/verify.py
		t.Errorf("the cards around the refills are %s", got)
	}
	s.Shuffle(exampleKey())
	if !slices.Equal(draw(s, 52), draw(shuffled(1, 0, exampleKey()), 52)) {
		t.Error("the refills left their mark on the next shuffle")
	}
}

func TestAShoeHoldsEachCardOnceForEachDeck(t *testing.T) {
	for decks := 1; decks <= 8; decks++ {
		s := shuffled(decks, 0, exampleKey())
		if got, want := slices.Sorted(slices.Values(draw(s, s.Left()))), slices.Sorted(slices.Values(cards.Packs(decks))); !slices.Equal(got, want) {
			t.Errorf("%d decks deal %v", decks, got)
		}
	}
}

func TestEveryPartOfTheKeyChangesTheOrder(t *testing.T) {
	orders := map[string]bool{}
	keys := []shoe.Key{
		{}, {Secret: shoe.Secret{31: 1}}, {Seeds: [][]byte{{}}}, {Seeds: [][]byte{{1, 2}}},
		{Seeds: [][]byte{{1}, {2}}}, {Seeds: [][]byte{{2}, {1}}}, {Seeds: [][]byte{{1, 1, 2}}},
	}
	for _, key := range keys {
		orders[cards.Format(draw(shuffled(1, 0, key), 52))] = true
	}
	if len(orders) != len(keys) {
		t.Errorf("%d keys give %d orders", len(keys), len(orders))
	}
}

func TestTheCutCardComesAtThePenetration(t *testing.T) {
	for _, test := range []struct {
		decks       int
		penetration float64
		want        int
	}{{6, 0.75, 234}, {1, 0.5, 26}, {1, 0.9, 47}, {5, 0.55, 143}, {1, 0, 0}, {0, 0.75, 0}} {
		s := shuffled(test.decks, test.penetration, shoe.Key{})
		for !s.Spent() {
			s.Draw()
		}
		if got := s.Position().Drawn; got != test.want {
			t.Errorf("%+v is spent after %d cards", test, got)
		}
	}
}

func TestStackedCardsAreExtraAndOutlastAShuffle(t *testing.T) {
	s := shoe.New(cards.Packs(1), 1, 0, reference.Cards(t, "As As As"))
	s.Shuffle(shoe.Key{})
	first := draw(s, 2)
	s.Shuffle(exampleKey())
	if got := cards.Format(append(first, draw(s, 3)...)); got != "As As As 4c 9d" || s.Left() != 50 {
		t.Errorf("it dealt %s, and has %d left", got, s.Left())
	}
}

func TestSeekResumesAnywhere(t *testing.T) {
	for _, decks := range []int{0, 1} {
		for drawn := range 110 {
			s, twin := shuffled(decks, 0.9, exampleKey()), shuffled(decks, 0.9, exampleKey())
			draw(s, 30)
			s.BeginRound()
			draw(s, drawn)
			if err := twin.Seek(s.Position()); err != nil || !slices.Equal(draw(s, 60), draw(twin, 60)) {
				t.Fatalf("%d decks do not resume %d cards into a round: %v", decks, drawn, err)
			}
		}
	}
}

func TestSeekRefusesAPositionThatCannotBe(t *testing.T) {
	for _, to := range []shoe.Position{{Stacked: 1}, {Drawn: -1}, {Drawn: 3, RoundStart: 4}, {Drawn: 53, RoundStart: 53}, {Drawn: 1 << 30}} {
		if shuffled(1, 0, shoe.Key{}).Seek(to) == nil {
			t.Errorf("%+v was accepted", to)
		}
	}
}
