package dealer_test

import (
	"math"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

func TestDrillsMarkAnswersAndCarryProgress(t *testing.T) {
	t.Parallel()
	r := start(t)
	as := r.as(r.register("ann").token)
	request := &dealerv1.DrillRequest{Rules: &blackjackv1.Rules{MaxHands: new(int32(1))}, Counter: &blackjackv1.Counter{System: "Halves", Bets: "1,2,4"}}
	for request.Topic = blackjackv1.DrillTopic_DRILL_TOPIC_COUNT; request.Topic <= blackjackv1.DrillTopic_DRILL_TOPIC_BETS; request.Topic++ {
		request.Answer = nil
		last := must(r.Drill(as, request))
		for i := range 8 {
			q, wanted := last.Question, i != 3
			request.Progress, request.Answer = last.Progress, &dealerv1.DrillRequest_Number{Number: map[bool]float64{true: q.Answer, false: 99}[wanted]}
			if p := q.Play; p != nil {
				request.Answer = &dealerv1.DrillRequest_Action{Action: map[bool]blackjackv1.Action{true: p.AtOrAbove, false: p.Below}[p.Count >= p.Index == wanted]}
			}
			if last = must(r.Drill(as, request)); last.GetRight() != wanted {
				t.Errorf("%v was marked %v for %v", request.Answer, last.GetRight(), q)
			}
		}
		request.Progress, request.Answer = last.Progress, nil
		if again := must(r.Drill(as, request)); last.Streak != 4 || again.Spell.Asked != 0 || !proto.Equal(again.Ever, &dealerv1.DrillScore{Asked: 8, Right: 7}) {
			t.Errorf("%v ended at %v, and starts again at %v", request.Topic, last, again)
		}
	}
}

// The progress is what b74aaaa left in a browser.
func TestTwoSpellsAtOnceAddToStoredProgress(t *testing.T) {
	t.Parallel()
	r := start(t)
	as := r.as(r.register("ann").token)
	latest := []byte(`{"saved":{"strategy":{"asked":0,"right":0},"counting":{"asked":9,"right":7},"true_count":{"asked":0,"right":0},` +
		`"indexes":{"asked":0,"right":0},"bets":{"asked":0,"right":0},"debts":{"cards As Kd 7h":2},"level":1},` +
		`"spell":{"seed":12,"score":{"asked":0,"right":0},"streak":0,"dealt":null,"last":""}}`)
	const count = blackjackv1.DrillTopic_DRILL_TOPIC_COUNT
	tabs := []*dealerv1.DrillResponse{
		must(r.Drill(as, &dealerv1.DrillRequest{Topic: count, Progress: latest})), must(r.Drill(as, &dealerv1.DrillRequest{Topic: count, Progress: latest})),
	}
	for i := range 8 {
		tab := tabs[i%2]
		answer := &dealerv1.DrillRequest_Number{Number: tab.Question.Answer}
		tabs[i%2] = must(r.Drill(as, &dealerv1.DrillRequest{Topic: count, Progress: tab.Progress, LatestProgress: latest, Answer: answer}))
		latest = tabs[i%2].Progress
	}
	if !proto.Equal(tabs[1].Ever, &dealerv1.DrillScore{Asked: 17, Right: 15}) || tabs[1].Spell.Asked != 4 {
		t.Errorf("the second tab ends at %v", tabs[1])
	}
}

func TestTheStrategyDrillDwellsOnAHabit(t *testing.T) {
	t.Parallel()
	r := start(t)
	as := r.as(r.register("ann").token)
	request := &dealerv1.DrillRequest{Topic: blackjackv1.DrillTopic_DRILL_TOPIC_STRATEGY, Rules: &blackjackv1.Rules{Preset: "endless"}, Habit: "hard 14 v 10"}
	first := must(r.Drill(as, request))
	if play := first.Question.Play; play.Hand != "hard 14" || play.Column != "10" || len(first.Question.Cards) != 2 || first.HabitOwed != 6 {
		t.Fatalf("it starts with %v", first)
	}
	request.Progress, request.Answer = first.Progress, &dealerv1.DrillRequest_Action{Action: blackjackv1.Action_ACTION_STAND}
	if wrong := must(r.Drill(as, request)); wrong.GetRight() || wrong.Best != blackjackv1.Action_ACTION_HIT || wrong.LostBets < 0.01 || wrong.HabitOwed != 6 {
		t.Errorf("standing gives %v", wrong)
	}
	request.Answer = &dealerv1.DrillRequest_Action{Action: blackjackv1.Action_ACTION_HIT}
	if right := must(r.Drill(as, request)); !right.GetRight() || right.HabitOwed != 5 {
		t.Errorf("hitting gives %v", right)
	}
}

func TestDrillsRefuseWhatTheyCannotAsk(t *testing.T) {
	t.Parallel()
	r := start(t)
	as, zero := r.as(r.register("ann").token), &dealerv1.DrillRequest_Number{}
	const count = blackjackv1.DrillTopic_DRILL_TOPIC_COUNT
	for want, request := range map[string]*dealerv1.DrillRequest{
		"no drill":           {},
		"no counting system": {Topic: count, Counter: &blackjackv1.Counter{System: "go.mod"}},
		"at most 200":        {Topic: count, Counter: &blackjackv1.Counter{System: strings.Repeat("1,", 101)}},
		"bet 2":              {Topic: count, Counter: &blackjackv1.Counter{Bets: "1,x"}},
		"no true count":      {Topic: blackjackv1.DrillTopic_DRILL_TOPIC_TRUE, Counter: &blackjackv1.Counter{RunningOnly: true}},
		"has no hand":        {Topic: blackjackv1.DrillTopic_DRILL_TOPIC_STRATEGY, Rules: &blackjackv1.Rules{Preset: "endless"}, Habit: "hard 22 v 2"},
		"infinite deck":      {Topic: count, Rules: &blackjackv1.Rules{Preset: "endless"}},
		"not what a dealer":  {Topic: count, Progress: []byte("{")},
		"holds cards":        {Topic: count, Progress: []byte(`{"spell":{"dealt":"AA=="}}`), Answer: zero},
		"NaN does not":       {Topic: count, Answer: &dealerv1.DrillRequest_Number{Number: math.NaN()}},
		"hit does not":       {Topic: count, Answer: &dealerv1.DrillRequest_Action{Action: blackjackv1.Action_ACTION_HIT}},
	} {
		_, err := r.Drill(as, request)
		if wantReason(t, err, dealerv1.Reason_REASON_BAD_REQUEST); !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
