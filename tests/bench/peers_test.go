package bench

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

var release = flag.String("release", "", "the `binary` of an earlier release, which BenchmarkRelease needs")

// BenchmarkRelease compares 1,000 staked bots with the same on an earlier release.
func BenchmarkRelease(b *testing.B) {
	if *release == "" {
		b.Skip("give -release a binary, or run make bench")
	}
	ours, theirs := takeTurns(freshRate(b, testbin.Current(b), onAStreamEach), freshRate(b, testbin.Binary(*release), onAStreamEach))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ours, "commands/s")
	b.ReportMetric(theirs, "release-commands/s")
	b.ReportMetric(ours/theirs, "of-release")
}

// BenchmarkColyseus compares 1,000 seats with as many rooms of the server in colyseus, which stores nothing.
func BenchmarkColyseus(b *testing.B) {
	if _, err := os.Stat(filepath.Join("colyseus", "node_modules")); err != nil {
		b.Skip("run npm ci in tests/bench/colyseus with Node.js 22, or run make bench")
	}
	for _, load := range []struct{ name, flags string }{
		{"staked-20x50", onSharedStreams},
		{"practice-1000", "--bots 1000 --practice"},
	} {
		b.Run(load.name, func(b *testing.B) {
			ours, theirs := takeTurns(freshRate(b, testbin.Current(b), load.flags), func(length time.Duration) float64 { return colyseusRate(b, length) })
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours, "commands/s")
			b.ReportMetric(theirs, "colyseus-commands/s")
			b.ReportMetric(ours/theirs, "of-colyseus")
		})
	}
}

// colyseusRate starts the peer, and returns the commands a second of 1,000 bots at full speed.
func colyseusRate(b *testing.B, length time.Duration) float64 {
	node := func(args ...string) *exec.Cmd {
		cmd := exec.CommandContext(b.Context(), testbin.Need(b, "node"), args...)
		cmd.Dir, cmd.Stderr = "colyseus", os.Stderr
		return cmd
	}
	server := node("server.js")
	out, err := server.StdoutPipe()
	check(b, err)
	check(b, server.Start())
	defer server.Wait()         //nolint:errcheck // It has been killed.
	defer server.Process.Kill() //nolint:errcheck // It may have ended already.
	port, err := bufio.NewReader(out).ReadString('\n')
	check(b, err)

	printed, err := node("bots.js", strings.TrimSpace(port), "1000", fmt.Sprint(length.Seconds())).Output()
	check(b, err)
	var f figures
	check(b, json.Unmarshal(printed, &f))
	return f.commandRate()
}
