package engine_test

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

var frozenKey = shoe.Key{Secret: shoe.PracticeSecret(7, 1), Seeds: [][]byte{[]byte("seed")}}

func parseMove(t testing.TB, line string) ladder.Move {
	verb, named, _ := strings.Cut(line, " ")
	action := slices.Index([]string{"play", "discard", "remove", "copy", "pass", "end"}, verb) + 1
	return ladder.Move{Action: ladder.Action(action), Cards: reference.Cards(t, named)}
}

// started returns a run of 10 chips, after the moves.
func started(t testing.TB, rules, stacked string, moves ...string) *ladder.Game {
	game := ladder.New(reference.LadderRules(t, rules), reference.Cards(t, stacked))
	game.Start(frozenKey, chips.Whole(10))
	for _, line := range moves {
		if refused := game.State().Check(parseMove(t, line)); refused != nil {
			t.Fatalf("%s: %v", line, refused)
		}
		game.Apply(parseMove(t, line))
	}
	return game
}

func summary(game *ladder.Game) string {
	s := game.State()
	return fmt.Sprintf("%s rung %d, score %d, %d plays, %d discards, deck %d, pays %v: %s",
		[]string{"", "playing", "editing", "won", "lost"}[s.Stage], s.Rung, s.Score, s.Plays, s.Discards, s.Deck.Len(), game.Payout(), cards.Format(s.Hand))
}

func TestRuns(t *testing.T) {
	const two = "hand_size=2 plays=2 discards=1 targets=52,60 returns_pct=0,55,300"
	for _, test := range []struct{ name, rules, stacked, moves, want string }{
		{"the hand is sorted by rank, ace first, then by suit", "", "2c Ah Kd As Tc Ts 2s 9h", "",
			"playing rung 1, score 0, 4 plays, 3 discards, deck 52, pays 0: As Ah Kd Ts Tc 9h 2s 2c"},
		{"a discard scores nothing and refills", two, "2c 3c 4c", "discard 2c",
			"playing rung 1, score 0, 2 plays, 0 discards, deck 52, pays 0: 4c 3c"},
		{"a play adds up and refills", two, "2c 3c 4c 5c", "play 2c 3c",
			"playing rung 1, score 8, 1 plays, 1 discards, deck 52, pays 0: 5c 4c"},
		{"reaching the target exactly clears the rung at once", two, "8c 8d", "play 8c 8d",
			"editing rung 1, score 52, 1 plays, 1 discards, deck 52, pays 5.5: "},
		{"the last play can clear it", two, "7c 7d 2c 3c", "play 7c 7d;play 2c",
			"editing rung 1, score 55, 0 plays, 1 discards, deck 52, pays 5.5: 3c"},
		{"the run is lost when the plays run out", two, "2c 3c 4c", "play 2c;play 3c",
			"lost rung 1, score 15, 0 plays, 1 discards, deck 52, pays 0: 4c"},
		{"a rung starts afresh, and stacked cards carry on", two, "2c 8d 8c Kc Kd", "discard 2c;play 8c 8d;remove 2c",
			"playing rung 2, score 0, 2 plays, 1 discards, deck 51, pays 5.5: Kd Kc"},
		{"a loss pays for the rungs cleared", two, "8c 8d 2c 3c 4c", "play 8c 8d;copy As;play 2c;play 3c",
			"lost rung 2, score 15, 0 plays, 1 discards, deck 53, pays 5.5: 4c"},
		{"giving up in a rung loses it", two, "2c 3c", "end", "lost rung 1, score 0, 2 plays, 1 discards, deck 52, pays 0: 3c 2c"},
		{"giving up between rungs pays for those cleared", two, "8c 8d", "play 8c 8d;end",
			"lost rung 2, score 0, 1 plays, 1 discards, deck 52, pays 5.5: "},
		{"clearing the last rung wins", two, "8c 8d Kc Kd", "play 8c 8d;pass;play Kc Kd",
			"won rung 2, score 72, 1 plays, 1 discards, deck 52, pays 30: "},
		{"chips = face", two + " chips=face", "8c 8d Kc Kd", "play 8c 8d;pass;play Kc Kd",
			"won rung 2, score 60, 1 plays, 1 discards, deck 52, pays 30: "},
	} {
		moves := strings.FieldsFunc(test.moves, func(r rune) bool { return r == ';' })
		if got := summary(started(t, test.rules, test.stacked, moves...)); got != test.want {
			t.Errorf("%s:\n got %s\nwant %s", test.name, got, test.want)
		}
	}
}

func TestTheRunIsLostWhenTheCardsRunOut(t *testing.T) {
	game := started(t, "discards=99", "")
	var sizes []int
	for state := game.State(); state.Open(); sizes = append(sizes, len(state.Hand)) {
		game.Apply(ladder.Move{Action: ladder.Discard, Cards: state.Hand[:min(5, len(state.Hand))]})
	}
	if !slices.Equal(sizes, []int{8, 8, 8, 8, 8, 8, 8, 8, 7, 2, 0}) || game.State().Stage != ladder.Lost {
		t.Errorf("the hand held %v, and the run is %s", sizes, summary(game))
	}
}

