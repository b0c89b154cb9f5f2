package bank

import (
	"context"

	"github.com/feltwire/feltwire/internal/platform/batch"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

// A result is the ledger's answer to one item of a batch, or its refusal of that item as malformed.
type result[T any] struct {
	value T
	err   error
}

// isolating keeps a malformed item from failing the others in its batch, which are other tables' and players'.
// The ledger refuses a whole call for one such item and applies nothing, so the call is halved until the item is alone.
func isolating[In, Out any](call batch.Flush[In, Out]) batch.Flush[In, result[Out]] {
	var flush batch.Flush[In, result[Out]]
	flush = func(ctx context.Context, items []In) ([]result[Out], error) {
		values, err := call(ctx, items)
		switch {
		case err == nil:
			results := make([]result[Out], len(values))
			for i, value := range values {
				results[i].value = value
			}
			return results, nil
		case !refusal.IsMalformed(err):
			return nil, err
		case len(items) <= 1:
			return []result[Out]{{err: err}}, nil
		}
		first, err := flush(ctx, items[:len(items)/2])
		if err != nil {
			return nil, err
		}
		second, err := flush(ctx, items[len(items)/2:])
		return append(first, second...), err
	}
	return flush
}

// valuesOf returns one caller's answers, or the refusal of the first of their items that was malformed.
func valuesOf[T any](results []result[T], err error) ([]T, error) {
	if err != nil {
		return nil, err
	}
	values := make([]T, len(results))
	for i, r := range results {
		if r.err != nil {
			return nil, r.err
		}
		values[i] = r.value
	}
	return values, nil
}
