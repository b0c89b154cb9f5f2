package study

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/platform/usage"
)

func TestCountRatesASystem(t *testing.T) {
	t.Parallel()
	const line = "count --rules plain --system=0,1,1,2,2,1,1,0,0,-2"
	plain, sided := decoded[countResult](t, line), decoded[countResult](t, line+" --ace-side-count")
	if plain.System != "hiopt2" || plain.Effects[4] < 0.1 || plain.Effects[9] > -0.1 || plain.Insurance != sided.Insurance || plain.Betting == sided.Betting {
		t.Errorf("got %+v, and with a side count %+v", plain, sided)
	}
}

func TestIndexesGoThroughAFile(t *testing.T) {
	t.Parallel()
	const game = " --set decks=2 --set max_hands=1"
	best := decoded[indexesResult](t, "indexes --system zen --top 3"+game)
	if len(best.Indexes) != 3 || *best.Insurance < 3 || best.Indexes[0].Hand != "hard 16" || best.Indexes[0].Upcard != "10" || best.Worth >= best.WorthOfAll {
		t.Errorf("got %+v", best)
	}
	path, saved := filepath.Join(t.TempDir(), "zen.csv"), output(t, "indexes --system zen --format csv"+game)
	write := func(text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write(saved)
	const sim = "sim --seed 1 --rounds 100k" + game
	read, computed := decoded[object](t, sim+" --indexes "+path), decoded[object](t, sim+" --system zen")
	if read["seconds"] = computed["seconds"]; !reflect.DeepEqual(read, computed) {
		t.Errorf("from the file %v, and with none %v", read, computed)
	}
	own := filepath.Join(t.TempDir(), "own.txt")
	if err := os.WriteFile(own, []byte("-1 1 1 2 2 2 1 0 0 -2"), 0o600); err != nil {
		t.Fatal(err)
	}
	output(t, "chart --indexes "+path+" --system "+own+game) // the same tags under another name
	write("hand,upcard,index,at_or_above,below\nhard 9,A,2,double,hit\nhard 15,10,0,surrender,hit\n")
	for count, want := range map[string]string{"1": "H,H,H,H,H\nhard 10", "2": "H,H,H,H,Dh\nhard 10"} {
		if got := output(t, "chart --format csv --count "+count+" --indexes "+path+game); !strings.Contains(got, want) || strings.Contains(got, "R") {
			t.Errorf("at %s: %s", count, got)
		}
	}
}

func sameFigures(t *testing.T, line string, found, again object) {
	t.Helper()
	for _, field := range []string{"bets", "sat_out", "score", "n0", "bankroll", "risk_of_ruin_pct", "trip_risk_pct", "units_per_hour", "stderr"} {
		if found[field] == nil || !reflect.DeepEqual(found[field], again[field]) {
			t.Errorf("bets has a %s of %v, and %q of %v", field, found[field], line, again[field])
		}
	}
}

// printed returns what follows a label in a command's text.
func printed(text, label string) string {
	_, rest, _ := strings.Cut(text, "\n"+label)
	line, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(line)
}

func TestWhatBetsPrintsForSimReproducesItsResult(t *testing.T) {
	t.Parallel()
	const game = " --set decks=2 --set max_hands=1 --set natural_pays=2:1 --set min_bet=5 --bankroll 20000 --rounds 100k"
	for betting, others := range map[string]string{
		"--spread 1-8 --risk 5":          " --seed 1",
		"--spread 1-4 --sit-out-below 1": " --seed 7",
		"--bets 1,2,5":                   " --seed 1 --indexes none --others 1 --two-hands-from 2 --leave-below=-3",
		"--sit-out-below=-1":             " --seed 1 --strategy zen --trip-bankroll 500",
	} {
		line := "bets " + betting + others + game
		found, text := decoded[object](t, line), output(t, line)
		for _, again := range []string{
			"sim " + printed(text, "for sim, bot") + others + game,
			"bets " + printed(text, "for sim, bot") + others + game,
			strings.TrimPrefix(printed(text, "to repeat"), "feltwire "),
		} {
			sameFigures(t, again, found, decoded[object](t, again))
		}
		if strings.Contains(betting, "sit-out") != strings.HasPrefix(found["bets"].(string), "0,") {
			t.Errorf("%s: the bets are %v", line, found["bets"])
		}
	}
	for _, swept := range decoded[struct{ Results []object }](t, "bets --indexes none --sweep penetration=0.5,0.7"+game).Results {
		again := strings.Trim(fmt.Sprint(swept["sim_args"]), "[]")
		sameFigures(t, again, swept, decoded[object](t, again))
	}
}

func TestEverySeedFindsTheSameRamp(t *testing.T) {
	t.Parallel()
	const line = "bets --set decks=1 --indexes none --bankroll 200 --rounds 300k"
	usual, other := decoded[object](t, line), decoded[object](t, line+" --seed 2")
	if usual["seed"] != 1.0 || usual["bets"] != other["bets"] || usual["ev_pct"] == other["ev_pct"] {
		t.Errorf("by default %v, and with another seed %v", usual, other)
	}
}

func TestTheBankrollThatARiskNeedsHasThatRisk(t *testing.T) {
	t.Parallel()
	const game = " --set decks=1 --set min_bet=25 --indexes none --bets 1,4,8 --seed 1 --rounds 500k"
	needed := decoded[object](t, "bets --risk 5"+game)["bankroll_needed"]
	if risk := decoded[object](t, fmt.Sprintf("sim --bankroll %v", needed)+game)["risk_of_ruin_pct"].(float64); math.Abs(risk-5) > 1e-6 {
		t.Errorf("%v chips have a risk of %v%%", needed, risk)
	}
}

func TestACardSaysWhenSurrenderComesFirst(t *testing.T) {
	t.Parallel()
	const line = "indexes --set surrender=late --set max_hands=1 --top 6"
	for _, format := range []string{"", " --format csv", " --json"} {
		if text := output(t, line+format); !strings.Contains(text, "cannot surrender") {
			t.Errorf("got %s", text)
		}
	}
}

func TestASweepAndItsPage(t *testing.T) {
	t.Parallel()
	system, page := filepath.Join(t.TempDir(), "&amp.txt"), filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(system, []byte("-1 1 1 1 1 1 0 0 0 -1"), 0o600); err != nil {
		t.Fatal(err)
	}
	got := decoded[struct{ Results []object }](t, "sim --seed 1 --rounds 1M --indexes none --sweep natural_pays=1:1,2:1 --report "+page+" --system "+system)
	if len(got.Results) != 2 || got.Results[0]["n0"] != nil || got.Results[0]["score"] != nil || got.Results[1]["value"] != "2:1" || got.Results[1]["n0"] == nil {
		t.Errorf("got %v", got)
	}
	html, err := os.ReadFile(page)
	if err != nil || bytes.Count(html, []byte("<svg")) != 4 || !bytes.Contains(html, []byte("&amp;amp.txt")) || bytes.Contains(html, []byte("NaN")) {
		t.Errorf("%v: %s", err, html)
	}
}

func TestWarnsOfBetsThatCannotWork(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"sim --set min_bet=25 --spread 1-40":              "cuts them to 1-20",
		"bets --indexes none --set natural_pays=1:1":      "no ramp within a spread of 1-12 wins",
		"bets --indexes none --bankroll 20 --set decks=1": "too small for a risk of 1.83%",
	} {
		var warnings bytes.Buffer
		if _, err := executeTo(t.Context(), line+" --seed 1 --rounds 300k", &warnings); err != nil || !strings.Contains(warnings.String(), want) {
			t.Errorf("%s: %v, and warned %q", line, err, &warnings)
		}
	}
}

