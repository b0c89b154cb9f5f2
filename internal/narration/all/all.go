// Package all tells a seat's events in any game, for a caller that keeps no table of its own.
package all

import (
	"cmp"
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

// Tell fills in the words of an answer to Act. A call with a command has been told the table before, so its first
// snapshot is told only if that command is refused.
func Tell(words *text.Printer, response *dealerv1.ActResponse, hadCommand bool) {
	table := narration.New(words, newGame)
	var standing, lines []string
	var lastResult *dealerv1.Result // the latest that the call has heard of
	tellStanding, matchOver := !hadCommand, false
	for _, event := range response.GetEvents() {
		first, snapshot, refusal := table.Game == nil, event.GetSnapshot(), event.GetRefusal()
		// A table changes the messages that it keeps, and the dealer's are shared with other seats.
		notes := table.Apply(proto.CloneOf(event), time.Time{})
		switch {
		case snapshot != nil && first:
			standing, lastResult = aboutTheTable(notes, !hadCommand && !table.Staked), snapshot.GetLastResult()
		case snapshot != nil: // The call gave way to another, and may have missed some cards or its result.
			lines = append(lines, aboutTheTable(notes, false)...)
			if snapshot.GetLastResult().GetRound() != lastResult.GetRound() {
				lastResult = snapshot.GetLastResult()
				lines = append(lines, outcome(table, lastResult)...)
			}
		case refusal != nil:
			// A stale command may repeat a round's last move, whose answer was lost.
			if tellStanding = true; refusal.GetReason() == dealerv1.Reason_REASON_STALE_TURN && !table.Staked {
				lines = append(lines, outcome(table, lastResult)...)
			}
			lines = append(lines, words.Reason(refusal.GetReason(), refusal.GetMessage()))
		case event.GetMatch() != nil:
			matchOver = event.GetMatch().GetState() == dealerv1.MatchState_MATCH_STATE_DONE
		case matchOver && event.GetVacated() != nil: // Nobody is leaving: the table is closing.
		case matchOver && event.GetDetached() != nil: // Its reason asks the client to join again, which is no news for a player.
			lines = append(lines, words.Reason(dealerv1.Reason_REASON_MATCH_OVER, ""))
		case event.GetDetached() != nil:
			lines = append(lines, words.Reason(event.GetDetached().GetReason(), event.GetDetached().GetMessage()))
		case event.GetPrompt() == nil:
			lines, lastResult = append(lines, sentences(notes)...), cmp.Or(event.GetSettled().GetResult(), lastResult)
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

// aboutTheTable tells a snapshot without the remarks about arriving, since each call arrives anew.
func aboutTheTable(notes []narration.Note, withWelcome bool) []string {
	return sentences(slices.DeleteFunc(notes, func(note narration.Note) bool { return note.Event == "" || note.Event == "joined" && !withWelcome }))
}

// outcome tells what a finished round came to, if it had a bet.
func outcome(table *narration.Table, result *dealerv1.Result) []string {
	table.Result = result
	return sentences([]narration.Note{{Text: table.Outcome()}})
}

func sentences(notes []narration.Note) (told []string) {
	for _, note := range notes {
		if note.Text != "" {
			told = append(told, note.Text)
		}
	}
	return told
}
