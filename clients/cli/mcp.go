package cli

import (
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/feltwire/feltwire/clients/cli/internal/agent"
	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	"github.com/feltwire/feltwire/clients/cli/internal/seat"
	"github.com/feltwire/feltwire/clients/internal/connect"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/exam"
)

// MCP returns `feltwire mcp`.
func MCP(local connect.Local) *cobra.Command {
	var t terminal
	var coached bool
	cmd := &cobra.Command{
		Use:   "mcp",
		Short: "Let a language model play, over the Model Context Protocol",
		Long: "Mcp is an MCP server on standard input and output, for a model's host to start. Its tools are sit, act, look,\n" +
			"rules, stats and leave. The model is a player of its own, named agent unless --name or --token says otherwise.",
		Example: "  feltwire mcp\n  feltwire mcp --coach --name scout --server cards.example",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if flags := &t.lobby.Flags; flags.Name == "" && flags.Token == "" {
				flags.Name = "agent" // not the person's own chips
			}
			defer t.lobby.Close()
			return agent.Play(cmd.Context(), agent.Options{Lobby: &t.lobby, Coach: coached, Plan: func(choice agent.Choice) (seat.Plan, error) {
				return planFor(choice, coach.Options{Grades: coached})
			}})
		},
	}
	cmd.Flags().BoolVar(&coached, "coach", false, "add the tool advise, and have stats grade blackjack")
	t.addDealerFlags(cmd, local)
	return cmd
}

// Examine serves `feltwire exam --mcp`.
func Examine(ctx context.Context, paper *exam.Paper, handIn func(*exam.Marks) error) error {
	return agent.Examine(ctx, paper, handIn)
}

var (
	ruleKey    = regexp.MustCompile(`[\s,;]*([\w-]+)\s*=`)
	asArgument = strings.NewReplacer("--set", "rules", "--rules", "rules", "--cards", "cards")
)

// planFor reads a model's choice as the flags of play, so that a seed deals both the same cards.
func planFor(choice agent.Choice, coaching coach.Options) (seat.Plan, error) {
	if (choice.Match != "" || choice.League != "") && choice != (agent.Choice{Match: choice.Match}) && choice != (agent.Choice{League: choice.League}) {
		return seat.Plan{}, errors.New("a match or a league has its own game and rules, so give its name and nothing else")
	}
	f := &playFlags{table: choice.Table, match: choice.Match, league: choice.League, practice: choice.Practice, coaching: coaching}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	f.rules.AddGame(flags)
	flags.Uint64Var(&f.seed, "seed", 0, "")
	flags.StringVar(&f.cards, "cards", "", "")
	if choice.Game != "" {
		if err := flags.Lookup("game").Value.Set(choice.Game); err != nil {
			return seat.Plan{}, fmt.Errorf("game: %w", err)
		}
	}
	if seed := strings.TrimSpace(choice.Seed); seed != "" {
		number, err := strconv.ParseUint(seed, 10, 64)
		if err != nil {
			return seat.Plan{}, fmt.Errorf("seed: %.40q is not a whole number from 0 to %d", seed, uint64(math.MaxUint64))
		}
		_ = flags.Set("seed", fmt.Sprint(number)) // It has been parsed already.
	}
	if choice.Cards != "" {
		_ = flags.Set("cards", choice.Cards) // Any text will do here.
	}
	words := strings.Split(ruleKey.ReplaceAllString(choice.Rules, "\x00$1="), "\x00")
	f.rules.Rules, f.rules.Set, f.rules.NoFiles = strings.TrimSpace(words[0]), words[1:], true
	plan, err := f.plan(flags)
	if err != nil {
		return plan, errors.New(asArgument.Replace(err.Error()))
	}
	plan.Join.Bot = true
	return plan, nil
}
