package store

import (
	"context"
	"errors"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// ErrUnreadable means that a stored message is missing or damaged, so that trying again will not help.
var ErrUnreadable = errors.New("the stored data cannot be read")

// Played is a round of history, with its place among everybody's.
type Played struct {
	ID, RulesID int64
	PlayerID    string
	FinishedMs  int64
	Round       []byte // for DecodeRound
}

// Record sums up a player's rounds as far as the one whose id is Through.
type Record struct {
	Through int64
	Stats   *dealerv1.Stats

	// An earlier release has counted the rounds up to CountedBefore, and they need only be graded again. If GradedAfresh,
	// all of them remain, and the former grades are dropped. Otherwise each round's is taken off. Neither field changes.
	CountedBefore int64
	GradedAfresh  bool
}

// RecordChange moves a player's record on from one round to a later one, and adds the rounds between to the boards.
type RecordChange struct {
	PlayerID string
	From     int64 // the Through that the stored record must have
	Record
	Scores   []Score
	Finished []RoundKey // of the open rounds that those rounds replace
	Regraded []Played   // those that were stored without a grade, and now have one
}

// RoundKey names one seat's round, finished or not.
type RoundKey struct {
	TableID  string
	Round    int64
	Position int32
}

// OpenRound is an unfinished round, which is on its week's board and on that of all time.
type OpenRound struct {
	RoundKey
	PlayerID string
	Board
	Points float64
}

// AllTime is the Period of the board that has every week's rounds.
const AllTime = "all"

// Board names one ranking.
type Board struct {
	Key, Period string
	Bots        bool
}

// Score is some rounds on a board, and the sum of their scores.
type Score struct {
	Board
	Rounds int64
	Total  float64
}

// BoardQuery asks for the top of a board, and for one player's line.
type BoardQuery struct {
	Board
	AppID     string // only this app's players, or with "" only those of no app
	MinRounds int64
	Limit     int
	PlayerID  string
}

// Standing is a line of a board.
type Standing struct {
	PlayerID, UserID, Name string
	Rank, Rounds           int64 // Rank means nothing below MinRounds
	Total                  float64
}

// Records holds what is summed up from history. Any number of dealers may count at once.
type Records interface {
	// Uncounted returns the range of rounds that may be missing from the records. Every round that was published before
	// the call is at most through, and none that low is published later.
	Uncounted(ctx context.Context) (after, through int64, err error)
	// PlayedBetween returns the first rounds of a range, in order.
	PlayedBetween(ctx context.Context, after, through int64, limit int) ([]Played, error)
	// Rules returns the rules that a Played has the id of, or ErrUnreadable.
	Rules(ctx context.Context, id int64) (*dealerv1.Rules, error)
	// Record returns a player's record, which starts empty, or ErrNotFound if there is no such player.
	// It may also return ErrUnreadable.
	Record(ctx context.Context, playerID string) (Record, error)
	// ChangeRecords makes each change whole or not at all, and reports whether it made all of them.
	ChangeRecords(ctx context.Context, changes []RecordChange) (all bool, err error)
	// SetCounted notes that the records have every round up to an id. Prune deletes no later one.
	SetCounted(ctx context.Context, through int64) error
	// PutOpenRound adds or replaces an open round. It does nothing if the table has been taken again since.
	PutOpenRound(ctx context.Context, taken Table, round OpenRound) error
	// HasStanding reports whether a player has a finished round on a board, as a person or as a bot.
	HasStanding(ctx context.Context, playerID, key, period string) (bool, error)
	// Standings ranks the players who are not banned by Total per round, most first, then by most rounds. It includes
	// the open rounds. The query's player comes last if they are not among the top.
	Standings(ctx context.Context, query BoardQuery) ([]Standing, error)
}
