package chart

import (
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/reference"
)

func layoutFile(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "layouts", name+".csv"))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r", "")
}

func TestPublishedLayoutsAreOneChart(t *testing.T) {
	t.Parallel()
	rules := reference.Rules(t, "vegas")
	texts := map[string]string{}
	for name := range strings.FieldsSeq("ace-as-11 aces-1111 bare-r codes labels-colon labels-suffix long sections upcard-words words") {
		texts[name] = layoutFile(t, name)
	}
	want, err := Read(strings.NewReader(texts["codes"]), rules)
	if err != nil {
		t.Fatal(err)
	}
	if got := 100 * want.Value().Return; math.Abs(got+0.461656) > 5e-7 {
		t.Errorf("it returns %.6f", got)
	}

	grid, sections := texts["ace-as-11"], texts["sections"]
	totals, pairs, _ := strings.Cut(sections, "Pairs")
	byTotal := "Pairs" + pairs
	for card := 10; card >= 2; card-- {
		byTotal = replaced(byTotal, fmt.Sprintf("^%d,", card), fmt.Sprintf("%d,", 2*card))
	}
	var turned [][]string
	for column := range want.Table()[0] {
		turned = append(turned, nil)
		for _, line := range want.Table() {
			turned[column] = append(turned[column], line[column])
		}
	}
	numbers := strings.NewReplacer(",H", ",0", ",S", ",1", ",Dh", ",2", ",Ds", ",3", ",P", ",4", ",Rh", ",5", ",Rs", ",6", ",Rp", ",7")
	maps.Copy(texts, map[string]string{
		"an ace as 1":       strings.Replace(grid, ",11\n", ",1\n", 1),
		"dealer's columns":  replaced(grid, `^hand,.*$`, "hand,Dealer 2,vs 3,dealer_4,D5,6.0,7,8,9,10/J/Q/K,Ace"),
		"bare D and R":      strings.NewReplacer("Dh", "D", "Ds", "D", "Rh", "R", "Rs", "R", "Rp", "R").Replace(grid),
		"no corner":         strings.TrimPrefix(grid, "hand,"),
		"Markdown":          strings.Replace(replaced(strings.ReplaceAll(grid, ",", " | "), `^(.+?) \|(.*)$`, "| **$1** |$2 |"), "\n", "\n|---|:-:|---|\n", 1),
		"turned":            saved(t, turned, ','),
		"a column of kinds": replaced(strings.Replace(grid, "hand", "type,total", 1), `^(hard|soft|pair) `, "$1,"),
		"a list with kinds": replaced(strings.Replace(texts["long"], "player", "type,total", 1), `^(hard|soft|pair) `, "$1,"),
		"a list reordered":  replaced(texts["long"], `^(.*),(.*),(.*)$`, "$3,$1,$2"),
		"headings apart":    replaced(sections, `^(\w+( totals)?),2,`, "$1\n,2,"),
		"pairs by total":    totals + byTotal,
		"yes and no":        totals + "Splitting" + strings.NewReplacer(",P", ",Y", ",H", ",N", ",S", ",N", ",Dh", ",N").Replace(pairs),
		"split with DAS":    strings.Replace(grid, "pair 4,H,H,H,P,P", "pair 4,H,H,H,Ph,Y/N", 1),
		"slashes":           strings.NewReplacer("Dh", "D/H", "Ds", "D/S", "Rh", "SUR", "Rs", "Sr/St", "Rp", "R/P").Replace(grid),
		"sentences":         strings.NewReplacer("Dh", "Double down", "Ds", `"Double if allowed, otherwise stand"`, ",S", ",Stay").Replace(grid),
		"S for split":       strings.NewReplacer(",S", ",St", ",P", ",S").Replace(grid) + "St = stand, S = split\n",
		"numbers": numbers.Replace(grid) + "0 = hit,1 = stand\n2,double\n3: double or stand\n" +
			`"4=split, 5=surrender, 6=surrender/stand, 7=surrender/split"`,
		"surrenders apart": strings.NewReplacer("Rh", "H", "Rs", "S", "Rp", "P").Replace(sections) +
			"Late surrender,2,3,4,5,6,7,8,9,10,A\n15,,,,,,,,,SUR,SUR\n16,N,N,N,N,N,N,N,Y,Y,Y\n17,,,,,,,,,,R\n88,,,,,,,,,,R\n",
	})
	for name, text := range texts {
		if got, err := Read(strings.NewReader(text), rules); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !reflect.DeepEqual(got.Table(), want.Table()) {
			t.Errorf("%s: got %v", name, got.Table())
		}
	}
}

