package records

import (
	"context"
	"math"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

func blackjackRules(rules *blackjackv1.Rules) *dealerv1.Rules {
	return &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: rules}}
}

// ungraded returns rounds as they were stored before tables graded them.
func ungraded(rounds []*dealerv1.Round, by dealerv1.PlayedBy) (old []*dealerv1.Round) {
	for _, round := range rounds {
		round = proto.CloneOf(round)
		if round.PlayedBy, round.Result.Grade = by, nil; by == dealerv1.PlayedBy_PLAYED_BY_BOT {
			round.Seen = nil
		}
		old = append(old, round)
	}
	return old
}

func TestAnOldRoundGetsTheGradeThatATableWouldGiveIt(t *testing.T) {
	early := &blackjackv1.Rules{
		Surrender: blackjackv1.Surrender_SURRENDER_EARLY.Enum(), DoubleThen: blackjackv1.DoubleThen_DOUBLE_THEN_PLAY_ON.Enum(),
		HoleCard: blackjackv1.HoleCard_HOLE_CARD_NONE.Enum(),
	}
	for _, c := range []struct {
		rules *blackjackv1.Rules
		spare chips.Chips
		by    dealerv1.PlayedBy
	}{
		{&blackjackv1.Rules{}, 100 * ownBet, dealerv1.PlayedBy_PLAYED_BY_BOT},
		{&blackjackv1.Rules{}, 0, dealerv1.PlayedBy_PLAYED_BY_PERSON},
		{&blackjackv1.Rules{Preset: "low-ace"}, ownBet, dealerv1.PlayedBy_PLAYED_BY_BOT},
		{early, 100 * ownBet, dealerv1.PlayedBy_PLAYED_BY_PERSON},
	} {
		h := newHistory(t, "ann")
		h.rules = blackjackRules(c.rules)
		rounds := deal(h.rules, 100, c.spare)
		h.publish("ann", ungraded(rounds, c.by)...)
		stats := must(newRecorder(h).Stats(t.Context(), "ann"))
		listed, _, _ := h.Rounds(t.Context(), "ann", 0, len(rounds))
		slices.Reverse(listed)
		var lost float64
		for i, round := range rounds {
			if lost += round.Result.Grade.LostBets; !proto.Equal(listed[i].Result.Grade, round.Result.Grade) {
				t.Fatalf("%v: round %d is stored with the grade %v, want %v", c, i, listed[i].Result.Grade, round.Result.Grade)
			}
		}
		sums := stats.Grading
		causes := float64(ownBet) * (sums.ExpectedBets - sums.LostBets + sums.LuckBets)
		if sums.Rounds != 100 || math.Abs(sums.LostBets-lost) > 1e-9 || math.Abs(causes-float64(stats.NetCents)) > 1e-6 {
			t.Errorf("%v: got %v and %d cents, want %v bets lost", c, sums, stats.NetCents, lost)
		}
	}
}

// upgraded has records as the migration leaves them.
type upgraded struct {
	store.Records
	former store.Record
}

func (u upgraded) Record(ctx context.Context, playerID string) (store.Record, error) {
	record, err := u.Records.Record(ctx, playerID)
	if record.Through == 0 {
		record.Stats = proto.CloneOf(u.former.Stats)
	}
	record.CountedBefore, record.GradedAfresh = u.former.CountedBefore, u.former.GradedAfresh
	return record, err
}

func TestRegradingKeepsTheTotalsOfPrunedRounds(t *testing.T) {
	// The earlier release counted 30 rounds, and pruned the first 10. It had yet to count 5 more.
	rounds, kind := classicRounds(35), must(all.Resolve(&dealerv1.Rules{}))
	old, g := ungraded(rounds, dealerv1.PlayedBy_PLAYED_BY_BOT), &game{"blackjack", kind.Scoring}
	former, want := newTally("ann", store.Record{Stats: &dealerv1.Stats{}}), newTally("ann", store.Record{Stats: &dealerv1.Stats{}})
	for i, round := range old {
		counted := proto.CloneOf(round)
		if _, counted.Result.Grade, _ = g.Grading.Regrade(round); i < 30 {
			former.add(g, counted, false)
		}
		if i >= 10 {
			counted = rounds[i]
		}
		want.add(g, counted, false)
	}
	h := newHistory(t, "ann")
	h.publish("ann", old[10:]...)
	got := must(newRecorder(upgraded{h, store.Record{Stats: former.Stats, CountedBefore: 20}}).Stats(t.Context(), "ann"))
	if got.Rounds != 35 || got.NetCents != want.Stats.NetCents || got.Grading.Rounds != 35 || got.Grading.Mistakes != want.Stats.Grading.Mistakes ||
		math.Abs(got.Grading.LostBets-want.Stats.Grading.LostBets) > 1e-9 {
		t.Errorf("got %v, want %v", got, want.Stats)
	}
}

// FuzzStoredRound holds that no stored bytes can stop the recorder, whichever game they are read as.
func FuzzStoredRound(f *testing.F) {
	for _, round := range append(ungraded(classicRounds(10), dealerv1.PlayedBy_PLAYED_BY_PERSON), wonRun(2, sunday)) {
		f.Add(must(proto.Marshal(round)))
	}
	var kinds []*game
	for _, module := range all.Modules {
		kind := must(module.Resolve(module.Presets()[0].Rules))
		kinds = append(kinds, &game{kind.Name, kind.Scoring})
	}
	f.Fuzz(func(t *testing.T, encoded []byte) {
		for _, g := range kinds {
			round, err := decodeRound(store.Played{Round: encoded})
			if err != nil {
				return
			}
			sum := newTally("ann", store.Record{Stats: &dealerv1.Stats{}})
			if g.Grading != nil && round.Result.Grade == nil {
				_ = sum.regrade(g, store.Played{ID: 1}, round) // An error leaves the round ungraded.
			}
			sum.add(g, round, false)
			for _, score := range sum.Scores {
				if math.IsNaN(score.Total) || math.IsInf(score.Total, 0) {
					t.Errorf("%s scores %v", g.name, score.Total)
				}
			}
		}
	})
}
