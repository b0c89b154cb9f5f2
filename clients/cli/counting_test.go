package cli_test

import (
	"strings"
	"testing"
)

func TestCoachCreditsGoodBettingAndHoldsItToTheRamp(t *testing.T) {
	p := newPlayer(t)
	// Eight low cards go by, for a true count of +9, and then 20 ties with 20.
	const input = "bet 2\nh\nh\ns\nbet 100\ns\n"
	args := []string{"play", "--coach", "--rules", "single-deck", "--cards", "2 5 3 6 6 6 4 4 T T T T"}
	plain, counted := last(p.objects(input, args...)), p.objects(input, append(args, "--bets", "1,100")...)
	gain, _ := last(counted)["counting"].(float64)
	if plain["counting"] != nil || gain < 4 || gain > 7 || last(counted)["luck"].(float64) > plain["luck"].(float64)-4 {
		t.Errorf("without the count %v, and with it %v", plain, last(counted))
	}
	expect(t, last(counted), object{"bets_graded": 2, "bets_off_ramp": 1})
	expect(t, last(named(counted, "off_ramp")), object{"count": 0, "bet": 2, "ramp": 1})
}

func TestTheCountShownIsThePlayersOwnAndIsWhatIsPlayed(t *testing.T) {
	p := newPlayer(t)
	const input = "bet 1\ncount\ns\n"
	for flags, want := range map[string]string{
		"--by-count --cards 5,3,4,9 --set decks=4":         "Running count +3, true +0.7", // 0.76
		"--system halves --cards 5,8,7,9":                  "Running count +2, true +2.1",
		"--system ko --deck-estimate none --cards 5,7,7,9": "Running count +3\n",
	} {
		contains(t, p.run(input, append([]string{"play", "--set", "decks=1"}, strings.Fields(flags)...)...), want)
	}
}

func TestTabGoesThroughTheCountersDrills(t *testing.T) {
	t.Parallel()
	term := open(t, "drill", "count", "--rules", "single-deck")
	term.Wait("Hi-Lo: 2 3 4 5 6 = +1")
	answer(term, "\t", "What is the true count?")
	answer(term, "\t", "What is your play?")
	answer(term, "\t", "What do you bet?")
	answer(term, "99"+enter, "No. At a count of")
	quit(t, term, "0 of 1 right")
}

func TestTheTrueCountDrillTellsOfAnUnbalancedCountsDrift(t *testing.T) {
	t.Parallel()
	p := player{t, []string{"--data", t.TempDir()}}
	contains(t, p.run("", "drill", "true", "--system", "ko"), "First take +4 off for each deck dealt. The shoe holds 6. What is the true count?")
}
