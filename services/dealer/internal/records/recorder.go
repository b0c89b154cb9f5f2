// Package records keeps each player's lifetime stats and the boards. It follows the history that tables have published,
// so a crash loses nothing. Each game's games.Scoring says what a round is worth.
//
// A round counts once. A player's record is stored with the id of its last round, and changes together with their
// standings, only from the id that it was read at. The cursor over all rounds moves last, so after a crash, or beside
// another dealer, rounds are read again and skipped. A round or a record that cannot be read is logged and passed over,
// so that it holds up nobody else.
package records

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"math"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

const (
	// Interval is how often to call Follow. A busy player's record is written once for all their rounds in between.
	Interval = 5 * time.Second

	pageRounds  = 1000
	passPages   = 250
	passPlayers = 20_000
	// These two bound a transaction, so that play never waits long behind it.
	stepPlayers  = 32
	passRegrades = 2 * pageRounds

	cachedGames = 256
)

// Recorder counts rounds, and answers GetStats and GetBoard.
type Recorder struct {
	store    store.Records
	house    all.House
	logger   *slog.Logger
	games    *lru.Cache[int64, *game] // by the id of their rules
	counting chan struct{}            // a lock that can be waited for under a context
	regrades int                      // in the pass under way
	pace     pace
}

// A game is what the records need to know of one set of rules.
type game struct {
	name string
	games.Scoring
}

// New returns a recorder, which does nothing until it is called.
func New(records store.Records, house all.House, logger *slog.Logger) *Recorder {
	cache, _ := lru.New[int64, *game](cachedGames) // fails only for a size below 1
	return &Recorder{store: records, house: house, logger: logger, games: cache, counting: make(chan struct{}, 1)}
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
	r.regrades = 0
	for pages := 0; after < through && pages < passPages && len(players) < passPlayers && r.regrades < passRegrades; pages++ {
		page, err := r.store.PlayedBetween(ctx, after, through, pageRounds)
		if err != nil {
			return err
		}
		if after = through; len(page) == pageRounds {
			after = page[pageRounds-1].ID
		}
		for _, played := range page {
			if err := r.count(ctx, players, played); errors.Is(err, store.ErrUnreadable) {
				r.logger.Error("a round is left out of the records", "round", played.ID, "player", played.PlayerID, "err", err)
			} else if err != nil {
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
		players[played.PlayerID] = nil
		record, err := r.store.Record(ctx, played.PlayerID)
		if errors.Is(err, store.ErrNotFound) { // A deleted player's last round may end after them.
			return nil
		} else if err != nil {
			return err
		}
		t = newTally(played.PlayerID, record)
		players[played.PlayerID] = t
	}
	if t == nil || played.ID <= t.Through {
		return nil
	}
	t.Through = played.ID
	g, err := r.storedGame(ctx, played.RulesID)
	if err != nil {
		return err
	}
	round, err := decodeRound(played)
	if err != nil {
		return err
	}
	if g.Grading != nil && round.Result.Grade == nil && round.Match == "" {
		r.regrades++
		if err := t.regrade(g, played, round); err != nil {
			r.logger.Error("a round cannot be graded", "round", played.ID, "player", played.PlayerID, "err", err)
		}
	}
	if round.Match == "" { // An earlier release listed no boards, so the rounds that it counted are noted too.
		t.noteBoard(g.Board)
	}
	if played.ID <= t.CountedBefore {
		return nil
	}
	repeated := false
	if g.Board.Day != "" {
		if repeated, err = r.store.HasStanding(ctx, played.PlayerID, g.Board.Key, g.Board.Day); err != nil {
			return err
		}
		repeated = repeated || t.hasScore(g.Board.Key, g.Board.Day)
	}
	t.add(g, round, repeated)
	return nil
}

func decodeRound(played store.Played) (*dealerv1.Round, error) {
	round, err := store.DecodeRound(played.Round, played.FinishedMs)
	if err != nil {
		return nil, err
	}
	// No grade comes near this. One that is infinite or not a number would spoil every sum that it went into.
	const mostBets = 1e6
	if lost := round.Result.Grade.GetLostBets(); !(math.Abs(lost) < mostBets) {
		return nil, fmt.Errorf("%w: the round's decisions cost %v bets", store.ErrUnreadable, lost)
	}
	return round, nil
}

func (r *Recorder) storedGame(ctx context.Context, rulesID int64) (*game, error) {
	if g, ok := r.games.Get(rulesID); ok {
		return g, nil
	}
	rules, err := r.store.Rules(ctx, rulesID)
	if err != nil {
		return nil, err
	}
	// Rounds under rules that can no longer be played still add to a player's totals.
	g := &game{name: all.Of(rules).Info().Name}
	if kind, err := r.house.ResolveStored(rules); err == nil {
		g.Scoring = kind.Scoring
	}
	r.games.Add(rulesID, g)
	return g, nil
}

// RankOpen puts an unfinished round on its boards as it stands, until it is counted as finished. Otherwise a player
// could keep their bad rounds off the boards by leaving them open.
func (r *Recorder) RankOpen(ctx context.Context, taken store.Table, scoring *games.Scoring, playerID string, round *dealerv1.Round) error {
	if err := all.Unpack(round.Steps); err != nil {
		return err
	}
	score, board := scoring.Score(round), store.Board{Key: scoring.Board.Key, Period: weekOfRound(round), Bots: byBot(round)}
	if !score.Ranked {
		return nil
	}
	return r.store.PutOpenRound(ctx, taken, store.OpenRound{RoundKey: keyOf(round), PlayerID: playerID, Board: board, Points: score.Points})
}
