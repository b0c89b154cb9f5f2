package records

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// keptHabits bounds a record. Past it, a new kind of mistake takes the place of the one that has cost least.
const keptHabits = 128

// keptBoards bounds the list of a player's boards. They stay on a board that has dropped off the list.
const keptBoards = 32

func weekOf(at time.Time) string {
	year, week := at.UTC().ISOWeek()
	return fmt.Sprintf("%d-W%02d", year, week)
}

// weekOfRound keeps a round that went on the boards unfinished in that week, however late it is finished.
func weekOfRound(round *dealerv1.Round) string {
	return weekOf(cmp.Or(round.RankedAt, round.FinishedAt).AsTime())
}

func byBot(round *dealerv1.Round) bool { return round.PlayedBy == dealerv1.PlayedBy_PLAYED_BY_BOT }

func keyOf(round *dealerv1.Round) store.RoundKey {
	return store.RoundKey{TableID: round.TableId, Round: int64(round.Result.Round), Position: round.Result.Position}
}

// A tally is one player's record, with the rounds of one pass added.
type tally struct {
	store.RecordChange
	lastBoard string // the key of the board that noteBoard last put first
}

func newTally(playerID string, record store.Record) *tally {
	if record.GradedAfresh && record.Through == 0 {
		record.Stats.Grading, record.Stats.Habits = nil, nil
	}
	return &tally{RecordChange: store.RecordChange{PlayerID: playerID, From: record.Through, Record: record}}
}

// add counts a finished round. A repeated try at a day's board adds only to the number of rounds.
func (t *tally) add(g *game, round *dealerv1.Round, repeated bool) {
	record := t.game(g.name)
	net := round.Result.PayoutCents - round.Result.StakedCents
	t.Stats.Rounds++
	record.Rounds++
	t.addToStreak(net)
	if round.RankedAt != nil {
		t.Finished = append(t.Finished, keyOf(round))
	}
	if round.Match != "" || repeated { // A match's chips are not the player's, and its best play is not the solver's.
		return
	}
	if !g.Challenge && !round.TableChips {
		t.Stats.NetCents += net
		record.NetCents += net
		keepBest(record, games.Best{Name: "win_cents", Value: net}, round)
	}
	if g.Score == nil {
		return
	}
	score := g.Score(round)
	for _, best := range score.Bests {
		keepBest(record, best, round)
	}
	if g.Grading != nil && round.Result.Grade != nil {
		t.addGrade(g.Grading, round.Result, 1)
	}
	if score.Ranked {
		t.addToBoards(g.Board, round, 1, score.Points)
	}
}

// noteBoard puts a board first in the list of those that the player is on.
func (t *tally) noteBoard(board games.Board) {
	if board.Key == "" || board.Key == t.lastBoard {
		return
	}
	rules := board.Rules()
	others := slices.DeleteFunc(t.Stats.Boards, func(kept *dealerv1.Rules) bool { return proto.Equal(kept, rules) })
	t.Stats.Boards, t.lastBoard = slices.Insert(others[:min(len(others), keptBoards-1)], 0, rules), board.Key
}

func (t *tally) game(name string) *dealerv1.GameRecord {
	for _, record := range t.Stats.Games {
		if record.Game == name {
			return record
		}
	}
	record := &dealerv1.GameRecord{Game: name}
	t.Stats.Games = append(t.Stats.Games, record)
	return record
}

func (t *tally) addToStreak(net int64) {
	switch s := t.Stats; {
	case net > 0:
		s.Streak = max(s.Streak, 0) + 1
		s.LongestWinStreak = max(s.LongestWinStreak, s.Streak)
	case net < 0:
		s.Streak = min(s.Streak, 0) - 1
		s.LongestLossStreak = max(s.LongestLossStreak, -s.Streak)
	}
}

