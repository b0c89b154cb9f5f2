// Package all tells a seat's events in any game, for a caller that keeps no table of its own.
package all

import (
	"slices"
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/blackjack"
	"github.com/feltwire/feltwire/internal/narration/ladder"
	"github.com/feltwire/feltwire/internal/narration/summit"
	"github.com/feltwire/feltwire/internal/narration/text"
	"github.com/feltwire/feltwire/internal/wire"
)

func newGame(table *narration.Table) (narration.Game, error) {
	switch game := table.Info.GetSettings().GetRules().GetGame().(type) {
	case *dealerv1.Rules_Blackjack:
		rules, err := blackjackwire.ParseRules(game.Blackjack)
		return blackjack.New(table, rules), err
	case *dealerv1.Rules_Ladder:
		rules, err := ladderwire.ParseRules(game.Ladder)
		return ladder.New(table.Words, rules), err
	case *dealerv1.Rules_Summit:
		rules, err := summitwire.ParseRules(game.Summit)
		return summit.New(table.Words, rules), err
	default:
		return nil, wire.ErrTooNew
	}
}

// A labeller is a game whose prompts offer a short list of actions.
type labeller interface {
	Labels(*dealerv1.Prompt) []string
}

// Tell fills in the words of an answer to Act. If the call had a command, the seat has been told the table before, so
// the first snapshot is told only if that command was refused.
func Tell(words *text.Printer, response *dealerv1.ActResponse, hadCommand bool) {
	table := narration.New(words, newGame)
	var standing, lines []string
	tellStanding := !hadCommand
	for _, event := range response.GetEvents() {
		first := table.Game == nil
		// A table changes the messages that it keeps, and the dealer's are shared with other seats.
		notes := table.Apply(proto.CloneOf(event), time.Time{})
		switch {
		case event.GetSnapshot() != nil && first:
			standing = sentences(aboutTheTable(table, notes))
		case event.GetSnapshot() != nil: // The call gave way to another, and may have missed some cards.
			lines = append(lines, sentences(aboutTheTable(table, notes))...)
		case event.GetRefusal() != nil:
			tellStanding = true
			lines = append(lines, words.Reason(event.GetRefusal().GetReason(), event.GetRefusal().GetMessage()))
		case event.GetDetached() != nil:
			lines = append(lines, words.Reason(event.GetDetached().GetReason(), event.GetDetached().GetMessage()))
		case event.GetPrompt() == nil:
			lines = append(lines, sentences(notes)...)
		}
	}
	if tellStanding {
		lines = append(standing, lines...)
	}
	response.Text = strings.Join(lines, "\n")
	if table.Prompt = response.GetPrompt(); table.Prompt == nil || table.Game == nil {
		return
	}
	response.PromptText = table.Question().Text
	if game, ok := table.Game.(labeller); ok {
		response.ActionLabels = game.Labels(table.Prompt)
	}
}

// aboutTheTable leaves out of a snapshot's notes those about arriving, since each call arrives anew. The welcome stays
// until the seat has a bet.
func aboutTheTable(table *narration.Table, notes []narration.Note) []narration.Note {
	return slices.DeleteFunc(notes, func(note narration.Note) bool { return note.Event == "" || note.Event == "joined" && table.Staked })
}

func sentences(notes []narration.Note) (told []string) {
	for _, note := range notes {
		if note.Text != "" {
			told = append(told, note.Text)
		}
	}
	return told
}
