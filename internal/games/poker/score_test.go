package poker_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/feltwire/feltwire/internal/games/cards"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	"github.com/feltwire/feltwire/internal/games/poker"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

var chipTables = []poker.ChipTable{poker.ByRank, poker.ByFace}

func TestReferenceScores(t *testing.T) {
	for _, row := range reference.Table(t, "ladder.tsv") {
		play := reference.Cards(t, row["cards"])
		for _, table := range chipTables {
			scored := table.Score(play)
			if scored.Category.String() != row["hand"] || cards.Format(scored.Scoring.Of(play)) != row["scoring_cards"] ||
				float64(scored.Points()) != row.Number(t, "score_"+table.String()) {
				t.Errorf("by %v, %v is %v on %v for %d", table, row, scored.Category, scored.Scoring.Of(play), scored.Points())
			}
		}
	}
}

func TestHandsThatOnlyCopiesMake(t *testing.T) {
	for text, want := range map[string]struct {
		category poker.Category
		points   int
	}{
		"Ks Ks":          {poker.Pair, (10 + 26) * 2},
		"Ks Ks Kh Kd Kc": {poker.FourOfAKind, (60 + 65) * 7},
		"Ks Ks Ks Ks Ks": {poker.FourOfAKind, (60 + 65) * 7},
		"Ks Ks Ks Ks 2s": {poker.FourOfAKind, (60 + 52) * 7},
		"Ks Ks Ks 2s 2s": {poker.FullHouse, (40 + 43) * 4},
		"Ks Ks Ks 3s 2s": {poker.Flush, (35 + 44) * 4},
		"6s 5s 5s 3s 2s": {poker.Flush, (35 + 21) * 4},
	} {
		if got := poker.ByRank.Score(reference.Cards(t, text)); got.Category != want.category || got.Points() != want.points {
			t.Errorf("%s is %v for %d", text, got.Category, got.Points())
		}
	}
}

func TestEveryFiveCardHandFallsInItsKnownCategory(t *testing.T) {
	var counts [poker.StraightFlush + 1]int
	var hand [5]cards.Card
	var deal func(held int, from []cards.Card)
	deal = func(held int, from []cards.Card) {
		if held == len(hand) {
			counts[poker.ByRank.Score(hand[:]).Category]++
			return
		}
		for i, card := range from {
			hand[held] = card
			deal(held+1, from[i+1:])
		}
	}
	deal(0, cards.Packs(1))
	if want := [...]int{0, 1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 40}; counts != want {
		t.Errorf("the counts are %v, want %v", counts, want)
	}
}

func TestAScoreDoesNotDependOnTheOrderOfSelection(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 20_000 {
		table, play := chipTables[i%2], reference.RandomHand(random, 1+random.IntN(poker.MaxPlay))
		other := slices.Clone(play)
		random.Shuffle(len(other), func(i, j int) { other[i], other[j] = other[j], other[i] })
		a, b := table.Score(play), table.Score(other)
		if a.Category != b.Category || a.Chips != b.Chips || ladder.PileOf(a.Scoring.Of(play)) != ladder.PileOf(b.Scoring.Of(other)) {
			t.Fatalf("%v scores %+v, and %v scores %+v", play, a, other, b)
		}
	}
}

func TestTheHintIsTheBestOfAllSelections(t *testing.T) {
	random, rules := rand.New(rand.NewPCG(2, 2)), ladder.Standard()
	met := map[poker.Category]bool{}
	for i := range 6000 {
		rules.Chips = chipTables[i%2]
		hand := reference.RandomHand(random, 1+random.IntN(10))
		if i%1000 == 0 {
			hand = reference.RandomHand(random, poker.MaxHandSize)
		}
		most := 0
		for bits := range 1 << len(hand) {
			if selection := poker.Selection(bits); selection.Len() <= poker.MaxPlay {
				most = max(most, rules.Chips.Score(selection.Of(hand)).Points())
			}
		}
		state := ladder.State{Stage: ladder.Playing, Hand: hand}
		hint, best := state.Hint(&rules), rules.Chips.Best(hand)
		played := rules.Chips.Score(hint.Cards)
		if state.Check(hint) != nil || played.Points() != most || best.Points() != most || best.Category != played.Category {
			t.Fatalf("by %v, the hint for %v is %v, told as %+v, but a play scores %d", rules.Chips, hand, hint, best, most)
		}
		met[best.Category] = true
	}
	if len(met) != int(poker.StraightFlush) {
		t.Errorf("the hands covered only %v", met)
	}
}

func dealtHands() [][]cards.Card {
	random, hands := rand.New(rand.NewPCG(3, 3)), make([][]cards.Card, 1024)
	for i := range hands {
		pack := cards.Packs(1)
		random.Shuffle(len(pack), func(i, j int) { pack[i], pack[j] = pack[j], pack[i] })
		hands[i] = pack[:8]
	}
	return hands
}

func TestScoringAllocatesNothing(t *testing.T) {
	hands := dealtHands()
	if allocations := testing.AllocsPerRun(1, func() {
		for _, hand := range hands {
			poker.ByRank.Score(hand[:5])
			poker.ByRank.Best(hand)
		}
	}); allocations != 0 {
		t.Errorf("%d hands made %v allocations", len(hands), allocations)
	}
}

func BenchmarkScoreFiveCards(b *testing.B) {
	hands := dealtHands()
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		poker.ByRank.Score(hands[i%1024][:5])
	}
}

func BenchmarkBestOfEightCards(b *testing.B) {
	hands := dealtHands()
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		poker.ByRank.Best(hands[i%1024])
	}
}
