// Package records keeps each player's lifetime stats and the boards. It follows the history that tables have published,
// so a table never waits for it, and a crash loses nothing.
//
// A round counts once: a record is stored with the id of its last round, and changes only from the id that it was read at.
package records

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

const (
	// Interval is how often to call Follow. A busy player's record is written once for all their rounds in between.
	Interval = 5 * time.Second

	pageRounds  = 1000
	passPages   = 250
	passPlayers = 20_000
	stepPlayers = 32 // in one transaction, so that play never waits long behind them
	cachedGames = 256
	// personRounds is far more than a person plays in one pass. Solving every mistake of a program that poses as one
	// for the cards seen would leave everybody's records ever further behind.
	personRounds = 200
)

// Recorder counts rounds, and answers GetStats and GetBoard.
type Recorder struct {
	store    store.Records
	judge    *strategy.Judge
	games    *lru.Cache[int64, *game] // by the id of their rules
	counting chan struct{}            // a lock that can be waited for under a context
	pace     pace
}

// New returns a recorder, which does nothing until it is called.
func New(records store.Records) *Recorder {
	games, _ := lru.New[int64, *game](cachedGames) // fails only for a size below 1
	return &Recorder{store: records, judge: strategy.NewJudge(), games: games, counting: make(chan struct{}, 1)}
}

// CatchUp returns once the records have every round that was published before the call.
func (r *Recorder) CatchUp(ctx context.Context) error {
	r.pace.waiting.Add(1)
	defer r.pace.waiting.Add(-1)
	return r.Follow(ctx)
}

// Follow is CatchUp at a pace that leaves the machine to the tables.
func (r *Recorder) Follow(ctx context.Context) error {
	after, goal, err := r.store.Uncounted(ctx)
	if err != nil || after >= goal {
		return err
	}
	select {
	case r.counting <- struct{}{}:
		defer func() { <-r.counting }()
	case <-ctx.Done():
		return ctx.Err()
	}
	for {
		after, through, err := r.store.Uncounted(ctx)
		if err != nil || after >= min(goal, through) {
			return err
		}
		if err := r.pass(ctx, after, through); err != nil {
			return err
		}
	}
}

// pass counts the first rounds of a range. If another dealer changes one of the records meanwhile, the range stays
// uncounted, and the next pass skips what each record has by then.
func (r *Recorder) pass(ctx context.Context, after, through int64) error {
	r.pace.begin(through - after)
	players := map[string]*tally{}
	for pages := 0; after < through && pages < passPages && len(players) < passPlayers; pages++ {
		page, err := r.store.PlayedBetween(ctx, after, through, pageRounds)
		if err != nil {
			return err
		}
		if after = through; len(page) == pageRounds {
			after = page[pageRounds-1].ID
		}
		for _, played := range page {
			if err := r.count(ctx, players, played); err != nil {
				return fmt.Errorf("counting round %d: %w", played.ID, err)
			}
			r.pace.rest(ctx)
		}
	}
	var changes []store.RecordChange
	for _, id := range slices.Sorted(maps.Keys(players)) { // neighbours share pages
		if t := players[id]; t != nil && t.Through > t.From {
			changes = append(changes, t.RecordChange)
		}
	}
	for step := range slices.Chunk(changes, stepPlayers) {
		if all, err := r.store.ChangeRecords(ctx, step); !all {
			return err
		}
		r.pace.rest(ctx)
	}
	return r.store.SetCounted(ctx, after)
}

func (r *Recorder) count(ctx context.Context, players map[string]*tally, played store.Played) error {
	t, known := players[played.PlayerID]
	if !known {
		record, err := r.store.Record(ctx, played.PlayerID)
		if err == nil {
			t = &tally{RecordChange: store.RecordChange{PlayerID: played.PlayerID, From: record.Through, Record: record}}
		} else if !errors.Is(err, store.ErrNotFound) { // a deleted player's last round may end after them
			return err
		}
		players[played.PlayerID] = t
	}
	if t == nil || played.ID <= t.Through {
		return nil
	}
	g, err := r.storedGame(ctx, played.RulesID)
	if err != nil {
		return err
	}
	round := &dealerv1.Round{}
	if err := proto.Unmarshal(played.Round, round); err != nil {
		return err
	}
	if t.added++; t.added > personRounds {
		round.Seen = nil
	}
	t.Through = played.ID
	t.add(g, round)
	return nil
}

func (r *Recorder) storedGame(ctx context.Context, rulesID int64) (*game, error) {
	if g, ok := r.games.Get(rulesID); ok {
		return g, nil
	}
	rules, err := r.store.Rules(ctx, rulesID)
	if err != nil {
		return nil, err
	}
	g, err := r.gameOf(rules)
	if err != nil { // rules that can no longer be played must not hold up everybody's records
		g = &game{name: all.Of(rules).Info().Name, read: readNothing}
	}
	r.games.Add(rulesID, g)
	return g, nil
}
