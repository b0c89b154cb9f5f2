package study

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
)

// scoreSum is what `score` prints.
type scoreSum struct {
	Hand   string      `json:"hand"`
	Level  int         `json:"level"`
	Play   []string    `json:"play"`
	Held   []string    `json:"held"`
	Jokers []string    `json:"jokers"`
	Chips  int64       `json:"chips"`
	Mult   summit.Mult `json:"mult"`
	Score  int64       `json:"score"`
	Coins  int         `json:"coins"`
	Steps  []scoreStep `json:"steps"`
}

type scoreStep struct {
	Source string      `json:"source"`
	Name   string      `json:"name"`
	Card   string      `json:"card,omitempty"`
	Held   bool        `json:"held,omitempty"`
	Repeat int         `json:"repeat,omitempty"`
	Effect string      `json:"effect"`
	Chips  int64       `json:"chips"` // so far
	Mult   summit.Mult `json:"mult"`
}

func sumUp(s *summit.Scorer, play, held []summit.Card) *scoreSum {
	var firings []summit.Firing
	scored := s.Score(play, held, &firings)
	sum := &scoreSum{
		Hand: summit.HandName(scored.Hand), Level: s.Raised[scored.Hand] + 1, Jokers: []string{},
		Play: strings.Fields(summit.FormatCards(play)), Held: strings.Fields(summit.FormatCards(held)),
		Chips: scored.Chips, Mult: scored.Mult, Score: scored.Score, Coins: scored.Coins,
	}
	for _, slot := range s.Jokers {
		sum.Jokers = append(sum.Jokers, slot.Name)
	}
	for _, f := range firings {
		step := scoreStep{Source: f.Source.String(), Name: s.NameOf(f, scored.Hand), Held: f.Held, Repeat: f.Repeat, Effect: f.Effect.String(), Chips: f.Chips, Mult: f.Mult}
		if f.Card.Valid() {
			step.Card = f.Card.String()
		}
		sum.Steps = append(sum.Steps, step)
	}
	return sum
}

func (s *scoreSum) write(w io.Writer) {
	for _, fact := range [][2]string{{"play", strings.Join(s.Play, " ")}, {"held", strings.Join(s.Held, " ")}, {"jokers", strings.Join(s.Jokers, ", ")}} {
		if fact[1] != "" {
			writeFacts(w, fact)
		}
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table)
	for _, step := range s.Steps {
		what := step.Name
		if step.Card != "" && step.Card != step.Name {
			what += " on " + step.Card
		}
		if step.Held {
			what += ", held"
		}
		if step.Repeat > 0 {
			what += ", again"
		}
		fmt.Fprintf(table, "%s\t%s\t%s x %s\n", what, step.Effect, grouped(step.Chips), step.Mult)
	}
	_ = table.Flush() // a failed write to a terminal has nowhere to be reported
	fmt.Fprintf(w, "\n%s, level %d: %s x %s = %s\n", s.Hand, s.Level, grouped(s.Chips), s.Mult, grouped(s.Score))
}
