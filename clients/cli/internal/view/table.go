// Package view holds the one picture of a table that the terminal keeps. It adds what a player can type to a
// narration.Table, and line mode, JSON, the full screen and replays all read it.
package view

import (
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// A view tells what happens in the notes of package narration.
type (
	// Note is one thing that happened, both as a sentence and as a line of JSON.
	Note = narration.Note
	// Fields are the members of a note's JSON.
	Fields = narration.Fields
	// Tone says whether the full screen shows a note as a remark, and how.
	Tone = narration.Tone
)

// The tones.
const Narration, Info, Good, Bad = narration.Narration, narration.Info, narration.Good, narration.Bad

// Nobody is the position of a spectator, and the turn while betting is open.
const Nobody = narration.Nobody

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
func (t *Table) Apply(event *dealerv1.Event, at time.Time) []Note {
	switch notes := t.Table.Apply(event, at); {
	case t.Game != nil && event.GetPrompt() != nil:
		return []Note{t.Ask(at)}
	case t.Game != nil && event.GetRefusal() != nil:
		return []Note{t.refuse(event.GetRefusal().GetReason(), notes[0].Text)}
	default:
		return notes
	}
}

// Net returns what a round won or lost.
func Net(result *dealerv1.Result) chips.Chips { return narration.Net(result) }

// Edge writes a house edge.
func Edge(share float64) string { return narration.Edge(share) }

// Placard is a Game whose house edges are known exactly.
type Placard = narration.Placard
