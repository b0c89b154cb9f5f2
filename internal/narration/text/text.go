// Package text holds all that the terminal and Act say, in English, Korean and Japanese.
//
// A message lives in catalogues/AREA.LANG.toml, under the same id and with the same {.names} in each language.
package text

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/cards"
	"github.com/feltwire/feltwire/internal/games/chips"
	"github.com/feltwire/feltwire/internal/wire"
)

// Languages are the codes that have catalogues. The first is the default.
var Languages = []string{"en", "ko", "ja"}

//go:embed catalogues
var catalogues embed.FS

// Printer speaks one language. It is safe for several goroutines.
type Printer struct {
	messages map[string]*i18n.Message
	// Language is one of Languages.
	Language string
	// ForModel has cards written as they are typed, and other players called by their seats, so that no sentence holds
	// a stranger's words.
	ForModel bool
}

// Mute says nothing, and takes no time over it. It is for an export, which has the notes' fields and not their text.
var Mute = &Printer{Language: Languages[0]}

// New returns the printer for a language code or a locale name. An empty one asks for the user's locale.
func New(name string) (*Printer, error) {
	code := languageOf(cmp.Or(name, locale("LC_MESSAGES")))
	if !slices.Contains(Languages, code) {
		if name != "" {
			return nil, fmt.Errorf("unknown language %.20q: choose %s", name, strings.Join(Languages, ", "))
		}
		code = Languages[0]
	}
	messages := map[string]*i18n.Message{}
	files, _ := fs.Glob(catalogues, "catalogues/*."+code+".toml") // fails only for a malformed pattern
	for _, file := range files {
		data, _ := catalogues.ReadFile(file) // It has just been listed.
		catalogue, err := i18n.ParseMessageFileBytes(data, file, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		for _, message := range catalogue.Messages {
			messages[message.ID] = message
		}
	}
	return &Printer{messages: messages, Language: code}, nil
}

// shared loads each language when it is first asked for.
var shared = func() map[string]func() (*Printer, error) {
	loaders := map[string]func() (*Printer, error){}
	for _, code := range Languages {
		loaders[code] = sync.OnceValues(func() (*Printer, error) { return New(code) })
	}
	return loaders
}()

// Shared is New for a server. It ignores the machine's locale, and returns a printer that the caller must not change.
func Shared(name string) (*Printer, error) {
	if load, known := shared[languageOf(name)]; known {
		return load()
	}
	return nil, fmt.Errorf("choose %s, not %.20q", strings.Join(Languages, ", "), name)
}

func locale(category string) string {
	return cmp.Or(os.Getenv("LC_ALL"), os.Getenv(category), os.Getenv("LANG"))
}

// NarrowLocale reports whether the user's locale names a character set that is not UTF-8.
func NarrowLocale() bool {
	name := strings.ToLower(locale("LC_CTYPE"))
	return name == "c" || name == "posix" || strings.Contains(name, ".") && !strings.Contains(name, "utf")
}

func languageOf(locale string) string {
	if end := strings.IndexAny(locale, "_-.@"); end >= 0 {
		locale = locale[:end]
	}
	return strings.ToLower(locale)
}

// T returns a message, given the names and values of its blanks in turn. Amounts of chips get thousands separators,
// and an int named "count" chooses the plural form. A fault in the catalogue shows as the id in "!!".
func (p *Printer) T(id string, pairs ...any) string {
	if p == Mute {
		return ""
	}
	message := p.messages[id]
	if message == nil {
		return "!!" + id + "!!"
	}
	rest := message.Other
	if message.One != "" { // Of the three languages, only English has a singular.
		if count, _ := blank("count", pairs); count == "1" {
			rest = message.One
		}
	}
	// A template engine would take several times as long, and a round is told in dozens of messages.
	told := make([]byte, 0, 256)
	for {
		before, after, found := strings.Cut(rest, "{.")
		if !found && len(told) == 0 {
			return rest
		} else if !found {
			return string(append(told, rest...))
		}
		name, after, _ := strings.Cut(after, "}")
		value, found := blank(name, pairs)
		if !found {
			return "!!" + id + "!!"
		}
		told, rest = append(append(told, before...), value...), after
	}
}

// blank finds a name among T's pairs, and writes its value.
func blank(name string, pairs []any) (value string, found bool) {
	for i := len(pairs) - 2; i >= 0; i -= 2 {
		if pairs[i] != name {
			continue
		}
		switch value := pairs[i+1].(type) {
		case string:
			return value, true
		case int:
			return strconv.Itoa(value), true
		case chips.Chips:
			return Chips(value), true
		default:
			return fmt.Sprint(value), true
		}
	}
	return "", false
}

// Word returns a protobuf enum's name as catalogues and JSON write it: OUTCOME_DEALER_BUST is "dealer_bust".
func Word(enum fmt.Stringer) string { return wire.Word(enum) }

// Reason explains a typed reason. One that is newer than this program is told in the dealer's own words.
func (p *Printer) Reason(reason dealerv1.Reason, message string) string {
	if _, known := dealerv1.Reason_name[int32(reason)]; !known || reason == dealerv1.Reason_REASON_UNSPECIFIED {
		return Clean(message)
	}
	return p.T("reason." + Word(reason))
}

// toldPlainly lists the reasons whose messages name nothing that a player can act on, and speak of the server's parts.
var toldPlainly = []dealerv1.Reason{
	dealerv1.Reason_REASON_BAD_TOKEN, dealerv1.Reason_REASON_BANNED, dealerv1.Reason_REASON_MUTED, dealerv1.Reason_REASON_KICKED,
	dealerv1.Reason_REASON_STALE_TURN, dealerv1.Reason_REASON_TABLE_MOVED,
}

// Explain is Reason with the dealer's message, which is in English and names the particulars.
func (p *Printer) Explain(reason dealerv1.Reason, message string) string {
	switch told, message := p.Reason(reason, message), Clean(message); {
	case message == "" || message == told || slices.Contains(toldPlainly, reason):
		return told
	case p.Language == "en":
		return message
	default:
		return told + " (" + message + ")"
	}
}

// Rank names a rank as it is spoken.
func (p *Printer) Rank(rank cards.Rank) string {
	if rank > cards.Ace && rank <= cards.Ten {
		return fmt.Sprint(int(rank))
	}
	return p.T("rank." + rank.String())
}

// Cards names cards as they are spoken, since a screen reader makes nothing of "Td".
func (p *Printer) Cards(list ...cards.Card) string {
	if p == Mute {
		return ""
	} else if p.ForModel {
		return cards.Format(list)
	}
	names := make([]string, len(list))
	for i, card := range list {
		names[i] = p.T("card.name", "rank", p.Rank(card.Rank()), "suit", p.T("suit."+card.Suit().String()))
	}
	return p.List(names)
}

// List parts items with the language's comma.
func (p *Printer) List(items []string) string { return strings.Join(items, p.T("list.comma")) }
