package club

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/feltwire/feltwire/clients/cli/internal/draw"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Board is the top of a board, and the player's own line.
type Board struct {
	Period    string     `json:"period"`
	Measure   string     `json:"measure"`
	MinRounds int64      `json:"min_rounds"`
	Standings []Standing `json:"standings"`
	Own       *Standing  `json:"own"`
	// LowerIsBetter is true if the lowest score ranks first.
	LowerIsBetter bool `json:"lower_is_better"`
}

// Standing is a line of a board. Its rank is 0 until the player has enough rounds.
type Standing struct {
	Rank   int64   `json:"rank"`
	Name   string  `json:"name"`
	Tag    string  `json:"tag"`
	Rounds int64   `json:"rounds"`
	Score  float64 `json:"score"`
}

// NewBoard reads a board.
func NewBoard(response *dealerv1.GetBoardResponse) Board {
	read := func(s *dealerv1.Standing) Standing {
		return Standing{s.GetRank(), s.GetName(), s.GetTag(), s.GetRounds(), s.GetScore()}
	}
	b := Board{Period: response.GetPeriod(), Measure: response.GetMeasure(), MinRounds: response.GetMinRounds(), Standings: []Standing{}}
	b.LowerIsBetter = response.GetLowerIsBetter()
	for _, standing := range response.GetStandings() {
		b.Standings = append(b.Standings, read(standing))
	}
	if response.GetOwn() != nil {
		b.Own = new(read(response.GetOwn()))
	}
	return b
}

// Lines draws the board, with a mark at the player's own line.
func (b Board) Lines(words *text.Printer) []string {
	title := text.Clean(b.Period)
	if title == "all" {
		title = words.T("board.all_time")
	}
	shown := b.Standings
	if b.Own != nil && b.Own.Rank > 0 && !slices.Contains(shown, *b.Own) {
		shown = append(slices.Clone(shown), *b.Own)
	}
	rows := [][]string{{"", words.T("board.rank"), words.T("board.player"), words.T("board.rounds"), words.Term("measure", b.Measure)}}
	for _, s := range shown {
		mark := ""
		if b.Own != nil && s == *b.Own {
			mark = ">"
		}
		score := strings.TrimSuffix(fmt.Sprintf("%.2f", s.Score), ".00")
		if score == "-0" {
			score = "0"
		}
		rows = append(rows, []string{mark, fmt.Sprint(s.Rank), Tagged(s.Name, s.Tag), humanize.Comma(s.Rounds), score})
	}
	direction := words.T("board.higher_is_better")
	if b.LowerIsBetter {
		direction = words.T("board.lower_is_better")
	}
	lines := slices.Concat([]string{title}, draw.Columns("lrlrr", rows...), []string{direction})
	if len(shown) == 0 {
		lines = []string{title}
	}
	if len(shown) == 0 && b.Own == nil {
		lines = append(lines, words.T("board.empty", "count", int(max(b.MinRounds, 1))))
	}
	if b.Own != nil && b.Own.Rank == 0 {
		lines = append(lines, words.T("board.to_go", "count", int(b.MinRounds-b.Own.Rounds)))
	}
	return lines
}

// Tagged returns a name that no other player has, safe to print.
func Tagged(name, tag string) string { return text.Clean(name + "#" + tag) }
