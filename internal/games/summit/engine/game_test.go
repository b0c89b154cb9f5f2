package engine

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/shoe"
)

// anyMove is often illegal.
func anyMove(random *rand.Rand, s *State) Move {
	move := Move{Action: Play + Action(random.IntN(int(Next))), Slot: random.IntN(2) * (random.IntN(7) - 1)}
	if move.Action == Arrange {
		move.Order = random.Perm(len(s.Jokers))
	}
	if from := s.Choosable(); move.Action <= Use {
		for _, place := range random.Perm(len(from))[:min(random.IntN(7), len(from))] {
			move.Cards = append(move.Cards, from[place])
		}
	}
	return move
}

func TestRandomRunsKeepTheirInvariantsAndSurviveACheckpointAtEveryMove(t *testing.T) {
	random, made, content := rand.New(rand.NewPCG(3, 4)), map[Action]int{}, BuiltIn()
	for range 40 {
		rules := Standard()
		rules.Deck, rules.Difficulty = content.Decks[random.IntN(len(content.Decks))].Name, 1+random.IntN(len(content.Difficulties))
		rules.HandSize, rules.Coins, rules.Targets, rules.ReturnsPct = 5+random.IntN(12), 60, []int64{5, 5, 5, 5, 5}, make([]int, 6)
		check(t, rules.Validate())
		g, twin := New(rules, nil), New(rules, nil)
		g.Start(random.Uint64(), 100)
		for s := g.State(); s.Open() && s.Rung < 19; {
			move, saved, coins := anyMove(random, s), g.Checkpoint(), s.Coins
			offered := slices.ContainsFunc(s.Options(nil), func(o Option) bool {
				return o.Action == move.Action && o.Slot == move.Slot && len(move.Cards) >= o.MinCards && len(move.Cards) <= o.MaxCards
			})
			if refused := s.Check(move); offered != (refused == nil) || !bytes.Equal(saved, g.Checkpoint()) {
				t.Fatalf("%v is offered: %v, and its check says %v", move, offered, refused)
			} else if !offered {
				continue
			}
			check(t, twin.Restore(saved))
			var foreseen Scored
			if move.Action == Play {
				foreseen, _ = s.Preview(move.Cards)
			}
			g.Apply(move)
			twin.Apply(move)
			made[move.Action]++
			for _, step := range g.Steps() {
				coins += step.Coins
			}
			dealt := slices.SortedFunc(slices.Values(slices.Concat(s.Hand, s.Pile, s.Spent)), DisplayOrder)
			switch {
			case !bytes.Equal(g.Checkpoint(), twin.Checkpoint()) || fmt.Sprint(g.Steps()) != fmt.Sprint(twin.Steps()):
				t.Fatalf("%v gives %v, and after a restore %v", move, g.Steps(), twin.Steps())
			case foreseen != g.Steps()[0].Scored:
				t.Fatalf("%v scored %+v, not %+v", move, g.Steps()[0].Scored, foreseen)
			case coins != s.Coins:
				t.Fatalf("the steps %v add up to %d coins, not %d", g.Steps(), coins, s.Coins)
			case s.Phase == Playing && !slices.Equal(dealt, s.Deck) || len(s.Deck) != len(g.opening.Deck)+s.Added-s.Removed:
				t.Fatalf("after %v the cards are %v, of the deck %v", move, dealt, s.Deck)
			}
			check(t, s.Validate())
		}
	}
	for action := Play; action < End; action++ {
		if made[action] < 20 {
			t.Errorf("only %d moves were %s", made[action], action)
		}
	}
}

