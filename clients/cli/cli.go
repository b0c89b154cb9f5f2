// Package cli holds the commands with which a person plays, watches, practises and looks back. Each shows one view of
// a table: on the full screen, as lines, or as JSON.
package cli

import (
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/feltwire/feltwire/clients/cli/internal/drill"
	"github.com/feltwire/feltwire/clients/cli/internal/line"
	"github.com/feltwire/feltwire/clients/cli/internal/memory"
	"github.com/feltwire/feltwire/clients/cli/internal/screen"
	"github.com/feltwire/feltwire/clients/cli/internal/seat"
	"github.com/feltwire/feltwire/clients/internal/connect"
	"github.com/feltwire/feltwire/internal/cli/command"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/narration/text"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// terminal is the flags that the commands share, and what they come to.
type terminal struct {
	lobby                     seat.Lobby
	lang                      string
	json, plain, ascii, still bool

	words *text.Printer
	// memory is nil unless a person is at the terminal, so that a script gets only what its flags say.
	memory *memory.Memory
}

// attach adds the flags for words and JSON, and makes run the command's action.
func (t *terminal) attach(cmd *cobra.Command, run func() error) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&t.lang, "lang", "", "`language`: en, ko or ja (default: the locale's)")
	command.FromEnv(flags, "lang")
	complete(cmd, "lang", text.Languages...)
	command.JSONFlag(flags, &t.json)
	cmd.RunE = func(*cobra.Command, []string) (err error) {
		if t.words, err = text.New(t.lang); err != nil {
			return usage.Errorf("--lang: %w", err)
		}
		if !t.json && isTerminal(cmd.InOrStdin()) && isTerminal(cmd.OutOrStdout()) {
			t.recall(cmd)
		}
		defer t.lobby.Close()
		return run()
	}
}

func (t *terminal) addScreenFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.BoolVar(&t.plain, "plain", false, "line mode: whole sentences and no drawing, for screen readers and scripts")
	flags.BoolVar(&t.ascii, "ascii", false, "draw with ASCII characters alone")
	flags.BoolVar(&t.still, "no-animation", false, "show dealt cards at once")
	command.FromEnv(flags, "plain", "ascii", "no-animation")
}

func (t *terminal) addDealerFlags(cmd *cobra.Command, local connect.Local) {
	t.lobby.Local = local
	t.lobby.Flags.Add(cmd.Flags())
}

func complete(cmd *cobra.Command, flag string, choices ...string) {
	// It fails only for a flag that does not exist, or has its completions already.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

// fullScreen must be asked before Bubble Tea starts, which would open the terminal even with piped input.
func (t *terminal) fullScreen(cmd *cobra.Command) bool {
	return !t.plain && !t.json && os.Getenv("TERM") != "dumb" && isTerminal(cmd.InOrStdin()) && isTerminal(cmd.OutOrStdout())
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (t *terminal) book() drill.Book {
	return drill.Book{Data: t.lobby.Flags.Data, Player: t.lobby.Flags.Name}
}

func (t *terminal) screen() screen.Options {
	return screen.Options{Words: t.words, Lobby: &t.lobby, Book: t.book(), Memory: t.memory, ASCII: t.ascii || text.NarrowLocale(), Still: t.still}
}

func (t *terminal) lines(out io.Writer) *line.Writer { return line.NewWriter(out, t.json) }

// completeRules offers the presets, and then files.
func completeRules(cmd *cobra.Command) {
	var presets []string
	for _, preset := range blackjack.Presets() {
		presets = append(presets, cobra.CompletionWithDesc(preset.Name, preset.Summary))
	}
	_ = cmd.RegisterFlagCompletionFunc("rules", cobra.FixedCompletions(presets, cobra.ShellCompDirectiveDefault)) // as in complete
}
