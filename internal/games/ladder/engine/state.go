package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// Pile counts the copies of each card, by its number. It has no order, so it can be shown to the player.
type Pile [cards.PackSize + 4]uint16

// PileOf counts a list of cards.
func PileOf(list []cards.Card) (pile Pile) {
	for _, card := range list {
		pile[card]++
	}
	return pile
}

// Len returns how many cards are in the pile.
func (p *Pile) Len() (n int) {
	for _, copies := range p {
		n += int(copies)
	}
	return n
}

// Cards lists the pile by number, which is the order that a rung's shuffle starts from.
func (p *Pile) Cards() []cards.Card {
	list := make([]cards.Card, 0, p.Len())
	for card, copies := range p {
		for range copies {
			list = append(list, cards.Card(card))
		}
	}
	return list
}

// Stage is what a run is waiting for, or how it ended. It and StepKind are numbered as in the contract.
type Stage uint8

// The stages. The zero Stage is before the first run.
const (
	Playing Stage = iota + 1
	Editing
	Won
	Lost
)

// State is all that the player may know of a run. Once a rung is over, it shows that rung as it ended.
//
// Hand, Undrawn and Spent together are always the Deck that the rung began with, plus the stacked cards dealt in it.
type State struct {
	Stage           Stage
	Rung            int // from 1
	Score           int
	Plays, Discards int          // left in this rung
	Hand            []cards.Card // in poker.HandOrder
	Undrawn         Pile
	Spent           Pile // played or discarded in this rung
	Deck            Pile
}

// Open reports whether the run waits for a move.
func (s *State) Open() bool { return s.Stage == Playing || s.Stage == Editing }

// Cleared returns how many rungs have been cleared.
func (s *State) Cleared() int {
	if s.Stage == Playing || s.Stage == Lost {
		return s.Rung - 1
	}
	return s.Rung
}

// Target returns the score that clears the rung, or 0 before the first run.
func (s *State) Target(rules *Rules) int {
	if s.Rung == 0 {
		return 0
	}
	return rules.Targets[s.Rung-1]
}

// Edits returns how the deck differs from a pack: the cards that it lacks, and its extra copies.
func (s *State) Edits() (removed, copied []cards.Card) {
	if s.Rung == 0 {
		return nil, nil
	}
	for _, card := range cards.Packs(1) {
		if s.Deck[card] == 0 {
			removed = append(removed, card)
		}
		for range int(s.Deck[card]) - 1 {
			copied = append(copied, card)
		}
	}
	return removed, copied
}

// Validate checks a state that came from a disk or a network, so that it is safe to play on.
func (s *State) Validate(rules *Rules) error {
	lastRung := len(rules.Targets)
	if s.Stage == Editing {
		lastRung--
	}
	switch {
	case s.Stage > Lost || s.Rung < 0 || s.Rung > lastRung || (s.Stage == 0) != (s.Rung == 0):
		return fmt.Errorf("no run of %d rungs has stage %d on rung %d", len(rules.Targets), s.Stage, s.Rung)
	case s.Open() && s.Deck.Len() == 0:
		return errors.New("no run has an empty deck")
	case len(s.Hand) > rules.HandSize || s.Stage == Playing && (len(s.Hand) == 0 || s.Plays < 1):
		return fmt.Errorf("no run has a hand of %d cards with %d plays left", len(s.Hand), s.Plays)
	}
	return nil
}

// StepKind says what a Step tells.
type StepKind uint8

// The kinds of step.
const (
	RungStarted StepKind = iota + 1
	Drawn
	Played
	Discarded
	RungCleared
	Removed
	Copied
	Passed
	RunWon
	RunLost
	GaveUp
)

// Step is one thing that happened in a run.
type Step struct {
	Kind    StepKind
	Rung    int
	Cards   []cards.Card // in the order drawn, or those of a move in poker.HandOrder
	Stacked int          // how many of the cards drawn, from the first, were stacked
	Scored  poker.Scored // of a play
}

// Move returns the move that the step tells of, if it tells of one.
func (s Step) Move() (Move, bool) {
	action := slices.Index(stepOfAction[:], s.Kind)
	return Move{Action: Action(action), Cards: s.Cards}, action > 0
}

// Follow brings the state up to date with the next step. It is the only way in which a state changes.
func (s *State) Follow(rules *Rules, step Step) {
	switch step.Kind {
	case RungStarted:
		if step.Rung == 1 {
			s.Deck = PileOf(cards.Packs(1))
		}
		*s = State{Stage: Playing, Rung: step.Rung, Plays: rules.Plays, Discards: rules.Discards, Undrawn: s.Deck, Deck: s.Deck}
	case Drawn:
		for _, card := range step.Cards[step.Stacked:] {
			s.Undrawn[card]--
		}
		s.Hand = slices.Concat(s.Hand, step.Cards)
		slices.SortFunc(s.Hand, poker.HandOrder)
	case Played:
		s.Plays--
		s.Score += step.Scored.Points()
		s.spend(step.Cards)
	case Discarded:
		s.Discards--
		s.spend(step.Cards)
	case RungCleared:
		s.Stage = Editing
	case Removed:
		s.Deck[step.Cards[0]]--
	case Copied:
		s.Deck[step.Cards[0]]++
	case GaveUp:
		if s.Stage == Editing { // the rung that is lost is the next one
			s.Rung, s.Score = s.Rung+1, 0
		}
		s.Stage = Lost
	case RunWon:
		s.Stage = Won
	case RunLost:
		s.Stage = Lost
	}
}

// spend makes a new hand, so that a copy of the state keeps its own.
func (s *State) spend(named []cards.Card) {
	gone, _ := poker.Select(s.Hand, named)
	s.Hand = (poker.Everything.First(len(s.Hand)) &^ gone).Of(s.Hand)
	for _, card := range named {
		s.Spent[card]++
	}
}
