package bank

import (
	"context"
	"math"

	ledgerv1 "github.com/feltwire/feltwire/gen/feltwire/ledger/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Notional is the bank of practice tables. Each seat's chips are its own and nothing else can move them, so the sums
// that the table keeps in memory are the books.
type Notional struct{}

// Apply accepts everything.
func (Notional) Apply(context.Context, []*ledgerv1.Operation) ([]*ledgerv1.Answer, error) {
	return nil, nil
}

// Balance is what the table says it is.
func (Notional) Balance(_ context.Context, _ string, known int64) (int64, error) { return known, nil }

// Staked is never asked, since nothing here expires.
func (Notional) Staked(context.Context, []byte) (int64, error) { return 0, nil }

// MaxPayout has no limit, since there is no house to run out.
func (Notional) MaxPayout() chips.Chips { return math.MaxInt64 }
