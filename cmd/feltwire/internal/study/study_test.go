package study

import (
	"bytes"
	"context"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

func execute(ctx context.Context, line string) (string, error) {
	return executeTo(ctx, line, new(bytes.Buffer))
}

func executeTo(ctx context.Context, line string, stderr *bytes.Buffer) (string, error) {
	var out bytes.Buffer
	root := &cobra.Command{SilenceErrors: true, SilenceUsage: true}
	root.AddCommand(Commands()...)
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usage.Mark(err) })
	root.SetArgs(strings.Fields(line))
	root.SetOut(&out)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	return out.String(), err
}

func output(t *testing.T, line string) string {
	t.Helper()
	out, err := execute(t.Context(), line)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return out
}

func decoded[T any](t *testing.T, line string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(output(t, line+" --json")), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

type object = map[string]any

func near(t *testing.T, what string, got any, want float64) {
	t.Helper()
	if n, ok := got.(float64); !ok || math.Abs(n-want) > 1e-8 {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestEdgeOfAGameAndOfAnEditedChart(t *testing.T) {
	t.Parallel()
	near(t, "best play", decoded[object](t, "edge")["ev_pct"], -0.402870236)

	path := filepath.Join(t.TempDir(), "mine.csv")
	edited := strings.Replace(output(t, "chart --format csv"), "hard 12,H", "hard 12,S", 1)
	if err := os.WriteFile(path, []byte(edited), 0o600); err != nil {
		t.Fatal(err)
	}
	result := decoded[object](t, "edge --strategy "+path)
	near(t, "the basic chart", result["basic_ev_pct"], -0.405922418)
	cells := result["costliest_cells"].([]any)
	if len(cells) != 1 {
		t.Fatalf("got %v", cells)
	}
	near(t, "the cell's cost", cells[0].(object)["cost_pct"], -0.405922418-result["ev_pct"].(float64))
	if text := output(t, "edge --strategy "+path); !strings.Contains(text, "hard 12       2      S      H") {
		t.Errorf("got %s", text)
	}
	if again := output(t, "chart --format csv --strategy "+path); again != edited {
		t.Errorf("the chart is written back as %s", again)
	}
}

func TestChartIsColouredOnlyWhereColourShows(t *testing.T) {
	plain := output(t, "chart --rules european")
	if plain != ansi.Strip(plain) || !strings.Contains(plain, "hard 11  Dh  Dh  Dh  Dh  Dh  Dh  Dh  Dh  H   H") || strings.Contains(plain, "surrender") {
		t.Errorf("got %s", plain)
	}
	t.Setenv("CLICOLOR_FORCE", "1")
	t.Setenv("NO_COLOR", "")
	if coloured := output(t, "chart --rules european"); coloured == plain || ansi.Strip(coloured) != plain {
		t.Errorf("got %q", coloured)
	}
	if rich := output(t, "chart --strategy hilo --count 99 --format csv"); !strings.Contains(rich, "P,P,P,S,S,S,S,S\npair A") {
		t.Errorf("got %s", rich)
	}
}

func TestAdvise(t *testing.T) {
	t.Parallel()
	const oneDeck, sevensLeft = "advise --set decks=1 ", " --seen A,A,A,A,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,6,6,6,6,8,8,8,8 --seen 9,9,9,9,T,T,T,T,J,J,J,J,Q,Q,Q,Q,K,K,K"
	for _, c := range []struct {
		line, best string
		ev         map[string]float64
	}{
		// Farmer's analyser gives the first two.
		{oneDeck + "--hand 10♠,6h --upcard K", "hit", map[string]float64{"stand": -0.542951853825, "hit": -0.506929242579, "double": -1.013858485158}},
		{oneDeck + "--hand 4,5,7 --upcard t", "stand", map[string]float64{"stand": -0.532972533162, "hit": -0.579650519341}},
		{oneDeck + "--hand A,K --upcard A", "stand", map[string]float64{"stand": 1.5}},
		{oneDeck + "--hand A,K --upcard A --set hole_card=none", "stand", map[string]float64{"stand": 1.5 * 34 / 49}},
		// Two sevens are left, and one of them is the hole card.
		{"advise --set decks=1 --hand 7,7 --upcard K --set max_hands=1" + sevensLeft, "double", map[string]float64{"stand": -1, "hit": 1, "double": 2}},
	} {
		got := decoded[adviceObject](t, c.line)
		if got.Best != c.best || len(got.EV) != len(c.ev) {
			t.Errorf("%s: got %+v", c.line, got)
		}
		for action, want := range c.ev {
			near(t, c.line+": "+action, got.EV[action], want)
		}
	}

	early := decoded[adviceObject](t, "advise --hand 3,3 --upcard A --set surrender=early")
	if early.Best != "surrender" || early.EV["surrender"] != -0.5 || early.EarlySurrender.EV["continue"] > -0.5 || early.Insurance.Best != "decline" {
		t.Errorf("got %+v", early)
	}
	if split := decoded[adviceObject](t, "advise --hand A,5 --upcard A --hands 2 --rules vegas"); len(split.EV) != 1 || split.Insurance != nil {
		t.Errorf("a split ace gets %+v", split)
	}
	const playOn = "advise --rules high-roller --hand 5,4,2 --upcard 6"
	near(t, "a doubled hit", decoded[adviceObject](t, playOn+" --doubled").EV["hit"], 2*decoded[adviceObject](t, playOn).EV["hit"])
}

func TestSimRepeatsARunFromItsSeed(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"sim --strategy hilo --sit-out-below -1 --rounds 0.3M", "sim --game ladder --strategy greedy --rounds 50"} {
		first := decoded[object](t, line)
		seed, _ := json.Marshal(first["seed"])
		again := decoded[object](t, line+" --threads 1 --seed "+string(seed))
		for _, field := range []string{"rounds", "seconds", "ev_pct", "stderr_pct", "sd"} {
			if _, isNumber := first[field].(float64); !isNumber {
				t.Errorf("%s: %s is %v", line, field, first[field])
			}
		}
		if again["seconds"] = first["seconds"]; !reflect.DeepEqual(first, again) {
			t.Errorf("%s: got %v, then %v", line, first, again)
		}
	}
}

func TestSimReportsOnFewRounds(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"sim --rounds 1 --strategy stand", "sim --rounds 9 --strategy stand --sit-out-below 11"} {
		if text := output(t, line) + output(t, line+" --json"); strings.Contains(text, "NaN") || strings.Contains(text, "Inf") {
			t.Errorf("%s: got %s", line, text)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := execute(ctx, "sim --strategy stand"); err == nil || usage.Is(err) {
		t.Errorf("an interrupted run ends with %v", err)
	}
}

func TestProgress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out bytes.Buffer
		var played atomic.Int64
		played.Store(3000)
		stop := command.ShowProgress(&out, "rounds", played.Load, 10_000)
		time.Sleep(3 * time.Second)
		if elapsed := stop(); elapsed != 3*time.Second || out.String() != "30% of 10,000 rounds, 5 s to go\n" {
			t.Errorf("after %v: %q", elapsed, &out)
		}
	})
}

