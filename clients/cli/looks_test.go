package cli_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/term"

	"github.com/feltwire/feltwire/clients/cli/internal/termtest"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func TestGoldenScreens(t *testing.T) {
	for name, options := range map[string]termtest.Options{
		"en":    {},
		"ko":    {Env: []string{"LANG=ko_KR.UTF-8"}},
		"ja":    {Env: []string{"LANG=ja_JP.UTF-8"}},
		"ascii": {Env: []string{"LANG=C", "NO_COLOR=1"}},
		"large": {Width: 132, Height: 40},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			start := func(args ...string) *termtest.Terminal {
				return termtest.Start(t, options, append(args, "--name", "ada", "--no-animation")...)
			}
			menu := start()
			menu.Wait("11.22%", "1,000")
			menu.Golden(name + "-menu")

			table := start("play", "--coach", "--cards", "8s 6d 8h Tc 3c 9h Ad 2d")
			table.Wait("Enter")
			answer(table, "50"+enter, "950", "16")
			table.Golden(name + "-deal")
			answer(table, "t", "T,T")
			table.Golden(name + "-chart")
			answer(table, "p", "900")
			table.Golden(name + "-split")
			answer(table, "h", "%")
			table.Golden(name + "-mistake")

			ladder := start("play", "--game", "ladder", "--cards", "Ks Kh 9d 9c 7s 5h 3d 2c")
			ladder.Wait("Enter")
			answer(ladder, enter, "1-8")
			answer(ladder, "12345", "64 x 2")
			ladder.Golden(name + "-ladder")

			summit := start("play", "--game", "summit", "--seed", "7", "--set", "start_jokers=Quartz Seam,Cairn,Aurora", "--cards", "Kd Qd 9d 7d 5d 4s 3h 2c")
			summit.Wait("Enter")
			answer(summit, enter, "1-8")
			answer(summit, "12345", " = ", "[5]")
			summit.Golden(name + "-summit")
			answer(summit, enter, "$", "375", "?")
			summit.Golden(name + "-shop")
		})
	}
}

func TestASCIIAndNoColour(t *testing.T) {
	t.Parallel()
	screen := termtest.Start(t, termtest.Options{Env: []string{"NO_COLOR=yes"}}, "play", "--ascii", "--cards", "Th 6d 9h Tc 2d Th 6d 9h Tc 2d")
	for _, result := range []string{"(+10)", "(+20)"} {
		screen.Wait("[Enter] Deal")
		answer(screen, enter, "[s] Stand")
		answer(screen, "s", result)
	}
	quit(t, screen, "2 rounds played")
	output := screen.Output()
	if at := strings.IndexFunc(output, func(r rune) bool { return r > unicode.MaxASCII }); at >= 0 {
		t.Errorf("not ASCII: %.20q", output[at:])
	}
	if colour := regexp.MustCompile(`\x1b\[([0-9]+;)*([349]|10)[0-8](;[0-9;]*)?m`).FindString(output); colour != "" {
		t.Errorf("a colour: %q", colour)
	}
}

func TestResize(t *testing.T) {
	t.Parallel()
	screen := open(t, "play", "--cards", "Th 6d 9h Tc 2d")
	screen.Wait("Your bet")
	before := cloth(answer(screen, enter, "You have 19", "q  Leave"))
	screen.Resize(40, 10)
	screen.Wait("Make the window")
	screen.Resize(200, 60)
	screen.Wait("You have 19", "╭─────────╮")
	screen.Resize(80, 24)
	screen.Until("the first screen again", func(now string) bool { return strings.Count(now, "\n") == 24 && cloth(now) == before })
}

func TestTerminalIsRestored(t *testing.T) {
	for name, end := range map[string]func(*termtest.Terminal) error{
		"q":       func(s *termtest.Terminal) error { s.Type("q"); return nil },
		"ctrl+c":  func(s *termtest.Terminal) error { s.Type(termtest.CtrlC); return nil },
		"SIGINT":  func(s *termtest.Terminal) error { return s.Process.Signal(os.Interrupt) },
		"SIGTERM": func(s *termtest.Terminal) error { return s.Process.Signal(syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			failed := open(t, "watch", "--table", "nowhere")
			if failed.Wait("nowhere"); failed.Exit() != 2 {
				t.Errorf("exit %d", failed.Exit())
			}
			screen := open(t, "play")
			screen.Wait("Your bet")
			raw := modes(t, screen)
			if err := end(screen); err != nil || screen.Exit() != 0 {
				t.Fatalf("exit %d, %v", screen.Exit(), err)
			}
			if now := modes(t, screen); now == raw || now != modes(t, failed) {
				t.Error("the terminal was left in raw mode")
			}
			for _, ended := range []*termtest.Terminal{screen, failed} {
				output := ended.Output()
				for set, reset := range map[string]string{
					ansi.SetModeAltScreenSaveCursor: ansi.ResetModeAltScreenSaveCursor,
					ansi.SetModeMouseButtonEvent:    ansi.ResetModeMouseButtonEvent, ansi.HideCursor: ansi.ShowCursor,
				} {
					if strings.LastIndex(output, set) > strings.LastIndex(output, reset) {
						t.Errorf("%q was left set", set)
					}
				}
			}
		})
	}
}

