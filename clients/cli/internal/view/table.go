// Package view holds the one picture of a table that the terminal keeps. It adds what a player can type to a
// narration.Table, and line mode, JSON, the full screen and replays all read it.
package view

import (
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Table is what one seat or spectator knows. Until the first snapshot, Game is nil.
type Table struct {
	*narration.Table
	Game Game
	// Refused counts the lines and commands that changed nothing.
	Refused int

	answered *dealerv1.Prompt
}

// New returns an empty view. newGame is called once Info is set.
func New(words *text.Printer, newGame func(*Table) (Game, error)) *Table {
	t := &Table{}
	t.Table = narration.New(words, func(*narration.Table) (_ narration.Game, err error) {
		if t.Game, err = newGame(t); err != nil {
			t.Game = nil
		}
		return t.Game, err
	})
	return t
}

// Apply updates the view with an event that arrived at a time. A prompt or a refusal is told with what is legal.
func (t *Table) Apply(event *dealerv1.Event, at time.Time) []narration.Note {
	switch notes := t.Table.Apply(event, at); {
	case t.Game != nil && event.GetPrompt() != nil:
		return []narration.Note{t.Ask(at)}
	case t.Game != nil && event.GetRefusal() != nil:
		return []narration.Note{t.refuse(event.GetRefusal().GetReason(), notes[0].Text)}
	default:
		return notes
	}
}
