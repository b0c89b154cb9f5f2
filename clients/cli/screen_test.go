package cli_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/cli/internal/termtest"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

const enter = termtest.Enter

func open(t *testing.T, args ...string) *termtest.Terminal {
	return termtest.Start(t, termtest.Options{}, append(args, "--name", "ada", "--no-animation")...)
}

// answer types keys, and waits for what they should bring.
func answer(term *termtest.Terminal, keys string, texts ...string) string {
	term.Type(keys)
	return term.Wait(texts...)
}

// pick clicks an item of a menu.
func pick(term *termtest.Terminal, item string, texts ...string) string {
	term.Click(term.Find(" " + item + "  "))
	return term.Wait(texts...)
}

func quit(t *testing.T, term *termtest.Terminal, texts ...string) {
	t.Helper()
	if answer(term, "q", texts...); term.Exit() != 0 {
		t.Errorf("exit %d:\n%s", term.Exit(), term.Screen())
	}
}

func TestSplitDoubleAndInsurance(t *testing.T) {
	t.Parallel()
	term := open(t, "play", "--coach", "--cards", "8s 6d 8h Tc 3c 9h Kd 2d  Ts Ah 9c Kc")
	term.Wait("Your bet  10 ")
	answer(term, "50"+enter, "You have 16 against the dealer's 6", "p  Split", "Balance 950")
	if screen := answer(term, "p", "Hand 1 of 2", "▸ 11", "Balance 900", "d  Double"); strings.Contains(screen, "Split") {
		t.Errorf("a key that is not legal is on show:\n%s", screen)
	}
	answer(term, "d", "Doubled 100", "▸ 18", "Hand 2 of 2")
	answer(term, "s", "20  +100", "Beats 18", "Push", "You win 100.", "Your bet  50 ")
	answer(term, enter, "Insure for 25?", "y  Insure")
	answer(term, "y", "Insurance 25  +50", "Dealer blackjack", "You break even.", "Coach: Insurance against A: Decline, not Insure")
	quit(t, term, "2 rounds played. Result +100, balance 1,100.", "Luck", "Decisions right: 3 of 4", "┤")
}

func TestChallengeWonAndLost(t *testing.T) {
	t.Parallel()
	term := open(t, "play", "--rules", "high-roller", "--cards", "A 9 K 8  A 9 K 8  T 9 T 8  T T 8 T")
	term.Wait("Your bet", "Goal", "10,000")
	answer(term, "1000"+enter, "Balance 3,000", "Your bet")
	answer(term, "3000"+enter, "Balance 9,000", "Your bet")
	answer(term, enter, "You have 20")
	answer(term, "s", "CHALLENGE WON", "12,000 chips!", "Another run")
	answer(term, "a", "Balance 1,000", "Your bet  10 ", "too few chips for 3,000")
	answer(term, "1000", "all in")
	answer(term, enter, "You have 18")
	answer(term, "s", "CHALLENGE LOST", "Another run")
	quit(t, term, "4 rounds played")
}

func TestBetting(t *testing.T) {
	t.Parallel()
	term := open(t, "play", "--cards", "T T 8 T T T 8 T")
	term.Wait("Your bet  10 ")
	answer(term, termtest.Up, "Your bet  25 ")
	answer(term, termtest.Down, "Your bet  10 ")
	answer(term, "999"+enter, "Bet a whole number", "Your bet  10 ", "Balance 1,000")
	answer(term, "2000"+enter, "You cannot bet 2,000: you have 1,000 chips.", "Your bet  2,000 ")
	answer(term, "5009"+termtest.Backspace+enter, "You have 18")
	answer(term, "S", "You lose 500.")
	term.Click(term.Find("Deal  "))
	term.Wait("You have 18")
	answer(term, "s", "f  Refill")
	answer(term, "f", "Balance 1,000 (-1,000)")
}

func TestAnimatedRoundPlaysOut(t *testing.T) {
	t.Parallel()
	term := termtest.Start(t, termtest.Options{}, "play", "--cards", "2s 6d 3h Tc 2d")
	term.Wait("Your bet")
	answer(term, enter, "You have 5 against")
	answer(term, "s", "Loses to 18", "You lose 10.")
}

func TestAnIdleSeatGoesToANewcomer(t *testing.T) {
	p := newPlayer(t)
	table := []string{"play", "--table", "quick", "--clock", "100ms", "--game", "ladder"} // it has one seat
	term := open(t, append(table, p.args...)...)
	term.Wait("Your bet")
	for code := 1; code != 0; { // the table is full until three bets have been skipped
		_, _, code = p.try("", append(table, "--name", "bo")...)
	}
	if term.Wait("clock ran out"); term.Exit() != 1 {
		t.Errorf("exit %d", term.Exit())
	}
}

// cloth is the cards of a screen, without the lines around them.
func cloth(screen string) string { return strings.Join(strings.Split(screen, "\n")[2:19], "\n") }

