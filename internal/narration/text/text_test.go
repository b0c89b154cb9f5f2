package text

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/chips"
)

// messages returns a language's messages by id, with the forms of a plural joined.
func messages(t *testing.T, language string) map[string]string {
	all := map[string]string{}
	var add func(id string, value any)
	add = func(id string, value any) {
		switch value := value.(type) {
		case string:
			all[regexp.MustCompile(`\.(one|other)$`).ReplaceAllString(id[1:], "")] += value
		case map[string]any:
			for key, inner := range value {
				add(id+"."+key, inner)
			}
		}
	}
	files, _ := fs.Glob(catalogues, "catalogues/*."+language+".toml")
	for _, file := range files {
		var tree map[string]any
		data, _ := catalogues.ReadFile(file)
		if err := toml.Unmarshal(data, &tree); err != nil {
			t.Fatal(file, err)
		}
		add("", tree)
	}
	return all
}

func blanks(message string) []string {
	return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\.\w+\}`).FindAllString(message, -1))))
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	english := messages(t, "en")
	for _, language := range Languages {
		own := messages(t, language)
		printer, err := New(language)
		if err != nil {
			t.Fatal(err)
		}
		for id := range own {
			if english[id] == "" {
				t.Errorf("%s has %s, which English lacks", language, id)
			}
		}
		for id, message := range english {
			var pairs []any
			for _, blank := range blanks(message) {
				pairs = append(pairs, strings.Trim(blank, "{.}"), 2)
			}
			if said := printer.T(id, pairs...); strings.Contains(said, "!!") || !slices.Equal(blanks(own[id]), blanks(message)) {
				t.Errorf("%s, %s: %q does not match %q", language, id, own[id], message)
			}
		}
	}
}

func TestMessagesAreFilledInAsTheCataloguesLibraryWould(t *testing.T) {
	braces := &template.TextParser{LeftDelim: "{", RightDelim: "}", Option: "missingkey=error"}
	for _, code := range Languages {
		printer, _ := New(code)
		bundle := i18n.NewBundle(language.Make(code))
		bundle.MustAddMessages(language.Make(code), slices.Collect(maps.Values(printer.messages))...)
		localizer := i18n.NewLocalizer(bundle, code)
		for id, message := range printer.messages {
			for count, value := range []any{"{.count} %d", int32(-7), 2.5} {
				pairs, data := []any{"count", count}, map[string]any{"count": count}
				for _, blank := range blanks(message.One + message.Other) {
					if name := strings.Trim(blank, "{.}"); name != "count" {
						pairs, data[name] = append(pairs, name, value), value
					}
				}
				// It reports a message that has no singular, and uses the other form.
				want, _ := localizer.Localize(&i18n.LocalizeConfig{MessageID: id, TemplateData: data, PluralCount: count, TemplateParser: braces})
				if got := printer.T(id, pairs...); got != want {
					t.Errorf("%s, %s: got %q, want %q", code, id, got, want)
				}
			}
		}
		if got := printer.T("card.name", "rank", "A") + printer.T("no.such"); got != "!!card.name!!!!no.such!!" {
			t.Errorf("%s: a missing blank and a missing message give %q", code, got)
		}
	}
}

func TestEveryMessageAskedForExists(t *testing.T) {
	english, wanted := messages(t, "en"), map[string]bool{}
	sections := map[string]bool{}
	for id := range english {
		sections[strings.Split(id, ".")[0]] = true
	}
	literal, key := regexp.MustCompile(`"(([a-z]+)\.[\w.-]*\w)"`), regexp.MustCompile(`\.key\("[^"]+", "(\w+)"`)
	collect := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range literal.FindAllStringSubmatch(string(source), -1) {
			if sections[match[2]] {
				wanted[match[1]] = true
			}
		}
		for _, match := range key.FindAllStringSubmatch(string(source), -1) {
			wanted["key."+match[1]] = true
		}
		return err
	}
	err := errors.Join(filepath.WalkDir("..", collect), filepath.WalkDir("../../../clients/cli", collect))
	if err != nil || len(wanted) < 200 {
		t.Fatalf("found %d ids: %v", len(wanted), err)
	}
	for number := range dealerv1.Reason_name {
		wanted["reason."+Word(dealerv1.Reason(number))] = number != 0
	}
	for _, preset := range blackjack.Presets() {
		wanted["preset."+preset.Name] = preset.Rules.Goal == 0
	}
	for _, id := range slices.Sorted(maps.Keys(wanted)) {
		if wanted[id] && english[id] == "" {
			t.Errorf("%s is in no catalogue", id)
		}
	}
}

func TestLanguageComesFromTheFlagOrTheLocale(t *testing.T) {
	for _, c := range []struct{ flag, all, lang, want string }{
		{"", "", "ko_KR.UTF-8", "히트"}, {"", "ja_JP.UTF-8", "ko_KR", "ヒット"}, {"", "", "fr_FR", "Hit"}, {"EN", "ko", "ko", "Hit"},
	} {
		t.Setenv("LC_ALL", c.all)
		t.Setenv("LC_MESSAGES", "")
		t.Setenv("LANG", c.lang)
		if printer, err := New(c.flag); err != nil || printer.T("action.hit") != c.want {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestChips(t *testing.T) {
	for cents, want := range map[chips.Chips]string{0: "0", -30: "-0.30", 100050: "1,000.50", -10000000: "-100,000", 123456789: "1,234,567.89"} {
		if got := Chips(cents); got != want {
			t.Errorf("Chips(%d) = %s, want %s", cents, got, want)
		}
	}
}

func TestCleanLeavesOnlyText(t *testing.T) {
	for foreign, want := range map[string]string{
		"\x1b[2J\x1b[31mred\x1b[0m": "red", "\x1b]0;title\aname": "name", "a\r\nb\x08\u009bc": "abc", "left\u202eright": "leftright",
		"e\u0301 김 寿": "é 김 寿", "x" + strings.Repeat("\u0316", 30): "x",
	} {
		if got := Clean(foreign); got != want {
			t.Errorf("Clean(%q) = %q, want %q", foreign, got, want)
		}
	}
}
