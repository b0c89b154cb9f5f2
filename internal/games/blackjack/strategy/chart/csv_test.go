package chart

import (
	"encoding/csv"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/sheet"
	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func saved(t testing.TB, table [][]string, separator rune) string {
	t.Helper()
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.Comma = separator
	if err := writer.WriteAll(table); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func replaced(text, pattern, with string) string {
	return regexp.MustCompile("(?m)"+pattern).ReplaceAllString(text, with)
}

func TestReadsChartsAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	rules := reference.Rules(t, "vegas")
	want := Basic(rules).Table()
	clean := saved(t, want, ',')
	edited := func(edit func(line []string) []string) (table [][]string) {
		for _, line := range want {
			table = append(table, edit(slices.Clone(line)))
		}
		return table
	}
	byCards := func(between string) [][]string {
		return edited(func(line []string) []string {
			var total int
			if _, err := fmt.Sscanf(line[0], "soft %d", &total); err == nil && total > 12 {
				line[0] = "A" + between + Column(total-11)
			} else if card, isPair := strings.CutPrefix(line[0], "pair "); isPair {
				line[0] = card + "," + card
			}
			line[0] = strings.TrimPrefix(line[0], "hard ")
			return line
		})
	}
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(saved(t, want, '\t'))
	if err != nil {
		t.Fatal(err)
	}
	header, _, _ := strings.Cut(clean, "\n")
	for name, text := range map[string]string{
		"as written":          clean,
		"BOM and CRLF":        "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR alone":            strings.ReplaceAll(clean, "\n", "\r"),
		"no last newline":     strings.TrimSpace(clean),
		"semicolons":          "sep=;\n" + saved(t, byCards(","), ';'),
		"decimal commas":      strings.Replace(saved(t, byCards(","), ';'), "10,10", "10,1", 1),
		"tabs":                saved(t, byCards(""), '\t'),
		"UTF-16":              wide,
		"lower case":          strings.ToLower(clean),
		"upper case":          strings.ToUpper(clean),
		"spaces":              strings.ReplaceAll(clean, ",", " ,\u00a0"),
		"all quoted":          replaced(clean, `[^,\n]+`, `"$0"`),
		"blank rows":          "\n,,,\n" + strings.ReplaceAll(clean, "\n", "\n\n,,,,,,,,,,\n"),
		"a title":             "\"My chart, 6 decks\",,,\nDealer's upcard\n" + clean + "H = hit, S = stand\n",
		"a title in Latin-1":  "Table, 2e \xe9dition\n" + saved(t, want, ';'),
		"a title with quotes": "\"Best\" chart\n" + clean,
		"a corner of 2 lines": strings.Replace(clean, "hand", "\"Dealer\nPlayer\"", 1),
		"T and no corner":     strings.Replace(strings.Replace(clean, ",10,", ",T,", 1), "hand", "", 1),
		"short cells":         strings.NewReplacer("Dh", "D", "Rh", "R").Replace(clean),
		"quoted card labels":  saved(t, byCards(","), ','),
		"bare card labels":    strings.ReplaceAll(saved(t, byCards(","), ','), `"`, ""),
		"repeated headers":    replaced(clean, `^(soft 12|pair 2),`, "Next block\n"+header+"\n$0"),
		"obvious rows absent": replaced(clean, `^(hard ([4-7]|18|19|2.)|soft (12|2.)),.*\n`, ""),
		"ranges":              replaced(strings.Replace(clean, "hard 4,", "4-8,", 1), `^hard [5-8],.*\n`, ""),
		"columns reversed":    saved(t, edited(func(line []string) []string { slices.Reverse(line); return line }), ','),
		"margins and notes":   saved(t, edited(func(line []string) []string { return slices.Concat([]string{""}, line, []string{"note", ""}) }), ','),
	} {
		if got, err := Read(strings.NewReader(text), rules); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !reflect.DeepEqual(got.Table(), want) {
			t.Errorf("%s: got %v", name, got.Table())
		}
	}
}

func TestNamesWhatIsWrongWithAChart(t *testing.T) {
	t.Parallel()
	rules := reference.Rules(t, "classic")
	clean := saved(t, Basic(rules).Table(), ',')
	for want, text := range map[string]string{
		"line 14: row hard 16, column 3 is empty":          strings.Replace(clean, "hard 16,S,S", "hard 16,S,", 1),
		`row hard 16, column 2: cannot read "X\x1b"`:       strings.Replace(clean, "hard 16,S", "hard 16,X\x1b", 1),
		"row soft 18, column A is empty":                   replaced(clean, `^(soft 18.*),H$`, "$1"),
		`row hard 9, column 2: "P" is only for a pair's`:   strings.Replace(clean, "hard 9,H", "hard 9,P", 1),
		"row hard 9 has more cells":                        strings.Replace(clean, "hard 9,H", "hard 9,H,H", 1),
		"row hard 12 is missing":                           replaced(clean, `^hard 12.*\n`, ""),
		"row pair 8 is missing":                            replaced(clean, `^pair 8.*\n`, ""),
		"row soft 12 is missing":                           replaced(clean, `^soft.*\n`, ""),
		"row hard 16, column 7 differs from the same row":  clean + "16,S,S,S,S,S,S,S,S,S,S\n",
		`cannot read the row's label "hrad 16"`:            strings.Replace(clean, "hard 16", "hrad 16", 1),
		"the header has no column 7":                       strings.Replace(clean, ",7,", ",,", 1),
		"the header has column 7 twice":                    strings.Replace(clean, ",8,", ",7,", 1),
		`"1" is ambiguous, since charts number`:            replaced(clean, `\bH\b`, "1"),
		`"S" is ambiguous`:                                 strings.Replace(clean, "hard 17,S", "hard 17,St", 1),
		"row hard 5 has nothing against 3":                 "hand,dealer,action\n4,2,H\n5,2,H\n" + replaced(clean, `^hard 5.*\n`, ""),
		"line 2: row hard 5 has no upcard":                 "hand,dealer,action\n5,12,H\n",
		"the file is empty":                                "",
		"no header found: a chart is a CSV":                "PK\x03\x04\x00\x00",
		fmt.Sprintf("the file is over %d", sheet.MaxBytes): clean + strings.Repeat("\n", sheet.MaxBytes),
	} {
		if _, err := Read(strings.NewReader(text), rules); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// FuzzRead checks that whatever is read can be played, and is written back the same.
func FuzzRead(f *testing.F) {
	classic := reference.Rules(f, "classic")
	variant := reference.Rules(f, "spanish-21 decks=infinite hole_card=shown free_split=not-tens free_double=9-11")
	f.Add(saved(f, Basic(classic).Table(), ','), false)
	f.Add(saved(f, Basic(variant).Table(), ','), true)
	f.Add("x;2;3;4;5;6;7;8;9;T;A\n4+;S;S;S;S;S;S;S;S;S;S\nA,7\n\"", false)
	f.Fuzz(func(t *testing.T, text string, isVariant bool) {
		rules := map[bool]*blackjack.Rules{false: classic, true: variant}[isVariant]
		c, err := Read(strings.NewReader(text), rules)
		if err != nil {
			return
		}
		for row := range Rows(rules) {
			if c.At(row, Columns(rules)[8]) == (Cell{}) {
				t.Errorf("row %v is empty", row)
			}
		}
		if again, err := Read(strings.NewReader(saved(t, c.Table(), ',')), rules); err != nil || !reflect.DeepEqual(again.Table(), c.Table()) {
			t.Errorf("read again, it differs: %v", err)
		}
	})
}
