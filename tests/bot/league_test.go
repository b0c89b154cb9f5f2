package bot_test

import (
	"context"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func (f folder) league(player *sdk.Client, name string) *dealerv1.GetLeagueResponse {
	f.Helper()
	found, err := player.Dealer().GetLeague(f.Context(), &dealerv1.GetLeagueRequest{Name: name})
	f.check(err)
	return found
}

func TestRatingsFindTheOrderOfTheStrategies(t *testing.T) {
	testbin.Long(t)
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot be sent an interrupt")
	}
	f := newFolder(t)
	onlooker := f.newPlayer(f.serve().Addr)
	f.start("league create open --players 3 --rounds 12 --clock 5m").exits(0)
	bots := f.start("bot --json --league open --strategy random --strategy basic --strategy tournament")
	f.await("enough matches", func() bool { return f.league(onlooker, "open").GetLeague().GetMatches() >= 30 })
	f.check(bots.cmd.Process.Signal(os.Interrupt))
	var run struct {
		results
		Ratings []struct {
			Rating  float64
			Matches int64
		}
	}
	bots.decode(&run)

	found := f.league(onlooker, "open")
	var order []string
	for i, standing := range found.GetStandings() {
		order = append(order, standing.GetName())
		// An interrupt neither leaves a match unfinished nor loses one.
		if own := run.Ratings[i]; own.Matches != found.GetLeague().GetMatches() || own.Rating != standing.GetRating().GetValue() || !standing.GetBot() {
			t.Errorf("the bot reports %+v, and the league has %v after %d matches", own, standing, found.GetLeague().GetMatches())
		}
	}
	if want := []string{"tournament-3", "basic-2", "random-1"}; !slices.Equal(order, want) || run.Errors != 0 {
		t.Errorf("with %d errors, the order is %v", run.Errors, found.GetStandings())
	}
}

func TestABotWithNoOpponentLeavesTheQueueOnTime(t *testing.T) {
	f := newFolder(t)
	f.start("league create open --players 3 --rounds 20").exits(0)
	f.fails(2, "bot --league nope", "no league named")
	f.fails(2, "bot --league open --rounds 5", "--rounds cannot go with --league")
	f.fails(2, "bot --league open --match open", "--league cannot go with --match")
	f.fails(2, "bot --league open --bet 501", "outside the table's limits")
	if run := f.bot("--league open --for 100ms"); run.Rounds != 0 {
		t.Errorf("%+v", run)
	}
}

// quickMatch plays one as a newcomer, and returns the names of its players. An idle player adds "idle".
func quickMatch(ctx context.Context, player *sdk.Client, prompted func()) (names []string, err error) {
	outcome, err := player.RunMatch(ctx, "quick", func(turn sdk.Turn) *dealerv1.Command {
		prompted()
		switch actions := turn.Prompt.GetBlackjack().GetActions(); {
		case actions == nil:
			return nil
		case slices.Contains(actions, blackjackv1.Action_ACTION_DECLINE):
			return sdk.Blackjack(blackjackv1.Action_ACTION_DECLINE)
		}
		return sdk.Blackjack(blackjackv1.Action_ACTION_STAND)
	})
	for _, standing := range outcome.Match.GetStandings() {
		if standing.GetIdle() {
			names = append(names, "idle")
		}
		names = append(names, standing.GetName())
	}
	slices.Sort(names)
	return names, err
}

// opponents queues a newcomer for a quick match, and returns its players once it has begun.
func (f folder) opponents(player *sdk.Client) (names []string) {
	f.Helper()
	_, err := player.Dealer().EnterMatch(f.Context(), &dealerv1.EnterMatchRequest{Name: "quick"})
	f.check(err)
	session := player.Play(f.Context())
	f.Cleanup(session.Close)
	for session.Join(&dealerv1.Join{Match: "quick"}); names == nil; {
		event, err := session.Recv()
		f.check(err)
		for _, occupant := range event.GetSnapshot().GetOccupants() {
			names = append(names, occupant.GetName())
		}
	}
	slices.Sort(names)
	return names
}

func TestHouseBotsComeOutForANewcomer(t *testing.T) {
	f := newFolder(t)
	server := f.serve("--web", "127.0.0.1:0")
	first := f.newPlayer(server.Addr)
	if players := f.start("admin players").exits(0); strings.Contains(players, "Shark") || !f.league(first, "quick").GetLeague().GetQuickMatch() {
		t.Errorf("before anybody has asked for a match, the players are:\n%s", players)
	}
	if got := f.opponents(first); !slices.Equal(got, []string{"Rookie", "Shark", "Steady", "onlooker"}) {
		t.Errorf("the newcomer plays with %v", got)
	}

	server.Kill()
	server = f.serve("--web", "127.0.0.1:0", "--no-house-bots")
	if f.league(f.newPlayer(server.Addr), "quick").GetLeague().GetQuickMatch() {
		t.Error("with --no-house-bots, quick matches are still offered")
	}
}

func TestBusyHouseBotsAreJoinedByMoreAndSurviveARestart(t *testing.T) {
	testbin.Long(t)
	f := newFolder(t)
	flags := []string{"--web", "127.0.0.1:0", "--invite", "a secret"}
	server := f.serve(flags...)
	address := sdk.Server{Addresses: []string{server.Addr}, Invite: "a secret"}.String()
	player := f.newPlayer(address)
	var group errgroup.Group
	var names []string
	prompts := make(chan struct{}, 1000)
	group.Go(func() (err error) {
		names, err = quickMatch(f.Context(), player, func() { prompts <- struct{}{} })
		return err
	})
	<-prompts
	if got := f.opponents(f.newPlayer(address)); !slices.Equal(got, []string{"Rookie 2", "Shark 2", "Steady 2", "onlooker"}) {
		t.Errorf("the second newcomer plays with %v", got)
	}
	server.Kill()
	f.serve(append(flags, "--listen", server.Addr)...)
	if f.check(group.Wait()); !slices.Equal(names, []string{"Rookie", "Shark", "Steady", "onlooker"}) {
		t.Errorf("the match ended with %v", names)
	}
}
