// Package quiz asks a card counter practice questions, and marks the answers. It has no words and keeps no state, so
// the terminal and the dealer, which asks on behalf of browsers, share it.
package quiz

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/index"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/sheet"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Topic is what a drill, or one of its questions, is about. They are numbered as in the protos.
type Topic uint8

// The topics. Basic strategy is only scored here: the coach asks about it.
const (
	Strategy Topic = iota
	Running
	TrueCount
	Indexes
	Bets
)

// Topics are their names, by number.
var Topics = []string{"strategy", "count", "true", "indexes", "bets"}

func (t Topic) String() string { return Topics[t] }

// usualIndexes is how many a player who brings none is asked about, beside insurance.
const usualIndexes = 18

// Drill asks about one topic.
type Drill struct {
	Topic   Topic
	Counter *count.Counter
	Ramp    count.Ramp
	rules   blackjack.Rules
	plays   []index.Play
}

// New returns a drill for the counter whom the options describe. It calls compute if it needs indexes that they lack.
func New(topic Topic, rules *blackjack.Rules, options strategy.Options, compute func(count.System) (*index.Set, error)) (*Drill, error) {
	system, err := options.SystemFor("")
	switch {
	case err != nil:
		return nil, err
	case rules.Decks == blackjack.Infinite:
		return nil, errors.New("an infinite deck has no count to keep: choose rules with a shoe")
	case topic == TrueCount && system.Estimate == count.NoEstimate:
		return nil, errors.New("a player who makes no estimate of the decks has no true count to practise")
	}
	byEye := system
	if system.Estimate == count.Exact {
		byEye.Estimate = count.HalfDeck
	}
	d := &Drill{Topic: topic, Counter: byEye.At(rules), rules: *rules}
	ramp := options.RampFor(d.Counter, count.UsualSpread)
	if _, err := options.CheckBets(&ramp, rules, rules.MinBet); err != nil {
		return nil, err
	}
	if d.Ramp = *options.SittingOut(ramp); topic != Indexes {
		return d, nil
	}
	if options.Indexes == nil {
		all, err := compute(system)
		if err != nil {
			return nil, err
		}
		options.Indexes = all.Ranked(&d.Ramp, usualIndexes)
	}
	own, err := options.Indexes.Under(rules, chart.Basic(rules), &system)
	if err != nil {
		return nil, err
	}
	if d.plays = own.Plays; len(d.plays) == 0 {
		return nil, errors.New("there is no index to practise under these rules")
	}
	return d, nil
}

// Spell is how far one sitting at a drill has got. With the Progress, it decides the next question.
type Spell struct {
	Seed   uint64       `json:"seed"`
	Score  Score        `json:"score"`
	Streak int          `json:"streak"`
	Dealt  []cards.Card `json:"dealt"` // from the shoe whose running count is being kept
	Last   string       `json:"last"`  // the name of the last question
}

// CanGoOn reports whether a spell that came from elsewhere has dealt only what the shoe holds.
func (d *Drill) CanGoOn(spell *Spell) bool {
	shoe := cards.Packs(d.rules.Decks)
	_, held := without(shoe, spell.Dealt[:min(len(spell.Dealt), len(shoe)+1)])
	return held
}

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

	Upcard cards.Card
	Play   *index.Play
	Level  int // the count that an index is asked at, or that sets the bet

	// The answer is Play's action at Level, or else this: a count, or a bet in chips.
	Number float64
	// Counted is the count before it is made whole, and Drift what is taken off an unbalanced one before it is divided.
	Counted, Drift float64
	anyRounding    bool
}

// Ask returns the next question.
func (d *Drill) Ask(spell *Spell, saved *Progress) *Question {
	a := asking{d, rand.New(rand.NewPCG(spell.Seed, uint64(spell.Score.Asked))), spell, saved}
	switch d.Topic {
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
	return names[a.random.IntN(len(names))]
}

// Actions returns the choices of a question about an index.
func (q *Question) Actions() blackjack.Actions {
	if q.Play == nil {
		return 0
	}
	return blackjack.Actions(0).With(q.Play.AtOrAbove).With(q.Play.Below)
}

// Mark reports whether a number, or the name of an action, is right; and whether it answers the question at all.
func (q *Question) Mark(answer string) (right, answers bool) {
	if q.Play != nil {
		return answer == q.Play.At(q.Level).String(), answer == q.Play.AtOrAbove.String() || answer == q.Play.Below.String()
	}
	given, answers := sheet.Number(strings.TrimSpace(answer))
	switch {
	case q.anyRounding:
		right = given >= math.Floor(q.Counted) && given <= math.Ceil(q.Counted)
	case q.Topic == TrueCount && given != math.Trunc(given):
		right = math.Abs(given-q.Counted) < 0.1
	default:
		right = math.Abs(given-q.Number) < 1e-6
	}
	return right && answers, answers
}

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

// Learn sets what comes back, and how many cards are shown, after an answer that a spell has advanced past.
func (d *Drill) Learn(saved *Progress, q *Question, spell *Spell) {
	right := spell.Streak > 0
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

func (d *Drill) bet(level int) float64 {
	return float64(min(chips.Chips(d.Ramp.At(level))*d.rules.MinBet, d.rules.MaxBet)) / float64(chips.One)
}
