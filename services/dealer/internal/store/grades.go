package store

import (
	"context"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
)

// Grade is graded play by one player under one set of rules.
type Grade struct {
	PlayerID  string
	Rules     string // the rules' canonical text
	Rounds    int64
	Decisions int64
	LostBets  float64 // what the mistakes cost, less what counting cards gained
	Mistakes  []Mistake
}

// Slip tells one kind of mistake from the others.
type Slip struct {
	Hand                 string
	Upcard, Played, Best int32
}

// SlipOf returns the kind of a mistake.
func SlipOf(m *blackjackv1.Mistake) Slip {
	return Slip{m.GetHand(), int32(m.GetUpcard()), int32(m.GetPlayed()), int32(m.GetBest())}
}

// Mistake is one kind of mistake, how often it was made, and all that it cost.
type Mistake struct {
	Slip
	Count    int64
	LostBets float64
}

// Message returns the mistake as the contract has it.
func (m Mistake) Message() *blackjackv1.Mistake {
	return &blackjackv1.Mistake{
		Hand: m.Hand, Upcard: cardsv1.Card(m.Upcard), Played: blackjackv1.Action(m.Played), Best: blackjackv1.Action(m.Best),
		Count: m.Count, LostBets: m.LostBets,
	}
}

// Leader is the totals of one player's Grade.
type Leader struct {
	UserID, Name                string
	Rounds, Decisions, Mistakes int64
	LostBets                    float64
}

// LeaderQuery asks for a page of a leaderboard.
type LeaderQuery struct {
	Rules         string
	AppID         string // only this app's players, or with "" only those of no app
	MinRounds     int64
	Offset, Limit int
}

// Grades holds the sums of graded play.
type Grades interface {
	// AddGrades adds to the sums.
	AddGrades(ctx context.Context, grades []Grade) error
	// Grade returns the sums, costliest mistake first. They are zero if nothing has been graded.
	Grade(ctx context.Context, playerID, rules string) (Grade, error)
	// Leaders ranks the players who are not banned by LostBets per round, least first, then by most rounds.
	Leaders(ctx context.Context, query LeaderQuery) ([]Leader, error)
}
