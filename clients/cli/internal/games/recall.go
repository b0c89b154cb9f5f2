package games

import (
	"encoding/json"
	"time"

	"github.com/feltwire/feltwire/clients/cli/internal/games/blackjack"
	"github.com/feltwire/feltwire/clients/cli/internal/view"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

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
	table := Onlooker(words)
	for _, event := range view.Replay(round) {
		if told := table.Apply(event, time.Time{}); event.GetSnapshot() == nil {
			e.Events = append(e.Events, told...)
		}
	}
	if preset, ok := blackjack.PresetOf(table.Game); ok {
		e.Game, e.Rules = "blackjack", preset
	} else {
		e.Game, e.Rules = names(round.GetRules())
	}
	if e.Title = "?"; table.Game != nil {
		e.Title, e.Cards = table.Game.Title(), table.Game.Recap()
	}
	if e.Match != "" {
		e.Title = words.T("match.title")
	}
	return e
}

// Export is Recall for JSON or CSV. A round of blackjack has no words in those, so it is spared the time to find them.
func Export(words *text.Printer, number int, round *dealerv1.Round) Entry {
	if round.GetRules().GetBlackjack() != nil {
		words = text.Mute
	}
	return Recall(words, number, round)
}
