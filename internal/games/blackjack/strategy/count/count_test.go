package count

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func kept(t *testing.T, name string, method Method, rules string) *Counter {
	t.Helper()
	system, err := Parse(name)
	if err != nil {
		t.Fatal(err)
	}
	system.Method = method
	return system.At(reference.Rules(t, rules))
}

func TestAWholeDeckLeavesTheTrueCountAtZero(t *testing.T) {
	var deck blackjack.Tally
	for rank := range deck {
		deck[rank] = 4
	}
	for _, system := range Systems {
		c, byCard := system.At(reference.Rules(t, "classic")), 0.0
		for _, card := range cards.Packs(1) {
			byCard += c.TagOf(card)
		}
		sum, _ := c.Read(&deck)
		want := map[string]float64{"ko": 4, "red7": 2}[system.Name]
		if running := c.Running(sum); running != want || byCard != want || c.PackSum() != want || c.Level(&deck) != 0 {
			t.Errorf("%s counts a deck as %v, or card by card as %v, at level %d", system.Name, running, byCard, c.Level(&deck))
		}
	}
}

func TestEachRoundingIsExactAndShowsWhatIsPlayed(t *testing.T) {
	for rounding, round := range map[Rounding]func(float64) float64{
		Floor: math.Floor, Truncate: math.Trunc, Nearest: func(x float64) float64 { return math.Floor(x + 0.5) },
	} {
		c := kept(t, "hilo", Method{Rounding: rounding}, "decks=8")
		for seen := range 8 * cards.PackSize {
			gauge, scale := c.Gauge(seen), c.Scale(seen)
			for running := -100; running <= 100; running++ {
				sum, exact := c.SumOf(float64(running), 0), float64(running*cards.PackSize)/float64(8*cards.PackSize-seen)
				if got, shown := gauge.Level(sum), scale.Tenths(scale.Count(sum)); got != int(min(max(round(exact), -10), 10)) || round(shown) != round(exact) || float64(scale.Round(exact)) != round(exact) {
					t.Fatalf("%v: %d after %d cards is level %d, and shows as %v", rounding, running, seen, got, shown)
				}
			}
		}
	}
}

func TestMethods(t *testing.T) {
	fives, noAces := strings.Repeat("5 ", 8), strings.Repeat("8 9 ", 13) // a running count of 8; and half a deck
	for _, c := range []struct {
		system      string
		method      Method
		rules, seen string
		play, bet   int
	}{
		{"hilo", Method{}, "decks=2", fives + noAces, 5, 5}, // 70 cards are left
		{"hilo", Method{Estimate: QuarterDeck}, "decks=2", fives + noAces, 6, 6},
		{"hilo", Method{Estimate: HalfDeck}, "decks=2", fives + noAces, 5, 5},
		{"hilo", Method{Estimate: FullDeck}, "decks=2", fives + noAces, 8, 8},
		{"zen", Method{}, "decks=2", fives, 8, 8},
		{"zen", Method{HiLoScale: true}, "decks=2", fives, 4, 4},
		{"ko", Method{Estimate: NoEstimate}, "decks=6", fives, -12, -12},
		{"red7", Method{Estimate: NoEstimate}, "decks=6", "7 7", -11, -11},
		{"hiopt2", Method{AceSide: true}, "decks=1", noAces, 0, 8}, // two aces too many, at 2 each, in half a deck
		{"hilo", Method{}, "decks=infinite", fives, 0, 0},
	} {
		counter, seen := kept(t, c.system, c.method, c.rules), reference.Tally(t, c.seen)
		if play, bet := counter.Level(seen), counter.BetLevel(seen); play != c.play || bet != c.bet {
			t.Errorf("%+v: it plays at %d and bets at %d", c, play, bet)
		}
	}
}

