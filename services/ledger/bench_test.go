package ledger_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/services/ledger"
)

// BenchmarkApply times one operation over gRPC, in batches of stakes and settlements among 1,000 players.
func BenchmarkApply(b *testing.B) {
	for _, batch := range []int{1, 256} {
		b.Run(fmt.Sprint("sqlite/batch=", batch), func(b *testing.B) { benchmarkApply(b, onSQLite(b), batch) })
		b.Run(fmt.Sprint("postgres/batch=", batch), func(b *testing.B) { benchmarkApply(b, onPostgres(b, pgtest.Start(b)), batch) })
	}
}

func benchmarkApply(b *testing.B, config ledger.Config, batch int) {
	c := start(b, config)
	accounts, wagers := make([]string, 1000), make([][]byte, 1000)
	var ops []*operation
	for i := range accounts {
		accounts[i] = player(i)
		ops = append(ops, grant(accounts[i], 1e9))
	}
	c.accept(ops...)
	ops, order := ops[:0], rand.Perm(len(accounts))
	b.ReportAllocs()
	for n := 0; b.Loop(); n++ {
		if p := order[n%len(order)]; wagers[p] == nil {
			wagers[p] = timeid.New()
			ops = append(ops, stake(wagers[p], accounts[p], 1000))
		} else {
			ops, wagers[p] = append(ops, settle(wagers[p], 1000, int64(n%3*1000))), nil
		}
		if len(ops) == batch {
			c.accept(ops...)
			ops = ops[:0]
		}
	}
	c.stop()
	if info, err := os.Stat(filepath.Join(config.Data, "ledger.db")); err == nil {
		b.ReportMetric(float64(info.Size())/float64(b.N+len(accounts)), "disk-B/op")
	}
}