// frozenRules has content of its own, as a stored table does, so that no change to the built-in content moves it.
func frozenRules(t *testing.T) Rules {
	rules := Standard()
	rules.Targets, rules.ReturnsPct, rules.Coins, rules.StartJokers = []int64{1}, []int{0, 200}, 30, []string{"A"}
	rules.Content = &Content{
		Bosses:       []*Boss{{Name: "One", Toll: 1}, {Name: "Two", NoLevels: true}, {Name: "Three", MaxDraw: 2}},
		Charms:       []*Charm{{Name: "Mark", Cost: 1, Edit: SetMark, Cards: 1, Mark: Iron}, {Name: "Copy", Cost: 2, Edit: CopyCard, Cards: 1, Amount: 1}},
		Decks:        []*Deck{{Name: "standard", Ranks: 0b11111000000010, Suits: []cards.Suit{0, 1, 2, 3}}},
		Difficulties: []Change{{}},
	}
	for i, name := range strings.Fields("A B C D E F") {
		rules.Content.Jokers = append(rules.Content.Jokers, joker(Common+Rarity(i%3), 3, name, "on=play grows=card chips=1"))
	}
	check(t, rules.Content.Validate())
	return rules
}

const (
	frozenRun        = "11185239491433618379 Two[Ac As Ah Tc Ks Qc Td 9s][C D B Mark Copy two-pair][D B C Mark Copy two-pair][Kc Ah Js Jh Kh As+iron Jd 9d]"
	frozenCheckpoint = "010002cbb7c9b4e381fd9c9b01f403880388030780010802011b030301000000010000000000010000000000000000010000000000000018070606000500040037" +
		"0036003500340033003200310030002f002e002d002c002b002a002900280027002600250024000202010601050104000002040000010200000003000000000100000002000100000301"
)

// Stored runs and their checks depend on every draw and every byte here.
func TestTheDrawsAndTheCheckpointAreFrozen(t *testing.T) {
	g := New(frozenRules(t), nil)
	g.Start(SeedOf(shoe.Key{Secret: shoe.PracticeSecret(7, 1), Seeds: [][]byte{[]byte("seed")}}), 500)
	told := fmt.Sprint(g.Seed(), " ", g.State().Boss.Name, g.Steps()[1].Cards)
	g.Apply(g.State().Default())
	for _, line := range []string{"buy 4", "reroll", "use 1 As", "buy 1", "buy 6", "buy 5"} {
		move, err := ParseMove(line)
		if check(t, err); g.State().Check(move) != nil {
			t.Fatal(g.State().Check(move))
		}
		for _, step := range g.Steps() {
			if step.Kind == Stocked {
				told += fmt.Sprint(step.Offers)
			}
		}
		g.Apply(move)
	}
	saved := g.Checkpoint()
	g.Apply(Move{Action: Next})
	if told += fmt.Sprint(g.Steps()[2].Cards); told != frozenRun || hex.EncodeToString(saved) != frozenCheckpoint {
		t.Fatalf("the run is %q, and its checkpoint %x", told, saved)
	}

	whole := g.Checkpoint()
	for i := range saved {
		if g.Restore(saved[:i]) == nil || !bytes.Equal(g.Checkpoint(), whole) {
			t.Fatalf("the first %d bytes were restored", i)
		}
		damaged, other := slices.Clone(saved), New(g.rules, nil)
		if damaged[i] ^= 0x15; other.Restore(damaged) == nil && other.State().Open() {
			other.Apply(other.State().Default()) // what is taken must be safe to play on
		}
	}
}

func TestTheEndlessClimbRisesToTheCeilingAndEnds(t *testing.T) {
	rules := frozenRules(t)
	rules.Jokers = []*Joker{joker(Rare, 1, "A", "on=card chips=1000000000 mult=1000000000 again=1")}
	g, last := New(rules, nil), int64(0)
	for g.Start(1, 500); g.State().Open(); {
		s := g.State()
		if target := s.Target(s.Rung); target < last {
			t.Fatalf("rung %d has the target %d, after %d", s.Rung, target, last)
		}
		last = s.Target(s.Rung)
		if s.Phase == Shopping {
			g.Apply(Move{Action: Next})
		}
		g.Apply(Move{Action: Play, Cards: s.Hand[:1]})
		check(t, g.Restore(g.Checkpoint()))
	}
	if s := g.State(); s.Cleared != MaxRungs || s.Points != Ceiling || last != Ceiling || g.Payout() != 1000 {
		t.Errorf("the run cleared %d rungs, the last with %d of %d, and pays %v", s.Cleared, s.Points, last, g.Payout())
	}
}
