package club

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// League is a league without its standings. Players is how many play each match.
type League struct {
	Name         string      `json:"name"`
	Players      int         `json:"players"`
	Rounds       int         `json:"rounds"`
	Stack        chips.Chips `json:"stack"`
	ClockSeconds float64     `json:"clock_seconds"`
	Members      int64       `json:"members"`
	Matches      int64       `json:"matches"`
	Waiting      int         `json:"waiting"`
}

// NewLeague reads a league.
func NewLeague(league *dealerv1.League) League {
	terms := league.GetTerms()
	return League{
		Name: text.Clean(league.GetName()), Players: int(terms.GetPlayers()), Rounds: int(terms.GetRounds()), Stack: chips.Chips(terms.GetStackCents()),
		ClockSeconds: terms.GetClock().AsDuration().Seconds(), Members: league.GetMembers(), Matches: league.GetMatches(), Waiting: int(league.GetWaiting()),
	}
}

// Heading tells what the league plays.
func (l League) Heading(words *text.Printer) []string {
	return []string{
		words.T("league.heading", "name", l.Name, "players", l.Players),
		words.T("league.terms", "count", l.Rounds, "stack", l.Stack), Match{ClockSeconds: l.ClockSeconds}.Clock(words),
	}
}

// LeagueLines lists leagues.
func LeagueLines(words *text.Printer, leagues []League) []string {
	if len(leagues) == 0 {
		return []string{words.T("league.none")}
	}
	rows := [][]string{{words.T("league.title"), words.T("league.seats"), words.T("board.rounds"), words.T("match.players"), words.T("league.matches"), words.T("league.waiting")}}
	for _, l := range leagues {
		rows = append(rows, []string{l.Name, fmt.Sprint(l.Players), fmt.Sprint(l.Rounds), fmt.Sprint(l.Members), fmt.Sprint(l.Matches), fmt.Sprint(l.Waiting)})
	}
	return draw.Columns("lrrrrr", rows...)
}

// Pace is how quickly a player answered, as the dealer measured it.
type Pace struct {
	Timeouts  int64   `json:"timeouts"`
	Answers   int64   `json:"answers"`
	MeanMs    float64 `json:"mean_response_ms"`
	SlowestMs float64 `json:"slowest_response_ms"`
}

func newPace(pace *dealerv1.Pace) Pace {
	const microsPerMs = 1000
	return Pace{
		Timeouts: pace.GetTimeouts(), Answers: pace.GetAnswers(),
		MeanMs: float64(pace.GetTotalMicros()/max(pace.GetAnswers(), 1)) / microsPerMs, SlowestMs: float64(pace.GetSlowestMicros()) / microsPerMs,
	}
}

func paceHeadings(words *text.Printer) []string {
	return []string{words.T("league.timeouts"), words.T("league.mean_ms"), words.T("league.slowest_ms")}
}

func (p Pace) cells() []string {
	return []string{fmt.Sprint(p.Timeouts), fmt.Sprintf("%.1f", p.MeanMs), fmt.Sprintf("%.0f", p.SlowestMs)}
}

// Ratings are a league and its standings, as one player sees them.
type Ratings struct {
	League
	Standings []Rated `json:"standings"`
	// You is the player's own line, also if it is not among the standings. It is nil until they finish a match.
	You *Rated `json:"you"`
}

// Rated is a line of a league's standings.
type Rated struct {
	Rank      int64   `json:"rank"`
	Name      string  `json:"name"`
	Tag       string  `json:"tag"`
	Bot       bool    `json:"bot"`
	Own       bool    `json:"own"`
	Rating    float64 `json:"rating"`
	Deviation float64 `json:"deviation"`
	Matches   int64   `json:"matches"`
	Wins      int64   `json:"wins"`
	Pace
}

// NewRatings reads standings for the player who has one of their own.
func NewRatings(league *dealerv1.League, standings []*dealerv1.LeagueStanding, own *dealerv1.LeagueStanding) Ratings {
	read := func(s *dealerv1.LeagueStanding) Rated {
		return Rated{
			Rank: s.GetRank(), Name: text.Clean(s.GetName()), Tag: text.Clean(s.GetTag()), Bot: s.GetBot(), Own: s.GetMemberId() == own.GetMemberId(),
			Rating: s.GetRating().GetValue(), Deviation: s.GetRating().GetDeviation(), Matches: s.GetMatches(), Wins: s.GetWins(), Pace: newPace(s.GetPace()),
		}
	}
	r := Ratings{League: NewLeague(league), Standings: []Rated{}}
	for _, s := range standings {
		r.Standings = append(r.Standings, read(s))
	}
	if own.GetRank() > 0 {
		r.You = new(read(own))
	}
	return r
}

