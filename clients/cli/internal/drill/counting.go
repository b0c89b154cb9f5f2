package drill

import (
	"fmt"
	"strings"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	felt "github.com/feltwire/feltwire/clients/cli/internal/games/blackjack"
	"github.com/feltwire/feltwire/clients/cli/internal/text"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/quiz"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
)

// counting puts a counter's drill into words.
type counting struct {
	words *text.Printer
	drill *quiz.Drill
	spell quiz.Spell
	asked *quiz.Question
	shown Question
}

func (c *counting) lesson() string {
	counter := c.drill.Counter
	lesson := c.words.T("drill."+c.drill.Topic.String()+"_lesson",
		"system", counter.Title, "legend", c.drill.Legend(), "rounding", c.words.T("rounding."+counter.Rounding.String()))
	if drift := counter.PackSum(); drift != 0 && c.drill.Topic == quiz.TrueCount {
		return c.words.T("drill.drift_lesson", "drift", count.Signed(drift), "decks", counter.DecksLeft(0)) + " " + lesson
	}
	return lesson
}

func (c *counting) next(saved *quiz.Progress) Question {
	q := c.drill.Ask(&c.spell, saved)
	c.asked, c.shown = q, Question{Cards: q.Cards, Upcard: q.Upcard, Text: strings.Join(c.ask(q), " ")}
	for action := range q.Actions().All() {
		c.shown.Actions = append(c.shown.Actions, blackjackwire.Action(action))
	}
	return c.shown
}

func (c *counting) ask(q *quiz.Question) (sentences []string) {
	say := func(id string) { sentences = append(sentences, c.words.T(id, c.blanks(q)...)) }
	switch {
	case q.Topic == quiz.Indexes:
		say("drill.index_question")
	case q.NewShoe:
		say("drill.new_shoe_question")
	case q.Topic == quiz.Running:
		say("drill.running_question")
	case c.drill.Topic != quiz.Running:
		say("drill.running_is")
	}
	if q.Topic == quiz.Bets && c.drill.Counter.AceSide {
		say("drill.aces_seen")
	}
	if q.DecksLeft > 0 {
		say("drill.decks_left")
	}
	if q.Topic == quiz.TrueCount || q.Topic == quiz.Bets {
		say("drill." + q.Topic.String() + "_question")
	}
	return sentences
}

func (c *counting) blanks(q *quiz.Question) []any {
	var tags []string
	for _, tag := range c.drill.Tags(q) {
		tags = append(tags, count.Signed(tag))
	}
	blanks := []any{
		"running", count.Signed(q.Running), "tags", strings.Join(tags, " "), "decks", q.DecksLeft, "aces", q.AcesSeen, "drift", count.Signed(q.Drift),
		"true", fmt.Sprintf("%+.1f", q.Counted), "level", fmt.Sprintf("%+d", q.Level), "answer", count.Signed(q.Number), "bet", fmt.Sprintf("%.0f", q.Number),
	}
	if p := q.Play; p != nil {
		blanks = append(blanks, "situation", coach.Situation(c.words, p.Hand(), p.Upcard), "index", fmt.Sprintf("%+d", p.Index),
			"above", c.words.T("action."+p.AtOrAbove.String()), "below", c.words.T("action."+p.Below.String()))
	}
	return blanks
}

func (c *counting) mark(answer string) *mark {
	q := c.asked
	if action, known := felt.ParseAction(answer, c.shown.Actions); known {
		answer = blackjack.Action(action).String()
	}
	right, answers := q.Mark(answer)
	if !answers {
		return nil
	}
	c.spell.Advance(q, right)
	working, verdict := "drill."+q.Topic.String()+"_working", "drill.count_wrong"
	if q.Topic == quiz.TrueCount && q.Drift != 0 {
		working = "drill.drift_working"
	}
	if right {
		verdict = "drill.count_right"
	}
	told := c.words.T(verdict, "working", c.words.T(working, c.blanks(q)...))
	return &mark{right, told, func(saved *quiz.Progress) { c.drill.Learn(saved, q, &c.spell) }}
}
