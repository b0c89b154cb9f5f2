package drill

import (
	"fmt"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/quiz"
)

// Lesson says what to do, or how far the hand that the drill dwells on has got.
func (s *Session) Lesson() string {
	if habit := s.spell.Habit; habit != "" {
		label, column, _ := strings.Cut(habit, " v ")
		if owed := s.progress.Debts[habit]; owed > 0 {
			return s.words.T("drill.habit_owed", "situation", coach.Situation(s.words, label, chart.ParseColumn(column)), "count", owed)
		}
		return s.words.T("drill.habit_done")
	}
	counter := s.drill.Counter
	return s.words.T("drill."+s.Topic.String()+"_lesson",
		"system", counter.Title, "legend", s.drill.Legend(), "rounding", s.words.T("rounding."+counter.Rounding.String()))
}

func (s *Session) actionName(action blackjack.Action) string {
	return s.words.T("action." + action.String())
}

// tellQuestion words the question, after anything that the player must know to answer it.
func (s *Session) tellQuestion() string {
	var sentences []string
	q := s.asked
	say := func(id string) { sentences = append(sentences, s.words.T(id, s.blanks()...)) }
	if q.Hand != nil {
		for action := range q.Hand.Barred.All() {
			sentences = append(sentences, s.words.T("drill.barred", "action", s.actionName(action)))
		}
	}
	switch {
	case q.Topic == quiz.Strategy:
		say("drill.strategy_question")
	case q.Topic == quiz.Indexes:
		say("drill.index_question")
	case q.NewShoe:
		say("drill.new_shoe_question")
	case q.Topic == quiz.Running:
		say("drill.running_question")
	case s.Topic != quiz.Running:
		say("drill.running_is")
	}
	if q.Topic == quiz.Bets && s.drill.Counter.AceSide {
		say("drill.aces_seen")
	}
	if q.DecksLeft > 0 {
		if say("drill.decks_left"); s.drill.Drift() != 0 {
			sentences = append(sentences, s.words.T("drill.drift_lesson", "drift", count.Signed(s.drill.Drift()), "decks", s.drill.Counter.DecksLeft(0)))
		}
	}
	if q.Topic == quiz.TrueCount || q.Topic == quiz.Bets {
		say("drill." + q.Topic.String() + "_question")
	}
	return strings.Join(sentences, " ")
}

func (s *Session) blanks() []any {
	q := s.asked
	if q.Hand != nil {
		blanks := []any{"situation", coach.Situation(s.words, q.Hand.Label, q.Hand.Column), "level", fmt.Sprintf("%+d", q.Level)}
		if p := q.Play; p != nil {
			blanks = append(blanks, "index", fmt.Sprintf("%+d", p.Index), "above", s.actionName(p.AtOrAbove), "below", s.actionName(p.Below))
		}
		return blanks
	}
	var tags []string
	for _, tag := range s.drill.Tags(q) {
		tags = append(tags, count.Signed(tag))
	}
	return []any{
		"running", count.Signed(q.Running), "tags", strings.Join(tags, " "), "decks", q.DecksLeft, "aces", q.AcesSeen, "drift", count.Signed(q.Drift),
		"true", fmt.Sprintf("%+.1f", q.Counted), "answer", count.Signed(q.Number), "bet", fmt.Sprintf("%.0f", q.Number),
	}
}

// tellMark says whether an answer was right, and how it is worked out.
func (s *Session) tellMark(mark quiz.Mark, played blackjack.Action) string {
	if s.Topic == quiz.Strategy {
		said := append(s.blanks(), "played", s.actionName(played), "best", s.actionName(mark.Best))
		if mark.Right {
			return s.words.T("drill.strategy_right", said...)
		}
		return s.words.T("drill.strategy_wrong", "slip", s.words.T("coach.slip", said...), "percent", coach.Percent(mark.Lost))
	}
	var working []string
	for _, id := range s.workingIDs() {
		working = append(working, s.words.T(id, s.blanks()...))
	}
	if mark.Right {
		return s.words.T("drill.count_right", "working", strings.Join(working, " "))
	}
	return s.words.T("drill.count_wrong", "working", strings.Join(working, " "))
}

func (s *Session) workingIDs() []string {
	switch q := s.asked; {
	case q.Topic == quiz.TrueCount && q.Drift != 0:
		return []string{"drill.drift_working"}
	case q.Topic != quiz.Bets || q.DecksLeft == 0 || s.drill.Counter.AceSide:
		return []string{"drill." + q.Topic.String() + "_working"}
	case q.Drift != 0:
		return []string{"drill.bets_working", "drill.drift_divided"}
	}
	return []string{"drill.bets_working", "drill.divided"}
}
