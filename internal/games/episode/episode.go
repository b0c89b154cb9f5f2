// Package episode is a game as a training program sees it: numbered actions, rewards, and observations packed in rows.
// Each game's module builds its environment from these parts, and package train steps many environments at once.
package episode

import "github.com/feltwire/feltwire/internal/games/cards"

// MaxGames is the most environments on one stream. Some Specs have a lower limit.
const MaxGames = 16_384

// An Env plays one episode after another, from one seed. It deals what a practice table with that seed would, and its
// observations are made only of what a player sees.
type Env interface {
	// Deal starts the next episode, even if one is under way.
	Deal()
	// Act plays an action of the episode under way, or another in its place if that one is not legal.
	Act(action int) Outcome
	// Observe writes the same fields whatever the state, so that it also gives the layout.
	Observe(*Row)
	// Mark sets the legal actions of the episode under way, in a mask of zeros.
	Mark(mask []byte)
	// Copy returns an independent Env in the same state, which will deal the same cards.
	Copy() (Env, error)
}

// A Valuer is an Env whose actions a solver can value.
type Valuer interface{ Value(action int) float64 }

// Outcome is what an action came to.
type Outcome struct {
	Reward         float64
	Ended, Illegal bool
}

// A Spec describes the environments of a game under checked rules and options.
type Spec struct {
	Start    func(seed uint64, stacked []cards.Card) Env
	Actions  int
	MaxGames int
	Share    int // how many are stepped in one turn on a core
}

// Bit returns 1 for true.
func Bit(set bool) byte {
	if set {
		return 1
	}
	return 0
}
