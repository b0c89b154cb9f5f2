package dealer_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/durationpb"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// createLeague gives the league the name that the helpers for matches use, since it serves in place of a match's.
func (r *rig) createLeague(token string, players, rounds int32) error {
	terms := matchOf(players, rounds)
	terms.BuyInCents = 0
	return errorOf(r.CreateLeague(r.as(token), &dealerv1.CreateLeagueRequest{Name: "Cup", Terms: terms}))
}

func (r *rig) queue(p player) *client {
	equal(r.t, "entering", r.enter(p), nil)
	c := r.open(p.token)
	c.join(&dealerv1.Join{Match: cup})
	equal(r.t, "the first word", await(c, (*dealerv1.Event).GetMatch).State, dealerv1.MatchState_MATCH_STATE_OPEN)
	return c
}

// pair seats two players in a league, and returns their seats in the order of betting.
func (r *rig) pair(a, b player) (first, second *client) {
	first, second = r.queue(a), r.queue(b)
	await(second, (*dealerv1.Event).GetSnapshot)
	if await(first, (*dealerv1.Event).GetSnapshot).Position == 1 {
		return second, first
	}
	return first, second
}

func (r *rig) leagueRecord(p player) *dealerv1.GetLeagueMemberResponse {
	return must(r.GetLeagueMember(r.as(p.token), &dealerv1.GetLeagueMemberRequest{League: cup}))
}

func (r *rig) standings(p player) []*dealerv1.LeagueStanding {
	return must(r.GetLeague(r.as(p.token), &dealerv1.GetLeagueRequest{Name: cup})).Standings
}

func TestAProgramPlaysALeagueAsItPlaysAMatch(t *testing.T) {
	const players, matches = 3, 4
	r := start(t)
	equal(t, "creating", r.createLeague(adminToken, players, 2), nil)
	var bots sync.WaitGroup
	var ann player
	for i := range players {
		ann = r.register(fmt.Sprint("bot", i))
		conn := must(sdk.Dial(r.addr))
		t.Cleanup(func() { _ = conn.Close() })
		client := conn.WithToken(ann.token)
		bots.Go(func() {
			positions, rating := map[int32]bool{}, 1000.0
			for range matches {
				outcome, err := client.RunMatch(t.Context(), cup, func(turn sdk.Turn) *dealerv1.Command {
					if turn.Prompt.GetBet() != nil {
						return sdk.Bet(int64(i+1) * 10_00)
					}
					return sdk.Blackjack(stand)
				})
				if err != nil {
					t.Error(err)
					return
				}
				equal(t, "the rating before a match", outcome.Own.RatingBefore.Value, rating)
				positions[outcome.Own.Position], rating = true, outcome.Own.RatingAfter.Value
			}
			equal(t, "seats taken", len(positions), players)
		})
	}
	bots.Wait()

	standings := r.standings(ann)
	equal(t, "players", len(standings), players)
	for i, s := range standings {
		equal(t, "rank, matches, bot and timeouts", fmt.Sprint(s.Rank, s.Matches, s.Bot, s.Pace.Timeouts), fmt.Sprint(i+1, matches, true, 0))
		if s.Rating.Value > standings[max(i-1, 0)].Rating.Value || s.Rating.Deviation >= 200 || s.Pace.Answers < 2*matches || s.Pace.SlowestMicros <= 0 {
			t.Errorf("standing %v", s)
		}
	}
	record := r.leagueRecord(ann)
	equal(t, "the end of the history", record.History[matches-1].Rating.Value, standings[record.Standing.Rank-1].Rating.Value)
	page := &dealerv1.ListLeagueMatchesRequest{League: cup, MemberId: record.Standing.MemberId, PageSize: 3}
	page.PageToken = must(r.ListLeagueMatches(r.as(ann.token), page)).NextPageToken
	rest := must(r.ListLeagueMatches(r.as(ann.token), page))
	equal(t, "the second page", fmt.Sprint(len(rest.Matches), rest.Matches[0].Name, rest.NextPageToken), "1cup:1")
	rounds := must(r.ListRounds(r.as(ann.token), &dealerv1.ListRoundsRequest{Match: "Cup:2", PageSize: 2})).Rounds
	equal(t, "the rounds of one match", fmt.Sprint(len(rounds), rounds[0].Match, rounds[1].Match), "2cup:2cup:2")
	equal(t, "plain matches", len(must(r.ListMatches(r.as(ann.token), &dealerv1.ListMatchesRequest{})).Matches), 0)
}