func modes(t *testing.T, screen *termtest.Terminal) term.State {
	state, err := term.GetState(int(screen.Pty.Fd()))
	if err != nil {
		t.Fatal(err)
	}
	return *state
}

func TestSevenSeatsAndWideNames(t *testing.T) {
	p := newPlayer(t)
	table := []string{"play", "--table", "full", "--clock", "10m", "--cards", "8 2 3 4 5 6 7 T 8 9 9 9 9 9 9 7"}
	if _, errs, code := p.try("", append(table, "--name", "\x1b[2J\x1b[31mred")...); code != 2 || strings.Contains(errs, "\x1b") {
		t.Errorf("a name with escapes: exit %d, %q", code, errs)
	}
	screen := open(t, append(table, p.args...)...)
	screen.Wait("Your bet")
	for _, name := range []string{strings.Repeat("寿", 32), "김하늘", "ｆｕｌｌ", "Z̷̢̛a̶̡l̸g̵o", "🃏♥️ ace", strings.Repeat("W", 32)} {
		other := p.command("", append(table, "--name", name)...)
		other.Stdin = strings.NewReader("bet 5\n")
		if err := other.Start(); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = other.Wait() }) // the test's context has killed it
	}
	screen.Until("six bets", func(now string) bool { return strings.Count(now, "Bet 5") == 6 })
	answer(screen, enter, "You have 16", "寿寿", "김하늘", "WWW", "9:")
	screen.Until("every seat in its column", func(now string) bool {
		for line := range strings.Lines(cloth(now)) {
			at := strings.LastIndex(line, "│")
			if at < 0 || ansi.StringWidth(line[:at]) != 52 || strings.Contains(line, "Bet 5") && ansi.StringWidth(strings.TrimSuffix(line, "\n")) != 79 {
				return false
			}
		}
		return strings.Count(now, "9♠") == 6
	})
}

// TestCapture plays the scene of the README's picture, and with -update draws it.
func TestCapture(t *testing.T) {
	t.Parallel()
	screen := termtest.Start(t, termtest.Options{Width: 110, Height: 32}, "play", "--no-animation", "--with-bots", "3", "--coach",
		"--cards", "8s Qh 9c Ad 6d 8h Tc 7d Ks Td 3d")
	screen.Wait("Your bet", "basic-1", "basic-2", "basic-3")
	answer(screen, "25"+enter, "p  Split")
	answer(screen, "p", "Hand 1 of 2")
	answer(screen, "?", "Double is best")
	if !*termtest.Update {
		return
	}
	screen.Settle()
	screen.Inspect(func(e *vt.Emulator) {
		picture := termtest.SVG(e, "Feltwire in a terminal: split eights beside three bots, and the value of each play")
		if err := os.WriteFile(filepath.Join(testbin.Root(), "docs", "capture.svg"), []byte(picture), 0o644); err != nil {
			t.Error(err)
		}
	})
}

// BenchmarkFirstScreen times the built binary from its start to a whole screen, for a new user with no data folder.
// The menu is drawn while the services start; the table must wait for them.
func BenchmarkFirstScreen(b *testing.B) {
	testbin.Path(b)
	for _, first := range []struct {
		name, shows string
		args        []string
	}{{"menu", "Quit", nil}, {"table", "Your bet", []string{"play"}}} {
		b.Run(first.name, func(b *testing.B) {
			for b.Loop() {
				screen := termtest.Start(b, termtest.Options{}, first.args...)
				screen.Wait(first.shows)
				b.StopTimer()
				screen.Type(termtest.CtrlC)
				screen.Exit()
				b.StartTimer()
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms/screen")
		})
	}
}