func TestHandSurvivesRestartAndQuitting(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	dealer := testbin.Start(t, "serve", "--listen", "127.0.0.1:0", "--data", data)
	args := []string{"play", "--rules", "low-ace", "--server", dealer.Addr, "--data", t.TempDir()} // each of its rounds asks
	term := open(t, args...)
	term.Wait("Your bet")
	dealt := cloth(answer(term, "10"+enter, "s  Stand", "q  Leave", "▸"))

	dealer.Kill()
	term.Wait("Reconnecting", "Your cards and chips are safe")
	testbin.Start(t, "serve", "--listen", dealer.Addr, "--data", data)
	same := func(screen string) bool { return strings.Contains(screen, "s  Stand") && cloth(screen) == dealt }
	term.Until("the same cards", same)
	quit(t, term, "Your round will wait for you")

	term = open(t, args...)
	term.Wait("Your round is just as you left it", "Balance 990")
	term.Until("the same cards", same)
	answer(term, "s", "Your bet  10 ")
	answer(term, enter, "s  Stand")
	answer(term, "s", "✓ Fair shoes: 1") // the first round was not seen whole, so it is left to verify
}

func TestLadderRunWonAndLost(t *testing.T) {
	t.Parallel()
	term := open(t, "play", "--game", "ladder", "--cards", strings.Repeat(royalFlush, 7)+"5d 6d 7d")
	term.Wait("Your bet")
	answer(term, "10"+enter, "Select up to 5 cards", "You need 300 more")
	answer(term, "1", "High card", "15 x 1 = 15")
	answer(term, termtest.Right+" ", "Selected 2 of 5")
	x, y := term.Find("│Q ")
	term.Click(x+2, y)
	term.Wait("Selected 3 of 5")
	answer(term, "45", "156 x 8 = 1,248", "This clears the rung")
	answer(term, "6", "Five cards is the most", "156 x 8 = 1,248")
	for rung, edit := range []string{"c", "r", "n", "n", "n"} {
		answer(term, enter, "Before the next rung")
		answer(term, edit, "Rung "+string(rune('2'+rung))+" of 6", "You need")
		answer(term, "?", "Best play: As Ks Qs Js Ts", "This clears the rung")
	}
	answer(term, enter, "Run won!", "You win 20.", "a  Another run")
	answer(term, enter+enter+"a", "Run won!", "Your bet  10 ") // no Enter stakes a run until the player has asked for one

	answer(term, enter, "with 4 plays")
	for _, next := range []string{"with 3 plays", "with 2 plays", "with 1 play ", "Run over"} {
		answer(term, "8"+enter, next)
	}
	term.Wait("You lose 10.")

	answer(term, "a"+enter, "with 4 plays")
	answer(term, "e", "End the run here?")
	answer(term, "n", "You need 300 more")
	answer(term, "ey", "Run over", "Your bet  10 ")
	quit(t, term, "3 rounds played. Result 0, balance 1,000.")
}

func TestMenuReachesEverything(t *testing.T) {
	t.Parallel()
	term := open(t)
	term.Wait("Quick play", "Balance 1,000")
	pick(term, "More tables", "low-ace")
	pick(term, "low-ace", "Your bet")
	answer(term, "10"+enter, "s  Stand")
	answer(term, "s", "Your bet  10 ")
	answer(term, "q", "Luck and skill", "1 round played")
	answer(term, enter+"q", "Quick play")

	pick(term, "Your record", "Boards")
	pick(term, "History", "Result  Balance  Cards", "low-ace")
	answer(term, enter, "Step 1 of", "You bet 10.")
	answer(term, termtest.Right, "Step 2 of")
	term.Type(enter)
	term.Until("the result", regexp.MustCompile(`You (win 10|lose 10|break even)`).MatchString)
	answer(term, "qqq", "Quick play")

	pick(term, "Counting drill", "What is the running count?")
	answer(term, "99"+enter, "No. From 0", "0/1", "Next")
	answer(term, "q"+termtest.Up+enter, "What is your play?")
	answer(term, "q"+termtest.Up+enter, "feltwire serve --share")
	answer(term, "q"+termtest.Up+enter, "No shared table is open")
	answer(term, "nquiz"+enter, "Choose the rules")
	answer(term, termtest.Down+enter, "vegas · quiz", "Your bet", "Sit out")
	answer(term, "q", "quiz   vegas    0/7  own chips")
	answer(term, "w", "watching", "Waiting for bets")
	answer(term, "q", "New table")
	answer(term, "q", "Quick play")
	quit(t, term)
}

func TestLeavingBotsMidHandSettlesIt(t *testing.T) {
	t.Parallel()
	term := open(t, "play", "--rules", "low-ace", "--with-bots", "2")
	term.Wait("Your bet", "basic-2")
	answer(term, enter, "s  Stand")
	answer(term, "q", "your hand stands as it is")
	quit(t, term, "1 round played", "1 shoe checked")
}
