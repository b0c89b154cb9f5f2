package study

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const redThread = `[[joker]]
name = "Red Thread"
on = "card"          # card, held, play, or rung
suits = ["h", "d"]
ranks = ["A", "K"]
contains = "pair"
mult = 3
`

func jokerFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "mine.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

type scoreResult struct {
	Hand         string
	Play, Jokers []string
	Chips, Score int64
	Mult         float64
	Steps        []struct{ Name string }
}

func TestAJokerFileScoresTheSameHoweverItWasSaved(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(redThread)
	for name, text := range map[string]string{
		"plain": redThread, "UTF-16": wide, "Windows": "\ufeff# Mine\r\n\r\n" + strings.ReplaceAll(redThread, "\n", "\r\n"),
		"upper case": strings.ToUpper(redThread), "curly quotes": strings.Replace(redThread, `"card"`, "“card”", 1),
		"in words": strings.NewReplacer(`["h", "d"]`, `"Hearts, ♦"`, `["A", "K"]`, `["a", "k", 10]`, "[[joker]]", "[[jokers]]", "= 3", "= 3.0").Replace(redThread),
	} {
		got := decoded[scoreResult](t, "score --play Kh,Kd,4c --held As,9h --level pair=3 --level flush=2 --jokers "+jokerFile(t, text))
		if got.Hand != "pair" || got.Chips != 60 || got.Mult != 10 || got.Score != 600 || len(got.Steps) != 5 {
			t.Errorf("%s gives %+v", name, got)
		}
	}
}

func TestABadJokerFileIsRefusedWithItsLineAndCause(t *testing.T) {
	const second = redThread + "\n[[joker]]\nname = 'Second'\n" // its header is line 9
	for text, want := range map[string]string{
		second + "on = 'hand'":                                `line 11: on: "hand" is not one of card, held`,
		second + "mult = 1":                                   "line 9: on: it is missing",
		second + "on = 'card'":                                "line 11: on: the joker does nothing",
		second + "on = 'play'\nmultt = 1":                     "line 12: multt: there is no such key",
		second + "on = 'play'\nmult = 1\nMULT = 2":            `line 13: "MULT" is set twice`,
		second + "on = 'play'\nmult = -1":                     "line 12: mult: it must be from 0 to",
		second + "on = 'play'\ntimes_pct = 1.5":               "line 12: times_pct: \"1.5\" is not a whole percentage",
		second + "on = 'play'\nagain = 1":                     "line 12: again: it belongs to",
		second + "on = 'rung'\nchips = 1":                     "line 12: chips: a joker on rung fires outside",
		second + "on = 'card'\nchips = 1\nranks = ['1']":      `line 13: ranks: "1" is not one of`,
		second + "on = 'card'\nchips = 1\nsuits = []":         "line 13: suits: the list is empty",
		second + "on = card":                                  "line 11",
		second + "on = 'card'\nchips = 1\n[joker.more]":       "line 13",
		strings.Replace(redThread, "Red", `\u001b[2J`, 1):     "line 2: name: it needs 1 to 24 printable",
		strings.Replace(redThread, "[[joker]]", "[joker]", 1): "line 1: \"joker\" is out of place",
		redThread + redThread:                                 "line 9: name: an earlier joker",
		"":                                                    "it has no joker",
		strings.Repeat("[[joker]]\n", summit.MaxOwnJokers+1):  "line 201: a file holds at most 200",
	} {
		if _, err := execute(t.Context(), "rules --game summit --jokers "+jokerFile(t, text)); !usage.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestThePrintedJokersAreAJokerFile(t *testing.T) {
	got := decoded[scoreResult](t, "score --play As --jokers "+jokerFile(t, output(t, "jokers")))
	if len(got.Jokers) != len(summit.BuiltIn().Jokers) || len(got.Jokers) < 60 {
		t.Errorf("the file held %v", got.Jokers)
	}
}

func TestScoreFindsTheBestPlayAndOrder(t *testing.T) {
	jokers := " --jokers " + jokerFile(t, "[[joker]]\nname='Triple'\non='play'\nhand='pair'\ntimes_pct=300\n[[joker]]\nname='Ten'\non='play'\nmult=10")
	for line, want := range map[string]scoreResult{
		"--play Kh,Kd":                           {Score: 30 * (2*3 + 10), Play: []string{"Kh", "Kd"}, Jokers: []string{"Triple", "Ten"}},
		"--play Kd,Kh --best-order":              {Score: 30 * (2 + 10) * 3, Play: []string{"Kh", "Kd"}, Jokers: []string{"Ten", "Triple"}},
		"--hand Kh,Kd,9h,7h,4h,2h":               {Score: 67 * 14, Play: []string{"Kh", "9h", "7h", "4h", "2h"}, Jokers: []string{"Triple", "Ten"}},
		"--play 2h --held Kh,Kd,9h,7h,4h --best": {Score: 30 * 36, Play: []string{"Kh", "Kd"}, Jokers: []string{"Ten", "Triple"}},
		"--play Kh,Kd --boss cold-snap":          {Score: 20 * 16, Play: []string{"Kh", "Kd"}, Jokers: []string{"Triple", "Ten"}},
	} {
		if got := decoded[scoreResult](t, "score "+line+jokers); got.Score != want.Score || !slices.Equal(got.Play, want.Play) || !slices.Equal(got.Jokers, want.Jokers) {
			t.Errorf("%s gives %+v, want %+v", line, got, want)
		}
	}
	for line, want := range map[string]string{
		"": "--play takes 1 to 5 cards", "--play Kh+gold": "is not one of heavy", "--play Kh --level pair=0": "from 1 to 9999",
		"--play Kh --level trips=2": "is not one of high-card", "--play Kh --jokers cairn,nobody": `"nobody" is neither a file nor`,
		"--play Kh --count luck=1": "is not one of coins", "--play Kh --hand Kd": "goes without", "--play Kh --boss nobody": "there is no boss",
		"--play Kh --best-order --jokers " + strings.Repeat("cairn,", 9): "up to 8 jokers",
	} {
		if _, err := execute(t.Context(), "score "+line); !usage.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", line, err, want)
		}
	}
}

func TestSimPlaysSummit(t *testing.T) {
	got := decoded[struct {
		Rounds int
		WinPct float64 `json:"win_pct"`
		EVPct  float64 `json:"ev_pct"`
		Jokers []struct{ Offered, Bought, Won int }
	}](t, "sim --game summit --strategy greedy --rounds 50 --seed 1 --set targets=200 --set returns_pct=0,300")
	bought := 0
	for _, joker := range got.Jokers {
		if bought += joker.Bought; joker.Won > joker.Bought || joker.Bought > joker.Offered {
			t.Errorf("a joker has the counts %+v", joker)
		}
	}
	if got.Rounds != 50 || got.WinPct < 20 || got.WinPct > 90 || got.EVPct != 3*got.WinPct-100 || bought < 20 {
		t.Errorf("got %+v", got)
	}
}
