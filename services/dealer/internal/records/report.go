package records

import (
	"context"
	"slices"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

const (
	shownHabits = 10
	maxAgo      = 1000
)

// Stats returns a player's record, with every round that has been published in it.
func (r *Recorder) Stats(ctx context.Context, playerID string) (*dealerv1.Stats, error) {
	if err := r.CatchUp(ctx); err != nil {
		return nil, err
	}
	record, err := r.store.Record(ctx, playerID)
	if err != nil {
		return nil, err
	}
	habits := record.Stats.Habits
	slices.SortStableFunc(habits, costlierFirst)
	record.Stats.Habits = habits[:min(len(habits), shownHabits)]
	return record.Stats, nil
}

// Board returns the board that a request names, at a time. The query says whose board, whose line and how many others.
func (r *Recorder) Board(ctx context.Context, request *dealerv1.GetBoardRequest, query store.BoardQuery, now time.Time) (*dealerv1.GetBoardResponse, error) {
	kind, err := r.house.Resolve(request.Rules, now)
	if err != nil {
		return nil, err
	}
	b := kind.Scoring.Board
	period, err := periodOf(b, request, now)
	if err != nil {
		return nil, err
	}
	if err := r.CatchUp(ctx); err != nil {
		return nil, err
	}
	query.Board, query.MinRounds = store.Board{Key: b.Key, Period: period, Bots: request.Bots}, b.MinRounds
	lines, err := r.store.Standings(ctx, query)
	response := &dealerv1.GetBoardResponse{Period: period, Measure: b.Measure, MinRounds: b.MinRounds, LowerIsBetter: b.Scale < 0}
	for i, line := range lines {
		standing := &dealerv1.Standing{Name: line.Name, UserId: line.UserID, Tag: table.Tag(line.PlayerID), Rounds: line.Rounds}
		if line.Total != 0 { // a scale below 0 would make it -0
			standing.Score = b.Scale * line.Total / float64(line.Rounds)
		}
		if line.Rounds >= b.MinRounds {
			standing.Rank = line.Rank
		}
		if standing.Rank > 0 && i < query.Limit {
			response.Standings = append(response.Standings, standing)
		}
		if line.PlayerID == query.PlayerID {
			response.Own = standing
		}
	}
	return response, err
}

func periodOf(b games.Board, request *dealerv1.GetBoardRequest, now time.Time) (string, error) {
	switch ago := int(request.Ago); {
	case b.Key == "":
		return "", refusal.BadRequest("these rules have no board")
	case ago < 0 || ago > maxAgo:
		return "", refusal.BadRequest("ago is from 0 to %d, not %d", maxAgo, ago)
	case request.AllTime && b.Day != "":
		return "", refusal.BadRequest("a daily game has a board for each day, and none for all time")
	case request.AllTime && ago > 0:
		return "", refusal.BadRequest("ask for all time or for an earlier week, not both")
	case request.AllTime:
		return store.AllTime, nil
	case b.Day != "":
		return now.UTC().AddDate(0, 0, -ago).Format(time.DateOnly), nil
	default:
		return weekOf(now.UTC().AddDate(0, 0, -7*ago)), nil
	}
}
