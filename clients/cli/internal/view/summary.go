package view

import (
	"encoding/json"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/narration"
	"github.com/feltwire/feltwire/internal/narration/text"
)

// Summary returns the last line of JSON, with more fields after the table's own.
func (t *Table) Summary(more narration.Fields) (json.RawMessage, error) {
	if t.Position == narration.Nobody {
		return json.Marshal(narration.Fields{"rounds": t.Seen})
	}
	head, err := json.Marshal(struct {
		Rounds  int         `json:"rounds"`
		Net     chips.Chips `json:"net"`
		Balance chips.Chips `json:"balance"`
		Refused int         `json:"refused"`
	}{len(t.Nets), t.Net(), t.Balance(), t.Refused})
	if challenge := t.Purse.GetChallenge(); challenge != dealerv1.Challenge_CHALLENGE_UNSPECIFIED {
		more["result"] = text.Word(challenge)
	}
	if t.TableChips() {
		more["table_chips"] = true
	}
	if t.Game != nil {
		t.Game.Summarise(more)
	}
	if err != nil || len(more) == 0 {
		return head, err
	}
	return narration.JoinObjects(head, more)
}
