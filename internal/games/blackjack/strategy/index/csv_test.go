package index

import (
	"fmt"
	"strings"
	"testing"
)

const clean = "hand,upcard,index,at_or_above,below,system\ninsurance,A,3,insure,decline,zen\nhard 16,10,0,stand,hit,zen\npair 10,6,-4,split,stand,zen\n"

func TestReadsIndexesAsPeopleSaveThem(t *testing.T) {
	const want = "[[insurance A 3 insure decline zen] [hard 16 10 0 stand hit zen] [pair 10 6 -4 split stand zen]]"
	for _, text := range []string{
		clean,
		"\ufeffMy card\r\n\r\n" + strings.NewReplacer(",", ";", "\n", "\r\n;;\r\n").Replace(strings.ToUpper(clean)) + "Learn these first\n",
		"Below\tAt or above\tIndex\tUpcard\tHand\tSystem\tNote\n\t\t+3\t\tInsurance\tZen\nH\tS\t0,0\tT\t16\t\tthe big one\nS\tP\t−4\t6\tT,T\n",
		clean + "hard 16,10,0,stand,hit,tags -1 1 1 2 2 2 1 0 0 -2\n",
	} {
		set, err := Read(strings.NewReader(text))
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		var got [][]string
		for _, line := range set.Table()[1:] {
			got = append(got, line[:len(columnNames)])
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%q is read as %v", text, got)
		}
	}
}

func TestNamesWhatIsWrongWithIndexes(t *testing.T) {
	for line, want := range map[string]string{
		"hrad 15,10,4,stand,hit":              `line 5: cannot read the hand "hrad 15"`,
		"12-14,10,4,stand,hit":                "cannot read the hand",
		"hard 15,12,4,stand,hit":              `cannot read the upcard "12"`,
		"hard 15,10,3.5,stand,hit":            `the index "3.5" is not a whole number`,
		"hard 15,10,,stand,hit":               `the index ""`,
		"hard 15,10,41,stand,hit":             "from -40 to 40",
		"hard 15,10,4,fold,hit":               `cannot read the action "fold"`,
		"hard 15,10,4,stand":                  `cannot read the action ""`,
		"hard 15,10,4,stand,stand":            "decides nothing",
		"hard 16,10,4,split,hit":              "hard 16 cannot split",
		"hard 16,10,1,stand,hit":              "hard 16 against 10 has an index for stand already",
		"hard 15,10,4,stand,hit,ko running":   "this index is for ko running, and an earlier one for zen",
		"hard 15,10,4,stand,hit,mine":         `no counting system is called "mine"`,
		"hand,upcard,count,at_or_above,below": "the header has no column index",
	} {
		if _, err := Read(strings.NewReader(clean + line)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
	for text, want := range map[string]string{"hand,2,3,4,5\n": "no header found", strings.Join(columnNames[:], ","): "no index under it"} {
		if _, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
