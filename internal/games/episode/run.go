package episode

import (
	"errors"
	"math"
	"slices"

	trainv1 "github.com/feltwire/feltwire/gen/feltwire/train/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// The first actions of a game of rungs. A move is made by picking its cards one by one, and then naming it. No card
// can be put back, so every run ends.
const (
	ActPlay = iota
	ActDiscard
	ActNext // on to the next rung
	ActPick // and one more for each later kind of card
)

const (
	maxRuns  = 4096
	runShare = 64
	// Many bounds counts that the rules do not.
	Many = math.MaxInt32
)

// A Climb is the Env of a game of rungs, without its rewards and illegal actions.
type Climb interface {
	Deal()
	Observe(*Row)
	Mark(mask []byte)
	// Play takes a legal action.
	Play(action int)
	// Standing tells of the run under way, or else the last.
	Standing() (open bool, cleared int, payout chips.Chips)
	// CopyClimb is Env's Copy.
	CopyClimb() (Climb, error)
}

// A run is a Climb as an episode.
type run struct {
	Climb
	bet         chips.Chips
	rewardRungs bool
	mask        []byte // as last shown, which is before each action
}

// RunSpec returns the Spec of a game of rungs. Its error is the client's.
func RunSpec(asked *trainv1.Open, actions int, bet chips.Chips, start func(uint64, []cards.Card) Climb) (Spec, error) {
	if asked.Tally || asked.Values || len(asked.Bets) > 0 {
		return Spec{}, errors.New("tally, bets and values are for blackjack alone")
	}
	return Spec{Actions: actions, MaxGames: maxRuns, Share: runShare, Start: func(seed uint64, stacked []cards.Card) Env {
		return &run{Climb: start(seed, stacked), bet: bet, rewardRungs: asked.RewardRungs}
	}}, nil
}

func (r *run) Copy() (Env, error) {
	climb, err := r.CopyClimb()
	return &run{Climb: climb, bet: r.bet, rewardRungs: r.rewardRungs, mask: slices.Clone(r.mask)}, err
}

func (r *run) Mark(mask []byte) {
	r.Climb.Mark(mask)
	r.mask = append(r.mask[:0], mask...)
}

// Act plays the first legal action for an illegal one. A table's clock would make the best play, and so reward it.
func (r *run) Act(action int) (result Outcome) {
	if result.Illegal = r.mask[action] == 0; result.Illegal {
		action = slices.Index(r.mask, 1)
	}
	_, before, _ := r.Standing()
	r.Play(action)
	open, cleared, payout := r.Standing()
	if result.Ended = !open; r.rewardRungs {
		result.Reward = float64(cleared - before)
	} else if result.Ended {
		result.Reward = float64(payout-r.bet) / float64(r.bet)
	}
	return result
}

// FaceIndex numbers the faces from 0, as a new pack has them.
func FaceIndex(face cards.Card) int { return int(face - cards.New(cards.Ace, cards.Clubs)) }

// FaceAt is the inverse of FaceIndex.
func FaceAt(index int) cards.Card { return cards.New(cards.Ace, cards.Clubs) + cards.Card(index) }
