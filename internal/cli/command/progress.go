package command

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/dustin/go-humanize"
	"golang.org/x/term"
)

// ShowProgress keeps one line up to date on a terminal, and elsewhere adds one now and then. Stopping it clears the line,
// and returns how long it ran.
func ShowProgress(w io.Writer, what string, played func() int64, total int64) (stop func() time.Duration) {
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
				fmt.Fprint(w, before, progressLine(what, played(), total, time.Since(began)), after)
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
	line := fmt.Sprintf("%d%% of %s %s", min(100*played/total, 99), humanize.Comma(total), what)
	if played == 0 {
		return line
	}
	return fmt.Sprintf("%s, %s s to go", line, humanize.Comma(int64(elapsed.Seconds()*float64(max(total-played, 0))/float64(played))+1))
}
