package bot

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/dustin/go-humanize"
	"golang.org/x/term"

	"github.com/feltwire/feltwire/clients/internal/swarm"
	"github.com/feltwire/feltwire/internal/cli/command"
)

const (
	logEvery = 2 * time.Second // when the progress goes to a file or a pipe

	// What both databases keep of a staked round, roughly.
	bytesPerRound = 300
	// A run that adds this much deserves a word even if it fits, or if the disk is another machine's.
	noteworthyBytes = 1 << 30
)

// meter shows a run's progress: on a terminal as one line that changes, and elsewhere as a line now and then.
type meter struct {
	out      io.Writer
	terminal *os.File // nil if out is none
	plan     *swarm.Plan
	disk     string // the folder of the databases, if it is known

	shown  swarm.Progress
	warned bool // of the disk
}

func newMeter(out io.Writer, plan *swarm.Plan) *meter {
	m := &meter{out: out, plan: plan}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		m.terminal = file
	}
	return m
}

func (m *meter) show(now swarm.Progress) {
	if warning := m.foresee(now); warning != "" {
		m.clear()
		fmt.Fprintln(m.out, warning)
	}
	elapsed := now.Seconds - m.shown.Seconds
	if m.terminal == nil && elapsed < logEvery.Seconds() {
		return
	}
	line := m.line(now, float64(now.Rounds-m.shown.Rounds)/elapsed)
	if elapsed >= 1 { // a shorter stretch would make the rate jump about
		m.shown = now
	}
	if m.terminal == nil {
		fmt.Fprintln(m.out, line)
		return
	}
	if width, _, err := term.GetSize(int(m.terminal.Fd())); err == nil && width > 0 {
		line = ansi.Truncate(line, width-1, "…")
	}
	fmt.Fprint(m.out, "\r", line, ansi.EraseLineRight)
}

func (m *meter) line(now swarm.Progress, roundsPerSecond float64) string {
	rounds := humanize.Comma(now.Rounds)
	if m.plan.Rounds > 0 {
		rounds += "/" + humanize.Comma(m.plan.Rounds)
	}
	line := fmt.Sprintf("%.0fs  %s rounds  ", now.Seconds, rounds)
	if now.Finishing {
		line += "finishing  "
	}
	if now.Trouble != "" {
		return line + "waiting: " + command.Printable(now.Trouble)
	}
	return line + fmt.Sprintf("%s/s  return %+.2f%% +- %.2f  p50 %.2f ms  p99 %.1f ms",
		humanize.Comma(int64(roundsPerSecond)), now.EVPct, now.StderrPct, now.P50Ms, now.P99Ms)
}

func (m *meter) clear() {
	if m.terminal != nil {
		fmt.Fprint(m.out, "\r", ansi.EraseLineRight)
	}
}

// foresee returns a warning, once, if the run will take much of the dealer's disk.
func (m *meter) foresee(now swarm.Progress) string {
	if m.warned || !now.Staked {
		return ""
	}
	span, rounds := "this run", float64(m.plan.Rounds)
	if m.plan.For > 0 || rounds == 0 {
		if now.Seconds < 3+m.plan.Ramp.Seconds() { // the pace is not known yet
			return ""
		}
		lasting := m.plan.For
		if lasting == 0 {
			span, lasting = "an hour of this run", time.Hour
		}
		if timed := float64(now.Rounds) / now.Seconds * lasting.Seconds(); rounds == 0 || timed < rounds {
			rounds = timed
		}
	}
	if m.plan.For > 0 || m.plan.Rounds > 0 {
		rounds = max(0, rounds-float64(now.Rounds)) // those played are on the disk already
	}
	warning := diskWarning(span, rounds, m.disk)
	m.warned = warning != ""
	return warning
}

func diskWarning(span string, rounds float64, dir string) string {
	const advice = "--practice keeps nothing, and the dealer's --retain prunes old rounds"
	need := uint64(min(rounds*bytesPerRound, 1<<63))
	if free, known := freeBytes(dir); known && need > free {
		return fmt.Sprintf("warning: %s will fill the disk: its history takes about %s, and %s is free; %s",
			span, humanize.Bytes(need), humanize.Bytes(free), advice)
	}
	if need > noteworthyBytes {
		return fmt.Sprintf("warning: %s takes about %s of the dealer's disk; %s", span, humanize.Bytes(need), advice)
	}
	return ""
}
