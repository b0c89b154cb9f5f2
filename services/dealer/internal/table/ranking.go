package table

import (
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// rankDelay is how long the boards may lag behind an open round. Most rounds end sooner, and so cost no extra write.
const rankDelay = 10 * time.Second

// noteUnranked follows each change, and makes sure that a round which stays open reaches the boards.
func (t *Table) noteUnranked() {
	if !t.state.Playing || t.cfg.RankOpen == nil {
		t.rankAt = time.Time{}
	} else if t.rankAt.IsZero() {
		t.rankAt = time.Now().Add(rankDelay)
	}
}

// rankOpen puts the open round on the boards as it stands, if it has changed since it was last put there. The seats are
// marked in the journal first, so that each finished round says that it has an open one to replace.
func (t *Table) rankOpen() error {
	if t.rankAt.IsZero() {
		return nil
	}
	t.rankAt = time.Time{}
	var seats []*stored.Seat
	marked := false
	for _, seat := range t.state.Seats {
		if seat.PlayedBy == dealerv1.PlayedBy_PLAYED_BY_UNSPECIFIED || seat.PlayerId == "" {
			continue
		}
		if seats = append(seats, seat); seat.RankedMs == 0 {
			seat.RankedMs, marked = time.Now().UnixMilli(), true
		}
	}
	if marked {
		if err := t.write(store.Hold); err != nil {
			return err
		}
	}
	steps := &dealerv1.Steps{}
	if err := proto.Unmarshal(t.state.Steps, steps); err != nil {
		return faultf("reading the round's steps: %w", err)
	}
	for _, seat := range seats {
		result := &dealerv1.Result{Round: t.state.Round, Position: seat.Position, Grade: proto.CloneOf(seat.Grade)}
		if seat == t.turn() && seat.Grade != nil { // Walking away from a question costs what letting the clock answer it would.
			t.addToGrade(result.Grade, seat, t.cfg.Game.Default())
		}
		round := &dealerv1.Round{TableId: t.cfg.Table.Id, Result: result, Steps: steps, PlayedBy: seat.PlayedBy, RankedAt: rankedAt(seat)}
		if err := t.cfg.RankOpen(t.ctx, seat.PlayerId, round); err != nil {
			return fmt.Errorf("ranking an open round: %w", err)
		}
	}
	return nil
}

func rankedAt(seat *stored.Seat) *timestamppb.Timestamp {
	if seat.RankedMs == 0 {
		return nil
	}
	return timestamppb.New(time.UnixMilli(seat.RankedMs))
}

// publish brings history and the boards up to date with the table.
func (t *Table) publish() error {
	if err := t.rankOpen(); err != nil {
		return err
	}
	return t.flush()
}
