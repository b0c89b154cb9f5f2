package solver

import (
	"math/bits"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// memo is a map from keys below 2^63 that only grows. The solver spends a third of its time in Go's own map.
type memo[V any] struct {
	slots []slot[V] // open addressing: a power of two, at most half full
	used  int
}

type slot[V any] struct {
	key   uint64 // with its top bit set, so that 0 is an empty slot
	value V
}

const inUse = 1 << 63

func (m *memo[V]) find(key uint64) *slot[V] {
	const golden = 0x9e3779b97f4a7c15
	i, _ := bits.Mul64(key*golden, uint64(len(m.slots)))
	for m.slots[i].key != key && m.slots[i].key != 0 {
		i = (i + 1) & uint64(len(m.slots)-1)
	}
	return &m.slots[i]
}

func (m *memo[V]) get(key uint64) (value V, ok bool) {
	if m.used == 0 {
		return value, false
	}
	s := m.find(key | inUse)
	return s.value, s.key != 0
}

// put adds a key that is not there yet.
func (m *memo[V]) put(key uint64, value V) {
	if m.used++; 2*m.used > len(m.slots) {
		old := m.slots
		m.slots = make([]slot[V], max(4*len(old), 64))
		for _, s := range old {
			if s.key != 0 {
				*m.find(s.key) = s
			}
		}
	}
	*m.find(key | inUse) = slot[V]{key | inUse, value}
}

// handMemo keeps a value for each shoe and hand. It keeps hands apart by their stakes, and by whether they may yet double.
type handMemo[V any] [2 * stakeKinds]memo[V]

func (m *handMemo[V]) place(t *tree, s *shoe, hand blackjack.Hand) (*memo[V], uint64) {
	kind := stakeKind(hand)
	if t.rules.DoublesLater(hand) {
		kind += stakeKinds
	}
	return &m[kind], s.keyWith(hand, t.longest)
}
