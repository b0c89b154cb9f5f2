// Package advice answers the dealer's calls about rules and plays. It sees only the cards in a request, and it bounds
// its memory and its share of the processors, so that tables never wait on it.
package advice

import (
	"context"
	"errors"
	"runtime"

	lru "github.com/hashicorp/golang-lru/v2"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/platform/fair"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
)

const (
	maxCached    = 1 << 14
	maxJobs      = 256 // waiting to be solved
	maxRules     = 256 // whose edges, and whose charts, are cached
	maxIndexSets = 32  // of about 100 KB each
)

// Adviser values questions. It is safe for concurrent use.
type Adviser struct {
	cache   *solver.Cache
	cores   *fair.Queue
	edges   *lru.Cache[string, HouseEdges]
	charts  *lru.Cache[string, basic]
	indexes *lru.Cache[string, *index.Set]
	studies access.Quota
}

// New returns an Adviser that solves on half the processors. One more job may run for a caller who has none running.
func New() *Adviser {
	edges, _ := lru.New[string, HouseEdges](maxRules) // fails only for a size below 1
	charts, _ := lru.New[string, basic](maxRules)
	indexes, _ := lru.New[string, *index.Set](maxIndexSets)
	return &Adviser{
		edges: edges, charts: charts, indexes: indexes, studies: access.Quota{Of: "sets of rules being solved", PerCaller: 4, InAll: maxJobs / 2},
		cache: solver.NewCache(maxCached),
		cores: fair.New(fair.Limits{Workers: max(runtime.GOMAXPROCS(0)/2, 1), Spare: 1, Waiting: maxJobs}),
	}
}

// Advise values each answer to a question under valid rules. It fails with a refusal, or the context's error.
func (a *Adviser) Advise(ctx context.Context, rules blackjack.Rules, asked *blackjackv1.Question, seen *cardsv1.Tally) (*blackjackv1.Advice, error) {
	_, advice, err := a.value(ctx, &rules, asked, seen)
	if err != nil {
		return nil, err
	}
	return blackjackwire.Advice(advice), nil
}

func (a *Adviser) value(ctx context.Context, rules *blackjack.Rules, asked *blackjackv1.Question, seen *cardsv1.Tally) (blackjack.Question, solver.Advice, error) {
	question, err := blackjackwire.ParseQuestion(rules, asked)
	if err != nil {
		return question, solver.Advice{}, refusal.BadRequest("question: %v", err)
	}
	tally, err := blackjackwire.ParseTally(seen)
	if err != nil {
		return question, solver.Advice{}, refusal.BadRequest("seen: %v", err)
	}
	position, solved := solver.NewPosition(&question, tally), a.cache.Under(rules)
	advice, known := solved.Known(position)
	if !known {
		err = a.work(ctx, func() { advice = solved.Advise(position) })
	}
	return question, advice, err
}

// work runs a job when its caller's turn at the solver comes.
func (a *Adviser) work(ctx context.Context, job func()) error {
	done, err := a.cores.Turn(ctx, access.CallerOf(ctx).ID)
	if errors.Is(err, fair.ErrFull) {
		return refusal.Limit("%d questions are already waiting for the solver", maxJobs)
	} else if err != nil {
		return err
	}
	defer done()
	job()
	return nil
}
