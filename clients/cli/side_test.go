package cli_test

import (
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/cli/internal/termtest"
)

func TestSideBetsInLineMode(t *testing.T) {
	p := newPlayer(t)
	const refused = "bet 10 lucky 5\nbet 10 pairs\nbet 10 pairs 101\nbet 10 pairs 1 pairs 1\nbet 10 pairs 0.5\nbet 10 5\n"
	table := []string{"play", "--coach", "--rules", "side-bets", "--cards", "9h 7d 9h Tc"}
	lines := p.objects(refused+"bet 10 Pairs 5 poker=2\nstand\n", table...)
	// Pairs keeps 6.1093% of 5, poker 4.6210% of 2, and the chart 0.4059% of 10.
	expect(t, last(lines), object{"rounds": 1, "net": 133, "refused": 6, "side_bets": -0.4, "expected": -0.44, "luck": 133.44})
	expect(t, named(lines, "side_bet_settled")[0], object{"side_bet": "pairs", "staked": 5, "payout": 130})
	expect(t, named(lines, "settled")[0], object{"bet": 10, "staked": 17, "payout": 150})
	for _, language := range []string{"en", "ko", "ja"} {
		contains(t, p.run("odds\nbet 10 pairs 5\nstand\n", append(table, "--lang", language)...), "0.40%", "6.11%", "24.71%", "1000", "125")
	}

	expect(t, last(p.objects("bet 10 pairs 5\n", "play")), object{"refused": 1, "balance": 1000})
	expect(t, last(p.objects("bet 500 pairs 501\n", "play", "--rules", "side-bets", "--set", "side_max_bet=600")), object{"refused": 1, "balance": 1000})
	if _, warning, code := p.try("", "play", "--set", "side_royal=25,3"); code != 0 || !strings.Contains(warning, "side_royal favours the player") {
		t.Errorf("a generous pay table gave exit %d and %q", code, warning)
	}
}

func TestLaterRulesAreTold(t *testing.T) {
	p := newPlayer(t)
	for want, game := range map[string][3]string{
		"Charlie wins, won 10":     {"charlie=5", "2 T 3 9 2 3 4", "h\nh\nh\n"},
		"Dealer has 22, bet retur": {"dealer_22=push", "T T 9 6 6", "s\n"},
		"Double returned, lost 10": {"original_bets_only=true", "5 T 6 9 A", "d\n"},
		"Split returned, bet retu": {"original_bets_only=true", "8 T 8 T T A", "p\ns\ns\n"},
	} {
		args := []string{"play", "--set", game[0], "--cards", game[1]}
		if strings.HasPrefix(game[0], "original") {
			args = append(args, "--set", "hole_card=none")
		}
		contains(t, p.run("bet 10\n"+game[2], args...), want)
	}
}

func TestSideBetsOnScreen(t *testing.T) {
	t.Parallel()
	screen := termtest.Start(t, termtest.Options{}, "play", "--rules", "side-bets", "--cards", "9h 7d 9h Tc", "--name", "ada", "--no-animation")
	screen.Wait("24.71%")
	answer(screen, "+++", "Pairs 5", "suited pair 25 to 1")
	answer(screen, "n++-", "Poker 1", "flush 5 to 1")
	screen.Golden("en-side-bets")
	answer(screen, "10"+enter, "Pairs +125", "Poker -1", "984")
	answer(screen, "s", "1,134", "Pairs 5")
}

func TestTheCoachSaysWhenTheNumberOfCardsDecides(t *testing.T) {
	p := newPlayer(t)
	told := p.run("bet 10\nhit\nhit\nstand\n", "play", "--coach", "--set", "charlie=5", "--set", "decks=infinite", "--cards", "2h 2d 3h Tc 2c 8d")
	contains(t, told, "Coach: Hard 15 against 2, with 4 cards: Hit, not Stand.")
}
