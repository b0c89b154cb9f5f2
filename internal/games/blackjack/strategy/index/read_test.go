package index

import (
	"fmt"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/testkit/reference"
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
			got = append(got, line[:6])
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%q is read as %v", text, got)
		}
	}
}

func TestNamesWhatIsWrongWithIndexes(t *testing.T) {
	for line, want := range map[string]string{
		"hrad 15,10,4,stand,hit":                               `line 5: cannot read the hand "hrad 15"`,
		"12-14,10,4,stand,hit":                                 "cannot read the hand",
		"hard 15,12,4,stand,hit":                               `cannot read the upcard "12"`,
		"hard 15,10,3.5,stand,hit":                             `the index "3.5" is not a whole number`,
		"hard 15,10,,stand,hit":                                `the index ""`,
		"hard 15,10,41,stand,hit":                              "from -40 to 40",
		"hard 15,10,4,fold,hit":                                `cannot read the action "fold"`,
		"hard 15,10,4":                                         "hard 15 against 10 has no play",
		"hard 15,10,about 4,stand,hit":                         `the index "about 4"`,
		"hand,upcard,index (S17),index (H17),play\n10,A,4,3,D": `two indexes, "4" and "3"`,
		"hand,upcard,index":                                    "the header has no column play",
		"hard 15,10,4,stand,stand":                             "decides nothing",
		"hard 16,10,4,split,hit":                               "hard 16 cannot split",
		"hard 16,10,1,stand,hit":                               "hard 16 against 10 has an index for stand already",
		"hard 15,10,4,stand,hit,ko running":                    "this index is for ko running, and an earlier one for zen",
		"hard 15,10,4,stand,hit,mine":                          `no counting system is called "mine"`,
		"hand,upcard,worth,at_or_above,below":                  "the header has no column index",
	} {
		if _, err := Read(strings.NewReader(clean + line)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
	for text, want := range map[string]string{"hand,2,3,4,5\n": "no header found", "hand,upcard,index,play": "no index under it"} {
		if _, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func settledText(t *testing.T, text, rules string) string {
	t.Helper()
	set, err := Read(strings.NewReader(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	var plays []string
	for _, p := range under(t, set, reference.Rules(t, rules)).Plays {
		plays = append(plays, fmt.Sprintf("%s v %s: %v from %d, else %v", p.Hand(), chart.Column(p.Upcard), p.AtOrAbove, p.Index, p.Below))
	}
	return strings.Join(plays, "; ")
}

func TestPublishedLayoutsAreOneCard(t *testing.T) {
	t.Parallel()
	const want = "insurance v A: insure from 3, else decline; hard 16 v 10: stand from 0, else hit; " +
		"hard 13 v 2: stand from -1, else hit; pair 10 v 5: split from 5, else stand"
	for _, text := range []string{
		"Soft 17 stands\nYour hand,Dealer shows,True count,Play\nInsurance,A,3,Take\n16,10,0,Stand\n13,2,-1,Hit\n\"10,10\",5,5,Split\n",
		"Player,Dealer,TC,Action\nany,A,3,Insurance\n16,T,0,H\n13,2,-1,S\n10,10,5,5,P\n",
		"| Situation | Index | Usual | Instead |\n|---|---|---|---|\n| Insurance | +3 | Decline | Insure |\n| 16 vs 10 | 0 | Hit | Stand |\n" +
			"| 13 vs 2 | -1 | Stand | Hit |\n| **10,10 vs. 5** | **+5** | Stand | Split |\n",
		"# My card\n| # | Play | Index | Basic Strategy | Deviation |\n|-|-|-|-|-|\n| 1 | Take insurance | 3+ | No | Yes |\n| 2 | 16v10 | 0 or higher | Hit | Stand |\n" +
			"| 3 | Hard 13 against 2 | -2 or lower | Stand | Hit |\n| 4 | Pair of tens vs 5 | TC ≥ +5 | Don't split | Split |\nLearn 16 first.\n",
		"type;total;upcard;direction;threshold;action\ninsurance;;A;>=;3;\nhard;16;10;>;-1;stand\nhard;13;2;<;-1;hit (instead of stand)\npair;10;5;>=;5;split\n",
		"|Play|Basic Strategy|Index|True Count|\n|Insurance|Never|Take|+3 or higher|\n|16 vs 10|Hit|Stand|0|\n|13 vs 2|Stand|Hit|-1|\n|10,10 vs 5|Stand|Split|5|\n",
		"total,is_pair,dealer_upcard,threshold,action\n0,false,11,3,insure\n16,false,10,0,stand\n13,false,2,-1,hit\n20,true,5,5,split\n",
		"hand,upcard,index,play\ninsurance,A,3,\nHard totals\n16,10,0,S\n13,2,-1,H\nPairs\nT,5,5,P\n",
		"Play\tIndex\nInsurance\t3\nStand 16 v T\t0\n13 v 2: stand\t−1\nT,T v 5 (split)\t5\n",
	} {
		if got := settledText(t, text, "classic"); got != want {
			t.Errorf("%q is read as %s", text, got)
		}
	}
}

func TestAPlayAppliesOnTheSideWhereItGains(t *testing.T) {
	t.Parallel()
	for rules, lines := range map[string]map[string]string{
		"classic": {
			"10,A,4,Double":         "hard 10 v A: double from 4, else hit",
			"12,4,0,Hit":            "hard 12 v 4: stand from 0, else hit",
			"12,4,0-,Hit":           "hard 12 v 4: stand from 0, else hit",
			"12,4,0,Stand":          "hard 12 v 4: stand from 0, else hit",
			"9,2,1,Hit":             "hard 9 v 2: double from 1, else hit",
			"9,3,-1,Double":         "hard 9 v 3: double from -1, else hit",
			"Soft totals\n19,6,1,D": "soft 19 v 6: double from 1, else stand",
			"A8,6,1,Ds":             "soft 19 v 6: double from 1, else stand",
			"TT,6,4,Stand":          "pair 10 v 6: split from 4, else stand",
			"88,10,8,Split":         "pair 8 v 10: stand from 8, else split",
			"15,10,0,Surrender":     "",
		},
		"surrender=late": {
			"16,10,0,Stand":     "hard 16 v 10: stand from 0, else hit",
			"15,10,0,Surrender": "hard 15 v 10: surrender from 0, else hit",
			"15,10,0,Hit":       "hard 15 v 10: surrender from 0, else hit",
			"14,10,3,Surrender": "hard 14 v 10: surrender from 3, else hit",
		},
		"vegas": {"17,A,2,Surrender": "hard 17 v A: stand from 2, else surrender"},
	} {
		for line, want := range lines {
			if got := settledText(t, "hand,upcard,index,play\n"+line, rules); got != want {
				t.Errorf("under %s, %s is read as %q, want %q", rules, line, got, want)
			}
		}
	}
}

func TestSidesFollowTheSystemsTags(t *testing.T) {
	t.Parallel()
	rules := reference.Rules(t, "classic")
	reversed, _ := count.Parse("1,-1,-1,-1,-1,-1,0,0,0,1")
	set, _ := Read(strings.NewReader("hand,upcard,index,play\ninsurance,A,-3,insure\n12,3,-2,stand"))
	own, err := set.Under(rules, chart.Basic(rules), &reversed)
	if err != nil || own.Plays[0].Below.String() != "insure" || own.Plays[1].Below.String() != "stand" {
		t.Errorf("got %+v, %v", own, err)
	}
}

func TestPlaysThatComeToContradictEachOtherAreRefused(t *testing.T) {
	t.Parallel()
	rules := reference.Rules(t, "classic")
	set, _ := Read(strings.NewReader("hand,upcard,index,play\n16,10,0,stand\n16,10,2,hit"))
	const want = "line 3: hard 16 against 10 has an index for stand already, on line 2"
	if _, err := set.Under(rules, chart.Basic(rules), &count.HiLo); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v", err)
	}
}

// FuzzRead checks that whatever is read can be played, and is written back the same.
func FuzzRead(f *testing.F) {
	rules := reference.Rules(f, "surrender=late")
	f.Add(clean)
	f.Add("|Play|Index|Usual|Instead|\n|-|-|-|-|\n|13 vs 2|-1 or less|Stand|Hit|\n|Insurance|3+|||")
	f.Add("Your hand,Dealer shows,True count,Play\n10,10,5,5,Split\n16,10,0,Hit")
	f.Fuzz(func(t *testing.T, text string) {
		set, err := Read(strings.NewReader(text))
		if err == nil {
			set, err = set.Under(rules, chart.Basic(rules), &count.HiLo)
		}
		if err != nil || len(set.Plays) == 0 {
			return
		}
		set.System = &count.HiLo
		var saved strings.Builder
		for _, line := range set.Table() {
			saved.WriteString(strings.Join(line, ",") + "\n")
		}
		again, err := Read(strings.NewReader(saved.String()))
		if err != nil {
			t.Fatalf("%v in %s", err, &saved)
		}
		if got, want := fmt.Sprint(under(t, again, rules).Table()), fmt.Sprint(set.Table()); got != want {
			t.Errorf("%s is read again as %s", want, got)
		}
	})
}
