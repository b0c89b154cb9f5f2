package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/feltwire/feltwire/clients/cli/internal/club"
	"github.com/feltwire/feltwire/clients/internal/connect"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

const (
	leagueRowsListed = 20
	// leaguePageSize is the dealer's largest.
	leaguePageSize = 1000
)

// League returns `feltwire league`.
func League(local connect.Local) *cobra.Command {
	cmd := &cobra.Command{
		Use: "league", Short: "Play rated matches, against people and bots", Args: cobra.NoArgs,
		Long: "A league seats waiting players of similar rating in matches, and rates them by how they finish.\n" +
			"Queue for one match with 'feltwire play --league NAME', or keep a bot playing with 'feltwire bot --league NAME'.",
		Example: "  feltwire league create blitz --players 3 --rounds 10\n  feltwire play --league blitz\n" +
			"  feltwire league show blitz\n  feltwire league matches blitz\n  feltwire match replay blitz:1",
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(
		createLeague(local), showLeague(local), listLeagueMatches(local),
		withErrand(&cobra.Command{Use: "list", Short: "List the leagues", Args: cobra.NoArgs}, local, listLeagues),
		withErrand(&cobra.Command{Use: "delete NAME", Short: "Delete your league, if it has had no match", Args: cobra.ExactArgs(1)}, local, deleteLeague),
	)
	return cmd
}

func createLeague(local connect.Local) *cobra.Command {
	cmd := &cobra.Command{Use: "create NAME", Short: "Open a league", Args: cobra.ExactArgs(1)}
	flags := addTermsFlags(cmd, "how many play each match, up to 7", "rounds in each match")
	return withErrand(cmd, local, func(ctx context.Context, t *terminal, args []string) ([]string, any, error) {
		terms, err := flags.read()
		if err != nil {
			return nil, nil, err
		}
		dealer, _, err := t.entrant(ctx)
		if err != nil {
			return nil, nil, err
		}
		created, err := dealer.CreateLeague(ctx, &dealerv1.CreateLeagueRequest{Name: args[0], Terms: terms})
		league := club.NewLeague(created.GetLeague())
		return append(league.Heading(t.words), "", t.words.T("league.how_to_play", "name", league.Name)), league, err
	})
}

// addLimit adds --limit, and returns what reads it. JSON has every row unless the flag is given.
func addLimit(cmd *cobra.Command, what string) func(*terminal) (int, error) {
	limit := cmd.Flags().Int("limit", 0, "show `N` "+what+"; 0 is all (default: 20 as text, and all in JSON)")
	return func(t *terminal) (int, error) {
		if *limit < 0 {
			return 0, usage.Errorf("--limit cannot be negative")
		} else if !t.json && !cmd.Flags().Changed("limit") {
			return leagueRowsListed, nil
		}
		return *limit, nil
	}
}

// readPages returns the first so many items of a list that comes in pages, or with a limit of 0 all of them.
func readPages[Item any](limit int, fetch func(size int32, token string) (page []Item, next string, err error)) (items []Item, _ error) {
	for token := ""; ; {
		size := leaguePageSize
		if limit > 0 {
			size = min(size, limit-len(items))
		}
		page, next, err := fetch(int32(size), token)
		if items, token = append(items, page...), next; err != nil || token == "" || limit > 0 && len(items) >= limit {
			return items, err
		}
	}
}

func showLeague(local connect.Local) *cobra.Command {
	cmd := &cobra.Command{
		Use: "show NAME", Short: "Show a league's ratings, with each player's timeouts and response times", Args: cobra.ExactArgs(1),
		Long: "Show prints a league's terms and its standings, best first.\n" +
			"\n" +
			"With --json, each of the 'standings' has rank, name, tag, bot, rating, deviation, matches, wins, timeouts, answers,\n" +
			"mean_response_ms and slowest_response_ms. 'feltwire league matches' gives the last four for each match.",
	}
	readLimit := addLimit(cmd, "players")
	return withErrand(cmd, local, func(ctx context.Context, t *terminal, args []string) ([]string, any, error) {
		limit, err := readLimit(t)
		if err != nil {
			return nil, nil, err
		}
		dealer, own, err := t.member(ctx, args[0])
		if err != nil {
			return nil, nil, err
		}
		var league *dealerv1.League
		standings, err := readPages(limit, func(size int32, token string) ([]*dealerv1.LeagueStanding, string, error) {
			page, err := dealer.GetLeague(ctx, &dealerv1.GetLeagueRequest{Name: args[0], PageSize: size, PageToken: token})
			league = page.GetLeague()
			return page.GetStandings(), page.GetNextPageToken(), err
		})
		ratings := club.NewRatings(league, standings, own)
		return ratings.Lines(t.words), ratings, err
	})
}

func (t *terminal) member(ctx context.Context, league string) (dealerv1.DealerServiceClient, *dealerv1.LeagueStanding, error) {
	_, client, err := t.lobby.Open(ctx)
	if err != nil {
		return nil, nil, err
	}
	record, err := client.Dealer().GetLeagueMember(ctx, &dealerv1.GetLeagueMemberRequest{League: league})
	return client.Dealer(), record.GetStanding(), err
}

func listLeagueMatches(local connect.Local) *cobra.Command {
	cmd := &cobra.Command{
		Use: "matches NAME", Short: "List your matches in a league, or another player's", Args: cobra.ExactArgs(1),
		Example: "  feltwire league matches blitz\n  feltwire league matches blitz --player bot-1 --json",
	}
	readLimit, player := addLimit(cmd, "matches"), cmd.Flags().String("player", "", "whose matches, as a `NAME` or NAME#TAG from the standings")
	return withErrand(cmd, local, func(ctx context.Context, t *terminal, args []string) ([]string, any, error) {
		limit, err := readLimit(t)
		if err != nil {
			return nil, nil, err
		}
		dealer, member, err := t.member(ctx, args[0])
		if err == nil && *player != "" {
			member, err = findMember(ctx, dealer, args[0], *player)
		}
		if err != nil {
			return nil, nil, err
		}
		listed, err := readPages(limit, func(size int32, token string) ([]*dealerv1.Match, string, error) {
			page, err := dealer.ListLeagueMatches(ctx,
				&dealerv1.ListLeagueMatchesRequest{League: args[0], MemberId: member.GetMemberId(), PageSize: size, PageToken: token})
			return page.GetMatches(), page.GetNextPageToken(), err
		})
		matches := []club.Match{}
		for _, match := range listed {
			matches = append(matches, club.NewMatch(match, member.GetTag()))
		}
		lines := club.RatedMatchLines(t.words, matches)
		if len(matches) > 0 && *player == "" {
			lines = append(lines, "", t.words.T("league.how_to_replay", "name", matches[0].Name))
		}
		return lines, map[string]any{"matches": matches}, err
	})
}

func findMember(ctx context.Context, dealer dealerv1.DealerServiceClient, league, player string) (*dealerv1.LeagueStanding, error) {
	standings, err := readPages(0, func(size int32, token string) ([]*dealerv1.LeagueStanding, string, error) {
		page, err := dealer.GetLeague(ctx, &dealerv1.GetLeagueRequest{Name: league, PageSize: size, PageToken: token})
		return page.GetStandings(), page.GetNextPageToken(), err
	})
	found := club.Named(standings, player)
	switch {
	case err != nil:
		return nil, err
	case len(found) == 0:
		return nil, usage.Errorf("--player: nobody named %.40q has finished a match in this league", player)
	case len(found) > 1:
		return nil, usage.Errorf("--player: %d players have that name, so add the tag, as in %q", len(found), club.Tagged(player, found[0].GetTag()))
	}
	return found[0], nil
}

func listLeagues(ctx context.Context, t *terminal, _ []string) ([]string, any, error) {
	_, client, err := t.lobby.Open(ctx)
	if err != nil {
		return nil, nil, err
	}
	listed, err := client.Dealer().ListLeagues(ctx, &dealerv1.ListLeaguesRequest{Limit: leaguePageSize})
	leagues := []club.League{}
	for _, league := range listed.GetLeagues() {
		leagues = append(leagues, club.NewLeague(league))
	}
	return club.LeagueLines(t.words, leagues), map[string]any{"leagues": leagues}, err
}

func deleteLeague(ctx context.Context, t *terminal, args []string) ([]string, any, error) {
	_, client, err := t.lobby.Open(ctx)
	if err == nil {
		_, err = client.Dealer().DeleteLeague(ctx, &dealerv1.DeleteLeagueRequest{Name: args[0]})
	}
	return []string{t.words.T("league.deleted", "name", args[0])}, map[string]any{"deleted": args[0]}, err
}
