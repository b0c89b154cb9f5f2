package printable

import (
	"strings"
	"testing"
)

func TestNamesKeepTheCharactersThatSpellThem(t *testing.T) {
	const scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
	for _, name := range []string{"ann", "김 寿", "علی\u200cرضا", "क्\u200dष", "👩\u200d💻", "🏳\ufe0f\u200d🌈", scotland, strings.Repeat("é", 32)} {
		if !IsName(name) || Text(name) != name {
			t.Errorf("%+q is refused", name)
		}
	}
	for _, name := range []string{
		"", " ", "\u200d", "\u200cann", "a \u200d", "a\u200d\u200d", "a\u200b", "a\u202eb", "a\x1b[2J", "a\u009b", "a\nb", "a\xff",
		"a\U000e0067", scotland + "\U000e0067", strings.Repeat("a", 33),
	} {
		if IsName(name) {
			t.Errorf("%+q is accepted", name)
		}
	}
	if got := Text("a\x1b[2J\u200d\a\u200d"); got != "a\ufffd[2J\u200d\ufffd\ufffd" {
		t.Errorf("got %+q", got)
	}
}
