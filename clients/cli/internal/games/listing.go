package games

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/all"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/chips"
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

// Entry is a past round in a list.
type Entry struct {
	// Number is 1 for the latest round.
	Number     int       `json:"number"`
	FinishedAt time.Time `json:"finished_at"`
	Table      string    `json:"table"`
	// Match or TableChips is set if the amounts are a match's chips or a table's.
	Match      string      `json:"match,omitempty"`
	TableChips bool        `json:"table_chips,omitempty"`
	Game       string      `json:"game"`
	Rules      string      `json:"rules"`
	Round      uint64      `json:"round"`
	Bet        chips.Chips `json:"bet"`
	Staked     chips.Chips `json:"staked"`
	Payout     chips.Chips `json:"payout"`
	Net        chips.Chips `json:"net"`
	Cards      string      `json:"cards"`
	// Events is all that happened, as `play --json` prints it.
	Events []narration.Note `json:"-"`
	// Title names the game for a person.
	Title string `json:"-"`
}

// MarshalJSON writes the events last.
func (e Entry) MarshalJSON() ([]byte, error) { return e.AppendJSON(nil) }

// AppendJSON appends what MarshalJSON returns. An export calls it directly, since json.Marshal would parse the result again.
func (e Entry) AppendJSON(out []byte) ([]byte, error) {
	type tagged Entry // which has no methods
	head, err := json.Marshal(tagged(e))
	if err != nil {
		return nil, err
	}
	out = append(append(out, head[:len(head)-1]...), `,"events":[`...)
	for i, note := range e.Events {
		if i > 0 {
			out = append(out, ',')
		}
		if out, err = note.AppendJSON(out); err != nil {
			return nil, err
		}
	}
	return append(out, "]}"...), nil
}

// Recall describes a past round.
func Recall(words *text.Printer, number int, round *dealerv1.Round) Entry {
	result := round.GetResult()
	e := Entry{
		Number: number, FinishedAt: round.GetFinishedAt().AsTime(), Table: round.GetTableName(), Round: result.GetRound(),
		Bet: chips.Chips(result.GetBetCents()), Staked: chips.Chips(result.GetStakedCents()),
		Payout: chips.Chips(result.GetPayoutCents()), Net: narration.Net(result), Match: round.GetMatch(), TableChips: round.GetTableChips(),
	}
	e.Game, e.Rules = names(round.GetRules())
	table := Onlooker(words)
	for _, event := range view.Replay(round) {
		if told := table.Apply(event, time.Time{}); event.GetSnapshot() == nil {
			e.Events = append(e.Events, told...)
		}
	}
	if e.Title = "?"; table.Game != nil {
		e.Title, e.Cards = table.Game.Title(), table.Game.Recap()
	}
	if e.Match != "" {
		e.Title = words.T("match.title")
	}
	return e
}
