package records

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/solver"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/games/shoe"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
	"github.com/feltwire/feltwire/services/dealer/internal/store/sqlite"
	"github.com/feltwire/feltwire/services/dealer/internal/store/storetest"
	"github.com/feltwire/feltwire/services/dealer/internal/stored"
)

var sunday = time.Date(2027, time.January, 3, 23, 0, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// deal plays rounds for two seats on the engine, and returns the second seat's as a table would record them.
func deal(rules blackjack.Rules, rounds int, choose func(g *blackjack.Game, own bool) blackjack.Action) (dealt []*dealerv1.Round) {
	g := blackjack.NewGame(rules, nil)
	for n := range rounds {
		if n == 0 || g.Spent() {
			g.Shuffle(shoe.Key{Secret: shoe.PracticeSecret(1, uint64(n))})
		}
		g.Deal([]blackjack.Bet{{Position: 0, Amount: chips.One}, {Position: 1, Amount: 10 * chips.One}})
		steps := blackjackwire.Steps(g.Steps())
		for g.Open() {
			seat, _ := g.Turn()
			must(0, g.Apply(choose(g, seat.Position == 1)))
			steps = append(steps, blackjackwire.Steps(g.Steps())...)
		}
		seat := &g.Seats()[1]
		dealt = append(dealt, &dealerv1.Round{
			FinishedAt: timestamppb.New(sunday), PlayedBy: dealerv1.PlayedBy_PLAYED_BY_PERSON, Seen: blackjackwire.Tally(g.Seen()),
			Result: &dealerv1.Result{Position: 1, BetCents: int64(seat.Bet), StakedCents: int64(seat.Staked()), PayoutCents: int64(g.Payout(seat))},
			Steps:  &dealerv1.Steps{Game: &dealerv1.Steps_Blackjack{Blackjack: &blackjackv1.Steps{Steps: steps}}},
		})
	}
	return dealt
}

func standing(g *blackjack.Game, _ bool) blackjack.Action { return g.Legal(0).Default() }

func TestARoundIsGradedAsItsPromptsWouldHaveBeen(t *testing.T) {
	judge, random := strategy.NewJudge(), rand.New(rand.NewPCG(1, 2))
	early := blackjack.Classic()
	early.Surrender, early.DoubleThen, early.HoleCard = blackjack.SurrenderEarly, blackjack.DoublePlayOn, blackjack.HoleNone
	for _, rules := range []blackjack.Rules{blackjack.Classic(), early, must(blackjack.Preset("low-ace"))} {
		var want strategy.Report
		rounds := deal(rules, 150, func(g *blackjack.Game, own bool) blackjack.Action {
			question, seen := g.Question(math.MaxInt64), g.Seen()
			actions := slices.Collect(question.Actions.All())
			action := actions[random.IntN(len(actions))]
			if own {
				want.Add(judge.Judge(&rules, &question, &seen, action))
			}
			return action
		})
		var g game
		must(0, g.playBlackjack("key", blackjackwire.Rules(rules), judge))
		sum := tally{RecordChange: store.RecordChange{Record: store.Record{Stats: &dealerv1.Stats{}}}}
		for _, round := range rounds {
			sum.add(&g, round)
		}
		got := sum.Stats.Grading
		if got.Decisions != want.Decisions || got.Mistakes != want.Wrong || math.Abs(got.LostBets-want.Lost) > 1e-9 {
			t.Errorf("%s: got %v, want %d of %d wrong, for %v", rules.Canonical(), got, want.Wrong, want.Decisions, want.Lost)
		}
		if causes := got.ExpectedBets - got.LostBets + got.LuckBets; math.Abs(causes*10_00-float64(sum.Stats.NetCents)) > 1e-6 {
			t.Errorf("%s: the causes add up to %v bets, and the net is %d cents", rules.Canonical(), causes, sum.Stats.NetCents)
		}
		habit, costliest := slices.MinFunc(sum.Stats.Habits, costlierFirst).Mistake, want.Mistakes()[0]
		if habit.Hand != costliest.Hand || habit.Count != costliest.Count {
			t.Errorf("%s: the costliest habit is %v, want %+v", rules.Canonical(), habit, costliest)
		}
	}
}

func TestStreaksPassOverPushesAndBestsKeepTheirFirstDate(t *testing.T) {
	sum := tally{RecordChange: store.RecordChange{Record: store.Record{Stats: &dealerv1.Stats{}}}}
	for i, net := range []int64{5, 0, 9, 9, -1, -1, 0, 3, -1} {
		sum.add(&game{name: "dice", read: readNothing}, &dealerv1.Round{
			FinishedAt: &timestamppb.Timestamp{Seconds: int64(i)}, Result: &dealerv1.Result{StakedCents: 10, PayoutCents: 10 + net},
		})
	}
	sum.add(&game{name: "dice", challenge: true, read: readNothing}, &dealerv1.Round{Result: &dealerv1.Result{StakedCents: 500}})
	want := &dealerv1.Stats{Rounds: 10, NetCents: 23, Streak: -2, LongestWinStreak: 3, LongestLossStreak: 2, Games: []*dealerv1.GameRecord{{
		Game: "dice", Rounds: 10, NetCents: 23, Bests: []*dealerv1.Best{{Name: "win_cents", Value: 9, SetAt: &timestamppb.Timestamp{Seconds: 2}}},
	}}}
	if !proto.Equal(sum.Stats, want) {
		t.Errorf("got %v, want %v", sum.Stats, want)
	}
}

// A history is a real store, and a table that publishes to it.
type history struct {
	store.Store
	table store.Table
}

func newHistory(t testing.TB, players ...string) *history {
	s := must(sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "dealer.db")))
	t.Cleanup(func() { must(0, s.Close()) })
	for _, id := range players {
		must(s.AddPlayer(t.Context(), store.Player{ID: id, Name: id}))
	}
	return &history{s, storetest.TakeNew(t, s, 1)}
}

