package records

import (
	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// regrade gives a grade to a round that an earlier release stored without one, and has the round stored again. If that
// release has counted the round, regrade also corrects the record and the boards.
func (t *tally) regrade(g *game, played store.Played, round *dealerv1.Round) error {
	grade, former, err := g.Grading.Regrade(round)
	if grade == nil {
		return err
	}
	correct := func(grade *dealerv1.Grade, sign int64) {
		if round.Result.Grade = grade; played.ID <= t.CountedBefore {
			t.addGrade(g.Grading, round.Result, sign)
			t.addToBoards(g.Board, round, sign, g.Score(round).Points)
		}
	}
	if former != nil && !t.GradedAfresh {
		correct(former, -1)
	}
	correct(grade, 1)
	if played.Round, err = proto.Marshal(round); err == nil {
		t.Regraded = append(t.Regraded, played)
	}
	return err
}
