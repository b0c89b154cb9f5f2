package league

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

var noon = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

type entry struct {
	id               string
	mean             float64
	last             int64
	standby, rematch bool
}

// seated returns whom a queue seats, so long after the entries were made.
func seated(seats int, after time.Duration, entries ...entry) string {
	q := &queue{seats: seats, latest: 9, tickets: map[string]*ticket{}}
	var last *ticket
	for _, e := range entries {
		member := &stored.Member{Mean: e.mean, Standby: e.standby}
		if e.rematch {
			member.RematchOf = "a match"
		}
		last = &ticket{member: store.Member{Member: member, ID: e.id, EnteredMs: noon.UnixMilli(), LastMatch: e.last}}
		q.add(last)
	}
	var ids []string
	for _, t := range q.takeGroup(last, noon.Add(after)) {
		ids = append(ids, t.member.ID)
	}
	slices.Sort(ids)
	return strings.Join(ids, "")
}

func TestWhoIsSeated(t *testing.T) {
	weak, strong := entry{id: "w", mean: 1200}, entry{id: "s", mean: 2000}
	house := []entry{{id: "x", mean: 1900, last: 4, standby: true}, {id: "y", mean: 1300, standby: true}}
	a, b := entry{id: "a", last: 4}, entry{id: "b", last: 4}
	again := entry{id: "r", last: 4, rematch: true}
	for _, c := range []struct{ what, got, want string }{
		{"far apart", seated(2, 0, weak, strong), ""},
		{"far apart, after a wait", seated(2, 3*time.Second, weak, strong), "sw"},
		{"a near one", seated(2, 0, weak, strong, entry{id: "n", mean: 1950}), "ns"},
		{"the house alone", seated(2, time.Hour, house...), ""},
		{"a newcomer and the house", seated(2, standbyTime-1, append(house, weak)...), ""},
		{"later", seated(2, standbyTime, append(house, weak)...), "wy"},
		{"people before the house", seated(3, standbyTime, append(house, weak, strong)...), "swx"},
		{"the same pair, while others play", seated(2, 0, a, b), ""},
		{"the same pair, with nobody else", seated(2, 0, entry{id: "a", last: 9}, entry{id: "b", last: 9}), "ab"},
		{"the same pair, after a wait", seated(2, mixTime, a, b), "ab"},
		{"a new opponent", seated(2, 0, a, b, entry{id: "c", last: 5}), "ac"},
		{"a rematch with the house", seated(2, 0, append(house, again)...), "rx"},
		{"a rematch that both want", seated(2, 0, entry{id: "c"}, again, entry{id: "q", last: 4, rematch: true}), "qr"},
		{"a rematch that one wants", seated(2, rematchTime-1, a, again), ""},
		{"giving up on it", seated(2, rematchTime, entry{id: "c"}, again), "cr"},
	} {
		if c.got != c.want {
			t.Errorf("%s: seated %q, want %q", c.what, c.got, c.want)
		}
	}
}

func TestTheSeatsRotate(t *testing.T) {
	var firsts string
	for matches := range int64(4) {
		var group []*ticket
		for _, id := range []string{"c", "a", "b"} {
			group = append(group, &ticket{member: store.Member{Member: &stored.Member{Matches: matches}, ID: id}})
		}
		firsts += seating(group)[0].ID
	}
	if firsts != "abca" {
		t.Errorf("the first seat went to %s", firsts)
	}
}