// Lines draws the standings. The player's own line has a mark, and follows the others if it is not among them.
func (r Ratings) Lines(words *text.Printer) []string {
	lines := append(r.Heading(words), "")
	if len(r.Standings) == 0 {
		return append(lines, words.T("league.nobody_rated"), words.T("league.how_to_play", "name", r.Name))
	}
	shown := r.Standings
	if r.You != nil && !slices.ContainsFunc(shown, func(s Rated) bool { return s.Own }) {
		shown = append(slices.Clone(shown), *r.You)
	}
	rows := [][]string{append([]string{
		"", words.T("board.rank"), words.T("board.player"), words.T("league.rating"), words.T("league.matches"), words.T("league.wins"),
	}, paceHeadings(words)...)}
	namesakes := map[string]int{}
	for _, s := range shown {
		namesakes[text.Likeness(s.Name)]++
	}
	for _, s := range shown {
		mark, name := "", s.Name
		if s.Own {
			mark = ">"
		}
		if namesakes[text.Likeness(s.Name)] > 1 {
			name = Tagged(name, s.Tag)
		}
		rows = append(rows, append([]string{
			mark, fmt.Sprint(s.Rank), markBot(words, name, s.Bot), fmt.Sprintf("%s (%.0f)", points(s.Rating), s.Deviation), fmt.Sprint(s.Matches), fmt.Sprint(s.Wins),
		}, s.cells()...))
	}
	return append(append(lines, draw.Columns("lrlrrrrrr", rows...)...), "", words.T("league.legend"))
}

// LeagueRecord is a player's own standing in a league, and how their rating got there.
type LeagueRecord struct {
	League string `json:"league"`
	*Rated
	History []RatingPoint `json:"history"`
}

// RatingPoint is a rating after a match.
type RatingPoint struct {
	Match      string    `json:"match"`
	FinishedAt time.Time `json:"finished_at"`
	Rating     float64   `json:"rating"`
	Deviation  float64   `json:"deviation"`
}

// NewLeagueRecord reads the record of a player who has finished a match.
func NewLeagueRecord(league *dealerv1.League, member *dealerv1.GetLeagueMemberResponse) LeagueRecord {
	ratings := NewRatings(league, nil, member.GetStanding())
	record := LeagueRecord{League: ratings.Name, Rated: ratings.You, History: []RatingPoint{}}
	for _, point := range member.GetHistory() {
		record.History = append(record.History, RatingPoint{
			text.Clean(point.GetMatch()), point.GetFinishedAt().AsTime(), point.GetRating().GetValue(), point.GetRating().GetDeviation(),
		})
	}
	return record
}

func markBot(words *text.Printer, name string, bot bool) string {
	if bot {
		return words.T("league.bot", "name", name)
	}
	return name
}

// Named returns the standings that have a name, which may end in a tag.
func Named(standings []*dealerv1.LeagueStanding, name string) []*dealerv1.LeagueStanding {
	return slices.DeleteFunc(slices.Clone(standings), func(s *dealerv1.LeagueStanding) bool {
		return !strings.EqualFold(s.GetName(), name) && !strings.EqualFold(Tagged(s.GetName(), s.GetTag()), name)
	})
}

func points(rating float64) string { return fmt.Sprint(int(math.Round(rating))) }

// ratingMove tells an entrant's rating, and once the match is done how it changed. The change is that of the rounded
// figures, so that it agrees with them.
func (e Entrant) ratingMove() string {
	switch {
	case e.RatingBefore == nil:
		return ""
	case e.RatingAfter == nil:
		return points(*e.RatingBefore)
	}
	return fmt.Sprintf("%s (%+d)", points(*e.RatingAfter), int(math.Round(*e.RatingAfter)-math.Round(*e.RatingBefore)))
}

// RatedMatchLines lists the matches of the player whom they were read for.
func RatedMatchLines(words *text.Printer, matches []Match) []string {
	if len(matches) == 0 {
		return []string{words.T("league.no_matches")}
	}
	rows := [][]string{slices.Concat([]string{words.T("match.title"), "", words.T("board.rank"), words.T("league.rating")}, paceHeadings(words), []string{""})}
	for _, m := range matches {
		own := m.Own()
		rows = append(rows, slices.Concat(
			[]string{m.Name, m.FinishedAt.Local().Format(time.DateOnly + " 15:04"), fmt.Sprintf("%d/%d", own.Place, m.Players), own.ratingMove()},
			own.cells(), []string{own.absence(words)}))
	}
	return draw.Columns("llrrrrrl", rows...)
}
