package games

import (
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Scoring says how rounds under one set of rules count in a player's record and on the boards.
type Scoring struct {
	Board Board
	// Challenge is true if rounds are played from a bankroll that is not the player's.
	Challenge bool
	// Score reads a round, without its rules. The round comes from storage, so it may hold anything. It may also be
	// unfinished, and then has no FinishedAt, and only the position and the grade in its Result. Score is nil for rules
	// whose rounds count for nothing but their chips.
	Score func(*dealerv1.Round) Score
	// Grading is nil for a game whose decisions are not graded.
	Grading *Grading
}

// Board ranks players by the mean of their rounds' points, so more rounds and bigger bets buy nothing.
type Board struct {
	// Key never changes, because standings are stored under it. It is empty for rules that have no board.
	Key string
	// Rules returns the shortest rules that name the board: those of a preset are its name alone, or nothing.
	Rules func() *dealerv1.Rules
	// Measure names the figure that players see, and Scale turns mean points into it.
	Measure   string
	Scale     float64
	MinRounds int64
	// Day is set for a board that lasts one day. Only a player's first round on it counts, there and for their bests.
	Day string
}

// Score is what one round adds to the records.
type Score struct {
	// Points go on the board if Ranked is true. More is better.
	Points float64
	Ranked bool
	Bests  []Best
}

// Best is a figure of which a player's highest is kept. Its name is part of the contract.
type Best struct {
	Name  string
	Value int64
}

// Grader is a Game whose decisions have an exact cost.
type Grader interface {
	// Grade adds a move to the grade of the seat whose turn it is. It is called after Cost, and before Apply.
	Grade(move *dealerv1.Command, funds chips.Chips, grade *dealerv1.Grade)
}

// Grading is what the records need to know of a Grader's rules.
type Grading struct {
	// Expected returns what a round wins on average, in opening bets, if its decisions cost nothing. It runs the solver
	// the first time that any Kind with these rules is asked.
	Expected func() float64
	// Habit returns a habit under these rules, with no mistake in it yet.
	Habit func() *dealerv1.Habit
	// Regrade grades a round that was stored without a grade. It also returns what the release that dealt the round added
	// to the records for it, which may be nil. Call it on rounds in the order played, so that it can follow their shoes.
	Regrade func(*dealerv1.Round) (grade, former *dealerv1.Grade, err error)
}

// Concealer is a Module with rules that deal everybody the same cards on one day.
type Concealer interface {
	// Conceal returns a result without whatever would give away cards that are still secret. It changes nothing.
	Conceal(rules *dealerv1.Rules, result *dealerv1.Result, now time.Time) *dealerv1.Result
}

// dayGrace lets a run that began just before midnight finish and count.
const dayGrace = time.Hour

// SecretUntil returns when the cards of a Kind's Day may be revealed. A round that ends later does not count, since its
// player may have seen them. For rules with no Day, it returns a time long past.
func SecretUntil(day string) time.Time {
	start, _ := time.Parse(time.DateOnly, day)
	return start.AddDate(0, 0, 1).Add(dayGrace)
}

// FirstSecretDay returns the earliest Day whose cards are secret at a time.
func FirstSecretDay(now time.Time) string { return now.Add(-dayGrace).UTC().Format(time.DateOnly) }