func TestLeavingALeagueMatchLosesItOnce(t *testing.T) {
	r := start(t)
	ann, bob := r.register("ann"), r.register("bob")
	equal(t, "creating", r.createLeague(ann.token, 2, 5), nil)
	first, second := r.pair(ann, bob)
	watch := must(r.Watch(r.as(ann.token), &dealerv1.WatchRequest{Match: "cup:1"}))
	equal(t, "what a spectator hears first", must(watch.Recv()).Events[0].GetMatch().League, cup)
	equal(t, "entering again", r.enter(ann), nil)

	must(r.LeaveMatch(r.as(ann.token), &dealerv1.LeaveMatchRequest{Name: cup}))
	first.detached(dealerv1.Reason_REASON_MATCH_WAITING)
	second.detached(dealerv1.Reason_REASON_MATCH_WAITING)
	r.stopDealer()
	r.startDealer()
	must(r.LeaveMatch(r.as(ann.token), &dealerv1.LeaveMatchRequest{Name: cup}))
	match := r.outcome(bob)
	equal(t, "the last", fmt.Sprint(match.Standings[1].Name, " ", match.Standings[1].Left), "ann true")
	loser := r.leagueRecord(ann).Standing
	equal(t, "her matches, wins and rating", fmt.Sprint(loser.Matches, loser.Wins, loser.Rating.Value, loser.Bot), "1 0 950 false")
	wantReason(t, errorOf(r.DeleteLeague(r.as(ann.token), &dealerv1.DeleteLeagueRequest{Name: cup})), dealerv1.Reason_REASON_NOT_ALLOWED)

	must(r.DeletePlayer(r.as(ann.token), &dealerv1.DeletePlayerRequest{PlayerId: ann.id}))
	equal(t, "who is left in the standings", len(r.standings(bob)), 1)
	equal(t, "her name in the match", r.outcome(bob).Standings[1].Name, "")
	must(r.DeleteLeague(r.as(adminToken), &dealerv1.DeleteLeagueRequest{Name: cup}))
	wantReason(t, r.enter(bob), dealerv1.Reason_REASON_MATCH_NOT_FOUND)
}

func TestGettingUpFromALeagueMatchLosesIt(t *testing.T) {
	r := start(t)
	ann, bob := r.register("ann"), r.register("bob")
	equal(t, "creating", r.createLeague(ann.token, 2, 2), nil)
	first, second := r.pair(ann, bob)
	first.answer(sdk.SitOut())
	second.round(1_00)
	position := second.snapshot.Position
	second.leave()
	first.round(1_00)
	first.detached(dealerv1.Reason_REASON_MATCH_WAITING)
	last := r.outcome(ann).Standings[1]
	equal(t, "the last", fmt.Sprint(last.Position, last.Idle, last.RatingAfter.Value), fmt.Sprint(position, true, 950))
}

func TestAHouseBotGivesMoreThanAnyOtherOpponentCan(t *testing.T) {
	r := start(t)
	ann, bot := r.register("ann"), r.register("house")
	equal(t, "creating", r.createLeague(adminToken, 2, 1), nil)
	must(r.admin.AddHouseBot(r.as(adminToken), &dealerv1.AddHouseBotRequest{League: cup, PlayerId: bot.id}))
	var taken float64
	for taken < 100 { // The bot bets all that it may and hits until it cannot, so it nearly always loses.
		annSeat, botSeat := r.queue(ann), r.queue(bot)
		var playing sync.WaitGroup
		playing.Go(func() { annSeat.round(1_00) })
		botSeat.answer(sdk.Bet(500_00))
		for botSeat.next().GetSettled() == nil {
			if actions := botSeat.prompt.GetBlackjack().GetActions(); slices.Contains(actions, hit) {
				botSeat.answer(sdk.Blackjack(hit))
			} else if actions != nil {
				botSeat.answer(sdk.Blackjack(actions[0]))
			}
		}
		playing.Wait()
		annSeat.detached(dealerv1.Reason_REASON_MATCH_WAITING)
		rating := r.leagueRecord(ann).Standing.Rating
		if taken = rating.Value + 3*rating.Deviation - 1600; r.leagueRecord(ann).Standing.Matches == 25 {
			t.Fatalf("ann has taken only %v points", taken)
		}
	}
}

