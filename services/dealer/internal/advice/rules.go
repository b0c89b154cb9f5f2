package advice

import (
	"context"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
)

// studied returns what a cache holds for a set of rules, and works it out if need be. That costs as much as thousands of
// questions, so a caller may have only a few such jobs in the solver's queue.
func studied[T any](ctx context.Context, a *Adviser, caller access.Caller, cache *lru.Cache[string, T], key string, study func() T) (T, error) {
	found, known := cache.Get(key)
	if known {
		return found, nil
	}
	if err := a.studies.Take(caller); err != nil {
		return found, err
	}
	defer a.studies.Return(caller)
	err := a.work(ctx, func() {
		if found, known = cache.Get(key); !known { // another may have asked first
			found = study()
			cache.Add(key, found)
		}
	})
	return found, err
}

// HouseEdges are what a player loses on the first round of a full shoe, for each chip staked.
type HouseEdges struct {
	Main  float64            // under best play
	Sides map[string]float64 // by name. Callers share it, and must not change it.
}

// HouseEdges solves the rules.
func (a *Adviser) HouseEdges(ctx context.Context, caller access.Caller, rules blackjack.Rules) (HouseEdges, error) {
	return studied(ctx, a, caller, a.edges, rules.Canonical(), func() HouseEdges {
		edges := HouseEdges{-solver.Edge(&rules), map[string]float64{}}
		for side := range rules.Offered() {
			edges.Sides[side.String()] = -solver.SideEdge(&rules, side)
		}
		return edges
	})
}

// basic is a basic strategy, and its chart as it is sent.
type basic struct {
	plays *strategy.Strategy
	chart *blackjackv1.Chart
}

func newBasic(rules *blackjack.Rules) basic {
	plays, _ := strategy.New("basic", rules, strategy.Options{}) // fails only for a name that is not built in
	cells, _ := plays.ChartAt(0)
	message, columns := &blackjackv1.Chart{ExpectedBets: cells.Return()}, chart.Columns(rules)
	for _, column := range columns {
		message.Columns = append(message.Columns, chart.Column(column))
	}
	for row := range cells.Rows() {
		if row.Kind == chart.Pair && rules.MaxHands == 1 {
			continue
		}
		line := &blackjackv1.ChartRow{Hand: row.String()}
		for _, upcard := range columns {
			cell := cells.At(row, upcard)
			line.Cells = append(line.Cells, &blackjackv1.ChartCell{Action: blackjackwire.Action(cell.First), Otherwise: blackjackwire.Action(cell.Else)})
		}
		message.Rows = append(message.Rows, line)
	}
	return basic{plays, message}
}

// Chart returns the basic chart, which callers share and must not change, and its reading of the question if there is one.
func (a *Adviser) Chart(ctx context.Context, caller access.Caller, rules blackjack.Rules, asked *blackjackv1.Question) (*blackjackv1.Chart, *blackjackv1.ChartReading, error) {
	b, err := studied(ctx, a, caller, a.charts, rules.Canonical(), func() basic { return newBasic(&rules) })
	if err != nil || asked == nil {
		return b.chart, nil, err
	}
	question, advice, err := a.value(ctx, &rules, asked, nil)
	if err != nil {
		return nil, nil, err
	}
	reading := &blackjackv1.ChartReading{
		Hand: strategy.Label(&rules, &question), Column: int32(slices.Index(chart.Columns(&rules), chart.ColumnOf(&rules, &question))),
		Action: blackjackwire.Action(b.plays.Decide(&question, nil)),
	}
	if plays, _ := b.plays.ChartAt(0); !question.Actions.Has(blackjack.Decline) {
		reading.Hand = plays.RowFor(&question).String()
	}
	for action := range question.Actions.All() {
		if lost := advice.Loss(action); lost > 0 { // This is a Judge's verdict when no other cards have been seen.
			reading.Mistakes = append(reading.Mistakes, &blackjackv1.ActionCost{Action: blackjackwire.Action(action), LostBets: lost})
		}
	}
	return b.chart, reading, nil
}
