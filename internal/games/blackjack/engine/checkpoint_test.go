package engine_test

import (
	"encoding/hex"
	"slices"
	"strings"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

var frozenKey = shoe.Key{Secret: shoe.PracticeSecret(7, 1), Seeds: [][]byte{[]byte("seed")}}

// An insured pair of eights, split, with the first hand doubled and the second waiting for a decision.
const frozenCheckpoint = "01010502000100010000010002010000000003000118010001050102c413e20902060003230d26020002221a"

func frozenGame(t testing.TB) *blackjack.Game {
	return blackjack.NewGame(blackjack.Classic(), reference.Cards(t, "8s Ad 8h 6c 3d"))
}

func TestCheckpointBytesAreFrozen(t *testing.T) {
	game := frozenGame(t)
	game.Shuffle(frozenKey)
	game.Deal([]blackjack.Bet{{Position: 2, Amount: chips.Whole(25)}})
	for _, action := range []blackjack.Action{blackjack.Insure, blackjack.Split, blackjack.Double} {
		if err := game.Apply(action); err != nil {
			t.Fatal(err)
		}
	}
	if got := hex.EncodeToString(game.AppendCheckpoint(nil)); got != frozenCheckpoint {
		t.Fatalf("the checkpoint is now %s: journals hold the old form, so add a version instead", got)
	}

	stored, _ := hex.DecodeString(frozenCheckpoint)
	restored := frozenGame(t)
	if err := restored.Restore(frozenKey, stored); err != nil {
		t.Fatal(err)
	}
	if game.Apply(blackjack.Hit) != nil || restored.Apply(blackjack.Hit) != nil || !slices.Equal(game.Steps(), restored.Steps()) {
		t.Errorf("the game did %v, and the stored one %v", game.Steps(), restored.Steps())
	}
}

// Release b74aaaa wrote this. One seat holds 6-7-8, and the other has made every side bet.
const frozenSideCheckpoint = "020107000000000000000101010100000200030100140000012502006400010000031b1f23000000000000000000000000000000000000000001640001000002323264010001c801000001ac020a000190030f0001f403000001"

func TestCheckpointsWithFiveSideBetsAreFrozen(t *testing.T) {
	newGame := func() *blackjack.Game {
		return blackjack.NewGame(*reference.Rules(t, "side-bets"), reference.Cards(t, "6s Qh 9d 7s Qh 5c 8s"))
	}
	game := newGame()
	game.Shuffle(frozenKey)
	game.Deal([]blackjack.Bet{{Amount: chips.One}, {Position: 1, Amount: chips.One, Sides: blackjack.SideStakes{100, 200, 300, 400, 500}}})
	if err := game.Apply(blackjack.Hit); err != nil {
		t.Fatal(err)
	}
	if got := hex.EncodeToString(game.AppendCheckpoint(nil)); got != frozenSideCheckpoint {
		t.Fatalf("the checkpoint is now %s", got)
	}
	stored, _ := hex.DecodeString(frozenSideCheckpoint)
	restored := newGame()
	if err := restored.Restore(frozenKey, stored); err != nil || !slices.Equal(restored.Seats(), game.Seats()) {
		t.Errorf("the seats came back as %+v, want %+v: %v", restored.Seats(), game.Seats(), err)
	}
}

func TestRestoreRefusesWhatItCannotRead(t *testing.T) {
	stored, _ := hex.DecodeString(frozenCheckpoint)
	for size := range len(stored) {
		if frozenGame(t).Restore(frozenKey, stored[:size]) == nil {
			t.Errorf("the first %d bytes were accepted", size)
		}
	}
	if frozenGame(t).Restore(frozenKey, append(stored, 0)) == nil {
		t.Error("a trailing byte was accepted")
	}
	stored[0] = 2
	if err := frozenGame(t).Restore(frozenKey, stored); err == nil || !strings.Contains(err.Error(), "version 2") {
		t.Errorf("a newer version gave %v", err)
	}
}

// Whatever Restore accepts must be safe to play to its end.
func FuzzRestore(f *testing.F) {
	stored, _ := hex.DecodeString(frozenCheckpoint)
	f.Add(stored)
	f.Fuzz(func(t *testing.T, checkpoint []byte) {
		game := frozenGame(t)
		if game.Restore(frozenKey, checkpoint) != nil {
			return
		}
		for game.Open() {
			if err := game.Apply(slices.Collect(game.Legal(unlimited).All())[0]); err != nil {
				t.Fatal(err)
			}
		}
	})
}
