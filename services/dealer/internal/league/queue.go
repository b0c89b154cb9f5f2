package league

import (
	"cmp"
	"math"
	"slices"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/refusal"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

const (
	// A player takes opponents whose skill is within this many points, and the range widens each second that they wait.
	firstRange, rangePerSecond = 150, 300

	// mixTime is how long a player holds out for new opponents, while others are playing in the league.
	mixTime     = 2 * time.Second
	standbyTime = 3 * time.Second
	rematchTime = 5 * time.Second

	// Each look tries this many of those who have waited longest, so that newcomers do not take all their opponents.
	eldersTried = 4
)

var takenOver = refusal.New(dealerv1.Reason_REASON_TAKEN_OVER, "another stream is waiting in this league for the same player")

// A ticket is a member whose Join is waiting.
type ticket struct {
	member store.Member

	called chan struct{} // closed once it has been taken out of the queue by another, and the rest is set
	number int64
	err    error
}

func (t *ticket) call(number int64, err error) {
	t.number, t.err = number, err
	close(t.called)
}

func (t *ticket) waited(now time.Time) time.Duration {
	return now.Sub(time.UnixMilli(t.member.EnteredMs))
}

func (t *ticket) wantsRematch(now time.Time) bool {
	return t.member.RematchOf != "" && t.waited(now) < rematchTime
}

func (t *ticket) distance(other *ticket) float64 { return math.Abs(t.member.Mean - other.member.Mean) }

// A queue chooses who plays whom. It stays short, since any range soon takes in everybody.
type queue struct {
	seats   int
	latest  int64              // the number of the league's latest match, as far as is known
	tickets map[string]*ticket // by member id
	seekers []*ticket          // in order of entry
	standby []*ticket
}

func (q *queue) listOf(t *ticket) *[]*ticket {
	if t.member.Standby {
		return &q.standby
	}
	return &q.seekers
}

func (q *queue) add(t *ticket) {
	q.dismiss(t.member.ID, takenOver)
	q.tickets[t.member.ID] = t
	list := q.listOf(t)
	at, _ := slices.BinarySearchFunc(*list, t, func(a, b *ticket) int {
		return cmp.Or(cmp.Compare(a.member.EnteredMs, b.member.EnteredMs), cmp.Compare(a.member.ID, b.member.ID))
	})
	*list = slices.Insert(*list, at, t)
}

// remove reports whether the ticket was still in the queue.
func (q *queue) remove(t *ticket) bool {
	if q.tickets[t.member.ID] != t {
		return false
	}
	delete(q.tickets, t.member.ID)
	list := q.listOf(t)
	*list = slices.DeleteFunc(*list, func(other *ticket) bool { return other == t })
	return true
}

func (q *queue) dismiss(memberID string, why error) {
	if t := q.tickets[memberID]; t != nil {
		q.remove(t)
		t.call(0, why)
	}
}

// takeGroup takes the players of one match out of the queue, for the ticket that looks or for one that has waited longer.
// It returns nil if no match can be made.
func (q *queue) takeGroup(looker *ticket, now time.Time) []*ticket {
	anchors := slices.Clone(q.seekers[:min(eldersTried, len(q.seekers))])
	if q.tickets[looker.member.ID] == looker && !looker.member.Standby {
		anchors = append(anchors, looker)
	}
	for _, anchor := range anchors {
		group := q.opponents(anchor, now)
		if len(group) == q.seats {
			for _, t := range group {
				q.remove(t)
			}
			return group
		}
	}
	return nil
}

// opponents returns the anchor and those whom it would play now, up to a full table.
func (q *queue) opponents(anchor *ticket, now time.Time) []*ticket {
	last, waited := anchor.member.LastMatch, anchor.waited(now)
	if anchor.wantsRematch(now) {
		return slices.DeleteFunc(slices.Concat(q.seekers, q.standby), func(t *ticket) bool {
			return t.member.LastMatch != last || t.member.RematchOf == "" && !t.member.Standby
		})
	}
	// Players who finish together come back together, and would otherwise never meet the rest of the league.
	repeats := q.seats
	if last != 0 && last != q.latest && waited < mixTime {
		repeats = (q.seats - 1) / 2
	}
	group, reach := []*ticket{anchor}, firstRange+rangePerSecond*waited.Seconds()
	for _, t := range q.seekers {
		repeat := t.member.LastMatch == last
		if len(group) == q.seats || t == anchor || anchor.distance(t) > reach || t.wantsRematch(now) || repeat && repeats == 0 {
			continue
		}
		if group = append(group, t); repeat {
			repeats--
		}
	}
	if free := q.seats - len(group); waited >= standbyTime && free <= len(q.standby) {
		nearest := slices.SortedStableFunc(slices.Values(q.standby), func(a, b *ticket) int { return cmp.Compare(anchor.distance(a), anchor.distance(b)) })
		group = append(group, nearest[:free]...)
	}
	return group
}

// seating returns a group in the order of its seats. Players who meet again and again each move on one seat every match.
func seating(group []*ticket) []store.Member {
	members := make([]store.Member, len(group))
	for i, t := range group {
		members[i] = t.member
	}
	slices.SortFunc(members, func(a, b store.Member) int { return cmp.Compare(a.ID, b.ID) })
	first := members[0].Matches % int64(len(members))
	return slices.Concat(members[first:], members[:first])
}
