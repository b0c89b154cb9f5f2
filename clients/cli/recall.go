package cli

import (
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	"github.com/feltwire/feltwire/clients/cli/internal/memory"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// recall opens the memory, and keeps the language that was asked for, or else speaks the one that was kept.
func (t *terminal) recall(cmd *cobra.Command) {
	t.memory = memory.Open(t.lobby.Flags.Data)
	if t.lang != "" {
		t.memory.Change(func(kept *memory.Kept) { kept.Language = t.words.Language })
	} else if t.memory.Language != "" {
		if words, err := text.New(t.memory.Language); err == nil { // or else a later release kept it
			t.words = words
		}
	}
	if t.fullScreen(cmd) && cmd.Flags().Lookup("plain") != nil {
		return // the screen tells of any trouble
	}
	if err := t.memory.Trouble(); err != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), err)
	}
}

// recallPlay does the same for the coach and the dealer. Only the menu goes back to a dealer unasked, since it shows
// where it is, and has the way home.
func (t *terminal) recallPlay(flags *pflag.FlagSet, coaching *coach.Options, menu bool) {
	t.memory.Change(func(kept *memory.Kept) {
		if flags.Changed("coach") {
			kept.Coach = coaching.Speaks
		}
		coaching.Speaks = kept.Coach
		switch given := &t.lobby.Flags; {
		case given.Token != "":
		case given.Server != "":
			t.lobby.Reached = func() { memory.Open(given.Data).Visit(memory.DealerOf(*given)) }
		case menu && kept.Visiting:
			*given = kept.Friends.Flags(*given)
		}
	})
}
