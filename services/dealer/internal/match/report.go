package match

import (
	"context"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

// ratedWriteGap is how long a league's match may go without writing its row, so that bots do not wait for a second commit
// in every round. Nothing is lost, since the stacks are in the table's journal.
const ratedWriteGap = time.Second

// A reporter takes the reports of one table of a match.
type reporter struct {
	*Coordinator
	name store.Name
	id   string
	heat int32

	known   match // the row as last read, with any rounds since
	knownAt time.Time
}

func (r *reporter) runs(m match) bool { return m.Match != nil && m.Id == r.id && m.runs(r.heat) }

// report implements table.Field's Report.
func (r *reporter) report(ctx context.Context, finished uint64, seats []*stored.Seat) (news *dealerv1.Event, over bool, err error) {
	record := func(m match) error {
		if r.runs(m) && int32(finished) > m.Heats[r.heat].Rounds {
			m.record(r.heat, int32(finished), seats)
		}
		return nil
	}
	if r.runs(r.known) && r.known.rated() && time.Since(r.knownAt) < ratedWriteGap {
		// The round in which a player goes broke is always written, since it breaks ties and the table does not keep it.
		before := r.known.solvent(r.heat)
		if _ = record(r.known); r.runs(r.known) && r.known.solvent(r.heat) == before {
			return r.known.news(), false, nil
		}
	}
	r.known, err = r.update(ctx, r.name, record)
	if r.knownAt = time.Now(); err != nil || r.known.Id != r.id {
		r.known = match{}
		return nil, true, unlessGone(err)
	}
	return r.known.news(), !r.runs(r.known), nil
}
