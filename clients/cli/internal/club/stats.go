// Package club words a player's record, the boards and their account, as lines and as JSON.
package club

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/feltwire/feltwire/clients/cli/internal/coach"
	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	"github.com/feltwire/feltwire/clients/cli/internal/drill"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/quiz"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration/text"
)

const habitsTold = 3

// Stats is a player's lifetime record.
type Stats struct {
	Rounds            int64       `json:"rounds"`
	Net               chips.Chips `json:"net"`
	Streak            int64       `json:"streak"`
	LongestWinStreak  int64       `json:"longest_win_streak"`
	LongestLossStreak int64       `json:"longest_loss_streak"`

	GradedRounds int64    `json:"graded_rounds"`
	Decisions    int64    `json:"decisions"`
	Mistakes     int64    `json:"mistakes"`
	AccuracyPct  *float64 `json:"accuracy_pct"` // nil before the first decision
	NetBets      float64  `json:"net_bets"`
	ExpectedBets float64  `json:"expected_bets"`
	LostBets     float64  `json:"lost_bets"`
	LuckBets     float64  `json:"luck_bets"`

	Habits []Habit `json:"habits"`
	Games  []Game  `json:"games"`
}

// Habit is a kind of mistake, and how to be rid of it.
type Habit struct {
	Hand     string  `json:"hand"`
	Played   string  `json:"played"`
	Best     string  `json:"best"`
	Count    int64   `json:"count"`
	LostBets float64 `json:"lost_bets"`
	Command  string  `json:"drill"`
	// Told is for a person, and Drill starts what Command does.
	Told  string        `json:"-"`
	Drill drill.Options `json:"-"`
}

// Game is the record in one game. A best whose name ends in "_cents" on the wire is here in chips, without that ending.
type Game struct {
	Game   string         `json:"game"`
	Rounds int64          `json:"rounds"`
	Net    chips.Chips    `json:"net"`
	Bests  map[string]any `json:"bests"`
	rows   [][]string
}

// NewStats reads a record.
func NewStats(words *text.Printer, stats *dealerv1.Stats) Stats {
	g := stats.GetGrading()
	s := Stats{
		Rounds: stats.GetRounds(), Net: chips.Chips(stats.GetNetCents()), Streak: stats.GetStreak(),
		LongestWinStreak: stats.GetLongestWinStreak(), LongestLossStreak: stats.GetLongestLossStreak(),
		GradedRounds: g.GetRounds(), Decisions: g.GetDecisions(), Mistakes: g.GetMistakes(), NetBets: g.GetNetBets(),
		ExpectedBets: g.GetExpectedBets(), LostBets: g.GetLostBets(), LuckBets: g.GetLuckBets(), Habits: []Habit{}, Games: []Game{},
	}
	if s.Decisions > 0 {
		s.AccuracyPct = new(100 * float64(s.Decisions-s.Mistakes) / float64(s.Decisions))
	}
	for _, habit := range stats.GetHabits() {
		if rules, err := blackjackwire.ParseRules(habit.GetRules()); err == nil { // or else they are too new to drill
			s.Habits = append(s.Habits, newHabit(words, rules, habit))
		}
	}
	for _, record := range stats.GetGames() {
		s.Games = append(s.Games, newGame(words, record))
	}
	return s
}

func newHabit(words *text.Printer, rules blackjack.Rules, habit *dealerv1.Habit) Habit {
	m := habit.GetMistake()
	slip := blackjackwire.ParseMistake(m).Slip
	slip.Hand = text.Clean(slip.Hand)
	h := Habit{Hand: quiz.CellName(slip.Hand, slip.Upcard), Played: text.Word(m.GetPlayed()), Best: text.Word(m.GetBest()), Count: m.GetCount(), LostBets: m.GetLostBets()}
	h.Drill, h.Command = drill.Options{Rules: rules, Hand: h.Hand}, fmt.Sprintf("feltwire drill --hand %q", h.Hand)
	if preset := rules.PresetName(); preset == "" {
		h.Command += strings.ReplaceAll(strings.TrimPrefix(rules.Canonical(), "classic"), " ", " --set ")
	} else if preset != "classic" {
		h.Command += " --rules " + preset
	}
	told := coach.New(words, nil, rules, coach.Options{}).Tell(slip)
	h.Told = words.T("stats.habit", "slip", told, "count", int(h.Count), "bets", fmt.Sprintf("%.2f", h.LostBets))
	return h
}

func newGame(words *text.Printer, record *dealerv1.GameRecord) Game {
	g := Game{Game: record.GetGame(), Rounds: record.GetRounds(), Net: chips.Chips(record.GetNetCents()), Bests: map[string]any{}}
	for _, best := range record.GetBests() {
		value, shown := any(best.GetValue()), humanize.Comma(best.GetValue())
		name, money := strings.CutSuffix(best.GetName(), "_cents")
		if money {
			value, shown = chips.Chips(best.GetValue()), text.Chips(chips.Chips(best.GetValue()))
		}
		g.Bests[name] = value
		g.rows = append(g.rows, []string{"", words.Term("best", name), shown, best.GetSetAt().AsTime().Local().Format(time.DateOnly)})
	}
	return g
}

// Lines tells the record.
func (s Stats) Lines(words *text.Printer) []string {
	if s.Rounds == 0 {
		return []string{words.T("stats.none")}
	}
	lines := []string{rounds(words, s.Rounds, s.Net), words.T("stats.streaks", "won", s.LongestWinStreak, "lost", s.LongestLossStreak)}
	if s.Streak > 1 {
		lines[1] += " " + words.T("stats.winning", "n", s.Streak)
	} else if s.Streak < -1 {
		lines[1] += " " + words.T("stats.losing", "n", -s.Streak)
	}
	if s.Decisions > 0 {
		lines = append(lines, "", words.T("summary.accuracy",
			"right", humanize.Comma(s.Decisions-s.Mistakes), "all", humanize.Comma(s.Decisions), "percent", coach.Percent(*s.AccuracyPct/100)))
		lines = append(lines, words.T("stats.causes", "rounds", humanize.Comma(s.GradedRounds)))
		lines = append(lines, draw.Columns("llr",
			[]string{"", words.T("stats.rules"), bets(s.ExpectedBets)}, []string{"", words.T("stats.mistakes"), bets(-s.LostBets)},
			[]string{"", words.T("summary.luck"), bets(s.LuckBets)}, []string{"", words.T("summary.result"), bets(s.NetBets)})...)
	}
	if len(s.Habits) > 0 {
		lines = append(lines, "", words.T("stats.habits"))
	}
	for _, habit := range s.Habits[:min(len(s.Habits), habitsTold)] {
		lines = append(lines, "  "+habit.Told, "    "+habit.Command)
	}
	for _, g := range s.Games {
		lines = append(lines, "", words.Term("game_name", g.Game)+": "+rounds(words, g.Rounds, g.Net))
		lines = append(lines, draw.Columns("llrl", g.rows...)...)
	}
	return lines
}

func rounds(words *text.Printer, n int64, net chips.Chips) string {
	return words.T("stats.rounds", "count", int(n), "rounds", humanize.Comma(n), "net", text.Signed(net))
}

func bets(amount float64) string {
	if math.Abs(amount) < 0.05 {
		return "0.0"
	}
	return fmt.Sprintf("%+.1f", amount)
}
