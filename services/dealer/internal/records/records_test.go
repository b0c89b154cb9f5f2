package records

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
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
	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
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

func newRecorder(records store.Records) *Recorder {
	return New(records, all.House{}, slog.New(slog.DiscardHandler))
}

const ownBet = 10 * chips.One

// deal plays blackjack at random for two seats, and returns the second seat's rounds as a table would record them for a
// person. That seat has so much left to stake after each opening bet.
func deal(rules *dealerv1.Rules, rounds int, spare chips.Chips) (dealt []*dealerv1.Round) {
	game, random := must(all.Resolve(rules)).New(nil), rand.New(rand.NewPCG(1, 2))
	bets := []*dealerv1.Bet{{Position: 0, AmountCents: int64(chips.One)}, {Position: 1, AmountCents: int64(ownBet)}}
	var shoeID []byte
	progress := games.Progress{ShoeSpent: true}
	for n := range rounds {
		if progress.ShoeSpent {
			game.Shuffle(shoe.Key{Secret: shoe.PracticeSecret(1, uint64(n))})
			shoeID = fmt.Append(nil, rules, spare, n)
		}
		round := &dealerv1.Round{ShoeId: shoeID, CardsBefore: int32(game.Drawn()), Bets: bets, FinishedAt: timestamppb.New(sunday)}
		funds, grades := []chips.Chips{chips.NoLimit, spare}, []*dealerv1.Grade{{}, {}}
		progress = game.Deal(bets)
		for round.Steps = game.Steps(); progress.Results == nil; proto.Merge(round.Steps, game.Steps()) {
			turn, prompt := game.Turn(), &dealerv1.Prompt{}
			game.Ask(prompt, funds[turn])
			actions := prompt.GetBlackjack().Actions
			move := &dealerv1.Command{Kind: &dealerv1.Command_Blackjack{Blackjack: &blackjackv1.Move{Action: actions[random.IntN(len(actions))]}}}
			if len(actions) > 1 {
				game.(games.Grader).Grade(move, funds[turn], grades[turn])
			}
			funds[turn] -= must(game.Cost(move, funds[turn]))
			progress = game.Apply(move)
		}
		round.Result, round.ShortOfChips = progress.Results[1], funds[1] < ownBet
		round.Result.BetCents, round.Result.StakedCents, round.Result.Grade = int64(ownBet), int64(ownBet+spare-funds[1]), grades[1]
		round.PlayedBy, round.Seen = dealerv1.PlayedBy_PLAYED_BY_PERSON, game.Seen()
		dealt = append(dealt, round)
	}
	return dealt
}

func classicRounds(rounds int) []*dealerv1.Round { return deal(&dealerv1.Rules{}, rounds, 100*ownBet) }

func TestStreaksPassOverPushesAndBestsKeepTheirFirstDate(t *testing.T) {
	sum := tally{RecordChange: store.RecordChange{Record: store.Record{Stats: &dealerv1.Stats{}}}}
	for i, net := range []int64{5, 0, 9, 9, -1, -1, 0, 3, -1} {
		sum.add(&game{name: "dice"}, &dealerv1.Round{
			FinishedAt: &timestamppb.Timestamp{Seconds: int64(i)}, Result: &dealerv1.Result{StakedCents: 10, PayoutCents: 10 + net},
		}, false)
	}
	sum.add(&game{name: "dice", Scoring: games.Scoring{Challenge: true}}, &dealerv1.Round{Result: &dealerv1.Result{StakedCents: 500}}, false)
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
	rules *dealerv1.Rules // of the rounds published next
}

func newHistory(t testing.TB, players ...string) *history {
	s := must(sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "dealer.db")))
	t.Cleanup(func() { must(0, s.Close()) })
	for _, id := range players {
		must(s.AddPlayer(t.Context(), store.Player{ID: id, Name: id}))
	}
	return &history{s, storetest.TakeNew(t, s, 1), &dealerv1.Rules{}}
}

