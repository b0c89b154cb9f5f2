package postgres

import (
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/store/storetest"
)

func open(t testing.TB, url, address string) *Store {
	t.Helper()
	s, err := Open(t.Context(), url, address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := s.Close(); err != nil {
			t.Error(err)
		}
	})
	return s
}

func databasesOf(cluster *pgtest.Cluster) func(testing.TB) storetest.Open {
	return func(t testing.TB) storetest.Open {
		url := cluster.NewDatabase(t)
		return func() store.Store { return open(t, url, "dealer:2121") }
	}
}

func TestConformance(t *testing.T) { storetest.Run(t, databasesOf(pgtest.Start(t))) }

func BenchmarkWrite(b *testing.B) { storetest.Benchmark(b, databasesOf(pgtest.Start(b))) }
