package bench

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// BenchmarkLeague compares 1,000 bots in one league with the same bots at plain shared tables of as many seats.
func BenchmarkLeague(b *testing.B) {
	// Without a ramp, bots sit down at shared tables one by one, and that wait would flatter the league.
	const crowd = "--bots 1000 --ramp 100ms --strategy tournament --strategy basic --strategy random "
	dealer := serve(b)
	plain := bots(b, dealer, crowd+"--table plain --tables 200")(*span)
	atPlain, err := used(dealer.Process)
	check(b, err)
	dealer.Kill()

	dealer = serve(b)
	testbin.Run(b, "", "league", "create", "open", "--players", "5", "--rounds", "20", "--server", dealer.Addr, "--data", b.TempDir())
	league := bots(b, dealer, crowd+"--league open")(*span)
	report(b, league, dealer)
	b.ReportMetric(plain.commandRate(), "plain-commands/s")
	b.ReportMetric(atPlain.cpuSeconds*1e6/plain.Commands, "plain-cpu-µs/command")
	b.ReportMetric(league.commandRate()/plain.commandRate(), "of-plain")
}

// BenchmarkArenaMatches times whole commands that play five-seat matches of 20 rounds.
func BenchmarkArenaMatches(b *testing.B) {
	const matches = 50_000
	for _, field := range []string{"tournament basic basic basic basic", "tournament tournament tournament tournament tournament"} {
		b.Run(strconv.Itoa(strings.Count(field, "tournament"))+"-tournament", func(b *testing.B) {
			args := []string{"arena", "--matches", strconv.Itoa(matches), "--rounds", "20"}
			for name := range strings.FieldsSeq(field) {
				args = append(args, "--strategy", name)
			}
			testbin.Path(b)
			began := time.Now()
			for b.Loop() {
				testbin.Run(b, "", args...)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(matches*float64(b.N)/time.Since(began).Seconds(), "matches/s")
		})
	}
}
