package games

import (
	"fmt"
	"time"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/all"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// ListingAlign is how the columns of a Listing's row line up, for draw.Columns.
const ListingAlign = "llrl"

// Listing is a shared table in a list.
type Listing struct {
	Name     string `json:"name"`
	Game     string `json:"game"`
	Rules    string `json:"rules"`
	Seats    int32  `json:"seats"`
	Taken    int32  `json:"seats_taken"`
	Practice bool   `json:"practice"`
	// TableChips is true if the table neither practises nor plays for the players' own chips.
	TableChips bool `json:"table_chips"`
	Stopped    bool `json:"stopped,omitempty"`
	// Row and Detail are for a person.
	Row    []string `json:"-"`
	Detail string   `json:"-"`
}

// ListingHeadings names the columns of a Listing's row.
func ListingHeadings(words *text.Printer) []string {
	return []string{words.T("column.table"), words.T("column.game"), words.T("column.seats"), words.T("column.chips")}
}

// List describes a table.
func List(words *text.Printer, info *dealerv1.Table) Listing {
	settings := info.GetSettings()
	l := Listing{Name: info.GetName(), Seats: settings.GetSeats(), Taken: info.GetSeatsTaken(), Practice: settings.GetPractice() != nil}
	l.Game, l.Rules = names(settings.GetRules())
	table, title, stakes := Onlooker(words), "?", words.T("tables.staked")
	snapshot := &dealerv1.Snapshot{Table: info, Position: narration.Nobody}
	if table.Apply(&dealerv1.Event{Kind: &dealerv1.Event_Snapshot{Snapshot: snapshot}}, time.Time{}); table.Game != nil {
		title, l.Detail = table.Game.Title(), words.List(table.Game.Rules())
	} else if all.Of(settings.GetRules()).Info().Renews { // Its rules may name a deck or a joker that the list leaves out.
		title = words.T(l.Game + ".title")
	}
	if l.Practice {
		stakes = words.T("tables.practice")
	}
	if l.TableChips = info.GetTableChips(); l.TableChips {
		stakes = words.T("tables.table_chips")
	}
	if l.Stopped = info.GetStopped(); l.Stopped {
		stakes = words.T("tables.stopped")
	}
	l.Row = []string{text.Clean(l.Name), title, fmt.Sprintf("%d/%d", l.Taken, l.Seats), stakes}
	return l
}

// names returns the game's name and its preset's, which is empty for rules that are no preset.
func names(rules *dealerv1.Rules) (game, preset string) {
	if rules.GetGame() == nil {
		return "", ""
	}
	if rules.GetBlackjack() != nil {
		parsed, _ := blackjackwire.ParseRules(rules.GetBlackjack()) // Rules that are too new are no preset.
		preset = parsed.PresetName()
	} else if kind, _ := all.Resolve(rules); kind.Daily {
		preset = "daily"
	}
	return all.Of(rules).Info().Name, preset
}
