package seat

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// observe shows the witness a whole event, before it is cut into moments.
func (s *Sitting) observe(event *dealerv1.Event) {
	if s.witness == nil {
		return
	}
	verdict, err := s.witness.Observe(event)
	if s.noteUnsaved(err); verdict == nil {
		return
	}
	note := narration.Note{Event: "shoe_checked", Fields: narration.Fields{"ok": verdict.Err == nil, "rounds": verdict.Rounds}}
	switch {
	case verdict.Err != nil:
		s.Failed++
		note.Text, note.Tone = s.Table.Words.T("shoe.failed", "cause", text.Clean(verdict.Err.Error())), narration.Bad
	case verdict.Rounds > 0:
		s.Verified++
		note.Text = s.Table.Words.T("shoe.verified")
	}
	s.testimony = append(s.testimony, note)
}

// noteUnsaved tells of the first note that is lost. Play goes on, since only the later proof is the weaker for it.
func (s *Sitting) noteUnsaved(err error) {
	if err == nil || s.unsaved {
		return
	}
	s.unsaved = true
	told := s.Table.Words.T("shoe.unsaved", "cause", text.Clean(err.Error()))
	s.testimony = append(s.testimony, narration.Note{Event: "warning", Fields: narration.Fields{"message": told}, Text: told, Tone: narration.Bad})
}
