package narration

import (
	"encoding/json"
	"testing"

	"github.com/feltwire/feltwire/internal/games/chips"
)

func FuzzANoteIsEncodedAsTheStandardLibraryWould(f *testing.F) {
	for i, text := range []string{"", "As", `"`, `\`, "<", ">", "&", "\x00\n", "\x7f", "\xff", "寿\u2028"} {
		f.Add(text, int64(i*50-275), i%2 == 0)
	}
	f.Fuzz(func(t *testing.T, text string, number int64, flag bool) {
		// These names sort after "event", so that a plain map has the same order.
		fields := Fields{
			"text": text, "z" + text: flag, "small": uint8(number), "number": number, "net": chips.Chips(number),
			"inner": []Fields{{"b": text, "a": nil}},
		}
		got, err := Note{Event: text, Fields: fields}.AppendJSON([]byte("["))
		fields["event"] = text
		if want, _ := json.Marshal(fields); err != nil || string(got) != "["+string(want) {
			t.Errorf("got %s (%v), want [%s", got, err, want)
		}
	})
}
