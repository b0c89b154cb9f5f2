package storetest

import (
	"crypto/rand"
	"math"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/platform/timeid"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

func withRound(w store.Write, playerID string, number uint64, at time.Time) store.Write {
	if w.History == nil {
		w.History = &stored.History{}
	}
	round := &dealerv1.Round{
		TableId: "1", FinishedAt: timestamppb.New(at), Result: &dealerv1.Result{Round: number, Position: 2, BetCents: 100},
		Bets: []*dealerv1.Bet{{Position: 2, AmountCents: 100}},
	}
	w.History.Rounds = append(w.History.Rounds, must(store.EncodeRound(playerID, round)))
	return w
}

func withShoe(w *store.Write, made time.Time) *dealerv1.Shoe {
	shoe := &dealerv1.Shoe{Id: timeid.Floor(made), Secret: []byte(rand.Text())}
	rand.Read(shoe.GetId()[8:])
	w.History.Shoes = append(w.History.Shoes, shoe)
	return shoe
}

// roundNumbers reads all of a player's rounds, a page at a time.
func roundNumbers(t *testing.T, s store.Store, playerID string, limit int) (numbers []uint64) {
	for cursor := int64(0); ; {
		rounds, next, err := s.Rounds(t.Context(), playerID, cursor, limit)
		check(err)
		if len(rounds) > limit || (next != 0 && len(rounds) < limit) || (cursor != 0 && len(rounds) == 0) {
			t.Fatalf("a page of %d rounds from cursor %d to %d, with a limit of %d", len(rounds), cursor, next, limit)
		}
		for _, round := range rounds {
			numbers = append(numbers, round.GetResult().GetRound())
		}
		if cursor = next; cursor == 0 {
			return numbers
		}
	}
}

func history(t *testing.T, open Open) {
	s, ctx, now := open(), t.Context(), time.Now().Truncate(time.Millisecond)
	addPlayer(t, s, "ann")
	table := TakeNew(t, s, 1)
	for n := range uint64(3) {
		check(s.Write(ctx, withRound(withRound(Next(&table, "entry"), "ann", 1+n, now), "bo", 101+n, now)))
	}
	rules := &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: &blackjackv1.Rules{}}}
	last := withRound(withRound(Next(&table, ""), "ann", 4, now), "ann", 5, now)
	shoe := withShoe(&last, now)
	last.Then, last.Rules, last.History.Refills = store.Remove, must(proto.Marshal(rules)), []string{"ann", "ann"}
	check(s.Write(ctx, last))

	for limit := 1; limit <= 6; limit++ {
		equal(t, "rounds", roundNumbers(t, s, "ann", limit), []uint64{5, 4, 3, 2, 1})
	}
	rounds, _, err := s.Rounds(ctx, "ann", 0, 3)
	check(err)
	sameMessage(t, "round", rounds[0], &dealerv1.Round{
		TableId: "1", Rules: rules, FinishedAt: timestamppb.New(now), Result: &dealerv1.Result{Round: 5, Position: 2, BetCents: 100},
		Bets: []*dealerv1.Bet{{Position: 2, AmountCents: 100}},
	})
	sameMessage(t, "earlier rules", rounds[2].GetRules(), &dealerv1.Rules{})
	for _, cursor := range []int64{-1, 1, 2, 3, 4, 5, 6, 7, 8, 9, math.MaxInt64} {
		rounds, _, err := s.Rounds(ctx, "bo", cursor, 9)
		check(err)
		for _, round := range rounds {
			if round.GetResult().GetRound() < 100 {
				t.Fatalf("cursor %d returned another player's round", cursor)
			}
		}
	}
	shoes := must(s.Shoes(ctx, [][]byte{timeid.New(), shoe.GetId(), nil}))
	equal(t, "shoes", len(shoes), 1)
	sameMessage(t, "shoe", shoes[0], shoe)
	equal(t, "refills", must(s.Player(ctx, "ann")).Refills, 2)
}

func prune(t *testing.T, open Open) {
	s, ctx, now := open(), t.Context(), time.Now()
	longAgo := now.Add(-48 * time.Hour)
	table := TakeNew(t, s, 1)
	w := Next(&table, "entry")
	var ids [][]byte
	for range 1100 {
		w = withRound(w, "ann", 0, longAgo)
		ids = append(ids, withShoe(&w, longAgo).GetId())
	}
	// Round 2 was published late, after a crash. Deleting it must not hide round 1.
	check(s.Write(ctx, withRound(withRound(withRound(w, "ann", 1, now), "ann", 2, longAgo), "ann", 3, now)))

	check(s.Prune(ctx, now.Add(-time.Hour)))
	equal(t, "rounds that are not counted", len(roundNumbers(t, s, "ann", 1000)), 1103)
	_, last, err := s.Uncounted(ctx)
	check(err)
	check(s.SetCounted(ctx, last))
	check(s.Prune(ctx, now.Add(-time.Hour)))
	equal(t, "kept", roundNumbers(t, s, "ann", 2), []uint64{3, 2, 1})
	equal(t, "old shoes that were retired just now", len(must(s.Shoes(ctx, ids[:3]))), 3)
	check(s.Prune(ctx, now.Add(time.Hour)))
	equal(t, "rounds", roundNumbers(t, s, "ann", 2), nil)
	equal(t, "shoes", len(must(s.Shoes(ctx, ids))), 0)

	s = open()
	table = must(s.Take(ctx, table.ID))
	w = Next(&table, "entry")
	for range 1200 {
		w = withRound(w, "bo", 9, now)
	}
	check(s.Write(ctx, withRound(w, "ann", 4, now)))
	equal(t, "rounds after all were pruned", roundNumbers(t, s, "ann", 2), []uint64{4})
}
