package bench

import (
	"encoding/json"
	"flag"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/procfs"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

var span = flag.Duration("span", 30*time.Second, "how long each load lasts")

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func serve(b *testing.B, args ...string) *testbin.Service {
	b.Helper()
	return testbin.Start(b, append([]string{"serve", "--listen", "127.0.0.1:0", "--data", b.TempDir()}, args...)...)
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

// bots returns a function that runs `bot` for a time. Each run has the same players.
func bots(b *testing.B, dealer *testbin.Service, flags string) func(time.Duration) figures {
	data := b.TempDir()
	return func(length time.Duration) (f figures) {
		b.Helper()
		args := append([]string{"bot", "--json", "--server", dealer.Addr, "--data", data, "--for", length.String()}, strings.Fields(flags)...)
		check(b, json.Unmarshal([]byte(testbin.Run(b, "", args...)), &f))
		if f.Errors > 0 {
			b.Fatalf("the bots met %d errors\n%s", f.Errors, dealer.Log())
		}
		return f
	}
}

// usage is what a service has used so far.
type usage struct{ cpuSeconds, residentMiB, peakMiB float64 }

func used(service *testbin.Service) (usage, error) {
	process, err := procfs.NewProc(service.Process.Pid)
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
		u, err := used(service)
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
