// Package drill asks practice questions on basic strategy and on counting, and saves the player's progress.
// It needs no dealer.
package drill

import (
	felt "github.com/feltwire/feltwire/clients/cli/internal/games/blackjack"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/quiz"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// Question is what is on show.
type Question struct {
	// Upcard is set, and Actions answer it, in the drills of plays. Otherwise a number does.
	Upcard  cards.Card
	Hole    cards.Card // 0 if it is face down
	Actions []blackjackv1.Action
	Cards   []cards.Card
	Text    string
}

// Session is one spell of one drill.
type Session struct {
	Topic    quiz.Topic
	Question Question
	Score    quiz.Score
	Streak   int
	// Err is the last failure to save.
	Err error

	words    *text.Printer
	book     Book
	drill    *quiz.Drill
	spell    quiz.Spell
	progress *quiz.Progress
	asked    *quiz.Question
}

// Options choose a drill.
type Options struct {
	Topic quiz.Topic
	// Counting describes the player, for any topic but basic strategy.
	Counting strategy.Options
	Rules    blackjack.Rules
	Seed     uint64
	// Hand is a quiz.CellName for the strategy drill to dwell on, until it is answered right several times.
	Hand string
}

// Start loads the player's progress, and asks the first question.
func Start(words *text.Printer, book Book, options Options) (*Session, error) {
	drill, err := quiz.New(options.Topic, &options.Rules, options.Counting, quiz.Local{Rules: &options.Rules})
	if err != nil {
		return nil, usage.Mark(err)
	}
	s := &Session{Topic: options.Topic, words: words, book: book, drill: drill, spell: quiz.Spell{Seed: options.Seed}}
	var badHand error
	s.progress, err = book.update(func(p *quiz.Progress) {
		if options.Hand != "" {
			badHand = drill.DrillHabit(&s.spell, p, options.Hand)
		}
	})
	if err != nil {
		return nil, err
	} else if badHand != nil {
		return nil, usage.Mark(badHand)
	}
	s.Next()
	return s, nil
}

// Next shows the question that follows the last answer.
func (s *Session) Next() {
	s.asked = s.drill.Ask(&s.spell, s.progress)
	s.Question = Question{Cards: s.asked.Cards, Text: s.tellQuestion()}
	if hand := s.asked.Hand; hand != nil {
		s.Question.Upcard, s.Question.Hole = hand.Upcard, hand.Hole
		for action := range hand.Actions.All() {
			s.Question.Actions = append(s.Question.Actions, blackjackwire.Action(action))
		}
	}
}

// Ask tells the question.
func (s *Session) Ask() narration.Note {
	q := s.Question
	note := narration.Note{Event: "question", Fields: narration.Fields{"cards": cards.Format(q.Cards)}, Text: q.Text}
	if len(q.Cards) > 0 {
		note.Text = s.words.T("drill.cards", "cards", s.words.Cards(q.Cards...)) + " " + q.Text
	}
	if len(q.Actions) > 0 {
		legal, offers := make([]string, len(q.Actions)), make([]string, len(q.Actions))
		for i, action := range q.Actions {
			legal[i], offers[i] = text.Word(action), s.words.T("command."+text.Word(action))
		}
		note.Fields["upcard"], note.Fields["legal"] = q.Upcard.String(), legal
		note.Text += " " + s.words.T("prompt.type", "commands", s.words.List(append(offers, s.words.T("command.quit"))))
	}
	if q.Hole != 0 {
		note.Fields["hole"] = q.Hole.String()
	}
	note.Fields["text"] = q.Text
	return note
}

// Answer marks an answer and saves the progress. It reports false if that was no answer to the question.
func (s *Session) Answer(answer string) (narration.Note, bool) {
	played, isAction := felt.ParseAction(answer, s.Question.Actions)
	if isAction {
		answer = blackjack.Action(played).String()
	}
	mark, err := s.drill.Mark(s.asked, answer)
	if err != nil { // The local solver never fails, so the answer was of the wrong kind.
		return narration.Note{Event: "refused", Text: s.words.T("drill.not_an_answer"), Tone: narration.Info}, false
	}
	s.spell.Advance(s.asked, mark.Right)
	s.Score, s.Streak = s.spell.Score, s.spell.Streak
	saved, err := s.book.update(func(p *quiz.Progress) { s.drill.Learn(p, s.asked, &s.spell) })
	if s.Err = err; err == nil {
		s.progress = saved
	}
	told := s.tellMark(mark, blackjack.Action(played))
	note := narration.Note{Event: "answer", Fields: narration.Fields{"right": mark.Right, "text": told}, Text: told, Tone: narration.Good}
	if !mark.Right {
		note.Tone = narration.Bad
	}
	return note, true
}

// Summary tells the score of this session, and of all of them.
func (s *Session) Summary() narration.Note {
	ever := s.progress.Score(s.Topic)
	return narration.Note{
		Event:  "summary",
		Fields: narration.Fields{"asked": s.Score.Asked, "right": s.Score.Right, "asked_ever": ever.Asked, "right_ever": ever.Right},
		Text:   s.words.T("drill.summary", "right", s.Score.Right, "asked", s.Score.Asked, "right_ever", ever.Right, "asked_ever", ever.Asked),
	}
}
