package study

import (
	"fmt"

	"github.com/spf13/cobra"

	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

func jokersCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "jokers [NAME]...",
		Short:   "Print Summit's jokers as a joker file",
		Long:    "jokers prints the built-in jokers, or those named, as TOML that you can save, edit and pass to --jokers.",
		Example: "  feltwire jokers\n  feltwire jokers cairn 'still lake' > mine.toml",
		RunE: func(cmd *cobra.Command, names []string) error {
			jokers := summit.BuiltIn().Jokers
			if len(names) > 0 {
				jokers = make([]*summit.Joker, len(names))
			}
			for i, name := range names {
				if jokers[i] = summit.BuiltIn().Joker(name); jokers[i] == nil {
					return usage.Errorf("there is no built-in joker %.30q", name)
				}
			}
			for _, joker := range jokers {
				fmt.Fprintf(cmd.OutOrStdout(), "[[joker]]\n%s\n", asTOML(joker.Pairs()))
			}
			return nil
		},
	}
}
