package table

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

func (l *Link) playedBy() dealerv1.PlayedBy {
	switch {
	case l == nil:
		return dealerv1.PlayedBy_PLAYED_BY_UNSPECIFIED
	case l.Bot:
		return dealerv1.PlayedBy_PLAYED_BY_BOT
	}
	return dealerv1.PlayedBy_PLAYED_BY_PERSON
}

// beginGrade decides at the bet where a round will count. That is journaled with the seat, so it does not matter which
// client makes each move, or whether one is there at the end. A bot goes ungraded where no record counts its grade,
// which is at practice and in a match, unless it asks.
func (t *Table) beginGrade(seat *stored.Seat) {
	link := t.links[seat.Position]
	seat.Graded, seat.PlayedBy = link.Graded, link.playedBy()
	if _, ok := t.cfg.Game.(games.Grader); ok && (t.cfg.Journal.Keeps() && t.cfg.Field == nil || link.Graded || !link.Bot) {
		seat.Grade = &dealerv1.Grade{}
	}
}

// gradeMove comes before the move and its stake, and tells the seat of a mistake.
func (t *Table) gradeMove(seat *stored.Seat, move *dealerv1.Command) {
	earlier := len(seat.Grade.GetMistakes())
	t.addToGrade(seat.Grade, seat, move)
	if link := t.links[seat.Position]; len(seat.Grade.GetMistakes()) > earlier && link != nil && !link.PromptsOnly {
		t.tell(seat.Position, &dealerv1.Event{Kind: &dealerv1.Event_Mistake{Mistake: seat.Grade.Mistakes[earlier]}})
	}
}

// addToGrade does nothing for a nil grade. A move that is the only one on offer is no decision.
func (t *Table) addToGrade(grade *dealerv1.Grade, seat *stored.Seat, move *dealerv1.Command) {
	if grader, ok := t.cfg.Game.(games.Grader); ok && grade != nil && !t.cfg.Game.Forced(t.funds(seat)) {
		grader.Grade(move, t.funds(seat), grade)
	}
}

// addToSkill comes once the ledger has paid the seat, when the round can no longer be taken back.
func (t *Table) addToSkill(p paid) {
	if grade := p.settled.Result.Grade; p.graded && grade != nil && t.cfg.AddSkill != nil {
		t.cfg.AddSkill(p.seat.PlayerId, grade)
	}
}
