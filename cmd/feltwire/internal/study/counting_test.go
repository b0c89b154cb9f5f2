package study

import (
	"bytes"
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

func TestBetsFindsARampThatSimPlays(t *testing.T) {
	t.Parallel()
	const game = " --set decks=2 --set min_bet=5 --seed 1 --rounds 2M --indexes none"
	found := decoded[object](t, "bets --bankroll 20000 --spread 1-8 --risk 5"+game)
	again := decoded[object](t, "sim --bankroll 4000 --bets "+found["bets"].(string)+game)
	for _, field := range []string{"score", "n0", "risk_of_ruin_pct", "trip_risk_pct", "units_per_hour", "stderr"} {
		if found[field] == nil || !reflect.DeepEqual(found[field], again[field]) {
			t.Errorf("bets has a %s of %v, and sim of %v", field, found[field], again[field])
		}
	}
	if ramp := found["ramp"].([]any); len(ramp) < 3 || found["risk_of_ruin_pct"].(float64) > 5 {
		t.Errorf("got %v", found)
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
		"sim --set min_bet=25 --spread 25-300":            "makes every bet the same",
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
		"count --system=1,2,3":                  "this has 3",
		"count --rules endless":                 "no count to keep",
		"count --ace-side-count":                "adds nothing",
		"indexes --top 0":                       "--top",
		"indexes --rounding up":                 "floor, truncate, nearest",
		"indexes --rules endless":               "no count to keep",
		"sim --bets 1,x":                        "bet 2",
		"sim --bets 1,2 --spread 1-4":           "give one of them",
		"sim --indexes nosuch.csv":              "nosuch.csv",
		"sim --strategy perfect --indexes none": "follows no chart",
		"sim --strategy hilo --system zen":      "another count",
		"sim --others 6 --two-hands-from 2":     "from 0 to 5",
		"sim --sweep decks":                     "up to 12 values",
		"sim --sweep decks=2,9":                 "decks cannot be",
		"sim --rounds-per-hour NaN":             "--rounds-per-hour",
		"sim --report mine.csv":                 "the report is HTML",
		"sim --game ladder --system hilo":       "--system is for blackjack",
		"bets --risk 5 --kelly 1":               "give one of them",
		"bets --risk 0":                         "--risk",
		"bets --kelly 3":                        "--kelly",
		"bets --sweep decks=2,infinite":         "no count to keep",
	} {
		if out, err := execute(t.Context(), line); !usage.Is(err) || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("%s: got %v, want an error of usage with %q", line, err, want)
		}
	}
}
