package train

import (
	"math"
	"slices"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// The first actions of Ladder and Summit. A move is made by picking its cards one by one, and then naming it. No card
// can be put back, so every run ends.
const (
	actPlay = iota
	actDiscard
	actNext // on to the next rung
	actPick // and one more for each later kind of card
)

const (
	maxRuns  = 4096
	runShare = 64
	// many bounds counts that the rules do not.
	many = math.MaxInt32
)

// A climb is Ladder or Summit, short of rewards and illegal actions.
type climb interface {
	deal()
	observe(*row)
	mark(mask []byte)
	// play takes a legal action.
	play(action int)
	// standing tells of the run under way, or else the last.
	standing() (open bool, cleared int, payout chips.Chips)
}

// A run is a climb as an episode.
type run struct {
	climb
	bet         chips.Chips
	rewardRungs bool
	mask        []byte // as last shown, which is before each action
}

func runKind(actions int, bet chips.Chips, rewardRungs bool, start func(uint64, []cards.Card) climb) kind {
	return kind{actions: actions, maxGames: maxRuns, share: runShare, start: func(seed uint64, stacked []cards.Card) game {
		return &run{climb: start(seed, stacked), bet: bet, rewardRungs: rewardRungs}
	}}
}

func (r *run) mark(mask []byte) {
	r.climb.mark(mask)
	r.mask = append(r.mask[:0], mask...)
}

// act plays the first legal action for an illegal one. A table's clock would make the best play, and so reward it.
func (r *run) act(action int) (result outcome) {
	if result.illegal = r.mask[action] == 0; result.illegal {
		action = slices.Index(r.mask, 1)
	}
	_, before, _ := r.standing()
	r.play(action)
	open, cleared, payout := r.standing()
	if result.ended = !open; r.rewardRungs {
		result.reward = float64(cleared - before)
	} else if result.ended {
		result.reward = float64(payout-r.bet) / float64(r.bet)
	}
	return result
}

// faceIndex numbers the faces from 0, as a new pack has them.
func faceIndex(face cards.Card) int { return int(face - cards.New(cards.Ace, cards.Clubs)) }

func faceAt(index int) cards.Card { return cards.New(cards.Ace, cards.Clubs) + cards.Card(index) }

// count adds one, short of overflow: stacked cards can be any number of one face.
func count(counts []byte, index int) { counts[index] = min(counts[index], math.MaxUint8-1) + 1 }
