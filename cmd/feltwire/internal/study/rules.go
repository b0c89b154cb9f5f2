package study

import (
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/internal/cli/command"
	"github.com/feltwire/feltwire/internal/cli/rulesflag"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

func rulesCommand() *cobra.Command {
	var flags rulesflag.Flags
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "rules [PRESET|FILE]",
		Short: "List the presets, or print rules as TOML",
		Long: "With nothing to resolve, rules lists blackjack's presets. Otherwise it prints every rule as TOML,\n" +
			"which you can save, edit and pass to --rules.",
		Example: "  feltwire rules\n  feltwire rules --rules vegas --set decks=2 > mine.toml\n  feltwire rules --game ladder",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				if flags.Rules != "" {
					return usage.Errorf("name the rules once: either as an argument or with --rules")
				}
				flags.Rules = args[0]
			}
			if flags.Rules == "" && len(flags.Set) == 0 && flags.Game().Info().Name == "blackjack" {
				return listPresets(cmd, asJSON)
			}
			return printRules(cmd, &flags, asJSON)
		},
	}
	flags.Add(cmd.Flags())
	flags.AddGame(cmd.Flags())
	command.JSONFlag(cmd.Flags(), &asJSON)
	return cmd
}

func listPresets(cmd *cobra.Command, asJSON bool) error {
	if !asJSON {
		for _, preset := range blackjack.Presets() {
			fmt.Fprintf(cmd.OutOrStdout(), "%-14s %s\n", preset.Name, preset.Summary)
		}
		return nil
	}
	var presets []map[string]any
	for _, preset := range blackjack.Presets() {
		rules, err := asObject(preset.Rules.Pairs())
		if err != nil {
			return err
		}
		presets = append(presets, map[string]any{"name": preset.Name, "summary": preset.Summary, "rules": rules})
	}
	return command.PrintJSON(cmd, map[string]any{"presets": presets})
}

func printRules(cmd *cobra.Command, flags *rulesflag.Flags, asJSON bool) error {
	resolved, err := flags.Draft()
	if err != nil {
		return err
	}
	if !asJSON {
		_, err := fmt.Fprint(cmd.OutOrStdout(), asTOML(resolved.Pairs()))
		return err
	}
	rules, err := asObject(resolved.Pairs())
	if err != nil {
		return err
	}
	return command.PrintJSON(cmd, rules)
}

func asTOML(pairs [][2]string) string {
	var text strings.Builder
	for _, pair := range pairs {
		fmt.Fprintf(&text, "%s = %s\n", pair[0], pair[1])
	}
	return text.String()
}

func asObject(pairs [][2]string) (object map[string]any, err error) {
	err = toml.Unmarshal([]byte(asTOML(pairs)), &object)
	return object, err
}
