package command

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	headroomBytes = 96 << 20
	usualPercent  = 80
	// Go scales its least heap of 4 MiB by the percentage too.
	greatestPercent = 100 * headroomBytes / (4 << 20)
)

// GiveHeapRoom lets the heap grow by 96 MiB between collections, or by 80% if that is more, unless GOGC is set.
// A dealer or a swarm has a small heap and thousands of stacks, which Go would otherwise scan many times a second.
func GiveHeapRoom() {
	if os.Getenv("GOGC") == "" {
		adjustAfterCollection(struct{}{})
	}
}

func adjustAfterCollection(struct{}) {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	metrics.Read(samples)
	live := max(1, samples[0].Value.Uint64()+samples[1].Value.Uint64())
	debug.SetGCPercent(int(min(max(100*headroomBytes/live, usualPercent), greatestPercent)))
	runtime.AddCleanup(new(*byte), adjustAfterCollection, struct{}{}) // garbage at once, so it runs after the next collection
}
