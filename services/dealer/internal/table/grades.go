package table

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// Grader judges the rounds that were bet at a graded link. Their decisions are journaled with the seat, so it does not
// matter which stream makes each move, or whether one is there at the end. Neither method may wait.
type Grader interface {
	// Note returns what Grade needs to know of one move.
	Note(asked *dealerv1.Prompt, move *dealerv1.Command) *stored.Decision
	// Grade takes a round that has been paid.
	Grade(playerID string, decisions []*stored.Decision)
}

// noteDecision comes before the move and its stake. A move that is the only one is no decision.
func (t *Table) noteDecision(seat *stored.Seat, move *dealerv1.Command) {
	if !seat.Graded || t.cfg.Grader == nil || t.cfg.Game.Forced(t.funds(seat)) {
		return
	}
	asked := &dealerv1.Prompt{Seen: t.cfg.Game.Seen()}
	t.cfg.Game.Ask(asked, t.funds(seat))
	seat.Decisions = append(seat.Decisions, t.cfg.Grader.Note(asked, move))
}

// grade comes once the ledger has paid the seat, when the round can no longer be taken back.
func (t *Table) grade(p paid) {
	if p.graded && t.cfg.Grader != nil {
		t.cfg.Grader.Grade(p.seat.PlayerId, p.decisions)
	}
}
