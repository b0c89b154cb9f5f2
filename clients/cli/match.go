package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/feltwire/feltwire/clients/cli/internal/club"
	"github.com/feltwire/feltwire/clients/cli/internal/games"
	"github.com/feltwire/feltwire/clients/cli/internal/line"
	"github.com/feltwire/feltwire/clients/internal/connect"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/cli/rulesflag"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const matchShowHelp = "Show prints a match's terms and its standings, best first.\n" +
	"\n" +
	"With --json it has 'state' (open, playing, done or cancelled), 'clock_seconds', 'stalled' and 'standings'. Each\n" +
	"standing has place, name, tag, stack, heat, rounds, out, prize, left, refund, idle, position, timeouts, answers,\n" +
	"mean_response_ms and slowest_response_ms."

// Match returns `feltwire match`.
func Match(local connect.Local) *cobra.Command {
	cmd := &cobra.Command{
		Use: "match", Short: "Hold a blackjack tournament", Args: cobra.NoArgs,
		Long: "In a match everybody pays a buy-in and plays the same number of rounds from equal stacks. The largest stacks win the pool.\n" +
			"Enter one with 'feltwire play --match NAME' or 'feltwire bot --match NAME'. It starts when it is full.",
		Example: "  feltwire match create friday --players 4 --rounds 10 --buy-in 50\n  feltwire play --match friday\n" +
			"  feltwire bot --match friday --bots 3\n  feltwire match show friday",
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(
		createMatch(local),
		withErrand(&cobra.Command{Use: "replay NAME", Short: "Tell your rounds of a match, card by card", Args: cobra.ExactArgs(1)}, local, replayMatch),
		withErrand(&cobra.Command{Use: "list", Short: "List the latest matches", Args: cobra.NoArgs}, local, listMatches),
		onMatch(&cobra.Command{Use: "show NAME", Short: "Show a match's standings", Long: matchShowHelp}, local,
			func(ctx context.Context, dealer dealerv1.DealerServiceClient, name string) (matchAnswer, error) {
				return dealer.GetMatch(ctx, &dealerv1.GetMatchRequest{Name: name})
			}),
		onMatch(&cobra.Command{Use: "leave NAME", Short: "Take your buy-in back from a match that has not started, or what is left of it from a stalled one; or give up a league's"}, local,
			func(ctx context.Context, dealer dealerv1.DealerServiceClient, name string) (matchAnswer, error) {
				return dealer.LeaveMatch(ctx, &dealerv1.LeaveMatchRequest{Name: name})
			}),
		onMatch(&cobra.Command{Use: "cancel NAME", Short: "Call off your match before it starts, and give the buy-ins back"}, local,
			func(ctx context.Context, dealer dealerv1.DealerServiceClient, name string) (matchAnswer, error) {
				return dealer.CancelMatch(ctx, &dealerv1.CancelMatchRequest{Name: name})
			}),
	)
	return cmd
}

type matchAnswer interface{ GetMatch() *dealerv1.Match }

// onMatch makes a command of a call that takes a match's name, and prints the match.
func onMatch(cmd *cobra.Command, local connect.Local, call func(context.Context, dealerv1.DealerServiceClient, string) (matchAnswer, error)) *cobra.Command {
	cmd.Args = cobra.ExactArgs(1)
	return withErrand(cmd, local, func(ctx context.Context, t *terminal, args []string) ([]string, any, error) {
		dealer, tag, err := t.entrant(ctx)
		if err != nil {
			return nil, nil, err
		}
		answer, err := call(ctx, dealer, args[0])
		if err != nil {
			return nil, nil, err
		}
		match := club.NewMatch(answer.GetMatch(), tag)
		lines := match.Lines(t.words, match.Players)
		if match.State == "open" && !match.Own().Own && match.League == "" {
			lines = append(lines, "", t.words.T("match.how_to_enter", "name", match.Name))
		}
		if wayOut := match.WayOut(t.words); wayOut != nil {
			lines = append(append(lines, ""), wayOut...)
		}
		return lines, match, nil
	})
}

func (t *terminal) entrant(ctx context.Context) (dealer dealerv1.DealerServiceClient, tag string, err error) {
	_, client, err := t.lobby.Open(ctx)
	if err != nil {
		return nil, "", err
	}
	player, err := t.lobby.Player(ctx)
	return client.Dealer(), player.GetPlayer().GetTag(), err
}

// agreeToBuyIn shows a person a match that they have not entered, and asks before it costs them anything. It returns the
// buy-in that they agreed to, which is 0 if they were not asked.
func (t *terminal) agreeToBuyIn(cmd *cobra.Command, name string) (cents int64, agreed bool, err error) {
	dealer, tag, err := t.entrant(cmd.Context())
	if err != nil {
		return 0, false, err
	}
	found, err := dealer.GetMatch(cmd.Context(), &dealerv1.GetMatchRequest{Name: name})
	match := club.NewMatch(found.GetMatch(), tag)
	if err != nil || match.State != "open" || match.Own().Own || match.BuyIn == 0 {
		return 0, true, nil // Entering meets any error again, and explains it.
	}
	out := cmd.ErrOrStderr()
	fmt.Fprintf(out, "%s\n\n%s ", strings.Join(match.Lines(t.words, match.Players), "\n"), t.words.T("match.agree", "buy_in", match.BuyIn))
	if agreed, err = line.Confirm(cmd.Context(), cmd.InOrStdin()); err == nil && !agreed {
		fmt.Fprintln(out, t.words.T("match.declined"))
	}
	return int64(match.BuyIn), agreed, err
}

func createMatch(local connect.Local) *cobra.Command {
	cmd := &cobra.Command{Use: "create NAME", Short: "Open a match for entries"}
	flags := addTermsFlags(cmd, "how many play, up to 49; past 7 they play heats and a final", "rounds in each heat and in the final")
	buyIn := cmd.Flags().String("buy-in", "50", "whole `chips` that each player pays into the pool")
	return onMatch(cmd, local, func(ctx context.Context, dealer dealerv1.DealerServiceClient, name string) (matchAnswer, error) {
		terms, err := flags.read()
		if err != nil {
			return nil, err
		}
		if terms.BuyInCents, err = parseCents("--buy-in", *buyIn); err != nil {
			return nil, err
		}
		return dealer.CreateMatch(ctx, &dealerv1.CreateMatchRequest{Name: name, Terms: terms})
	})
}

// termsFlags are the flags that a match and a league share.
type termsFlags struct {
	players, rounds int32
	stack           string
	clock           time.Duration
	rules           rulesflag.Flags
}

func addTermsFlags(cmd *cobra.Command, playersHelp, roundsHelp string) *termsFlags {
	f, flags := &termsFlags{}, cmd.Flags()
	flags.Int32Var(&f.players, "players", 4, playersHelp)
	flags.Int32Var(&f.rounds, "rounds", 10, roundsHelp)
	flags.StringVar(&f.stack, "stack", "1000", "the match's own `chips` that each starts with")
	flags.DurationVar(&f.clock, "clock", 20*time.Second, "time for each bet and each move")
	f.rules.Add(flags)
	completeRules(cmd)
	return f
}

func (f *termsFlags) read() (terms *dealerv1.MatchTerms, err error) {
	terms = &dealerv1.MatchTerms{Players: f.players, Rounds: f.rounds, Clock: durationpb.New(f.clock)}
	if terms.StackCents, err = parseCents("--stack", f.stack); err == nil {
		terms.Rules, err = f.rules.Proto()
	}
	return terms, err
}

func parseCents(flag, typed string) (int64, error) {
	amount, err := chips.Parse(typed)
	if err != nil {
		return 0, usage.Errorf("%s: %w", flag, err)
	}
	return int64(amount), nil
}

func listMatches(ctx context.Context, t *terminal, _ []string) ([]string, any, error) {
	dealer, tag, err := t.entrant(ctx)
	if err != nil {
		return nil, nil, err
	}
	listed, err := dealer.ListMatches(ctx, &dealerv1.ListMatchesRequest{})
	matches := []club.Match{}
	for _, match := range listed.GetMatches() {
		matches = append(matches, club.NewMatch(match, tag))
	}
	return club.MatchLines(t.words, matches), map[string]any{"matches": matches}, err
}

// replayMatch tells the player's rounds in order, and then the standings.
func replayMatch(ctx context.Context, t *terminal, args []string) ([]string, any, error) {
	dealer, tag, err := t.entrant(ctx)
	if err != nil {
		return nil, nil, err
	}
	found, err := dealer.GetMatch(ctx, &dealerv1.GetMatchRequest{Name: args[0]})
	if err != nil {
		return nil, nil, err
	}
	rounds, err := readPages(0, func(size int32, token string) ([]*dealerv1.Round, string, error) {
		page, err := dealer.ListRounds(ctx, &dealerv1.ListRoundsRequest{Match: found.GetMatch().GetName(), PageSize: size, PageToken: token})
		return page.GetRounds(), page.GetNextPageToken(), err
	})
	slices.Reverse(rounds)
	var lines []string
	match, entries := club.NewMatch(found.GetMatch(), tag), []games.Entry{}
	if len(match.Standings) > 0 && match.Standings[len(match.Standings)-1].Heat == 0 { // A finalist's heat had other seats.
		lines = append(match.Seating(t.words), "")
	}
	for i, round := range rounds {
		entries = append(entries, games.Recall(t.words, i+1, round))
		for _, note := range entries[i].Events {
			if note.Text != "" {
				lines = append(lines, note.Text)
			}
		}
		lines = append(lines, "")
	}
	if len(rounds) == 0 {
		lines = []string{t.words.T("league.no_rounds"), ""}
	}
	return append(lines, match.Lines(t.words, match.Players)...), map[string]any{"match": match, "rounds": entries}, err
}