func TestOnlyThoseWhoWaitAreSeated(t *testing.T) {
	r := start(t)
	ann, bob, cat := r.register("ann"), r.register("bob"), r.register("cat")
	equal(t, "creating", r.createLeague(ann.token, 2, 5), nil)
	stranger := r.open(ann.token)
	stranger.join(&dealerv1.Join{Match: cup})
	stranger.refused(dealerv1.Reason_REASON_NOT_ALLOWED)
	r.queue(ann).leave()
	waiting := r.queue(bob)
	must(r.LeaveMatch(r.as(bob.token), &dealerv1.LeaveMatchRequest{Name: cup}))
	waiting.detached(dealerv1.Reason_REASON_LEFT)
	r.queue(cat)
	eventually(t, "cat waits alone", func() bool {
		league := must(r.ListLeagues(r.as(cat.token), &dealerv1.ListLeaguesRequest{})).Leagues[0]
		return league.Waiting == 1 && league.Matches == 0
	})
}

func TestBadLeaguesAreRefused(t *testing.T) {
	r := start(t)
	ann := r.register("ann")
	create := func(request *dealerv1.CreateLeagueRequest) error {
		return errorOf(r.CreateLeague(r.as(ann.token), request))
	}
	for _, terms := range []*dealerv1.MatchTerms{nil, {Players: 8, Rounds: 1}, {Players: 2}, matchOf(2, 5), {Players: 2, Rounds: 1, Clock: durationpb.New(time.Hour)}} {
		wantReason(t, create(&dealerv1.CreateLeagueRequest{Name: cup, Terms: terms}), dealerv1.Reason_REASON_BAD_REQUEST)
	}
	wantReason(t, create(&dealerv1.CreateLeagueRequest{Name: cup, QuickMatch: true}), dealerv1.Reason_REASON_NOT_ALLOWED)
	wantReason(t, errorOf(r.GetLeague(r.as(ann.token), &dealerv1.GetLeagueRequest{Name: cup})), dealerv1.Reason_REASON_LEAGUE_NOT_FOUND)
	equal(t, "creating twice", [2]error{r.createLeague(ann.token, 2, 5), r.createLeague(ann.token, 2, 5)}, [2]error{})
	wantReason(t, r.createLeague(ann.token, 3, 5), dealerv1.Reason_REASON_MATCH_DIFFERS)
	wantReason(t, r.createMatch(ann, matchOf(2, 5)), dealerv1.Reason_REASON_MATCH_DIFFERS)

	app := must(r.admin.IssueAppToken(r.as(adminToken), &dealerv1.IssueAppTokenRequest{Name: "chat"})).Token
	wantReason(t, errorOf(r.GetLeague(r.as(app), &dealerv1.GetLeagueRequest{Name: cup})), dealerv1.Reason_REASON_LEAGUE_NOT_FOUND)
	equal(t, "an app's own league of that name", r.createLeague(app, 3, 5), nil)
}

func TestAPlayerAtAnotherTableHearsThatTheirMatchHasStarted(t *testing.T) {
	t.Parallel()
	r := start(t)
	ann, bob := r.register("ann"), r.register("bob")
	equal(t, "entering", [2]error{r.createMatch(ann, matchOf(2, 5)), r.enter(ann)}, [2]error{})
	elsewhere := r.open(ann.token)
	elsewhere.join(&dealerv1.Join{})
	await(elsewhere, (*dealerv1.Event).GetSnapshot)
	entered := func(p player) int {
		return len(must(r.ListMatches(r.as(p.token), &dealerv1.ListMatchesRequest{Entered: true})).Matches)
	}
	equal(t, "the matches that each has entered", [2]int{entered(ann), entered(bob)}, [2]int{1, 0})
	equal(t, "filling it", r.enter(bob), nil)
	equal(t, "the notice", await(elsewhere, (*dealerv1.Event).GetMatchStarted).Name, cup)

	later := r.open(bob.token)
	later.join(&dealerv1.Join{})
	equal(t, "the notice at a table joined since", await(later, (*dealerv1.Event).GetMatchStarted).Name, cup)
}

func TestALeagueShowsAPlayersNewName(t *testing.T) {
	t.Parallel()
	r := start(t)
	ann, bob := r.register("ann"), r.register("bob")
	equal(t, "creating", r.createLeague(ann.token, 2, 5), nil)
	r.pair(ann, bob)
	must(r.LeaveMatch(r.as(ann.token), &dealerv1.LeaveMatchRequest{Name: cup}))
	must(r.Rename(r.as(ann.token), &dealerv1.RenameRequest{Name: "nan"}))
	equal(t, "in the standings and the match", [2]string{r.standings(bob)[1].Name, r.outcome(bob).Standings[1].Name}, [2]string{"nan", "nan"})
}
