// Package drill asks practice questions on basic strategy and on keeping the count, and saves the player's progress.
// It needs no dealer.
package drill

import (
	"math/rand/v2"

	"github.com/feltwire/feltwire/clients/cli/internal/text"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	"github.com/feltwire/feltwire/internal/game/blackjack"
	"github.com/feltwire/feltwire/internal/game/cards"
)

// Question is what is on show.
type Question struct {
	// Upcard is set, and Actions answer it, in the strategy drill. Otherwise a number does.
	Upcard  cards.Card
	Actions []blackjackv1.Action
	Cards   []cards.Card
	Text    string
}

// topic is one of the two drills.
type topic interface {
	lesson() string
	next(*progress) Question
	// mark returns nil if the answer is not of the kind asked for.
	mark(answer string) *mark
	score(*progress) *Score
}

type mark struct {
	right bool
	told  string
	learn func(*progress)
}

// Session is one spell of one drill.
type Session struct {
	Question Question
	Score    Score
	Streak   int
	// Err is the last failure to save.
	Err error

	words    *text.Printer
	book     Book
	topic    topic
	progress *progress
}

// Options choose a drill.
type Options struct {
	Counting bool
	Rules    blackjack.Rules
	Seed     uint64
	// Hand is a CellName to ask about often, until it is answered right several times.
	Hand string
}

// Start loads the player's progress, and asks the first question.
func Start(words *text.Printer, book Book, options Options) (*Session, error) {
	saved, err := book.update(func(p *progress) {
		if options.Hand != "" {
			p.owe(options.Hand, maxDebt)
		}
	})
	if err != nil {
		return nil, err
	}
	s := &Session{words: words, book: book, progress: saved}
	random := rand.New(rand.NewPCG(options.Seed, options.Seed))
	if options.Counting {
		s.topic = &counting{words: words, decks: max(options.Rules.Decks, 1), random: random}
	} else {
		s.topic = newPlaying(words, options.Rules, random)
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
	s.Score.add(m.right)
	saved, err := s.book.update(func(p *progress) {
		s.topic.score(p).add(m.right)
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
	ever := s.topic.score(s.progress)
	return view.Note{
		Event:  "summary",
		Fields: view.Fields{"asked": s.Score.Asked, "right": s.Score.Right, "asked_ever": ever.Asked, "right_ever": ever.Right},
		Text:   s.words.T("drill.summary", "right", s.Score.Right, "asked", s.Score.Asked, "right_ever", ever.Right, "asked_ever", ever.Asked),
	}
}
