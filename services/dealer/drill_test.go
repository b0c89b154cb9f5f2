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
