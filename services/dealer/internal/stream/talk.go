package stream

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/table"
)

// A remark waits in its stream's own queue, so that reading who says it holds up none of the stream's moves.
type remark struct {
	seat *seat
	said *dealerv1.Say
}

// listen lets a seat or a spectator hear a table's talk, unless it has been detached already.
func (st *seat) listen(t *table.Table) {
	st.hearing.Lock()
	defer st.hearing.Unlock()
	if !st.ended {
		st.session.hub.rooms.Enter(t, st)
	}
}

// say is for a seat that is at one of this dealer's tables.
func (st *seat) say(say *dealerv1.Say) {
	if said, why := st.session.hub.rooms.Admit(st.link.PlayerID, say); why != nil {
		st.Hear([]*dealerv1.Event{why.Event(0)})
	} else {
		st.session.talk.push(remark{st, said})
	}
}

func (s *session) speak(remarks []remark) error {
	for _, r := range remarks {
		if err := s.hub.rooms.Say(s.ctx, r.seat.table, r.seat.link.PlayerID, r.said); err != nil {
			r.seat.Hear([]*dealerv1.Event{refusal.From(err).Event(0)})
		}
	}
	return nil
}
