package quiz

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/feltwire/feltwire/internal/games/cards"
)

// Spell is how far one sitting at a drill has got. With the Progress, it decides the next question.
type Spell struct {
	Seed   uint64       `json:"seed"`
	Score  Score        `json:"score"`
	Streak int          `json:"streak"`
	Dealt  []cards.Card `json:"dealt"` // from the shoe whose running count is being kept
	Last   string       `json:"last"`  // the name of the last question
	// Habit is a CellName that the strategy drill asks every other time, until nothing is owed on it.
	Habit string `json:"habit,omitempty"`
}

// DrillHabit has a spell of the strategy drill dwell on one hand, which a CellName gives, and puts the most debt on it.
func (d *Drill) DrillHabit(spell *Spell, saved *Progress, name string) error {
	c, found := d.parseCell(name)
	if !found || d.Topic != Strategy {
		return fmt.Errorf("the %v drill has no hand %.60q under these rules", d.Topic, name)
	}
	spell.Habit = c.name()
	saved.Owe(spell.Habit, MaxDebt)
	return nil
}

// CanGoOn reports whether a spell that came from elsewhere has dealt only what the shoe holds.
func (d *Drill) CanGoOn(spell *Spell) bool {
	shoe := d.shoe()
	_, held := without(shoe, spell.Dealt[:min(len(spell.Dealt), len(shoe)+1)])
	return held
}

// Ask returns the next question.
func (d *Drill) Ask(spell *Spell, saved *Progress) *Question {
	a := asking{d, rand.New(rand.NewPCG(spell.Seed, uint64(spell.Score.Asked))), spell, saved}
	switch d.Topic {
	case Strategy:
		return a.strategy()
	case Running:
		return a.running()
	case Indexes:
		return a.index()
	}
	return a.conversion()
}

// asking is a question being chosen.
type asking struct {
	*Drill
	random *rand.Rand
	spell  *Spell
	saved  *Progress
}

// owed picks, one time in three, among the names of this kind that the player has missed. It returns "" otherwise.
func (a *asking) owed(prefix string) string {
	names := slices.DeleteFunc(a.saved.owing(prefix), func(name string) bool { return name == a.spell.Last })
	if len(names) == 0 || a.random.IntN(3) != 0 {
		return ""
	}
	return pick(a.random, names)
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

// Advance moves a spell on past an answer.
func (s *Spell) Advance(q *Question, right bool) {
	s.Score.Add(right)
	if s.Streak, s.Last = s.Streak+1, q.name; !right {
		s.Streak = 0
	}
	if q.NewShoe {
		s.Dealt = nil
	}
	if q.Topic == Running {
		s.Dealt = append(s.Dealt, q.Cards...)
	}
}

// Learn saves an answer that a spell has advanced past: its score, what comes back, and how many cards are shown.
func (d *Drill) Learn(saved *Progress, q *Question, spell *Spell) {
	right := spell.Streak > 0
	saved.Score(d.Topic).Add(right)
	debt, step := -1, 0
	if !right {
		debt, step = DebtPerMiss, -1
	} else if spell.Streak%streakPerLevel == 0 {
		step = 1
	}
	// There is no end to the runs of cards that can be missed, so only a few are kept.
	if q.Topic != Running || right || len(saved.owing(cardsName)) < mostCardsOwed {
		saved.Owe(q.name, debt)
	}
	if d.Topic == Running {
		saved.Level = min(max(saved.Level+step, 0), mostCards-leastCards)
	}
}
