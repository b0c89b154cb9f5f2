package narration

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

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
func (n Note) MarshalJSON() ([]byte, error) { return n.AppendJSON(nil) }

// AppendJSON appends what MarshalJSON returns.
func (n Note) AppendJSON(out []byte) ([]byte, error) {
	return JoinObjects(append(appendString(append(out, `{"event":`...), n.Event), '}'), n.Fields)
}

// JoinObjects adds fields, sorted by name, to the end of an encoded object that has members already.
func JoinObjects(head []byte, fields Fields) (_ []byte, err error) {
	names := make([]string, 0, 16)
	for name := range fields {
		names = append(names, name)
	}
	slices.Sort(names)
	object := head[:len(head)-1]
	for _, name := range names {
		object = append(appendString(append(object, ','), name), ':')
		if object, err = appendValue(object, fields[name]); err != nil {
			return nil, err
		}
	}
	return append(object, '}'), nil
}

// appendValue writes what json.Marshal would. The commonest types skip its reflection, since a history has millions of them.
func appendValue(out []byte, value any) ([]byte, error) {
	switch value := value.(type) {
	case string:
		return appendString(out, value), nil
	case bool:
		return strconv.AppendBool(out, value), nil
	case uint8:
		return strconv.AppendInt(out, int64(value), 10), nil
	case chips.Chips:
		return append(out, value.String()...), nil
	}
	encoded, err := json.Marshal(value)
	return append(out, encoded...), err
}

func appendString(out []byte, text string) []byte {
	if strings.ContainsFunc(text, mayBeEscaped) {
		encoded, _ := json.Marshal(text) // Any string can be encoded.
		return append(out, encoded...)
	}
	return append(append(append(out, '"'), text...), '"')
}

func mayBeEscaped(r rune) bool {
	return r < ' ' || r > '~' || r == '"' || r == '\\' || r == '<' || r == '>' || r == '&'
}
