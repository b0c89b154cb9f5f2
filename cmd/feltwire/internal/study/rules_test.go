package study_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"

	"github.com/feltwire/feltwire/cmd/feltwire/internal/study"
	"github.com/feltwire/feltwire/internal/cli/rulesflag"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

func rules(args ...string) (string, error) {
	var out strings.Builder
	cmd := study.Commands()[0]
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	cmd.SetOut(&out)
	cmd.SetArgs(append([]string{}, args...)) // nil would mean the test's own arguments
	err := cmd.Execute()
	return out.String(), err
}

func mustRules(t *testing.T, args ...string) string {
	t.Helper()
	out, err := rules(args...)
	if err != nil {
		t.Fatalf("rules %q: %v", args, err)
	}
	return out
}

func saved(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "my rules.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func utf16(order utf.Endianness, mark utf.BOMPolicy, text string) string {
	encoded, _ := utf.UTF16(order, mark).NewEncoder().String(text)
	return encoded
}

func TestAFileMeansTheSameHoweverItIsSaved(t *testing.T) {
	const clean = "base = \"vegas\"\ndecks = 2\nnatural_pays = \"6:5\"\nmax_bet = 1000\n"
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	want := mustRules(t, "vegas", "--set", "decks=2", "--set", `natural_pays = "6:5"`, "--set", "max_bet=1000")
	if !strings.Contains(want, "decks = 2\n") || !strings.Contains(want, "surrender = \"late\"\n") {
		t.Fatalf("--set gave\n%s", want)
	}
	for name, text := range map[string]string{
		"clean":                 clean,
		"Notepad":               "\ufeff" + crlf,
		"PowerShell's >":        utf16(utf.LittleEndian, utf.UseBOM, crlf),
		"big-endian UTF-16":     utf16(utf.BigEndian, utf.UseBOM, clean),
		"old Mac line ends":     strings.ReplaceAll(clean, "\n", "\r"),
		"no last line end":      strings.TrimSpace(clean),
		"a comment in Latin-1":  "# r\xe8gles\n" + clean,
		"TextEdit's quotes":     "base = “vegas”\ndecks = 2\nnatural_pays = ‘6:5’\nmax_bet = 1000\n",
		"pasted from a page":    strings.ReplaceAll(clean, " ", "\u00a0"),
		"other TOML spellings":  "\n\tMax-Bet=1_000 # mine\n'natural_pays' = '1.2:1'\ndecks = 2.0\nBASE = \"Vegas\"\n\n",
		"numbers within quotes": strings.Replace(clean, "2", `"2"`, 1),
	} {
		if got, err := rules("--rules", saved(t, text)); err != nil || got != want {
			t.Errorf("%s: %v\n%s", name, err, got)
		}
	}
}

func TestABadFileIsAUsageErrorThatSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"deck = 2":                                  `unknown blackjack rule "deck"`,
		"decks = 9":                                 "1 to 8, or infinite",
		"decks = [2]":                               `decks cannot be "[2]"`,
		"decks = 2\r\nnatural_pays = 6:5":           `line 2, "natural_pays = 6:5"`,
		"insurance = False":                         `line 1, "insurance = False"`,
		"decks = 2\ndecks = 4":                      "decks is already defined",
		"decks = 2\nDecks = 4":                      `"decks" is set twice`,
		"[rules]\ndecks = 2":                        `"rules" is a section`,
		`base = "reno"`:                             `base: unknown preset "reno"`,
		`{"decks": 2}`:                              "is not TOML",
		"base = \"european\"\nsurrender = 'late'":   "contradicts hole_card",
		strings.Repeat("# a comment\n", 6000):       "limit of 64 KiB",
		utf16(utf.LittleEndian, utf.IgnoreBOM, "a"): "is not TOML",
	} {
		if _, err := rules(saved(t, text)); !usage.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v", text, err)
		}
	}
}

func TestBadFlagsAreUsageErrorsThatSayWhy(t *testing.T) {
	for want, args := range map[string][]string{
		"the presets are classic, vegas":  {"--rules", "reno"},
		"Ladder's one preset is standard": {"--rules", "vegas", "--game", "ladder"},
		"rules file":                      {"--rules", t.TempDir()},
		"takes key=value":                 {"--set", "decks"},
		"takes peek, none or shown":       {"--set", "hole_card=yes"},
		"the keys are chips":              {"--set", "decks=2", "--game", "ladder"},
		"name the rules once":             {"vegas", "--rules", "plain"},
	} {
		if _, err := rules(args...); !usage.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", args, err)
		}
	}
}

func TestSetGoesOnTopOfAFileAndOnlyTheResultMustHoldTogether(t *testing.T) {
	got := mustRules(t, saved(t, "bankroll = 100\ndecks = 2"), "--set", "decks=3", "--set", "goal=200", "--set", "decks=infinite")
	if !strings.HasPrefix(got, "decks = \"infinite\"\n") || !strings.Contains(got, "bankroll = 100\ngoal = 200\n") {
		t.Errorf("got\n%s", got)
	}
}

func TestPrintedRulesAreReadBackTheSame(t *testing.T) {
	list := mustRules(t)
	for _, preset := range blackjack.Presets() {
		flags := rulesflag.Flags{Rules: saved(t, mustRules(t, preset.Name))}
		if got, err := flags.Blackjack(); err != nil || got != preset.Rules || !strings.Contains(list, preset.Name+" ") {
			t.Errorf("%s came back as %+v, %v", preset.Name, got, err)
		}
	}
	printed := mustRules(t, "--game", "ladder", "--set", "targets=10,20", "--set", "returns_pct=[0, 50, 200]", "--set", "chips=face")
	if got := mustRules(t, "--game", "Ladder", saved(t, printed)); got != printed || !strings.Contains(got, "targets = [10, 20]\n") {
		t.Errorf("%s\ncame back as\n%s", printed, got)
	}
}

func TestJSON(t *testing.T) {
	var list struct {
		Presets []struct {
			Name  string
			Rules map[string]any
		}
	}
	if err := json.Unmarshal([]byte(mustRules(t, "--json")), &list); err != nil || len(list.Presets) != len(blackjack.Presets()) || list.Presets[3].Rules["penetration"] != 0.5 {
		t.Errorf("got %+v, %v", list, err)
	}
	if got := mustRules(t, "--game", "ladder", "--json"); !strings.Contains(got, `"targets":[300,450,600,800,1000,1200]`) {
		t.Errorf("got %s", got)
	}
}

// Any file gives rules that print and read back the same, or an error of usage that is fit for a terminal.
func FuzzFile(f *testing.F) {
	for _, seed := range []string{"", "base = 'vegas'\ndecks = 2", "targets = [1]\nreturns_pct = [0, 1]", `decks = "\u001b[2J"`, "\xff\xfea\x00", "a.b = {"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, game := range []string{"blackjack", "ladder"} {
			printed, err := rules("--game", game, saved(t, text))
			if err == nil {
				if again := mustRules(t, "--game", game, saved(t, printed)); again != printed {
					t.Errorf("%s\ncame back as\n%s", printed, again)
				}
			} else if !usage.Is(err) || strings.ContainsFunc(err.Error(), func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
				t.Errorf("%q gave %q", text, err)
			}
		}
	})
}
