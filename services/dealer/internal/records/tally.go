package records

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	cardsv1 "github.com/feltwire/feltwire/gen/feltwire/cards/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/services/dealer/internal/store"
)

// keptHabits bounds a record. Past it, a new kind of mistake takes the place of the one that has cost least.
const keptHabits = 128

const allTime = "all"

func weekOf(at time.Time) string {
	year, week := at.UTC().ISOWeek()
	return fmt.Sprintf("%d-W%02d", year, week)
}

// A tally is one player's record, with the rounds of one pass added.
type tally struct {
	store.RecordChange
	added int
}

func (t *tally) add(g *game, round *dealerv1.Round) {
	record := t.game(g.name)
	net := round.GetResult().GetPayoutCents() - round.GetResult().GetStakedCents()
	t.Stats.Rounds++
	record.Rounds++
	t.addToStreak(net)
	if round.GetMatch() != "" { // its chips are not the player's, and its best play is not the solver's
		return
	}
	read := g.read(round)
	if !g.challenge && !round.GetTableChips() {
		t.Stats.NetCents += net
		record.NetCents += net
		keepBest(record, best{"win_cents", net}, round)
	}
	for _, b := range read.bests {
		keepBest(record, b, round)
	}
	if read.grade != nil {
		t.addGrade(read.grade)
	}
	if read.ranked {
		t.addToBoards(g.board, read, round)
	}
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

func keepBest(record *dealerv1.GameRecord, b best, round *dealerv1.Round) {
	at := slices.IndexFunc(record.Bests, func(kept *dealerv1.Best) bool { return kept.Name == b.name })
	if at < 0 && b.value > 0 {
		record.Bests = append(record.Bests, &dealerv1.Best{Name: b.name, Value: b.value, SetAt: round.FinishedAt})
	} else if at >= 0 && b.value > record.Bests[at].Value {
		record.Bests[at].Value, record.Bests[at].SetAt = b.value, round.FinishedAt
	}
}

func (t *tally) addGrade(g *grade) {
	if t.Stats.Grading == nil {
		t.Stats.Grading = &dealerv1.Grading{}
	}
	sums := t.Stats.Grading
	sums.Rounds++
	sums.Decisions += g.decisions
	sums.NetBets += g.net
	sums.ExpectedBets += g.expected
	for _, verdict := range g.mistakes {
		sums.Mistakes++
		sums.LostBets += verdict.Lost
		mistake := t.habit(g.rules, verdict.Slip)
		mistake.Count++
		mistake.LostBets += verdict.Lost
	}
	sums.LuckBets = sums.NetBets - sums.ExpectedBets + sums.LostBets
}

func (t *tally) habit(rules *blackjackv1.Rules, slip strategy.Slip) *blackjackv1.Mistake {
	upcard := cardsv1.Card(cards.New(cards.Rank(slip.Upcard), cards.Spades))
	played, best := blackjackv1.Action(slip.Played), blackjackv1.Action(slip.Best)
	for _, habit := range t.Stats.Habits {
		if m := habit.Mistake; m.Upcard == upcard && m.Played == played && m.Best == best && m.Hand == slip.Hand && proto.Equal(habit.Rules, rules) {
			return m
		}
	}
	habit := &dealerv1.Habit{Rules: rules, Mistake: &blackjackv1.Mistake{Hand: slip.Hand, Upcard: upcard, Played: played, Best: best}}
	if habits := t.Stats.Habits; len(habits) < keptHabits {
		t.Stats.Habits = append(t.Stats.Habits, habit)
	} else {
		habits[slices.Index(habits, slices.MaxFunc(habits, costlierFirst))] = habit
	}
	return habit.Mistake
}

func costlierFirst(a, b *dealerv1.Habit) int {
	return cmp.Compare(b.Mistake.LostBets, a.Mistake.LostBets)
}

func (t *tally) addToBoards(b board, read reading, round *dealerv1.Round) {
	bots := round.PlayedBy == dealerv1.PlayedBy_PLAYED_BY_BOT
	if b.daily { // the store keeps the first
		t.Scores = append(t.Scores, store.Score{Board: store.Board{Key: b.key, Period: read.day, Bots: bots}, Rounds: 1, Total: read.score, Once: true})
		return
	}
	if round.PlayedBy == dealerv1.PlayedBy_PLAYED_BY_UNSPECIFIED {
		return
	}
	for _, period := range [...]string{allTime, weekOf(round.FinishedAt.AsTime())} {
		on := store.Board{Key: b.key, Period: period, Bots: bots}
		at := slices.IndexFunc(t.Scores, func(score store.Score) bool { return score.Board == on })
		if at < 0 {
			at, t.Scores = len(t.Scores), append(t.Scores, store.Score{Board: on})
		}
		t.Scores[at].Rounds++
		t.Scores[at].Total += read.score
	}
}
