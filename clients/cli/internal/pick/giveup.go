package pick

import (
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// GivingUp is true while the player is asked whether they mean to end a run.
type GivingUp bool

// Keys lists the two answers.
func (GivingUp) Keys(words *text.Printer) []view.Key {
	return []view.Key{{Name: "y", Label: words.T("ladder.key.confirm")}, {Name: "esc", Cap: "Esc", Label: words.T("ladder.key.cancel")}}
}

// Press takes the answer. Any key but "y" goes back to the run.
func (g *GivingUp) Press(key string) view.Reaction {
	if *g = false; key == "y" {
		return view.Reaction{Line: "end"}
	}
	return view.Reaction{Taken: true}
}