func TestABareCodeKeepsTheMeaningThatItsFileGivesIt(t *testing.T) {
	t.Parallel()
	rules, bare := reference.Rules(t, "vegas"), layoutFile(t, "bare-r")
	for name, c := range map[string]struct {
		text, want string
		row        Row
		upcard     int
	}{
		"by a legend": {bare + "R = surrender, otherwise hit\n", "Rh", Row{Kind: Hard, Number: 17}, 1},
		"beside Ds":   {strings.Replace(bare, "soft 18,Ds", "soft 18,D", 1), "Dh", Row{Kind: Soft, Number: 18}, 2},
	} {
		if got, err := Read(strings.NewReader(c.text), rules); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if cell := got.At(c.row, c.upcard); cell.String() != c.want {
			t.Errorf("%s: %v is read as %v, want %s", name, c.row, cell, c.want)
		}
	}
}

func TestAnyPunctuationPartsTwoCards(t *testing.T) {
	for _, mark := range append(strings.Split("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ ·•×–—、，・／", ""), "--", " / ", "', '") {
		for cards, want := range map[string]string{"A 7": "[soft 18]", "11 7": "[soft 18]", "8 8": "[pair 8]", "10 10": "[pair 10]", "K Q": "[pair 10]", "A A": "[pair A]", "11 11": "[pair A]"} {
			label := strings.Replace(cards, " ", mark, 1)
			for _, label := range []string{label, "(" + label + ")"} {
				if got := fmt.Sprint(ParseLabel(label)); got != want {
					t.Errorf("%q is read as %s, want %s", label, got, want)
				}
			}
		}
	}
}

func TestLabels(t *testing.T) {
	for want, labels := range map[string]string{
		"[hard 16]":                 "16|H16|16H|16 (hard)|Hard: 16|hard_16|16.0",
		"[hard 2 hard 3 hard 4]":    "4 or less|<=4|≤ 4|2 to 4|4-",
		"[hard 20 hard 21]":         "20+|20 or more|20 and up|>= 20|20–21",
		"[hard 9 hard 10 hard 11]":  "9-11|9 to 11",
		"[hard 11]":                 "11|11.0|H11",
		"[soft 18]":                 "A7|7A|A:7|A-7|A+7|Ace, seven|S18|18S|18 soft|soft A7",
		"[soft 19 soft 20 soft 21]": "A8+|A,8-10|A8-AT|soft 19+",
		"[pair 8]":                  "88|8:8|8-8|P8|8P|P8,8|8s|8's|pair of eights|split 8",
		"[pair A]":                  "AA|A,A|PA|PA,A|11,11|1-1|pair of aces|pair 11",
		"[pair 10]":                 "TT|1010|T,T|10s|pair T",
		"[]":                        "|hard 23|soft 5|pair 12|hand|9,7|A",
	} {
		for label := range strings.SplitSeq(labels, "|") {
			if got := fmt.Sprint(ParseLabel(label)); got != want {
				t.Errorf("%q is read as %s, want %s", label, got, want)
			}
		}
	}
}

func TestASplitThatNeedsADoubleAfterIt(t *testing.T) {
	for text, want := range map[string]string{"Ph": "H", "P/D": "D", "Split if DAS, else stand": "S", "Y/N": "-", "SP": "P"} {
		if cell, ok := parseCell(text, false); !ok || always(cell.First).String() != want {
			t.Errorf("with no double after a split, %q is %v", text, cell)
		}
	}
}
