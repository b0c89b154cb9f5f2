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

func TestANameThatMisleadsIsRefusedOrMended(t *testing.T) {
	for _, name := range []string{"ann", "김 寿", "👩\u200d💻", "bot#12", "C# fan", "Young", "you too", "나비", "كِتَاب"} {
		if err := CheckPlayerName(name); err != nil || MendPlayerName(name) != name {
			t.Errorf("%+q is mended to %+q: %v", name, MendPlayerName(name), err)
		}
	}
	for name, want := range map[string]string{
		"ann#5BZQ": "ann-5BZQ", "ann＃５bzq": "ann-５bzq", "ann # 5B\u3164ZQ": "ann - 5B\u3164ZQ", "ann♯5ВZQ ok": "ann-5ВZQ ok",
		"": "player", "\u3164": "player", "\u2800 \uffa0": "player", "\u115f\u1160": "player", "\u0301\ufe0f": "player",
		"You": "You (player)", "ＹＯＵ": "ＹＯＵ (player)", "(Yоu)\u3164": "(Yоu)\u3164 (player)", "あなた": "あなた (player)", "나": "나 (player)",
		"ann\nlee\x1b\xff": "ann lee", strings.Repeat("é", 31) + " long": strings.Repeat("é", 31),
	} {
		if got := MendPlayerName(name); CheckPlayerName(name) == nil || got != want {
			t.Errorf("%+q is accepted, or is mended to %+q and not %+q", name, got, want)
		}
	}
}

func FuzzAMendedNameIsAccepted(f *testing.F) {
	f.Add("y\u200dou#abcd\u202e")
	f.Fuzz(func(t *testing.T, name string) {
		if err := CheckPlayerName(MendPlayerName(name)); err != nil {
			t.Error(err)
		}
	})
}