func (h *history) publish(playerID string, rounds ...*dealerv1.Round) {
	write := storetest.Next(&h.table, "entry")
	write.History = &stored.History{}
	for _, round := range rounds {
		write.History.Rounds = append(write.History.Rounds, &stored.PlayerRound{PlayerId: playerID, Round: round})
	}
	must(0, h.Write(context.Background(), write))
}

var errKilled = errors.New("killed")

// mortal fails some of its writes, before or after they happen.
type mortal struct {
	store.Records
	random *rand.Rand
}

func (m mortal) ChangeRecords(ctx context.Context, changes []store.RecordChange) (bool, error) {
	if m.random.IntN(2) == 0 {
		return m.Records.ChangeRecords(ctx, changes)
	}
	_, err := m.Records.ChangeRecords(ctx, changes[:m.random.IntN(len(changes)+1)])
	return false, errors.Join(err, errKilled)
}

func TestEachRoundCountsOnceAcrossKillsAndRivals(t *testing.T) {
	players := []string{"ann", "bo", "cy"}
	h, rounds := newHistory(t, players...), deal(blackjack.Classic(), 60, standing)
	var rivals []*Recorder
	for seed := range uint64(3) {
		rivals = append(rivals, New(mortal{h, rand.New(rand.NewPCG(seed, 0))}))
	}
	var net int64
	for batch := range slices.Chunk(rounds, 5) {
		for _, id := range append(players, "deleted") {
			h.publish(id, batch...)
		}
		for _, round := range batch {
			net += round.Result.PayoutCents - round.Result.StakedCents
		}
		var group sync.WaitGroup
		for _, rival := range rivals {
			group.Go(func() {
				if err := rival.CatchUp(t.Context()); err != nil && !errors.Is(err, errKilled) {
					t.Error(err)
				}
			})
		}
		group.Wait()
	}
	r := New(h)
	for _, id := range players {
		stats := must(r.Stats(t.Context(), id))
		board := must(r.Board(t.Context(), &dealerv1.GetBoardRequest{}, store.BoardQuery{Limit: 9, PlayerID: id}, sunday))
		if stats.Rounds != 60 || stats.NetCents != net || board.Own.GetRounds() != 60 || len(board.Standings) != 3 {
			t.Errorf("%s has %d rounds for %d cents, want 60 for %d, and the board is %v", id, stats.Rounds, stats.NetCents, net, board)
		}
	}
}

