package narration

import "encoding/json"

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
	return JoinObjects(head, n.Fields)
}

// JoinObjects adds fields to the end of an encoded object, whose own members keep their order.
func JoinObjects(head []byte, fields Fields) ([]byte, error) {
	tail, err := json.Marshal(fields)
	if err != nil {
		return nil, err
	}
	head[len(head)-1] = ','
	return append(head, tail[1:]...), nil
}
