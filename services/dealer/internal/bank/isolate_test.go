package bank

import (
	"context"
	"slices"
	"testing"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

func TestAMalformedItemFailsNoOtherInItsBatch(t *testing.T) {
	var applied []int
	calls, items := 0, make([]int, 2048)
	for i := range items {
		items[i] = i
	}
	items[0], items[1500] = -1, -1
	// Like the ledger, it refuses the whole call and applies none of it.
	results, err := isolating(func(_ context.Context, items []int) ([]int, error) {
		if calls++; slices.Contains(items, -1) {
			return nil, status.Error(codes.InvalidArgument, "malformed")
		}
		applied = append(applied, items...)
		return items, nil
	})(t.Context(), items)
	if err != nil || len(applied) != len(items)-2 || !slices.IsSorted(applied) || calls > 45 {
		t.Fatalf("%d calls applied %d items: %v", calls, len(applied), err)
	}
	if answers, err := valuesOf(results[1:1500], nil); err != nil || !slices.Equal(answers, items[1:1500]) {
		t.Errorf("a caller with good items gets %v", err)
	}
	if _, err := valuesOf(results[1499:1502], nil); !refusal.IsMalformed(err) {
		t.Errorf("the caller with the malformed item gets %v", err)
	}
}
