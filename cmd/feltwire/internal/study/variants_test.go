package study

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAdviseKnowsWhatTheVariantsAdd(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"--rules double-exposure --hand T,9 --upcard K,Q":                      "hard 19 against hard 20: hit",
		"--rules free-bet --hand 8,9 --upcard 7":                               "hard 17 against 7: stand",
		"--rules free-bet --hand 8,9 --upcard 7 --free":                        "hard 17 with a free bet against 7: hit",
		"--rules spanish-21 --hand 7,8 --upcard 4":                             "hard 15 with a bonus draw against 4: stand",
		"--rules spanish-21 --hand 7s,8s --upcard 4":                           "hard 15 with a spade draw against 4: hit",
		"--rules spanish-21 --hand 6,5,2 --upcard A --doubled":                 "hard 13 with a double against A: rescue",
		"--rules free-bet --set rescue=true --hand 6,5,2 --upcard A --doubled": "hard 13 with a free double against A: stand",
	} {
		if got, _, _ := strings.Cut(output(t, "advise "+line), "\n"); got != want {
			t.Errorf("%s: %s", line, got)
		}
	}
}

func TestFlagsThatDoNotSuitAVariantSayWhy(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"advise --rules double-exposure --hand T,6 --upcard T":      "both of the dealer's cards",
		"advise --rules double-exposure --hand T,6 --upcard A,K":    "the dealer has a natural",
		"advise --rules free-bet --hand K,6 --upcard T --free":      "splits free",
		"advise --rules spanish-21 --hand 6,5 --upcard T --doubled": "the card that the double drew",
		"sim --side-from 3": "needs a side bet",
		"sim --rules side-bets --side twenty --side-from 11": "from -10 to 10",
	} {
		if _, err := execute(t.Context(), line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", line, err)
		}
	}
}

func TestExplainGivesEachKeyOfAVariantAWorth(t *testing.T) {
	t.Parallel()
	for _, preset := range []string{"double-exposure", "free-bet", "spanish-21"} {
		r := decoded[object](t, "edge --explain --set decks=infinite --rules "+preset)
		sum := r["classic_ev_pct"].(float64)
		for _, step := range r["explain"].([]any) {
			worth := step.(object)["worth_pct"].(float64)
			if sum += worth; math.Abs(worth) < 1e-4 {
				t.Errorf("%s: %v", preset, step)
			}
		}
		near(t, preset, r["ev_pct"], sum)
	}
}

func TestIndexesAgainstTheDealersTotalAreReadBack(t *testing.T) {
	t.Parallel()
	const rules = " --rules double-exposure --set decks=1"
	path := filepath.Join(t.TempDir(), "indexes.csv")
	if err := os.WriteFile(path, []byte(output(t, "indexes --format csv"+rules)), 0o600); err != nil {
		t.Fatal(err)
	}
	const chart = "chart --format csv --system hilo --count 5" + rules
	if own := output(t, chart+" --indexes "+path); own != output(t, chart) || own == output(t, "chart --format csv"+rules) {
		t.Errorf("the file gives\n%s", own)
	}
	if _, err := execute(t.Context(), "chart --indexes "+path); err == nil || !strings.Contains(err.Error(), "needs hole_card=shown") {
		t.Errorf("under classic, the file gave %v", err)
	}
}
