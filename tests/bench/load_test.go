package bench

import (
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/procfs"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

var span = flag.Duration("span", 30*time.Second, "how long each load lasts")

// The two usual loads, each of 1,000 staked seats at full speed.
const (
	onAStreamEach   = "--bots 1000"
	onSharedStreams = "--bots 20 --seats 50"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func serve(b *testing.B, args ...string) *testbin.Service {
	b.Helper()
	return serveWith(b, testbin.Current(b), args...)
}

func serveWith(b *testing.B, binary testbin.Binary, args ...string) *testbin.Service {
	b.Helper()
	return binary.Start(b, append([]string{"serve", "--listen", "127.0.0.1:0", "--data", b.TempDir()}, args...)...)
}

// figures are the last line of `bot --json`.
type figures struct {
	Rounds, Commands, Seconds float64
	Errors                    int
	P50                       float64 `json:"p50_ms"`
	P99                       float64 `json:"p99_ms"`
}

func (f figures) commandRate() float64 { return f.Commands / f.Seconds }
func (f figures) roundRate() float64   { return f.Rounds / f.Seconds }

// bots returns a function that runs the `bot` of the dealer's own build for a time. Each run has the same players.
func bots(b *testing.B, dealer *testbin.Service, flags string) func(time.Duration) figures {
	data := b.TempDir()
	return func(length time.Duration) (f figures) {
		b.Helper()
		args := append([]string{"bot", "--json", "--server", dealer.Addr, "--data", data, "--for", length.String()}, strings.Fields(flags)...)
		check(b, json.Unmarshal([]byte(dealer.Binary.Run(b, "", args...)), &f))
		if f.Errors > 0 {
			b.Fatalf("the bots met %d errors\n%s", f.Errors, dealer.Log())
		}
		return f
	}
}

// usage is what a service has used so far.
type usage struct{ cpuSeconds, residentMiB, peakMiB float64 }

func used(server *os.Process) (usage, error) {
	process, err := procfs.NewProc(server.Pid)
	if err != nil {
		return usage{}, err
	}
	stat, err := process.Stat()
	if err != nil {
		return usage{}, err
	}
	status, err := process.NewStatus()
	return usage{stat.CPUTime(), float64(status.VmRSS) / (1 << 20), float64(status.VmHWM) / (1 << 20)}, err
}

// report gives the figures that every load has.
func report(b *testing.B, f figures, services ...*testbin.Service) {
	b.Helper()
	var cpuSeconds, peakMiB float64
	for _, service := range services {
		u, err := used(service.Process)
		check(b, err)
		cpuSeconds, peakMiB = cpuSeconds+u.cpuSeconds, peakMiB+u.peakMiB
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(f.commandRate(), "commands/s")
	b.ReportMetric(f.roundRate(), "rounds/s")
	b.ReportMetric(f.P50, "p50-ms")
	b.ReportMetric(f.P99, "p99-ms")
	b.ReportMetric(cpuSeconds*1e6/f.Commands, "cpu-µs/command")
	b.ReportMetric(peakMiB, "peak-MiB")
}

// takeTurns measures two things three times, in turn, and returns the median of each. A shared machine's speed drifts,
// so only figures that were taken like this can be compared.
func takeTurns(first, second func(time.Duration) float64) (float64, float64) {
	const turns = 3
	var firsts, seconds []float64
	for range turns {
		firsts, seconds = append(firsts, first(*span/turns)), append(seconds, second(*span/turns))
	}
	slices.Sort(firsts)
	slices.Sort(seconds)
	return firsts[turns/2], seconds[turns/2]
}

// freshRate returns a function that measures the commands a second of a load, each time on a new server.
func freshRate(b *testing.B, binary testbin.Binary, flags string) func(time.Duration) float64 {
	return func(length time.Duration) float64 {
		dealer := serveWith(b, binary)
		defer dealer.Kill()
		return bots(b, dealer, flags)(length).commandRate()
	}
}