func TestEachBadMoveHasItsReason(t *testing.T) {
	const hand = "As Ks Qs Js Ts 2c 3c 3c"
	playing, spent := started(t, "", hand), started(t, "discards=0", hand)
	editing := started(t, "", hand+" "+hand, "play As Ks Qs Js Ts", "remove 7d", "play As Ks Qs Js Ts")
	for _, test := range []struct {
		game       *ladder.Game
		move, says string
		fault      ladder.Fault
	}{
		{playing, "play", "not 0", ladder.CardCount},
		{playing, "discard As Ks Qs Js Ts 2c", "not 6", ladder.CardCount},
		{playing, "play As 9d", "9d is not in the hand", ladder.NotHeld},
		{playing, "play As As", "As is named more often", ladder.NamedTooOften},
		{playing, "discard 3c 3c 3c", "3c is named more often", ladder.NamedTooOften},
		{playing, "copy As", "[play discard]", ladder.NotNow},
		{spent, "discard As", "no discard is left", ladder.NoDiscards},
		{editing, "play 2c", "[remove copy pass]", ladder.NotNow},
		{editing, "remove", "not 0", ladder.CardCount},
		{editing, "copy As Ks", "not 2", ladder.CardCount},
		{editing, "pass As", "not 1", ladder.CardCount},
		{editing, "copy 7d", "7d is not in the deck", ladder.NotInDeck},
	} {
		refused := test.game.State().Check(parseMove(t, test.move))
		if refused == nil || refused.Fault != test.fault || !strings.Contains(refused.Error(), test.says) {
			t.Errorf("%q gave %v", test.move, refused)
		}
	}
}

func TestRandomRunsKeepEveryInvariant(t *testing.T) {
	endings := map[string]int{}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 4))
		rules, key := reference.RandomLadderRules(t, random), shoe.Key{Secret: shoe.PracticeSecret(seed, 1)}
		stacked := reference.RandomHand(random, random.IntN(2)*random.IntN(30))
		game, twin := ladder.New(rules, stacked), ladder.New(rules, stacked)
		var client ladder.State // knows only the steps
		var extra []cards.Card  // stacked cards dealt in this rung
		var deck ladder.Pile    // that the rung began with
		for game.Start(key, chips.One); ; {
			for _, step := range game.Steps() {
				if client.Follow(&rules, step); step.Kind == ladder.RungStarted {
					extra, deck = nil, client.Deck
				}
				extra = append(extra, step.Cards[:step.Stacked]...)
			}
			state := game.State()
			if !reflect.DeepEqual(&client, state) {
				t.Fatalf("seed %d: the steps lead to %+v, and the run is at %+v", seed, client, state)
			}
			if ladder.PileOf(slices.Concat(state.Hand, state.Undrawn.Cards(), state.Spent.Cards())) != ladder.PileOf(append(deck.Cards(), extra...)) {
				t.Fatalf("seed %d: the hand and the piles are not the deck: %+v", seed, state)
			}
			if err := twin.Restore(key, game.Checkpoint()); err != nil || summary(twin) != summary(game) {
				t.Fatalf("seed %d: %s was restored as %s, %v", seed, summary(game), summary(twin), err)
			}
			if !state.Open() {
				endings[fmt.Sprint(state.Stage == ladder.Won, state.Stage == ladder.Lost && state.Plays > 0)]++
				break
			}
			move, before := reference.RandomLadderMove(random, state), state.Score
			if refused := state.Check(move); refused != nil {
				t.Fatalf("seed %d: %v", seed, refused)
			}
			game.Apply(move)
			twin.Apply(move)
			if preview := rules.Chips.Score(move.Cards).Points(); move.Action == ladder.Play && state.Score != before+preview {
				t.Fatalf("seed %d: %v was previewed as %d, and scored %d", seed, move, preview, state.Score-before)
			}
			if !bytes.Equal(game.Checkpoint(), twin.Checkpoint()) {
				t.Fatalf("seed %d: after %v, a restored run went another way", seed, move)
			}
		}
	}
	if len(endings) != 3 {
		t.Errorf("not every ending came up; by won, and out of cards: %v", endings)
	}
}

// The second rung of a run, with one card copied, after a discard.
const frozenCheckpoint = "0101020004020203690a02360933253534371f13121d07261b28152e143311270c190d240b0607052a0a222b210f2d1c202c181004161e30232f2931080e171a320108000107"

func frozenGame(t testing.TB, moves ...string) *ladder.Game {
	return started(t, "hand_size=2 targets=1,99,99 returns_pct=0,0,0,1", "8c 8d 2c", moves...)
}

func TestCheckpointBytesAreFrozen(t *testing.T) {
	if got := hex.EncodeToString(frozenGame(t, "play 8c", "copy As", "discard 2c").Checkpoint()); got != frozenCheckpoint {
		t.Fatalf("the checkpoint is now %s: journals hold the old form, so add a version instead", got)
	}
	stored, _ := hex.DecodeString(frozenCheckpoint)
	for size := range len(stored) {
		if frozenGame(t).Restore(frozenKey, stored[:size]) == nil {
			t.Errorf("the first %d bytes were accepted", size)
		}
	}
	stored[0] = 2
	if err := frozenGame(t).Restore(frozenKey, stored); err == nil || !strings.Contains(err.Error(), "version 2") {
		t.Errorf("a newer version gave %v", err)
	}
}

// Whatever Restore accepts must be safe to play on.
func FuzzRestore(f *testing.F) {
	stored, _ := hex.DecodeString(frozenCheckpoint)
	f.Add(stored)
	f.Fuzz(func(t *testing.T, checkpoint []byte) {
		game, random := frozenGame(t), rand.New(rand.NewPCG(1, 1))
		if game.Restore(frozenKey, checkpoint) != nil {
			return
		}
		for game.State().Open() {
			game.Apply(reference.RandomLadderMove(random, game.State()))
		}
		if game.Payout() < 0 {
			t.Errorf("the run is %s", summary(game))
		}
	})
}
