package engine

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/poker"
)

func holding(t testing.TB, keys ...string) (slots []Slot) {
	for _, text := range keys {
		made := joker(Common, 1, "Test", text)
		check(t, made.Complete())
		slots = append(slots, Slot{Joker: made})
	}
	return slots
}

func TestTheManualsExample(t *testing.T) {
	s := Scorer{Jokers: holding(t, "on=card suits=h,d ranks=A,K contains=pair mult=3")}
	s.Raised[poker.Pair] = 2
	if got := s.Score(cardsOf(t, "Kh Kd 4c"), cardsOf(t, "As 9h"), nil); got.Chips != 60 || got.Mult != 1000 || got.Score != 600 {
		t.Errorf("got %+v", got)
	}
}

// byTheManual scores with the keys that have no state, in the manual's words and in numbers of any size.
func byTheManual(jokers []Slot, level int, play, held []Card) int64 {
	var faces []cards.Card
	ranks, suits := map[cards.Rank]int{}, map[cards.Suit]int{}
	for _, card := range play {
		faces = append(faces, card.Face)
		ranks[card.Face.Rank()]++
		suits[card.Face.Suit()]++
	}
	scored, pairs, most := poker.ByFace.Score(faces), 0, 0
	for _, n := range ranks {
		pairs, most = pairs+min(n/2, 1), max(most, n)
	}
	straight := scored.Category == poker.Straight || scored.Category == poker.StraightFlush
	flush := len(play) == 5 && len(suits) == 1
	contains := []bool{true, true, most >= 2, pairs == 2, most >= 3, straight, flush, most == 3 && pairs == 2, most >= 4, straight && flush}

	chips := big.NewInt(int64(scored.Category.BaseChips() + (level-1)*[]int{0, 10, 15, 20, 20, 30, 15, 25, 30, 40}[scored.Category]))
	mult := big.NewInt(100 * int64(scored.Category.Multiplier()+(level-1)*[]int{0, 1, 1, 1, 2, 3, 2, 2, 3, 4}[scored.Category]))
	hold := func(n *big.Int) {
		if n.Cmp(big.NewInt(Ceiling)) > 0 {
			n.SetInt64(Ceiling)
		}
	}
	fire := func(e Effect) {
		hold(chips.Add(chips, big.NewInt(e.Chips)))
		if hold(mult.Add(mult, big.NewInt(100*e.Mult))); e.TimesPct > 0 {
			hold(mult.Div(mult.Mul(mult, big.NewInt(e.TimesPct)), big.NewInt(100)))
		}
	}
	scoring, _ := Pick(play, scored.Scoring, nil, nil)
	for i, card := range slices.Concat(scoring, held) {
		on, own, times, matching := OnHeld, 0, 1, []Effect(nil)
		if i < len(scoring) {
			on, own = OnCard, poker.ByFace.Of(card.Face.Rank())
		}
		for _, j := range jokers {
			if j.On == on && contains[j.Contains] && j.Passes(card) {
				times, matching = times+j.Again, append(matching, j.Effect)
			}
		}
		for range times {
			fire(Effect{Chips: int64(own)})
			for _, effect := range matching {
				fire(effect)
			}
		}
	}
	for _, j := range jokers {
		if j.On == OnPlay && contains[j.Contains] && slices.ContainsFunc(scoring, j.Passes) {
			fire(j.Effect)
		}
	}
	hold(chips.Div(chips.Mul(chips, mult), big.NewInt(100)))
	return chips.Int64()
}

func TestScoresAgreeWithTheManualUpToTheCeiling(t *testing.T) {
	random, large, capped := rand.New(rand.NewPCG(1, 2)), 0, 0
	sometimes := func(n int64) int64 { return random.Int64N(2) * random.Int64N(n>>(random.IntN(4)*8)+2) }
	for range 20_000 {
		var s Scorer
		for range random.IntN(8) {
			j := &Joker{On: OnCard + Trigger(random.IntN(3)), Effect: Effect{Chips: sometimes(maxEffect), Mult: sometimes(maxEffect), TimesPct: sometimes(5000)}}
			j.Suits, j.Ranks, j.Contains = Suits(random.IntN(2)*random.IntN(16)), poker.Ranks(random.IntN(2)*random.IntN(1<<14)), Hand(random.IntN(2)*random.IntN(10))
			if j.On != OnPlay {
				j.Again = random.IntN(3)
			}
			s.Jokers = append(s.Jokers, Slot{Joker: j})
		}
		hand, ranks, suits := make([]Card, 8), 1+random.IntN(13), 1+random.IntN(4)
		for i := range hand {
			hand[i].Face = cards.New(cards.Rank(1+random.IntN(ranks)), cards.Suit(random.IntN(suits)))
		}
		n, level := min(1+random.IntN(8), 5), 1+random.IntN(4)
		play, held := hand[:n], hand[n:]
		slices.SortFunc(play, DisplayOrder)
		slices.SortFunc(held, DisplayOrder)
		for i := range s.Raised {
			s.Raised[i] = level - 1
		}
		var trace []Firing
		got, want := s.Score(play, held, &trace), byTheManual(s.Jokers, level, play, held)
		if last := trace[len(trace)-1]; got.Score != want || got != s.Score(play, held, nil) || last.Chips != got.Chips || last.Mult != got.Mult {
			t.Fatalf("%v holding %v scores %+v, not %d, in the steps %+v", play, held, got, want, trace)
		}
		if want == Ceiling {
			capped++
		} else if want > 1<<32 {
			large++
		}
	}
	if large < 500 || capped < 500 {
		t.Errorf("only %d scores passed 32 bits, and %d reached the ceiling", large, capped)
	}
}

func TestAJokerIsReadBackFromItsKeys(t *testing.T) {
	check(t, BuiltIn().Validate())
	for _, want := range BuiltIn().Jokers {
		got := &Joker{}
		for _, pair := range want.Pairs() {
			check(t, got.Set(pair[0], strings.Trim(pair[1], `"`)))
		}
		if err := got.Complete(); err != nil || *got != *want || BuiltIn().Joker(want.Name) != want {
			t.Errorf("%+v came back as %+v, %v", want, got, err)
		}
	}
}

func fiveJokers(t testing.TB) (s Scorer, play, held []Card) {
	for _, name := range []string{"Campfire Tale", "Canyon", "Entourage", "Cairn", "Aurora"} {
		s.Jokers = append(s.Jokers, Slot{Joker: BuiltIn().Joker(name), Growth: 3})
	}
	return s, cardsOf(t, "Ah Jh 9h 4h 2h"), cardsOf(t, "Ks Qd 7c")
}

func TestScoringAllocatesNothing(t *testing.T) {
	s, play, held := fiveJokers(t)
	if allocations := testing.AllocsPerRun(10, func() { s.Score(play, held, nil) }); allocations != 0 {
		t.Errorf("a score allocates %v times", allocations)
	}
}

// All five jokers fire, and each of five cards scores twice. Ladder's score of the same cards is the baseline.
func BenchmarkScore(b *testing.B) {
	s, play, held := fiveJokers(b)
	b.Run("five jokers", func(b *testing.B) {
		for b.Loop() {
			s.Score(play, held, nil)
		}
	})
	b.Run("five jokers with steps", func(b *testing.B) {
		var trace []Firing
		for b.Loop() {
			trace = trace[:0]
			s.Score(play, held, &trace)
		}
	})
	b.Run("ladder", func(b *testing.B) {
		faces, _ := cards.ParseList(FormatCards(play))
		for b.Loop() {
			poker.ByFace.Score(faces)
		}
	})
}
