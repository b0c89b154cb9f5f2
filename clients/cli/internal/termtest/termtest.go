// Package termtest runs the real binary in a pseudo-terminal, and reads its screen through a terminal emulator.
package termtest

import (
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// Update is the -update flag, with which tests write their golden files.
var Update = flag.Bool("update", false, "rewrite the golden files")

const patience = time.Minute

// Keys that have no letter.
const (
	Enter     = "\r"
	Backspace = "\x7f"
	CtrlC     = "\x03"
	Up        = "\x1b[A"
	Down      = "\x1b[B"
	Right     = "\x1b[C"
)

// Options describe the terminal. The zero value is 80 by 24, in English and full colour, with a fresh data folder.
type Options struct {
	Width, Height int
	// Env holds NAME=value settings on top of the defaults.
	Env []string
}

// Terminal is a running program and its screen.
type Terminal struct {
	Process *os.Process
	// Pty is the terminal's own end.
	Pty *os.File

	t       testing.TB
	changed chan struct{}
	exited  chan struct{}
	code    int

	mu       sync.Mutex
	emulator *vt.Emulator
	output   strings.Builder
}

// Start runs feltwire with arguments, and kills it when the test ends.
func Start(t testing.TB, options Options, args ...string) *Terminal {
	t.Helper()
	if options.Width == 0 {
		options.Width, options.Height = 80, 24
	}
	cmd := exec.Command(testbin.Path(t), args...)
	cmd.Env = append([]string{
		"TERM=xterm-256color", "COLORTERM=truecolor", "LANG=en_US.UTF-8", "TZ=UTC", "USER=ada",
		"HOME=" + t.TempDir(), "FELTWIRE_DATA=" + t.TempDir(),
	}, options.Env...)
	file, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: uint16(options.Width), Rows: uint16(options.Height)})
	if err != nil {
		t.Fatal(err)
	}
	term := &Terminal{
		Process: cmd.Process, Pty: file, t: t, changed: make(chan struct{}, 1), exited: make(chan struct{}),
		emulator: vt.NewEmulator(options.Width, options.Height),
	}
	go term.answerQueries()
	go func() {
		_, _ = io.Copy(screenWriter{term}, file) // ends with an error when the program closes its side
		_ = cmd.Wait()                           // the code says how it ended
		term.code = cmd.ProcessState.ExitCode()
		close(term.exited)
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have ended already
		<-term.exited
		_ = file.Close()
		if replies, ok := term.emulator.InputPipe().(io.Closer); ok {
			_ = replies.Close()
		}
	})
	return term
}

// answerQueries keeps reading after the program has gone, since the emulator blocks on a reply that nobody takes.
func (term *Terminal) answerQueries() {
	_, _ = io.Copy(term.Pty, term.emulator)
	_, _ = io.Copy(io.Discard, term.emulator)
}

type screenWriter struct{ *Terminal }

func (w screenWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	select {
	case w.changed <- struct{}{}:
	default:
	}
	w.output.Write(p)
	return w.emulator.Write(p)
}

// Inspect calls look with the emulator at rest.
func (term *Terminal) Inspect(look func(*vt.Emulator)) {
	term.mu.Lock()
	defer term.mu.Unlock()
	look(term.emulator)
}

// Screen returns the text on the screen, without spaces at the ends of lines.
func (term *Terminal) Screen() string {
	var lines []string
	term.Inspect(func(e *vt.Emulator) { lines = strings.Split(e.String(), "\n") })
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.TrimRight(strings.Join(lines, "\n"), "\n") + "\n"
}

// Output returns every byte that the program has written.
func (term *Terminal) Output() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.output.String()
}

// Type sends keys. A key that arrives during an animation only skips it, so wait for the prompt first.
func (term *Terminal) Type(keys string) {
	term.t.Helper()
	if _, err := term.Pty.WriteString(keys); err != nil {
		term.t.Fatalf("typing %q: %v\n%s", keys, err, term.Screen())
	}
}

// Click presses and releases the left button on a cell, counted from 0.
func (term *Terminal) Click(x, y int) {
	term.t.Helper()
	term.Type(fmt.Sprintf("\x1b[<0;%[1]d;%[2]dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

// Find waits for a text, and returns the cell where it first starts.
func (term *Terminal) Find(text string) (x, y int) {
	term.t.Helper()
	before, _, _ := strings.Cut(term.Wait(text), text)
	return ansi.StringWidth(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n")
}

// Resize changes the size of the window.
func (term *Terminal) Resize(width, height int) {
	term.t.Helper()
	term.Inspect(func(e *vt.Emulator) { e.Resize(width, height) })
	if err := pty.Setsize(term.Pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}); err != nil {
		term.t.Fatal(err)
	}
}

// Wait waits until the screen shows every one of some texts, and returns it.
func (term *Terminal) Wait(texts ...string) string {
	term.t.Helper()
	return term.Until(fmt.Sprintf("%q", texts), func(screen string) bool {
		for _, text := range texts {
			if !strings.Contains(screen, text) {
				return false
			}
		}
		return true
	})
}

// Until waits until the screen meets a condition, and returns it.
func (term *Terminal) Until(what string, met func(screen string) bool) string {
	term.t.Helper()
	limit := time.After(patience)
	for over := false; ; {
		screen := term.Screen()
		if met(screen) && !strings.Contains(screen, "!!") { // "!!" marks a fault in a catalogue
			return screen
		}
		if over {
			term.t.Fatalf("the screen never showed %s:\n%s", what, screen)
		}
		select {
		case <-term.changed:
		case <-term.exited:
			over = true
		case <-limit:
			over = true
		}
	}
}

// Golden waits until the screen is testdata/screens/NAME.txt. With -update it writes that file instead, so wait for
// the screen's last change first.
func (term *Terminal) Golden(name string) {
	term.t.Helper()
	path := filepath.Join("testdata", "screens", name+".txt")
	if *Update {
		term.Settle()
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			term.t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(term.Screen()), 0o644); err != nil {
			term.t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		term.t.Fatal(err)
	}
	term.Until(fmt.Sprintf("%s\n%s\nbut", path, want), func(screen string) bool { return screen == string(want) })
}

// Settle waits until nothing has been drawn for a while. It is for making pictures: tests wait on conditions.
func (term *Terminal) Settle() {
	for {
		select {
		case <-term.changed:
		case <-time.After(700 * time.Millisecond):
			return
		}
	}
}

// Exit waits for the program to end, and returns its exit code.
func (term *Terminal) Exit() int {
	term.t.Helper()
	select {
	case <-term.exited:
	case <-time.After(patience):
		term.t.Fatalf("the program did not end:\n%s", term.Screen())
	}
	return term.code
}
