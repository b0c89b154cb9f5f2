package view

import (
	"encoding/json"

	"github.com/feltwire/feltwire/clients/cli/internal/text"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// Note is one thing that happened, both as a sentence and as a line of JSON.
type Note struct {
	// Event names it in JSON. If empty, JSON leaves it out.
	Event  string
	Fields Fields
	// Text is for a person, or a screen reader: whole words and no symbols. If empty, nothing is said.
	Text string
	Tone Tone
}

// Fields are a JSON object's members. Amounts are chips.Chips, and cards are strings such as "As".
type Fields map[string]any

// Tone says whether the full screen shows a note as a remark, and how.
type Tone int

// The tones. The full screen leaves out Narration, since the cards already show it.
const (
	Narration Tone = iota
	Info
	Good
	Bad
)

// MarshalJSON writes the fields after the event's name.
func (n Note) MarshalJSON() ([]byte, error) {
	head, err := json.Marshal(Fields{"event": n.Event})
	if err != nil || len(n.Fields) == 0 {
		return head, err
	}
	return joinObjects(head, n.Fields)
}

// Summary returns the last line of JSON, with more fields after the table's own.
func (t *Table) Summary(more Fields) (json.RawMessage, error) {
	if t.Position == Nobody {
		return json.Marshal(Fields{"rounds": t.Seen})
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
	return joinObjects(head, more)
}

// joinObjects adds fields to the end of an encoded object, whose own members keep their order.
func joinObjects(head []byte, fields Fields) ([]byte, error) {
	tail, err := json.Marshal(fields)
	if err != nil {
		return nil, err
	}
	head[len(head)-1] = ','
	return append(head, tail[1:]...), nil
}
