package dealer_test

import (
	"math"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/sdk"
	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	ladderv1 "github.com/feltwire/feltwire/gen/feltwire/ladder/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
)

// standing returns a player's line on a board of all time.
func (r *rig) standing(p player, rules *dealerv1.Rules, bots bool) *dealerv1.Standing {
	return must(r.GetBoard(r.as(p.token), &dealerv1.GetBoardRequest{Rules: rules, AllTime: true, Bots: bots})).Own
}

func TestEveryFigureAddsUpTheSameGrades(t *testing.T) {
	t.Parallel()
	r := start(t)
	p, rules := r.register("ann"), blackjack(&blackjackv1.Rules{Preset: "low-ace", MaxBetCents: new(int64(1000_00))})
	c := r.sit(p.token, &dealerv1.Join{Graded: true, Settings: rules})
	var told float64
	for _, bet := range append(slices.Repeat([]int64{1_00}, 30), 600_00) { // The last leaves too little to double.
		c.answer(sdk.Bet(bet))
		told += c.finish().Result.Grade.LostBets
	}
	var listed float64
	var mistakes, heard int64
	rounds := must(r.ListRounds(r.as(p.token), &dealerv1.ListRoundsRequest{})).Rounds
	for _, round := range rounds {
		listed, mistakes = listed+round.Result.Grade.LostBets, mistakes+int64(len(round.Result.Grade.Mistakes))
	}
	for _, event := range c.heard {
		heard += event.GetMistake().GetCount()
	}
	stats := must(r.GetStats(r.as(p.token), &dealerv1.GetStatsRequest{})).Stats.Grading
	skill := must(r.GetSkill(r.as(p.token), &dealerv1.GetSkillRequest{Rules: rules.Rules.GetBlackjack()})).Skill
	for name, lost := range map[string]float64{
		"history": listed, "the record": stats.LostBets, "the skill": skill.LostBetsPer_100Rounds * 0.31, "the board": r.standing(p, rules.Rules, false).Score * 0.31,
	} {
		if told <= 0 || math.Abs(lost-told) > 1e-9 {
			t.Errorf("the seat was told that it lost %v bets, and %s says %v", told, name, lost)
		}
	}
	if !rounds[0].ShortOfChips || stats.Rounds != 31 || stats.Mistakes != mistakes || skill.Mistakes != mistakes || heard != mistakes {
		t.Errorf("history has %d mistakes, the seat heard of %d, the record is %v and the skill %v", mistakes, heard, stats, skill)
	}
}

func TestOnlyTheActionsOnOfferAreCompared(t *testing.T) {
	t.Parallel()
	r := start(t)
	p := r.register("ann")
	for bet, mistakes := range map[int64]int{50_00: 1, 51_00: 0} { // of 100 chips
		c := r.sit(p.token, &dealerv1.Join{Settings: stacked("6s 6d 5h Tc Th 2d")})
		c.answer(sdk.Bet(bet))
		c.answer(sdk.Blackjack(hit))
		equal(t, "mistakes in hitting 11", len(c.finish().Result.Grade.Mistakes), mistakes)
	}
}

func TestARoundCountsOnTheBoardWhereItWasBet(t *testing.T) {
	t.Parallel()
	r := start(t)
	p := r.register("ann")
	c := r.sit(p.token, &dealerv1.Join{Settings: asking()})
	c.answer(sdk.Bet(1_00))
	c.asked()
	r.sit(p.token, &dealerv1.Join{Settings: asking(), Bot: true}).finish()
	if person, bot := r.standing(p, asking().Rules, false), r.standing(p, asking().Rules, true); person.GetRounds() != 1 || bot != nil {
		t.Errorf("a round that a person bet and a bot finished is %v among people and %v among bots", person, bot)
	}
}

func TestAHandLeftOpenCostsWhatStandingWouldAndCountsOnce(t *testing.T) {
	t.Parallel()
	r := start(t)
	p, join := r.register("ann"), &dealerv1.Join{Settings: asking()}
	c := r.sit(p.token, join)
	c.answer(sdk.Bet(1_00))
	c.asked()
	c.leave()
	open := r.standing(p, asking().Rules, false)
	r.stopDealer()
	r.startDealer()
	r.sit(p.token, join).finish()
	if finished := r.standing(p, asking().Rules, false); open.GetRounds() != 1 || !proto.Equal(open, finished) {
		t.Errorf("the line was %v while the hand was open, and is %v once it has stood", open, finished)
	}
}

func TestRunsLeftOpenAreOnTheBoard(t *testing.T) {
	t.Parallel()
	r := start(t)
	p, viewer := r.register("ann"), r.register("bo")
	ladder := &dealerv1.Settings{Rules: &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: &ladderv1.Rules{}}}}
	for _, key := range []string{"a", "b", "c", "d", "e"} {
		for _, settings := range []*dealerv1.Settings{ladder, summit(&summitv1.Rules{})} {
			c := r.sit(p.token, &dealerv1.Join{Key: key, Settings: settings})
			c.answer(sdk.Bet(1_00))
			c.asked()
			c.hangUp()
		}
	}
	for _, settings := range []*dealerv1.Settings{ladder, summit(&summitv1.Rules{})} {
		eventually(t, "five runs with no rung are ranked", func() bool {
			lines := must(r.GetBoard(r.as(viewer.token), &dealerv1.GetBoardRequest{Rules: settings.Rules, AllTime: true})).Standings
			return len(lines) == 1 && lines[0].Rounds == 5 && lines[0].Score == 0
		})
	}
}

func TestTheDaysSeedAndSecretAreWithheld(t *testing.T) {
	t.Parallel()
	r := start(t)
	p, daily := r.register("scout"), &dealerv1.Join{Settings: summit(&summitv1.Rules{Daily: true})}
	c := r.sit(p.token, daily)
	c.answer(sdk.Bet(0))
	c.answer(&dealerv1.Command{Kind: &dealerv1.Command_Summit{Summit: &summitv1.Move{Action: summitv1.Action_ACTION_END}}})
	c.asked()
	results := []*dealerv1.Result{r.sit(p.token, daily).snapshot.LastResult, must(r.ListRounds(r.as(p.token), &dealerv1.ListRoundsRequest{})).Rounds[0].Result}
	for _, event := range c.heard {
		if results = append(results, event.GetRoundEnded().GetResults()...); event.GetSettled() != nil {
			results = append(results, event.GetSettled().Result)
		}
		equal(t, "the retired shoe", event.GetShoeRetired(), nil)
	}
	equal(t, "results told", len(results), 4)
	for _, result := range results {
		if outcome := result.GetSummit(); outcome == nil || outcome.Seed != 0 {
			t.Errorf("the scout was told %v", result)
		}
	}
	equal(t, "revealed shoes", len(must(r.GetShoes(r.as(p.token), &dealerv1.GetShoesRequest{Ids: [][]byte{c.snapshot.Shoe.Id}})).Shoes), 0)
}
