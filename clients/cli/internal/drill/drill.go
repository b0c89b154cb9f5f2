// Package drill asks practice questions on basic strategy and on counting, and saves the player's progress.
// It needs no dealer.
package drill

import (
	"math/rand/v2"

	"github.com/feltwire/feltwire/clients/cli/internal/text"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/quiz"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// Question is what is on show.
type Question struct {
	// Upcard is set, and Actions answer it, in the drills of plays. Otherwise a number does.
	Upcard  cards.Card
	Actions []blackjackv1.Action
	Cards   []cards.Card
	Text    string
}

// topic is one kind of drill.
type topic interface {
	lesson() string
	next(*quiz.Progress) Question
	// mark returns nil if the answer is not of the kind asked for.
	mark(answer string) *mark
}

type mark struct {
	right bool
	told  string
	learn func(*quiz.Progress)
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
	topic    topic
	progress *quiz.Progress
}

// Options choose a drill.
type Options struct {
	Topic quiz.Topic
	// Counting describes the player, for any topic but basic strategy.
	Counting strategy.Options
	Rules    blackjack.Rules
	Seed     uint64
	// Hand is a quiz.CellName to ask about often, until it is answered right several times.
	Hand string
}

// Start loads the player's progress, and asks the first question.
func Start(words *text.Printer, book Book, options Options) (*Session, error) {
	saved, err := book.update(func(p *quiz.Progress) {
		if options.Hand != "" {
			p.Owe(options.Hand, quiz.MaxDebt)
		}
	})
	if err != nil {
		return nil, err
	}
	s := &Session{Topic: options.Topic, words: words, book: book, progress: saved}
	if options.Topic == quiz.Strategy {
		s.topic = newPlaying(words, options.Rules, rand.New(rand.NewPCG(options.Seed, options.Seed)))
	} else {
		compute := func(system count.System) (*index.Set, error) { return index.For(&options.Rules, system), nil }
		drill, err := quiz.New(options.Topic, &options.Rules, options.Counting, compute)
		if err != nil {
			return nil, usage.Mark(err)
		}
		s.topic = &counting{words: words, drill: drill, spell: quiz.Spell{Seed: options.Seed}}
	}
	s.Next()
	return s, nil
}

// Lesson says what to do.
func (s *Session) Lesson() string { return s.topic.lesson() }

// Next moves on to another question.
func (s *Session) Next() { s.Question = s.topic.next(s.progress) }

// Ask tells the question.
func (s *Session) Ask() view.Note {
	q := s.Question
	note := view.Note{Event: "question", Fields: view.Fields{"cards": cards.Format(q.Cards)}, Text: q.Text}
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
	note.Fields["text"] = q.Text
	return note
}

// Answer marks an answer and saves the progress. It reports false if that was no answer to the question.
func (s *Session) Answer(answer string) (view.Note, bool) {
	m := s.topic.mark(answer)
	if m == nil {
		return view.Note{Event: "refused", Text: s.words.T("drill.not_an_answer"), Tone: view.Info}, false
	}
	s.Score.Add(m.right)
	saved, err := s.book.update(func(p *quiz.Progress) {
		p.Score(s.Topic).Add(m.right)
		m.learn(p)
	})
	if s.Err = err; err == nil {
		s.progress = saved
	}
	note := view.Note{Event: "answer", Fields: view.Fields{"right": m.right, "text": m.told}, Text: m.told, Tone: view.Good}
	if s.Streak++; !m.right {
		s.Streak, note.Tone = 0, view.Bad
	}
	return note, true
}

// Summary tells the score of this session, and of all of them.
func (s *Session) Summary() view.Note {
	ever := s.progress.Score(s.Topic)
	return view.Note{
		Event:  "summary",
		Fields: view.Fields{"asked": s.Score.Asked, "right": s.Score.Right, "asked_ever": ever.Asked, "right_ever": ever.Right},
		Text:   s.words.T("drill.summary", "right", s.Score.Right, "asked", s.Score.Asked, "right_ever", ever.Right, "asked_ever", ever.Asked),
	}
}
