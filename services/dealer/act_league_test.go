package dealer_test

import (
	"strings"
	"sync"
	"testing"

	"github.com/feltwire/feltwire/clients/sdk"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

func TestAnAppsUsersPlayALeagueThroughAct(t *testing.T) {
	t.Parallel()
	r := start(t)
	app := r.app("club")
	as := r.as(app)
	equal(t, "creating", r.createLeague(app, 2, 2), nil)
	users := []string{r.ensure(app, "ann"), r.ensure(app, "bo")}
	endings := make([]string, len(users))
	var playing sync.WaitGroup
	for i, user := range users {
		must(r.EnterMatch(as, &dealerv1.EnterMatchRequest{Name: cup, PlayerId: user}))
		playing.Go(func() {
			request := &dealerv1.ActRequest{Join: &dealerv1.Join{Match: cup, PlayerId: user}, Language: "en"}
			for {
				answer := must(r.Act(as, request))
				if refused := firstIn(answer, (*dealerv1.Event).GetRefusal); refused != nil {
					equal(t, "the only refusal", refused.Reason, dealerv1.Reason_REASON_MATCH_OVER)
					equal(t, "its words", answer.Text, "The match is over.")
					return
				}
				switch prompt := answer.Prompt; {
				case prompt == nil:
					request.Command, endings[i] = nil, answer.Text
				case prompt.GetBet() != nil:
					request.Command = answering(prompt, sdk.Bet(int64(i+1)*10_00))
				default:
					request.Command = answering(prompt, sdk.Blackjack(stand))
				}
			}
		})
	}
	playing.Wait()

	for _, ending := range endings {
		if !strings.HasSuffix(ending, "\nThe match is over.") {
			t.Errorf("the last round is told as %q", ending)
		}
	}
	standings := must(r.GetLeague(as, &dealerv1.GetLeagueRequest{Name: cup})).Standings
	equal(t, "the players who are rated", len(standings), len(users))
	for i, s := range standings {
		equal(t, "matches", s.Matches, 1)
		equal(t, "timeouts", s.Pace.Timeouts, 0)
		equal(t, "the balance", must(r.GetPlayer(as, &dealerv1.GetPlayerRequest{PlayerId: users[i]})).BalanceCents, 1000_00)
	}
}
