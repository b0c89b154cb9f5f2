package cards_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/feltwire/feltwire/internal/games/cards"
)

func TestNumbersAndPackOrderAreFrozen(t *testing.T) {
	two := cards.Packs(2)
	if got := cards.Format(two[:5]) + " " + cards.Format(two[50:54]); got != "Ac Ad Ah As 2c Kh Ks Ac Ad" {
		t.Errorf("two packs run %s", got)
	}
	if len(two) != 104 || two[0] != 4 || two[51] != 55 {
		t.Errorf("two packs are %d cards, from %d to %d", len(two), two[0], two[51])
	}
	for n := range 256 {
		if card := cards.Card(n); card.Valid() != slices.Contains(two, card) || card.Valid() == (card.String() == "??") {
			t.Errorf("number %d is written %v, and Valid says %v", n, card, card.Valid())
		}
	}
}

func TestEverySpellingIsRead(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "",
		"As Td 7h":                   "As Td 7h",
		"aS,10D,,  7H\r\n":           "As Td 7h",
		"A♠ K♥ Q♦ J♣":                "As Kh Qd Jc",
		"A♤ K♡ Q♢ Q◇ 10♧":            "As Kh Qd Qd Tc",
		"A♠\ufe0f\u00a0K♥\ufe0e\t2c": "As Kh 2c",
	} {
		if got, err := cards.ParseList(text); err != nil || cards.Format(got) != want {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
}

func TestOnlyBlackjackMayLeaveOutTheSuit(t *testing.T) {
	if got, err := cards.ParseRanks("a,10 t 7h"); err != nil || cards.Format(got) != "As Ts Ts 7h" {
		t.Errorf("got %v, %v", got, err)
	}
	if got, err := cards.ParseList("A"); err == nil {
		t.Errorf("got %v", got)
	}
}

func TestAnUnknownCardIsNamed(t *testing.T) {
	for _, word := range []string{"1s", "0s", "11", "?s", "?", "Ax", "sA", "AsKd", "100s", "♠", "s", "-2c"} {
		if _, err := cards.ParseRanks("2c " + word); err == nil || !strings.Contains(err.Error(), `"`+word+`"`) {
			t.Errorf("%q gave %v", word, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"As Td 7h", "10♦\ufe0f,a", "\xffs", "\x1b[2J", strings.Repeat("K", 500)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		list, err := cards.ParseRanks(text)
		if err != nil {
			if len(err.Error()) > 400 || strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Errorf("the error is not fit to print: %q", err)
			}
			return
		}
		if again, err := cards.ParseList(cards.Format(list)); err != nil || !slices.Equal(again, list) {
			t.Errorf("%v came back as %v, %v", list, again, err)
		}
	})
}
