package portable

import (
	"context"
	"crypto/sha256"
	"strings"
	"testing"

	lru "github.com/hashicorp/golang-lru/v2"
)

func TestTheCacheOfRulesIDsKeepsNoRules(t *testing.T) {
	cache, _ := lru.New[string, int64](cachedRules)
	writes := 0
	s := &Store{rulesIDs: cache, transact: func(context.Context, func(Tx) error) error { writes++; return nil }}
	for range 2 {
		if _, err := s.rulesID(t.Context(), []byte(strings.Repeat("joker", 50_000))); err != nil {
			t.Fatal(err)
		}
	}
	if kept := len(strings.Join(cache.Keys(), "")); writes != 1 || kept > sha256.Size {
		t.Errorf("the rules were written %d times, and the cache keeps %d bytes of them", writes, kept)
	}
}
