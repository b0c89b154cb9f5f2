package quiz

import (
	"errors"
	"math"
	"strings"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/sheet"
	"github.com/feltwire/feltwire/internal/games/cards"
)

// Question is one question with its answer.
type Question struct {
	Topic Topic
	name  string // what is owed if it is missed

	Cards   []cards.Card // to add to the running count, or the hand to play
	NewShoe bool
	// Running is the running count, before any Cards. It is no secret unless the drill is about keeping it.
	Running   float64
	DecksLeft float64 // 0 for a player who makes no estimate
	AcesSeen  int     // matters to a bet with a side count

	Hand  *Hand       // for Strategy and Indexes, which an action answers
	Play  *index.Play // for Indexes
	Level int         // the count that an index is asked at, or that sets the bet

	// Number is the answer, unless an action is: a count, or a bet in chips.
	Number float64
	// Counted is the count before it is made whole, and Drift what is taken off an unbalanced one before it is divided.
	Counted, Drift float64
	anyRounding    bool
}

// Hand is a hand to play. Its Actions are the answers.
type Hand struct {
	blackjack.Question
	Label  string // a chart's label for the row, or "insurance"
	Column int
	// Barred holds the actions that would come first, and that the player is told are not allowed.
	Barred blackjack.Actions
}

// Mark is the verdict on an answer.
type Mark struct {
	Right bool
	// Best is the chart's play and Lost what a wrong answer costs, in bets. Only the strategy drill has them.
	Best blackjack.Action
	Lost float64
}

// ErrNoAnswer is the error for an answer that is not of the kind asked for.
var ErrNoAnswer = errors.New("does not answer the question")

// Mark marks a number, or the name of an action. It fails with ErrNoAnswer, or with the Solver's error.
func (d *Drill) Mark(q *Question, answer string) (Mark, error) {
	if q.Hand == nil {
		return q.markNumber(answer)
	}
	for action := range q.Hand.Actions.All() {
		switch {
		case action.String() != answer:
		case q.Play != nil:
			return Mark{Right: action == q.Play.At(q.Level)}, nil
		default:
			return d.markPlay(&q.Hand.Question, action)
		}
	}
	return Mark{}, ErrNoAnswer
}

// markPlay takes the chart's play as right, and so any play that is better still for the very cards held.
func (d *Drill) markPlay(q *blackjack.Question, played blackjack.Action) (Mark, error) {
	if played == d.basic.Decide(q, nil) {
		return Mark{Right: true, Best: played}, nil
	}
	advice, err := d.solver.Advise(q)
	if err != nil {
		return Mark{}, err
	}
	verdict := d.basic.GradeBy(&advice, q, played)
	return Mark{Right: !verdict.Wrong(), Best: verdict.Best, Lost: verdict.Lost}, nil
}

func (q *Question) markNumber(answer string) (Mark, error) {
	switch given, isNumber := sheet.Number(strings.TrimSpace(answer)); {
	case !isNumber:
		return Mark{}, ErrNoAnswer
	case q.anyRounding:
		return Mark{Right: given >= math.Floor(q.Counted) && given <= math.Ceil(q.Counted)}, nil
	case q.Topic == TrueCount && given != math.Trunc(given):
		return Mark{Right: math.Abs(given-q.Counted) < 0.1}, nil
	default:
		return Mark{Right: math.Abs(given-q.Number) < 1e-6}, nil
	}
}
