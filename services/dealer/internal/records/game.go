package records

import (
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/all"
)

// A game is what the records need to know of one set of rules.
type game struct {
	name      string
	challenge bool // whether its rounds are played from a bankroll that is not the player's
	board     board
	read      func(*dealerv1.Round) reading
}

// A board ranks players by the mean of their rounds' scores, so more rounds and bigger bets buy nothing.
type board struct {
	key       string // frozen: standings are stored under it. Empty for rules that have no board.
	measure   string
	scale     float64 // turns a mean score into the measure
	minRounds int64
	daily     bool // each day has a board in place of weeks and all time, and only a player's first round is on it
}

// A reading is what a game makes of one round.
type reading struct {
	bests  []best
	score  float64 // higher is better
	ranked bool    // whether the score goes on the board
	day    string  // on a daily board, the day whose cards these were, as time.DateOnly
	grade  *grade
}

// A best is a figure of which a player's highest is kept. Its name is part of the contract.
type best struct {
	name  string
	value int64
}

func (r *Recorder) gameOf(rules *dealerv1.Rules) (*game, error) {
	kind, err := all.Resolve(rules)
	if err != nil {
		return nil, err
	}
	g := &game{name: kind.Name, read: readNothing}
	switch rules := kind.Rules.Game.(type) {
	case *dealerv1.Rules_Blackjack:
		err = g.playBlackjack(kind.Key, rules.Blackjack, r.judge)
	case *dealerv1.Rules_Ladder:
		g.playLadder(kind.Key)
	case *dealerv1.Rules_Summit:
		err = g.playSummit(rules.Summit)
	}
	return g, err
}

func readNothing(*dealerv1.Round) reading { return reading{} }
