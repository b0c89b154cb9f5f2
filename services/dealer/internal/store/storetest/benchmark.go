package storetest

import (
	"crypto/rand"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// Benchmark measures a Write as staked solo play makes them: an entry of 300 to 600 bytes, a round with two writes in
// five, and a shoe with every fiftieth round. One operation is one write.
func Benchmark(b *testing.B, newDatabase func(testing.TB) Open) {
	for _, count := range []int{1, 1000, 10000} {
		b.Run(fmt.Sprint("tables=", count), func(b *testing.B) {
			s := newDatabase(b)()
			tables := make([]store.Table, count)
			together(count, func(i int) { tables[i] = TakeNew(b, s, i) })
			filler := make([]byte, 600)
			rand.Read(filler)
			var written atomic.Int64
			b.ReportAllocs()
			b.ResetTimer()
			together(count, func(i int) {
				playerID := rand.Text()
				for step, n := i, written.Add(1); n <= int64(b.N); step, n = step+1, written.Add(1) {
					w := Next(&tables[i], "")
					w.Entry, w.Rules, w.LedgerSequence = filler[:300+n*7%300], filler[:60], n
					if step%5%2 == 1 {
						w = withRound(w, playerID, uint64(step), time.Now())
						w.History.GetRounds()[0].Rest = filler[:80]
						if step%125 == 1 {
							withShoe(&w, time.Now())
						}
					}
					check(s.Write(b.Context(), w))
				}
			})
		})
	}
}
