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
		Long: `Serve the Model Context Protocol on standard input and output, for a model's host to start. The tools are sit, act,
look, rules, stats and leave. The model is a player of its own, named agent unless --name or --token says otherwise.

sit takes game, rules, practice, seed, cards, table, match and league, which are all optional. rules is a preset,
changes to one, or both, such as "vegas decks=2". seed and cards imply practice. match and league each go alone.
act takes turn_id and move. A stale or illegal move is a tool error that changes nothing. A number may come in quotes,
and null counts as an argument left out. A move is at most 1,024 bytes, and a message at most 1 MiB.

Each answer has text, and this structured content:
  text     the same text, for a host that shows the model only the structure
  turn_id  what act must quote, or 0 while no move is awaited
  legal    the first word of each legal move
  balance  the player's chips, less what is staked
  chips    whose chips those are: own, table or practice
  state    the open question, as in line mode's JSON prompt, without the piles
  advice   from advise: the best move, with its ev or chance

At a shared table, a call waits up to 20 s for the model's turn. The last 200 lines are kept between calls.`,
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
