package games

import (
	"slices"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Board is a set of rules whose board can be opened.
type Board struct {
	Rules *dealerv1.Rules
	Daily bool
	// Name is short. Detail says how rules that are no preset differ from the usual ones of their game.
	Name, Detail string
	key          string
}

// NameBoard describes the board of some rules.
func NameBoard(words *text.Printer, rules *dealerv1.Rules) Board {
	game, preset := names(rules)
	kind, err := all.Resolve(rules)
	b := Board{Rules: rules, Daily: kind.Daily, Name: words.Term("game_name", game), key: kind.Scoring.Board.Key}
	switch {
	case kind.Daily:
		b.Name = words.T("lobby.daily")
	case preset != "":
		b.Name = preset
	case err == nil: // Rules that name the host's own content cannot be resolved here, and have only their game's name.
		usual, _ := all.Resolve(all.Of(rules).Presets()[0].Rules) // A preset is valid.
		usualRules := placard(words, usual.Rules)
		b.Detail = words.List(slices.DeleteFunc(placard(words, kind.Rules), func(rule string) bool { return slices.Contains(usualRules, rule) }))
		if b.key != usual.Scoring.Board.Key && b.Detail == "" {
			b.Detail = words.T("rules.custom")
		}
	}
	return b
}

func placard(words *text.Printer, rules *dealerv1.Rules) []string {
	table := Onlooker(words)
	snapshot := &dealerv1.Snapshot{Table: &dealerv1.Table{Settings: &dealerv1.Settings{Rules: rules}}, Position: narration.Nobody}
	if table.Apply(&dealerv1.Event{Kind: &dealerv1.Event_Snapshot{Snapshot: snapshot}}, time.Time{}); table.Game == nil {
		return nil
	}
	return slices.Clone(table.Game.Rules())
}

// Boards lists the boards that a player is on, and then those of the other presets. Each game's usual rules come early.
func Boards(words *text.Printer, own []*dealerv1.Rules) []Board {
	var usual, others []*dealerv1.Rules
	for _, game := range all.Modules {
		presets := game.Presets()
		usual = append(usual, presets[0].Rules)
		if daily, err := game.Draft("daily"); err == nil {
			usual = append(usual, daily.Message())
		}
		for _, preset := range presets[1:] {
			others = append(others, preset.Rules)
		}
	}
	var boards []Board
	for _, rules := range slices.Concat(own, usual, others) {
		board := NameBoard(words, rules)
		if board.key == "" || !slices.ContainsFunc(boards, func(listed Board) bool { return listed.key == board.key }) {
			boards = append(boards, board)
		}
	}
	return boards
}
