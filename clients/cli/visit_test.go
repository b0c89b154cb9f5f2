package cli_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/clients/cli/internal/termtest"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// visit starts the program on a data folder, with no name.
func visit(t *testing.T, data string, args ...string) *termtest.Terminal {
	return termtest.Start(t, termtest.Options{Env: []string{"FELTWIRE_DATA=" + data, "FELTWIRE_NO_ANIMATION=1"}}, args...)
}

func serve(t *testing.T) string {
	return testbin.Start(t, "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir()).Addr
}

func TestASecondVisitFindsAllAsItWasLeft(t *testing.T) {
	t.Parallel()
	data, dealer := t.TempDir(), serve(t)
	term := visit(t, data, "--server", dealer)
	term.Wait("What shall we call you?")
	answer(term, "Quinn 하늘x"+termtest.Backspace+enter, "Quinn 하늘 · "+dealer, "Balance 1,000")
	answer(term, "c", "Coach: on")
	pick(term, "More tables", "low-ace")
	pick(term, "low-ace", "Your bet")
	answer(term, "35"+enter, "s  Stand")
	answer(term, "q", "Your round will wait")
	answer(term, enter+"q", "Your low-ace round is waiting")
	pick(term, "Settings", "English")
	pick(term, "Language", "한국어")
	answer(term, "q", "이어하기")
	quit(t, term)

	script := player{t, []string{"--data", data}}
	if out := script.run("bet 1\nhit\n", "play", "--cards", "Ts 6d Th Tc"); !strings.Contains(out, "You have 1,000 chips") || strings.Contains(out, "Coach") {
		t.Errorf("a script got the person's choices:\n%s", out)
	}

	term = visit(t, data)
	term.Wait("이어하기", dealer, "965")
	answer(term, termtest.CtrlC)
	term.Exit()
	term = visit(t, data, "--lang", "en")
	term.Wait("Resume", "Coach: on")
	answer(term, enter, "just as you left it")
	answer(term, "s", "Your bet  35 ")
	answer(term, "q", "1 round played")
	term.Type(enter)
	term.Until("no waiting round", func(s string) bool { return strings.Contains(s, "Quick play") && !strings.Contains(s, "Resume") })
	pick(term, "vegas", "Your bet  35 ")
	answer(term, "q", "Quick play")

	pick(term, "Settings", "Play at home")
	pick(term, "Play at home", "Quick play", "Balance 1,000")
	pick(term, "Settings", "Rejoin")
	pick(term, "Join friends", "join string")
	answer(term, "\x1b[200~no such/thing\n\x1b[201~"+enter, "is not an address")
	answer(term, "\x15"+dealer+enter, "Quinn 하늘 · "+dealer)
}

func TestADamagedMemoryIsNamedAndKept(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	path := filepath.Join(data, "preferences.json")
	if err := os.WriteFile(path, []byte("{oops"), 0o600); err != nil {
		t.Fatal(err)
	}
	term := visit(t, data, "--name", "ada")
	term.Wait("not remembered", "Balance 1,000")
	answer(term, "c", "Coach: on")
	quit(t, term)
	if kept, err := os.ReadFile(path); string(kept) != "{oops" {
		t.Errorf("the file holds %q: %v", kept, err)
	}
}

func TestTheHostIsShownTheJoinString(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	testbin.Start(t, "serve", "--share", "--listen", "127.0.0.1:0", "--data", data)
	term := visit(t, data, "--name", "ada")
	term.Wait("Balance 1,000")
	pick(term, "Invite", "feltwire --server feltwire://", "It contains the invite")
	answer(term, "c", "clipboard")
}

func TestLinkingAndSigningOutOnTheScreen(t *testing.T) {
	t.Parallel()
	dealer := serve(t)
	first := visit(t, t.TempDir(), "--server", dealer, "--name", "grace")
	first.Wait("Balance 1,000")
	pick(first, "Settings", "grace#")
	pick(first, "Name", "as others see it")
	answer(first, " H"+enter, "grace H#")
	code := regexp.MustCompile(`\w{4}-\w{4}`).FindString(pick(first, "Link a device", "feltwire link"))

	second := visit(t, t.TempDir(), "play", "--table", "friday", "--server", dealer)
	second.Wait("What shall we call you?")
	answer(second, "\t0000-0000"+enter, "wrong")
	answer(second, "\x15"+code+enter, "Your bet", "friday")

	first.Type("q")
	pick(first, "Devices", "this one")
	answer(first, termtest.Down+"x", "Press x again")
	answer(first, "x", "signed out")
	if second.Exit() != 1 {
		t.Errorf("the signed-out device shows:\n%s", second.Screen())
	}
}

func TestStatsLeadToADrillAndBoardsRank(t *testing.T) {
	p := newPlayer(t)
	p.run(strings.Repeat("bet 1\nstand\n", 50), "play", "--rules", "low-ace", "--name", "ada")
	term := open(t, p.args...)
	term.Wait("Balance")
	pick(term, "Your record", "Boards")
	pick(term, "Stats", "50 rounds, result", "Your mistakes")
	answer(term, enter, "not Stand", "Drill it")
	answer(term, enter, "What is your play?")
	answer(term, "qqq", "Boards")
	pick(term, "Boards", "low-ace · People", "1  ada#", "Lower is better.")
	answer(term, termtest.Right, "classic · People", "Nobody has a rank yet")
	answer(term, "a"+strings.Repeat(termtest.Right, 3), "daily run", "Play 1 round")
	answer(term, strings.Repeat("\x1b[D", 4)+"a", "low-ace · People", "All time", "1  ada#")
	answer(term, "b", "low-ace · Bots", "Nobody has a rank yet")
}

func TestChatReactionsAndMuteOnTheScreen(t *testing.T) {
	t.Parallel()
	dealer := serve(t)
	sit := func(name string, more ...string) *termtest.Terminal {
		return visit(t, t.TempDir(), append([]string{"play", "--table", "friday", "--clock", "10m", "--server", dealer, "--name", name}, more...)...)
	}
	ada := sit("ada")
	ada.Wait("/  Chat")
	bo := sit("bo", "--plain")
	bo.Wait("To talk: say TEXT")
	answer(ada, "/21? Quite so", "Say:  21? Quite so_", "Your bet  10 ")
	answer(ada, enter, "ada says: 21? Quite so")
	answer(ada, "e", "2  Nicely played!")
	ada.Type("2")
	bo.Wait("ada says: 21? Quite so", "ada says: Nicely played!")

	answer(bo, "say one\r", "bo says: one")
	ada.Wait("bo says: one")
	answer(ada, "m", "2  Mute bo")
	answer(ada, "2", "You will not hear bo.")
	answer(bo, "say two\r", "bo says: two")
	if screen := answer(ada, "/done"+enter, "ada says: done"); strings.Contains(screen, "two") {
		t.Errorf("a muted player was heard:\n%s", screen)
	}
}
