package memory

import (
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
)

// Waiting is a round that was left open at a table of the player's own.
type Waiting struct {
	// Tag is the player's, and so tells dealers apart too.
	Tag   string `json:"tag"`
	Title string `json:"title"`
	// Rules are in protobuf's encoding.
	Rules []byte `json:"rules"`
}

// Parse returns the rules that find the table again, or nil if they are damaged.
func (w Waiting) Parse() *dealerv1.Rules {
	rules := &dealerv1.Rules{}
	if proto.Unmarshal(w.Rules, rules) != nil {
		return nil
	}
	return rules
}

// sighting is all that the memory takes from a table.
type sighting struct {
	table string
	bet   chips.Chips
	open  bool
}

// NoteTable keeps the seat's last bet, and whether a round would wait for it. It costs nothing until those change.
func (m *Memory) NoteTable(table *view.Table) {
	if m == nil || table.Game == nil || table.Purse == nil || table.Practice() {
		return
	}
	now := sighting{table.Info.GetId(), table.LastBet, table.Info.GetName() == "" && table.Turn != narration.Nobody}
	if now == m.noted {
		return
	}
	m.noted = now
	m.Change(func(kept *Kept) {
		if now.bet > 0 {
			kept.setBet(gameOf(table), now.bet)
		}
		if table.Info.GetName() != "" {
			return
		}
		tag, rules := table.Occupants[table.Position].GetTag(), all.Asked(table.Info.GetSettings().GetRules())
		kept.Waiting = slices.DeleteFunc(kept.Waiting, func(w Waiting) bool { return w.Tag == tag && proto.Equal(w.Parse(), rules) })
		if encoded, err := proto.Marshal(rules); now.open && err == nil {
			kept.Waiting = append(kept.Waiting, Waiting{tag, table.Game.Title(), encoded})
		}
	})
}

// LastBet returns the last that was staked on a table's game, at any table, or 0.
func (m *Memory) LastBet(table *view.Table) chips.Chips {
	if m == nil {
		return 0
	}
	return chips.Chips(m.Bets[gameOf(table)]) / chips.One * chips.One
}

func gameOf(table *view.Table) string { return all.Of(table.Info.GetSettings().GetRules()).Info().Name }