func keepBest(record *dealerv1.GameRecord, best games.Best, round *dealerv1.Round) {
	at := slices.IndexFunc(record.Bests, func(kept *dealerv1.Best) bool { return kept.Name == best.Name })
	if at < 0 && best.Value > 0 {
		record.Bests = append(record.Bests, &dealerv1.Best{Name: best.Name, Value: best.Value, SetAt: round.FinishedAt})
	} else if at >= 0 && best.Value > record.Bests[at].Value {
		record.Bests[at].Value, record.Bests[at].SetAt = best.Value, round.FinishedAt
	}
}

// addGrade adds a round's grade to the record, or with a sign of -1 takes it off.
func (t *tally) addGrade(grading *games.Grading, result *dealerv1.Result, sign int64) {
	if t.Stats.Grading == nil {
		t.Stats.Grading = &dealerv1.Grading{}
	}
	sums, grade := t.Stats.Grading, result.Grade
	sums.Rounds += sign
	sums.Decisions += sign * int64(grade.Decisions)
	sums.Mistakes += sign * int64(len(grade.Mistakes))
	sums.NetBets += float64(sign) * netBets(result)
	sums.ExpectedBets += float64(sign) * grading.Expected()
	sums.LostBets += float64(sign) * grade.LostBets
	sums.LuckBets = sums.NetBets - sums.ExpectedBets + sums.LostBets
	for _, mistake := range grade.Mistakes {
		t.addHabit(grading.Habit(), store.Mistake{Slip: store.SlipOf(mistake), Count: sign, LostBets: float64(sign) * mistake.LostBets})
	}
}

// netBets returns what a round won in opening bets, without its side bets.
func netBets(result *dealerv1.Result) float64 {
	net := result.PayoutCents - result.StakedCents
	for _, side := range result.SideBets {
		net -= side.PayoutCents - side.StakedCents
	}
	return float64(net) / float64(max(result.BetCents, 1))
}

// addHabit adds a mistake to the habit of its kind. If the record has no such habit, it takes the fresh one.
func (t *tally) addHabit(fresh *dealerv1.Habit, mistake store.Mistake) {
	habits := t.Stats.Habits
	at := slices.IndexFunc(habits, func(kept *dealerv1.Habit) bool {
		return store.SlipOf(kept.Mistake) == mistake.Slip && kept.Mistake != nil && proto.Equal(kept.Rules, fresh.Rules)
	})
	switch {
	case at >= 0:
		kept := habits[at].Mistake
		if kept.Count, kept.LostBets = kept.Count+mistake.Count, kept.LostBets+mistake.LostBets; kept.Count <= 0 {
			t.Stats.Habits = slices.Delete(habits, at, at+1)
		}
	case mistake.Count < 0: // The habit has been displaced already.
	case len(habits) < keptHabits:
		fresh.Mistake, t.Stats.Habits = mistake.Message(), append(t.Stats.Habits, fresh)
	default:
		fresh.Mistake, habits[slices.Index(habits, slices.MaxFunc(habits, costlierFirst))] = mistake.Message(), fresh
	}
}

func costlierFirst(a, b *dealerv1.Habit) int {
	return cmp.Compare(b.Mistake.GetLostBets(), a.Mistake.GetLostBets())
}

// addToBoards adds a round's points to each board that it is on, or with a sign of -1 takes them off.
func (t *tally) addToBoards(board games.Board, round *dealerv1.Round, sign int64, points float64) {
	periods := []string{store.AllTime, weekOfRound(round)}
	if board.Day != "" {
		periods = []string{board.Day}
	} else if round.PlayedBy == dealerv1.PlayedBy_PLAYED_BY_UNSPECIFIED {
		return
	}
	for _, period := range periods {
		on := store.Board{Key: board.Key, Period: period, Bots: byBot(round)}
		at := slices.IndexFunc(t.Scores, func(score store.Score) bool { return score.Board == on })
		if at < 0 {
			at, t.Scores = len(t.Scores), append(t.Scores, store.Score{Board: on})
		}
		t.Scores[at].Rounds += sign
		t.Scores[at].Total += float64(sign) * points
	}
}

func (t *tally) hasScore(key, period string) bool {
	return slices.ContainsFunc(t.Scores, func(score store.Score) bool { return score.Key == key && score.Period == period })
}