func TestBadCountingInputIsNamed(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"count --system=1,2,3":                   "this has 3",
		"count --rules endless":                  "no count to keep",
		"count --ace-side-count":                 "adds nothing",
		"indexes --top 0":                        "--top",
		"indexes --rounding up":                  "floor, truncate, nearest",
		"indexes --rules endless":                "no count to keep",
		"sim --bets 1,x":                         "bet 2",
		"sim --bets 1,2 --spread 1-4":            "give one of them",
		"sim --indexes nosuch.csv":               "nosuch.csv",
		"sim --strategy perfect --indexes none":  "follows no chart",
		"sim --strategy hilo --system zen":       "another count",
		"sim --others 6 --two-hands-from 2":      "from 0 to 5",
		"sim --sweep decks":                      "up to 12 values",
		"sim --sweep decks=2,9":                  "decks cannot be",
		"sim --rounds-per-hour NaN":              "--rounds-per-hour",
		"sim --report mine.csv":                  "the report is HTML",
		"sim --game ladder --system hilo":        "--system is for blackjack",
		"bets --risk 5 --kelly 1":                "give one of them",
		"sim --set min_bet=25 --spread 25-300":   "makes every bet the same",
		"indexes --set min_bet=25 --bets 25,100": "makes every bet the same",
		"bets --set min_bet=500 --indexes none":  "raise max_bet",
		"bets --risk 0":                          "--risk",
		"bets --kelly 3":                         "--kelly",
		"bets --sweep decks=2,infinite":          "no count to keep",
	} {
		if out, err := execute(t.Context(), line); !usage.Is(err) || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("%s: got %v, want an error of usage with %q", line, err, want)
		}
	}
}
