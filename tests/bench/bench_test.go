package bench

import (
	"context"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/feltwire/feltwire/internal/platform/service"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

var soak = flag.Duration("soak", 0, "how long BenchmarkSoak lasts; without it, there is no soak")

func BenchmarkThroughput(b *testing.B) {
	for _, load := range []struct{ name, flags string }{
		{"staked-1000", onAStreamEach},
		{"staked-20x50", onSharedStreams},
		{"practice-1000", "--bots 1000 --practice"},
		{"practice-16x256", "--bots 16 --seats 256 --practice"},
	} {
		b.Run(load.name, func(b *testing.B) {
			dealer := serve(b)
			report(b, bots(b, dealer, load.flags)(*span), dealer)
		})
	}
}

func BenchmarkLatency(b *testing.B) {
	for _, load := range []struct {
		name, flags string
		ramp        time.Duration
	}{
		{"thinking-2000", "--bots 2000 --think 1s", 20 * time.Second},
		{"thinking-10000", "--bots 10000 --think 1s", 20 * time.Second},
		{"thinking-30000", "--bots 30000 --think 5s", time.Minute},
		{"seats-400x250", "--bots 400 --seats 250 --think 20s", time.Minute},
	} {
		b.Run(load.name, func(b *testing.B) {
			dealer := serve(b)
			report(b, bots(b, dealer, load.flags+" --ramp "+load.ramp.String())(load.ramp+*span), dealer)
		})
	}
	b.Run("staked-1", func(b *testing.B) {
		fsync := medianFsync(b)
		dealer := serve(b)
		report(b, bots(b, dealer, "")(*span/3), dealer)
		b.ReportMetric(fsync.Seconds()*1000, "fsync-ms")
	})
}

// medianFsync is the baseline of a lone staked command, which waits for the disk one to three times.
func medianFsync(b *testing.B) time.Duration {
	file, err := os.Create(filepath.Join(b.TempDir(), "fsync"))
	check(b, err)
	times := make([]time.Duration, 1001)
	for i := range times {
		began := time.Now()
		_, err := file.Write(make([]byte, 4096))
		check(b, err)
		check(b, file.Sync())
		times[i] = time.Since(began)
	}
	check(b, file.Close())
	slices.Sort(times)
	return times[len(times)/2]
}

// BenchmarkDisk measures the data folder once the server has stopped, when the databases have no log beside them.
func BenchmarkDisk(b *testing.B) {
	data := b.TempDir()
	dealer := serve(b, "--data", data)
	f := bots(b, dealer, onAStreamEach)(*span)
	check(b, dealer.Process.Signal(os.Interrupt))
	check(b, dealer.Wait())
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(f.Rounds, "rounds")
	reportDisk(b, data, f.Rounds)
}

func reportDisk(b *testing.B, data string, rounds float64) {
	var sum float64
	for _, name := range []string{"dealer", "ledger"} {
		info, err := os.Stat(filepath.Join(data, name+".db"))
		check(b, err)
		b.ReportMetric(float64(info.Size())/rounds, name+"-bytes/round")
		sum += float64(info.Size()) / rounds
	}
	b.ReportMetric(sum, "bytes/round")
}

// BenchmarkSoak plays 1,000 staked bots on one data folder. It compares the first load with one after the soak.
func BenchmarkSoak(b *testing.B) {
	if *soak == 0 {
		return
	}
	data := b.TempDir()
	dealer := serve(b, "--data", data)
	play := bots(b, dealer, onAStreamEach)
	first := play(*span)
	stop := sampleMemory(b, dealer, *soak/10)
	long := play(*soak)
	samples := stop()
	last := play(*span)

	b.Logf("resident MiB through the soak: %.0f", samples)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(first.commandRate(), "first-commands/s")
	b.ReportMetric(last.commandRate(), "last-commands/s")
	b.ReportMetric((first.Rounds+long.Rounds)/first.Rounds, "times-history")
	b.ReportMetric(first.Rounds+long.Rounds+last.Rounds, "rounds")
	reportDisk(b, data, first.Rounds+long.Rounds+last.Rounds)
}

func sampleMemory(b *testing.B, dealer *testbin.Service, interval time.Duration) (stop func() []float64) {
	ctx, cancel := context.WithCancel(b.Context())
	result := make(chan []float64, 1)
	go func() {
		var samples []float64
		service.Every(ctx, interval, func() {
			u, err := used(dealer.Process)
			if err != nil {
				b.Error(err)
			}
			samples = append(samples, u.residentMiB)
		})
		result <- samples
	}()
	return func() []float64 {
		cancel()
		return <-result
	}
}