func TestSystemsAreReadOrRefused(t *testing.T) {
	inFile := func(text string) string {
		path := filepath.Join(t.TempDir(), "mine.csv")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	halves, _ := Find("halves")
	for _, text := range []string{
		"Halves", "-1,.5,1,1,1.5,1,.5,0,-.5,-1", "−1 +0.5 +1 +1 +1.5 +1 +0.5 0 −0.5 −1",
		inFile("-1 0.5 1 1 1.5 1 0.5 0 -0.5 -1\n"), inFile("My count\n-1,0.5,1,1,1.5,1,0.5,0,-0.5,-1\n"),
		inFile("\ufeffMine;;\r\ncard;2;3;4;5;6;7;8;9;10;J;Q;K;Ace\r\ntag;0,5;1;1;1,5;1;0,5;0;-0,5;-1;-1;-1;-1;-1\r\n"),
		inFile("card,tag\nA,-1\n2,.5\n3,1\n4,1\n\n5,1.5\n6,1\n7,.5\n8,0\n9,-.5\nT,-1\n"),
		inFile("Tag,Card\n-1,A\n.5,2\n1,3\n1,4\n1.5,5\n1,6\n.5,7\n0,8\n-.5,9\n－１,10\n"),
		inFile("A = -1\n2 = .5\n3 = 1\n4 = 1\n5 = 1.5\n6 = 1\n7 = .5\n8 = 0\n9 = -.5\n10: -1\n"),
		inFile("A good count\ncards,tag\n2/7,+0.5\n3-4,+1\n5,1.5\n6,1\n8,0\n9,-.5\n10–A,-1\n"),
		inFile("3 4 6 = +1\n2 7 = .5\n5 = 1.5\n8 = 0\n9 = -.5\nT J Q K A = -1\n"),
		inFile("a -1\n2 .5\n3-4 1\n5 1.5\n6 1\n7 .5\n8 0\n9 -.5\nt -1\n"),
		inFile("2  3 4 5   6 7  8 9   T  A\n.5 1 1 1.5 1 .5 0 -.5 -1 -1\n"),
	} {
		if got, err := Open(text); err != nil || got.Tags != halves.Tags {
			t.Errorf("%s is read as %v: %v", text, got.Tags, err)
		}
	}
	for text, want := range map[string]string{
		"hilow": `no counting system is called "hilow"`, "1,1,1": "this has 3", "-1,1,1,x,1,1,0,0,0,-1": `the tag for 4 is "x"`,
		"-1,1,1,1,1,1,0,0,0,NaN": "the tag for 10", "99,1,1,1,1,1,0,0,0,-1": "from -20 to 20", "1,1,1,1,1,1,1,1,1,1": "all the same",
		inFile("A,-1\n3,1\n"): "no tag for 2", inFile("A,-1\nA,0\n"): "line 2: A has a tag already", inFile("2-6,1\n6-9,0\n"): "line 2: 6 has a tag already",
		inFile(""): "is empty", t.TempDir(): "directory",
	} {
		if _, err := Open(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestRampsAreReadOrRefused(t *testing.T) {
	for text, want := range map[string][4]int{ // the bets at -5, +1, +3 and +9
		"1,2,4,8,12": {1, 1, 4, 12}, "5": {5, 5, 5, 5}, "0,1:1,2,4": {0, 1, 4, 4}, "1,-4:2,4:10": {1, 2, 2, 10}, "0:1, 2; 3": {1, 2, 3, 3},
		"1 2 4": {1, 1, 4, 4}, " 1  3 : 4 ": {1, 1, 4, 4}, "1 -4:2": {1, 2, 2, 2},
	} {
		var ramp, again Ramp
		err := ramp.Set(text)
		if got := [4]int{ramp.At(-5), ramp.At(1), ramp.At(3), ramp.At(9)}; err != nil || got != want || again.Set(ramp.String()) != nil || again != ramp {
			t.Errorf("%q is read as %v, and written as %q: %v", text, got, &ramp, err)
		}
	}
	for text, want := range map[string]string{
		"": "bet 1 is", "1,,2": "bet 2 is", "1,-2": `"-2"`, "1,2.5": "whole multiples", "1-12": "such as 1,2,4", "0,0": "every bet is 0",
		"1,10001": "the most is 10000", "1,5:2,3:4": "not above", "1,41:2": "from -40 to 40", strings.Repeat("1,", 50) + "1": "bet 41",
	} {
		if err := new(Ramp).Set(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestSpreadIsReadOrRefused(t *testing.T) {
	for text, want := range map[string]string{"1-12": "1-12", "8": "1-8", "2 – 5": "2-5", "1:4": "1-4", "0-4": "", "5-2": "", "1-10001": "", "x": "", "": ""} {
		var spread Spread
		if err := spread.Set(text); spread.String() != want || (err != nil) != (want == "") {
			t.Errorf("%q is read as %q: %v", text, &spread, err)
		}
	}
}

func TestASpreadClimbsWhereTheShoeIsAsGoodInAnySystem(t *testing.T) {
	for want, c := range map[string]*Counter{
		"1,4,7,9,12":          kept(t, "hilo", Method{}, "classic"),
		"1,4:4,6:7,8:9,10:12": kept(t, "-2,2,2,2,2,2,0,0,0,-2", Method{}, "classic"),
		"1,-1:4,2:7,6:9,9:12": kept(t, "ko", Method{Estimate: NoEstimate}, "classic"),
	} {
		if ramp := UsualSpread.Ramp(c); ramp.String() != want {
			t.Errorf("%s bets %v, want %s", c.Name, &ramp, want)
		}
	}
}

func TestARampMayBeTypedOnAJapaneseKeyboard(t *testing.T) {
	for text, want := range map[string]string{"１，２，４": "1,2,4", "1、2、4": "1,2,4", "１　２､４": "1,2,4", "０、ー１：１、＋２：４": "0,-1:1,2:4"} {
		var ramp Ramp
		if err := ramp.Set(text); err != nil || ramp.String() != want {
			t.Errorf("%q is read as %v, %v", text, &ramp, err)
		}
	}
}