func (h *history) publish(playerID string, rounds ...*dealerv1.Round) {
	write := storetest.Next(&h.table, "entry")
	write.History, write.Rules = &stored.History{}, must(proto.MarshalOptions{}.MarshalAppend([]byte{}, h.rules))
	for _, round := range rounds {
		write.History.Rounds = append(write.History.Rounds, must(store.EncodeRound(playerID, proto.CloneOf(round))))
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
	h, rounds := newHistory(t, players...), classicRounds(60)
	var rivals []*Recorder
	for seed := range uint64(3) {
		rivals = append(rivals, newRecorder(mortal{h, rand.New(rand.NewPCG(seed, 0))}))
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
	r := newRecorder(h)
	for _, id := range players {
		stats := must(r.Stats(t.Context(), id))
		board := must(r.Board(t.Context(), &dealerv1.GetBoardRequest{}, store.BoardQuery{Limit: 9, PlayerID: id}, sunday))
		if stats.Rounds != 60 || stats.NetCents != net || board.Own.GetRounds() != 60 || len(board.Standings) != 3 {
			t.Errorf("%s has %d rounds for %d cents, want 60 for %d, and the board is %v", id, stats.Rounds, stats.NetCents, net, board)
		}
	}
}

// damaged changes what a real store reads.
type damaged struct {
	store.Records
	change func(*store.Played)
}

func (d damaged) PlayedBetween(ctx context.Context, after, through int64, limit int) ([]store.Played, error) {
	page, err := d.Records.PlayedBetween(ctx, after, through, limit)
	for i := range page {
		d.change(&page[i])
	}
	return page, err
}

func (d damaged) Record(ctx context.Context, playerID string) (store.Record, error) {
	if playerID == "lost" {
		return store.Record{}, store.ErrUnreadable
	}
	return d.Records.Record(ctx, playerID)
}

func TestWhatCannotBeReadHoldsUpNobodyElse(t *testing.T) {
	h, rounds := newHistory(t, "ann", "lost"), classicRounds(8)
	rounds[2].Result = nil
	rounds[3].Result.Grade.LostBets = math.NaN()
	rounds[4].Result.Grade = nil // It is counted, though it cannot be graded.
	for _, step := range rounds[4].Steps.GetBlackjack().Steps {
		step.Hand, step.Card = 99, 99
	}
	h.publish("ann", rounds...)
	h.publish("lost", rounds[7])
	r := newRecorder(damaged{h, func(played *store.Played) {
		switch played.ID {
		case 1:
			played.Round = []byte("\xff\xff")
		case 2:
			played.RulesID = 999
		}
	}})
	if stats := must(r.Stats(t.Context(), "ann")); stats.Rounds != 4 || stats.Grading.Rounds != 3 {
		t.Errorf("got %v, want 4 rounds with 3 graded", stats)
	}
	if after, through, err := h.Uncounted(t.Context()); after != through || err != nil {
		t.Errorf("rounds %d to %d are left uncounted, %v", after, through, err)
	}
}

func summitRules(rules *summitv1.Rules) *dealerv1.Rules {
	return &dealerv1.Rules{Game: &dealerv1.Rules_Summit{Summit: rules}}
}

// wonRun is a Summit run that a person won.
func wonRun(rungs int32, at time.Time) *dealerv1.Round {
	cleared := slices.Repeat([]*summitv1.Step{{Kind: summitv1.Step_KIND_RUNG_CLEARED}}, int(rungs))
	return &dealerv1.Round{
		FinishedAt: timestamppb.New(at), PlayedBy: dealerv1.PlayedBy_PLAYED_BY_PERSON,
		Result: &dealerv1.Result{Outcome: &dealerv1.Result_Summit{Summit: &summitv1.Outcome{Won: true, RungsCleared: rungs}}},
		Steps:  &dealerv1.Steps{Game: &dealerv1.Steps_Summit{Summit: &summitv1.Steps{Steps: cleared}}},
	}
}

func TestOnlyAStandardSummitRunIsRankedSetsBestsAndUnlocks(t *testing.T) {
	jokers := []*summitv1.Joker{{Name: "Host", On: summitv1.Trigger_TRIGGER_PLAY, Effect: &summitv1.Effect{Mult: 9}}}
	house, standard := must(all.NewHouse(jokers)), summitRules(&summitv1.Rules{})
	rigged := proto.CloneOf(must(all.Resolve(standard)).Rules)
	rigged.GetSummit().Content.Jokers[0].Cost++
	for name, c := range map[string]struct {
		rules  *dealerv1.Rules
		counts bool
	}{
		"the built-in content": {must(all.Resolve(standard)).Rules, true},
		"the host's jokers":    {must(house.Resolve(standard, sunday)).Rules, true},
		"their own content":    {must(house.Resolve(rigged, sunday)).Rules, false},
		"their own jokers":     {must(all.Resolve(summitRules(&summitv1.Rules{Jokers: jokers}))).Rules, false},
		"their own coins":      {must(house.Resolve(summitRules(&summitv1.Rules{Coins: new(int32(99))}), sunday)).Rules, false},
	} {
		h := newHistory(t, "ann")
		h.rules = c.rules
		h.publish("ann", wonRun(9, sunday))
		r := New(h, house, slog.New(slog.DiscardHandler))
		stats := must(r.Stats(t.Context(), "ann"))
		board := must(r.Board(t.Context(), &dealerv1.GetBoardRequest{Rules: standard}, store.BoardQuery{PlayerID: "ann"}, sunday))
		locked := all.Of(standard).(games.Unlocker).Unlock(summitRules(&summitv1.Rules{Difficulty: new(int32(2))}), func() (*dealerv1.Stats, error) { return stats, nil })
		if stats.Rounds != 1 || (len(stats.Games[0].Bests) > 0) != c.counts || (board.Own != nil) != c.counts || (locked == nil) != c.counts {
			t.Errorf("with %s: the record is %v, the board %v, and the next difficulty %v", name, stats, board, locked)
		}
	}
}

func TestOnlyAFirstTryThatEndsInTimeCountsForTheDay(t *testing.T) {
	h, daily := newHistory(t, "ann", "late"), summitRules(&summitv1.Rules{Daily: true})
	h.rules = must(all.House{}.Resolve(daily, sunday)).Rules
	r := newRecorder(h)
	h.publish("ann", wonRun(2, sunday.Add(90*time.Minute)), wonRun(8, sunday))
	must(0, r.CatchUp(t.Context()))
	h.publish("ann", wonRun(9, sunday))
	h.publish("late", wonRun(9, sunday.Add(3*time.Hour)))
	board := must(r.Board(t.Context(), &dealerv1.GetBoardRequest{Rules: daily}, store.BoardQuery{Limit: 9}, sunday))
	ann, late := must(r.Stats(t.Context(), "ann")).Games[0], must(r.Stats(t.Context(), "late")).Games[0]
	if len(board.Standings) != 1 || board.Standings[0].Score != 2 || ann.Rounds != 3 || ann.Bests[0].Value != 2 || len(late.Bests) > 0 {
		t.Errorf("the board is %v, and the records are %v and %v", board, ann, late)
	}
}

func TestWhichRoundsGoOnWhichBoard(t *testing.T) {
	h, rounds := newHistory(t, "ann"), classicRounds(10)
	rounds[0].PlayedBy, rounds[0].Result.Grade = dealerv1.PlayedBy_PLAYED_BY_UNSPECIFIED, nil
	rounds[1].ShortOfChips = true
	rounds[2].PlayedBy = dealerv1.PlayedBy_PLAYED_BY_BOT
	monday := sunday.Add(time.Hour)
	rounds[7].FinishedAt, rounds[7].RankedAt = timestamppb.New(monday), timestamppb.New(sunday)
	rounds[8].FinishedAt, rounds[9].FinishedAt = timestamppb.New(monday), timestamppb.New(monday)
	h.publish("ann", rounds...)
	r := newRecorder(h)
	for want, request := range map[string]*dealerv1.GetBoardRequest{
		"2027-W01 2": {}, "2026-W53 6": {Ago: 1}, "2026-W53 1": {Ago: 1, Bots: true}, "all 8": {AllTime: true},
		"all 0": {AllTime: true, Rules: &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: &blackjackv1.Rules{Preset: "friendly"}}}},
	} {
		board := must(r.Board(t.Context(), request, store.BoardQuery{Limit: 9, PlayerID: "ann"}, monday))
		if got := fmt.Sprint(board.Period, " ", board.Own.GetRounds()); got != want || len(board.Standings) > 0 || board.Own.GetRank() != 0 {
			t.Errorf("%v: got %v, want %s with no rank", request, board, want)
		}
	}
	if stats := must(r.Stats(t.Context(), "ann")); stats.Rounds != 10 || stats.Grading.Rounds != 9 {
		t.Errorf("got %v, want 10 rounds with 9 graded", stats)
	}
}

func botRounds() []*dealerv1.Round {
	rounds := classicRounds(1000)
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
			r, began := newRecorder(h), time.Now()
			must(0, r.CatchUp(b.Context()))
			counting := time.Since(began)
			for b.Loop() {
				must(r.Stats(b.Context(), "ann"))
			}
			b.ReportMetric(float64(counting.Nanoseconds())/float64(played), "ns/round-counted")
		})
	}
}
