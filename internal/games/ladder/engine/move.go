package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/poker"
)

// Action is a kind of move, numbered as in the contract.
type Action uint8

// The actions.
const (
	Play Action = iota + 1
	Discard
	Remove
	Copy
	Pass
	End // gives up
)

var (
	actionNames  = [...]string{Play: "play", Discard: "discard", Remove: "remove", Copy: "copy", Pass: "pass", End: "end"}
	stepOfAction = [...]StepKind{Play: Played, Discard: Discarded, Remove: Removed, Copy: Copied, Pass: Passed, End: GaveUp}
)

func (a Action) String() string { return actionNames[a] }

// Move is an action, and the cards that it names.
type Move struct {
	Action Action
	Cards  []cards.Card
}

// String writes the move as a line of input, such as "play As Kd".
func (m Move) String() string {
	return strings.TrimSpace(m.Action.String() + " " + cards.Format(m.Cards))
}

// Fault is why a move is refused.
type Fault uint8

// The faults.
const (
	NotNow        Fault = iota + 1 // the action does not belong to this stage
	NoDiscards                     // none is left
	CardCount                      // too few cards for the action, or too many
	NotHeld                        // the card is not in the hand
	NamedTooOften                  // the card is in the hand, but not that many times
	NotInDeck                      // the card to remove or copy is not in the deck
)

// Refusal is the error of a move that changed nothing.
type Refusal struct {
	Fault   Fault
	Card    cards.Card // the one at fault, if any
	message string
}

func (r *Refusal) Error() string { return r.message }

func refuse(fault Fault, card cards.Card, format string, args ...any) *Refusal {
	return &Refusal{Fault: fault, Card: card, message: fmt.Sprintf(format, args...)}
}

// Actions returns the ways to go on. End is left out, so that a bot that picks among them does not give up.
func (s *State) Actions() []Action {
	switch {
	case s.Stage == Editing:
		return []Action{Remove, Copy, Pass}
	case s.Stage != Playing:
		return nil
	case s.Discards > 0:
		return []Action{Play, Discard}
	default:
		return []Action{Play}
	}
}

// Check returns why a move is not legal, or nil if it is.
func (s *State) Check(move Move) *Refusal {
	action, named := move.Action, len(move.Cards)
	if legal := s.Actions(); !slices.Contains(legal, action) && (action != End || !s.Open()) {
		if action == Discard && s.Stage == Playing {
			return refuse(NoDiscards, 0, "no discard is left in this rung")
		}
		return refuse(NotNow, 0, "cannot %s now; the legal actions are %v", action, legal)
	}
	switch action {
	case Pass, End:
		if named != 0 {
			return refuse(CardCount, 0, "%s names no card, not %d", action, named)
		}
	case Remove, Copy:
		if named != 1 {
			return refuse(CardCount, 0, "name one card to %s, not %d", action, named)
		}
		if card := move.Cards[0]; s.Deck[card] == 0 {
			return refuse(NotInDeck, card, "%s is not in the deck", card)
		}
	default:
		if named < 1 || named > poker.MaxPlay {
			return refuse(CardCount, 0, "name 1 to %d cards to %s, not %d", poker.MaxPlay, action, named)
		}
		if _, missing := poker.Select(s.Hand, move.Cards); slices.Contains(s.Hand, missing) {
			return refuse(NamedTooOften, missing, "%s is named more often than it is held", missing)
		} else if missing != 0 {
			return refuse(NotHeld, missing, "%s is not in the hand", missing)
		}
	}
	return nil
}

// Hint returns the best play in hand, or between rungs a pass. It is always legal while the run is open.
func (s *State) Hint(rules *Rules) Move {
	if s.Stage != Playing {
		return Move{Action: Pass}
	}
	return Move{Action: Play, Cards: rules.Chips.Best(s.Hand).Scoring.Of(s.Hand)}
}
