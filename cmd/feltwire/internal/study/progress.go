package study

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// showProgress keeps one line up to date on a terminal, and elsewhere adds one now and then.
// Stopping it clears the line, and returns how long it ran.
func showProgress(w io.Writer, played *atomic.Int64, total int64) (stop func() time.Duration) {
	return showProgressIn("rounds", w, played, total)
}

func showProgressIn(what string, w io.Writer, played *atomic.Int64, total int64) (stop func() time.Duration) {
	every, before, after := 2*time.Second, "", "\n"
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		every, before, after = 200*time.Millisecond, "\r"+ansi.EraseLineRight, ""
	}
	began, done := time.Now(), make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() {
		ticker := time.NewTicker(every)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				fmt.Fprint(w, before, progressLine(what, played.Load(), total, time.Since(began)), after)
			case <-done:
				fmt.Fprint(w, before)
				return
			}
		}
	})
	return func() time.Duration {
		elapsed := time.Since(began)
		close(done)
		showing.Wait()
		return elapsed
	}
}

func progressLine(what string, played, total int64, elapsed time.Duration) string {
	line := fmt.Sprintf("%d%% of %s %s", 100*played/total, grouped(total), what)
	if played == 0 {
		return line
	}
	return fmt.Sprintf("%s, %s s to go", line, grouped(int64(elapsed.Seconds()*float64(total-played)/float64(played))+1))
}

// grouped writes a number with commas between its thousands.
func grouped(n int64) string { return english.Sprint(n) }

var english = message.NewPrinter(language.English)
