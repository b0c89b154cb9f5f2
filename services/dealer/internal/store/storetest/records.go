package storetest

import (
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

func recordChange(playerID string, from, through int64, scores ...store.Score) []store.RecordChange {
	record := store.Record{Through: through, Stats: &dealerv1.Stats{Rounds: through}}
	return []store.RecordChange{{PlayerID: playerID, From: from, Record: record, Scores: scores}}
}

func records(t *testing.T, open Open) {
	s, ctx, now := open(), t.Context(), time.Now()
	addPlayer(t, s, "ann")
	table := TakeNew(t, s, 1)
	check(s.Write(ctx, withRound(withRound(withRound(Next(&table, "entry"), "ann", 1, now), "bo", 2, now), "ann", 3, now)))
	after, through, err := s.Uncounted(ctx)
	check(err)
	played := must(s.PlayedBetween(ctx, after, through, 2))
	equal(t, "the first two", []string{played[0].PlayerID, played[1].PlayerID}, []string{"ann", "bo"})
	equal(t, "the rest", len(must(s.PlayedBetween(ctx, played[1].ID, through, 2))), 1)

	equal(t, "a new record", must(s.Record(ctx, "ann")).Through, 0)
	equal(t, "nobody's record", failure(s.Record(ctx, "bo")), store.ErrNotFound)
	score := store.Score{Board: store.Board{Key: "game", Period: "all"}, Rounds: 1, Total: 2}
	equal(t, "the first change", must(s.ChangeRecords(ctx, recordChange("ann", 0, 1, score))), true)
	equal(t, "its repeat", must(s.ChangeRecords(ctx, recordChange("ann", 0, 1, score))), false)
	equal(t, "a change for nobody", must(s.ChangeRecords(ctx, recordChange("bo", 0, 2, score))), false)
	next := recordChange("ann", 1, 3, score)
	graded := must(store.DecodeRound(played[0].Round, played[0].FinishedMs))
	graded.Result.Grade = &dealerv1.Grade{LostBets: 0.25}
	next[0].Regraded = []store.Played{{ID: played[0].ID, Round: must(proto.Marshal(graded))}}
	equal(t, "the next change", must(s.ChangeRecords(ctx, next)), true)
	again := must(s.PlayedBetween(ctx, after, through, 1))[0]
	equal(t, "a regraded round", proto.Equal(must(store.DecodeRound(again.Round, again.FinishedMs)), graded), true)
	equal(t, "missing rules", failure(s.Rules(ctx, 999)), store.ErrUnreadable)
	check(s.SetCounted(ctx, through))
	check(s.SetCounted(ctx, 1))

	s = open()
	after, _, err = s.Uncounted(ctx)
	check(err)
	equal(t, "counted", after, through)
	equal(t, "the record", must(s.Record(ctx, "ann")).Stats.Rounds, 3)
	equal(t, "the board", must(s.Standings(ctx, store.BoardQuery{Board: score.Board, Limit: 9})),
		[]store.Standing{{PlayerID: "ann", Name: must(s.Player(ctx, "ann")).Name, Rank: 1, Rounds: 2, Total: 4}})
}

func standings(t *testing.T, open Open) {
	s, ctx := open(), t.Context()
	people, bots := store.Board{Key: "game", Period: "all"}, store.Board{Key: "game", Period: "all", Bots: true}
	for id, score := range map[string]store.Score{
		"steady": {Board: people, Rounds: 20, Total: 40}, "equal": {Board: people, Rounds: 10, Total: 20},
		"equal too": {Board: people, Rounds: 10, Total: 20}, "busy": {Board: people, Rounds: 900, Total: 900},
		"brief": {Board: people, Rounds: 9, Total: 90}, "banned": {Board: people, Rounds: 10, Total: 90},
		"bot": {Board: bots, Rounds: 10, Total: 90},
	} {
		addPlayer(t, s, id)
		must(s.ChangeRecords(ctx, recordChange(id, 0, 1, score)))
	}
	check(s.SetBanned(ctx, "banned", true))
	type line struct {
		id   string
		rank int64
	}
	ranks := func(query store.BoardQuery) (lines []line) {
		for _, standing := range must(s.Standings(ctx, query)) {
			lines = append(lines, line{standing.PlayerID, standing.Rank})
		}
		return lines
	}
	equal(t, "people", ranks(store.BoardQuery{Board: people, MinRounds: 10, Limit: 9}),
		[]line{{"steady", 1}, {"equal", 2}, {"equal too", 2}, {"busy", 4}})
	equal(t, "the top and one more", ranks(store.BoardQuery{Board: people, MinRounds: 10, Limit: 1, PlayerID: "busy"}),
		[]line{{"steady", 1}, {"busy", 4}})
	equal(t, "bots", ranks(store.BoardQuery{Board: bots, Limit: 9}), []line{{"bot", 1}})
	equal(t, "an app's", ranks(store.BoardQuery{Board: people, AppID: "app", Limit: 9}), nil)

	equal(t, "a bot's standing", must(s.HasStanding(ctx, "bot", "game", "all")), true)
	equal(t, "another period's", must(s.HasStanding(ctx, "bot", "game", "week")), false)

	table, week := TakeNew(t, s, 1), store.Board{Key: "game", Period: "week"}
	left := store.OpenRound{RoundKey: store.RoundKey{TableID: "1", Round: 7}, PlayerID: "brief", Board: week, Points: 5}
	brief := func(board store.Board) []any {
		own := must(s.Standings(ctx, store.BoardQuery{Board: board, PlayerID: "brief"}))[0]
		return []any{own.Rounds, own.Total}
	}
	check(s.PutOpenRound(ctx, table, left))
	left.Points = 6
	check(s.PutOpenRound(ctx, table, left))
	table.Epoch, left.Points = table.Epoch-1, 99
	check(s.PutOpenRound(ctx, table, left))
	equal(t, "an open round in all time", brief(people), []any{int64(10), 96.0})
	equal(t, "an open round in its week", brief(week), []any{int64(1), 6.0})
	finish := recordChange("brief", 1, 2, store.Score{Board: people, Rounds: 1, Total: 8})
	finish[0].Finished = []store.RoundKey{left.RoundKey}
	must(s.ChangeRecords(ctx, finish))
	equal(t, "the round once finished", brief(people), []any{int64(10), 98.0})
}
