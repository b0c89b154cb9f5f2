package fairness_test

import (
	"slices"
	"testing"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
)

func summitTable(rules *summitv1.Rules) *dealerv1.Join {
	return &dealerv1.Join{Settings: &dealerv1.Settings{Rules: &dealerv1.Rules{Game: &dealerv1.Rules_Summit{Summit: rules}}}}
}

// shortSummit always reaches a shop.
func shortSummit() *dealerv1.Join {
	return summitTable(&summitv1.Rules{Targets: []int64{1, 1e9}, ReturnsPct: []int32{0, 50, 200}, Coins: new(int32(40))})
}

func lastSummitStep(kind summitv1.Step_Kind, change func(*summitv1.Step)) liar {
	return lastRound(func(r *dealerv1.Round) {
		steps := r.GetSteps().GetSummit().GetSteps()
		change(steps[slices.IndexFunc(steps, func(s *summitv1.Step) bool { return s.GetKind() == kind })])
	})
}

func TestSummitsCardsShopsAndCoinsAreRedone(t *testing.T) {
	p := newPlayer(t, startDealer(t))
	p.play(t, 1, summitTable(&summitv1.Rules{Daily: true}))
	p.play(t, 6, shortSummit())
	for _, verdict := range p.verdicts {
		if verdict.Err != nil || verdict.Rounds != 1 {
			t.Errorf("a witness says %+v", verdict)
		}
	}
	report, export := inspect(t, p.Dealer(), p.data, p.Token())
	if report.Verified != 6 || report.Pending != 1 || report.Failed+report.Unnoted != 0 || len(p.verdicts) != 6 { // The day is not over.
		t.Errorf("got %+v, and %d verdicts", report, len(p.verdicts))
	}
	agree(t, "verify.py", export, report)
	agree(t, "replay.py", export, report)

	for name, lie := range map[string]struct {
		reason string
		liar
	}{
		"card":    {"step 2", lastSummitStep(summitv1.Step_KIND_DRAWN, func(s *summitv1.Step) { s.Cards[0].Face ^= 1 })},
		"offer":   {"is not what", lastSummitStep(summitv1.Step_KIND_STOCKED, func(s *summitv1.Step) { s.Offers[0] = s.Offers[1] })},
		"coins":   {"is not what", lastSummitStep(summitv1.Step_KIND_RUNG_CLEARED, func(s *summitv1.Step) { s.Coins++ })},
		"growth":  {"is not what", lastSummitStep(summitv1.Step_KIND_STOCKED, func(s *summitv1.Step) { s.Grown = []*summitv1.Effect{{Mult: 99}} })},
		"move":    {"not legal", lastSummitStep(summitv1.Step_KIND_MOVED, func(s *summitv1.Step) { s.Move.Action = summitv1.Action_ACTION_NEXT })},
		"ending":  {"do not end", lastRound(func(r *dealerv1.Round) { r.Steps.GetSummit().Steps = r.Steps.GetSummit().Steps[:2] })},
		"seed":    {"how the round ended", lastRound(func(r *dealerv1.Round) { r.Result.GetSummit().Seed++ })},
		"payout":  {"the rules pay", lastRound(func(r *dealerv1.Round) { r.Result.PayoutCents++ })},
		"content": {"not those that you bet under", lastRound(func(r *dealerv1.Round) { r.Rules.GetSummit().Content.Jokers[0].Cost++ })},
	} {
		t.Run(name, func(t *testing.T) {
			lie.DealerServiceClient = p.Dealer()
			data := t.TempDir()
			if name == "content" { // only the notebook knows it
				data = p.data
			}
			report, export := inspect(t, lie, data, p.Token())
			if wantFailure(t, report, lie.reason); name == "card" {
				agree(t, "verify.py", export, report)
			}
		})
	}
}
