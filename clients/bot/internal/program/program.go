// Package program runs an exec: entrant of the arena or the exam, deals to it in batches, and ends it with every
// process that it has started.
package program

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"
)

// Grace is how long a program may run on once its table closes, and how long its moves may trail its exit.
const Grace = 2 * time.Second

// Line returns the command of an entrant such as "exec:python bot.py", or "" for an entrant that is no program.
func Line(entrant string) (string, error) {
	line, isProgram := strings.CutPrefix(entrant, "exec:")
	if !isProgram {
		return "", nil
	} else if strings.TrimSpace(line) == "" {
		return "", fmt.Errorf("%q names no command, as \"exec:python bot.py\" does", entrant)
	}
	return line, nil
}

// Env returns the variables that tell a program where to play.
func Env(server, token, table, batch string) []string {
	return []string{"FELTWIRE_SERVER=" + server, "FELTWIRE_TOKEN=" + token, "FELTWIRE_TABLE=" + table, "FELTWIRE_BATCH=" + batch}
}

// Progress tells Run how a program is getting on. Any goroutine may call its methods.
type Progress struct {
	moved chan struct{}
	ended chan error
}

// NewProgress returns the progress of a program that has not started.
func NewProgress() *Progress { return &Progress{make(chan struct{}, 1), make(chan error, 1)} }

// Move restarts the program's clock.
func (p *Progress) Move() {
	select {
	case p.moved <- struct{}{}:
	default:
	}
}

// End says that the program has done all that was asked, or why it will not. The first call counts.
func (p *Progress) End(err error) {
	select {
	case p.ended <- err:
	default:
	}
}

// Hung is the error of a program that made no move for so long.
type Hung time.Duration

func (h Hung) Error() string {
	return fmt.Sprintf("hung: it made no move for %v (see --timeout)", time.Duration(h))
}

// Run runs a command with more variables until its progress ends, or it exits or hangs. It always calls closeTable: for
// a program that did well, in time for it to exit by itself.
func Run(ctx context.Context, line string, env []string, timeout time.Duration, progress *Progress, closeTable func()) error {
	cmd := shellCommand(line)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stdout, cmd.Stderr = os.Stderr, os.Stderr // standard output is for the results
	if err := cmd.Start(); err != nil {
		closeTable()
		return fmt.Errorf("could not be started: %w", err)
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // ProcessState says how it ended
		killTree(cmd)
		close(exited)
	}()

	err := progress.await(ctx, timeout, exited, func() error { return fmt.Errorf("ended early with %v", cmd.ProcessState) })
	if err == nil {
		closeTable()
		select {
		case <-exited:
		case <-time.After(Grace):
		}
	} else {
		defer closeTable()
	}
	select {
	case <-exited:
	default:
		killTree(cmd)
		<-exited
	}
	return err
}

func (p *Progress) await(ctx context.Context, timeout time.Duration, exited <-chan struct{}, howItEnded func() error) error {
	silence := error(Hung(timeout))
	timer := time.NewTimer(timeout)
	defer timer.Stop()
	for {
		select {
		case err := <-p.ended:
			return err
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-timer.C:
			return silence
		case <-exited:
			exited, timeout, silence = nil, Grace, howItEnded()
		case <-p.moved:
		}
		timer.Reset(timeout)
	}
}
