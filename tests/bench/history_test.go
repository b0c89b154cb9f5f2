package bench

import (
	"flag"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

var historyRounds = flag.Int("history-rounds", 100_000, "how many rounds BenchmarkHistory reads")

// BenchmarkHistory times the exports of one player's rounds beside verify, which reads the same rounds. The commands
// take turns, and each figure is the median of three.
func BenchmarkHistory(b *testing.B) {
	player := []string{"--server", serve(b).Addr, "--data", b.TempDir(), "--name", "ada"}
	testbin.Run(b, "", append([]string{"bot", "--seats", "250", "--rounds", strconv.Itoa(*historyRounds)}, player...)...)

	seconds := map[string][]float64{}
	for range 3 {
		for _, command := range []string{"verify", "history --json", "account export"} {
			run := exec.CommandContext(b.Context(), testbin.Path(b), append(strings.Fields(command), player...)...)
			began := time.Now()
			check(b, run.Run())
			seconds[command] = append(seconds[command], time.Since(began).Seconds())
		}
	}
	median := func(command string) float64 { return slices.Sorted(slices.Values(seconds[command]))[1] }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median("verify"), "verify-s")
	b.ReportMetric(median("history --json"), "history-s")
	b.ReportMetric(median("account export"), "export-s")
	b.ReportMetric(median("history --json")/median("verify"), "history-of-verify")
	b.ReportMetric(median("account export")/median("verify"), "export-of-verify")
}