func TestOnlyAPersonsPaceIsSolvedForTheCardsSeen(t *testing.T) {
	rules := blackjack.Classic()
	counted := deal(rules, personRounds/2, func(g *blackjack.Game, own bool) blackjack.Action {
		if !own {
			return standing(g, own)
		}
		question, seen := g.Question(math.MaxInt64), g.Seen()
		advice := solver.Advise(&rules, &question, &seen)
		return advice.Best()
	})
	h := newHistory(t, "person", "program")
	h.publish("person", slices.Repeat(counted, 2)...)
	h.publish("program", slices.Repeat(counted, 3)...)
	r := New(h)
	person, program := must(r.Stats(t.Context(), "person")).Grading, must(r.Stats(t.Context(), "program")).Grading
	if person.Mistakes != 0 || program.Mistakes == 0 {
		t.Errorf("perfect counting made %d mistakes at a person's pace, and %d beyond it", person.Mistakes, program.Mistakes)
	}
}

func TestWhichRoundsGoOnWhichBoard(t *testing.T) {
	h, rounds := newHistory(t, "ann"), deal(blackjack.Classic(), 10, standing)
	rounds[0].PlayedBy = dealerv1.PlayedBy_PLAYED_BY_UNSPECIFIED
	rounds[1].ShortOfChips = true
	rounds[2].PlayedBy = dealerv1.PlayedBy_PLAYED_BY_BOT
	monday := sunday.Add(time.Hour)
	rounds[8].FinishedAt, rounds[9].FinishedAt = timestamppb.New(monday), timestamppb.New(monday)
	h.publish("ann", rounds...)
	r := New(h)
	for want, request := range map[string]*dealerv1.GetBoardRequest{
		"2027-W01 2": {}, "2026-W53 5": {Ago: 1}, "2026-W53 1": {Ago: 1, Bots: true}, "all 7": {AllTime: true},
		"all 0": {AllTime: true, Rules: &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: &blackjackv1.Rules{Preset: "friendly"}}}},
	} {
		board := must(r.Board(t.Context(), request, store.BoardQuery{Limit: 9, PlayerID: "ann"}, monday))
		if got := fmt.Sprint(board.Period, " ", board.Own.GetRounds()); got != want || len(board.Standings) > 0 || board.Own.GetRank() != 0 {
			t.Errorf("%v: got %v, want %s with no rank", request, board, want)
		}
	}
	if stats := must(r.Stats(t.Context(), "ann")); stats.Rounds != 10 || stats.Grading.Rounds != 8 {
		t.Errorf("got %v, want 10 rounds with 8 graded", stats)
	}
}

func botRounds() []*dealerv1.Round {
	rounds := deal(blackjack.Classic(), 1000, standing)
	for _, round := range rounds {
		round.PlayedBy, round.Seen = dealerv1.PlayedBy_PLAYED_BY_BOT, nil
	}
	return rounds
}

// BenchmarkStats also reports what counting a round costs.
func BenchmarkStats(b *testing.B) {
	for _, played := range []int{10, 1_000_000} {
		b.Run(fmt.Sprint(played, " rounds"), func(b *testing.B) {
			h, rounds := newHistory(b, "ann"), botRounds()
			for left := played; left > 0; left -= len(rounds) {
				h.publish("ann", rounds[:min(left, len(rounds))]...)
			}
			r, began := New(h), time.Now()
			must(0, r.CatchUp(b.Context()))
			counting := time.Since(began)
			for b.Loop() {
				must(r.Stats(b.Context(), "ann"))
			}
			b.ReportMetric(float64(counting.Nanoseconds())/float64(played), "ns/round-counted")
		})
	}
}
