package view

import (
	"context"
	"errors"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/narration"
)

// Game is one game's part of the view. The table keeps seats, clocks, bets and results, and never asks which game it is.
// One goroutine calls it. It is made anew for each snapshot and each replayed round.
type Game interface {
	narration.Game

	// Beats cuts steps into the pieces that an animation or a replay shows one at a time. It changes nothing.
	Beats(*dealerv1.Steps) []Beat

	// Legal lists the command words that answer one of the game's own prompts.
	Legal(*dealerv1.Prompt) []string
	// Parse reads a lower-case command word and the rest of its line, at a prompt of any kind. The table fills in the
	// turn id. The error is ErrUnknown, a Refusal or an Explained.
	Parse(word, rest string, prompt *dealerv1.Prompt) (*dealerv1.Command, error)
	// Hint advises on one of the game's own prompts.
	Hint(*dealerv1.Prompt) Job
	// Explain answers a lower-case line that asks for what the full screen would draw, and reports false for any other.
	Explain(line string) (narration.Note, bool)

	// Recap gives the last round's cards in one line that is the same in every language, for history.
	Recap() string
	// Summarise adds the game's own fields to the last line of JSON.
	Summarise(narration.Fields)

	Pane
}

// Reviewer is a Game that grades the player's moves.
type Reviewer interface {
	// Review returns the grading of an answer to a prompt, or nil if there is none to do.
	Review(*dealerv1.Prompt, *dealerv1.Command) Job
}

// Pane is a game's part of the full screen: all between the two lines of header and the five of remarks and keys.
type Pane interface {
	// Draw fills a size, which is at least 80 by 17.
	Draw(theme *draw.Theme, width, height int) string
	// Gauge is the game's part of the header's second line, in up to 40 cells.
	Gauge(*draw.Theme) string
	// Keys lists the keys that answer the open prompt, and those that work at any time.
	Keys(*draw.Theme) (moves, aids []Key)
	// Press takes a key as Bubble Tea names it, such as "h", "space" or "left". The screen keeps "q", and while it asks
	// for a bet also "enter", digits, arrows, "f" and "o". It shows "?" as the key for a hint.
	Press(key string) Reaction
	// Click takes a click on a cell of what was last drawn.
	Click(x, y int) Reaction
}

// Beat is steps that appear together.
type Beat struct {
	Steps *dealerv1.Steps
	// Slow asks for a short wait before it, as for a card being dealt.
	Slow bool
}

// Key is a key on show. A click on it presses it.
type Key struct {
	// Name is the key as Press takes it. Cap is what is shown for it, if that differs.
	Name, Cap string
	Label     string
}

// Reaction is what a key or a click comes to.
type Reaction struct {
	// Taken says that the pane used the key, where no other field shows it.
	Taken bool
	// Line is a command, as line mode would read it.
	Line string
	// Remark is shown under the pane.
	Remark narration.Note
	// Job is run, and then the screen is drawn again.
	Job Job
}

// Job is work that may take a while. It runs on another goroutine, so it must not touch the view.
// Its error is shown as a refusal.
type Job func(context.Context) (narration.Note, error)

// ErrUnknown is the error for a word that is no command.
var ErrUnknown = errors.New("unknown command")

// Refusal is an error that is told by its reason, in the player's language.
type Refusal dealerv1.Reason

// ErrIllegal is the error for a command that does not answer the open prompt.
const ErrIllegal = Refusal(dealerv1.Reason_REASON_ILLEGAL_MOVE)

func (r Refusal) Error() string { return dealerv1.Reason(r).String() }

// Explained is a refusal with more exact words than its reason has.
type Explained struct {
	Reason dealerv1.Reason
	Text   string
}

func (e Explained) Error() string { return e.Text }