func TestBadInputIsNamed(t *testing.T) {
	t.Parallel()
	const tensLeft = " --seen A,A,A,2,2,3,3,3,3,4,4,4,4,5,5,5,5,6,6,6,6,7,7,7,7,8,8,8,8,9,9,9,9"
	for line, want := range map[string]string{
		"edge --set decks=9":                                    "decks",
		"edge --strategy hilo":                                  "feltwire sim --strategy hilo",
		"edge --strategy nosuch.csv":                            `no strategy or chart file is called "nosuch.csv"`,
		"edge --strategy .":                                     "directory",
		"chart --format pdf":                                    "text or csv",
		"chart --strategy random":                               "follows no chart",
		"chart --count 2":                                       "needs a counting system",
		"advise --hand T,X --upcard 2":                          `--hand: unknown card "X"`,
		"advise --hand T --upcard 2":                            "two cards or more",
		"advise --hand T,T,2 --upcard 2":                        "over 21",
		"advise --hand T,2 --upcard 2,3":                        "one card",
		"advise --hand T,2 --upcard 2 --seen 1":                 "--seen: unknown card",
		"advise --hand T,2 --upcard 2 --hands 5":                "from 1 to max_hands",
		"advise --hand T,2 --upcard 2 --doubled":                "play-on",
		"advise --set decks=1 --hand 5,5 --upcard 5 --seen 5,5": "5 cards of value 5 are out",
		"advise --set decks=1 --hand 2,2 --upcard A" + tensLeft: "gives the dealer a natural",
		"advise --upcard 2 --hand " + strings.Repeat("T,", 26):  "over 21",
		"sim --rounds 0":                                        "from 1 to",
		"sim --rounds NaN":                                      "from 1 to",
		"sim --rounds 1e13":                                     "from 1 to",
		"sim --threads -1":                                      "--threads",
		"sim --bankroll 0":                                      "--bankroll",
		"sim --spread 12-1":                                     "a spread is",
		"sim --game ladder --spread 1-4":                        "for blackjack",
		"sim --game ladder --strategy basic":                    "greedy",
	} {
		if out, err := execute(t.Context(), line); !usage.Is(err) || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("%s: got %v, want an error of usage with %q", line, err, want)
		}
	}
}
