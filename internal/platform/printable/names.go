package printable

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxNameLength is the most code points in a name.
const MaxNameLength = 32

// tagLength is the number of characters after the "#" in NAME#TAG.
const tagLength = 4

// IsName reports whether text is short and safe enough to be a label. A new player's name must pass CheckPlayerName too.
func IsName(text string) bool {
	return strings.TrimSpace(text) != "" && utf8.RuneCountInString(text) <= MaxNameLength && Is(text)
}

// CheckPlayerName says why a player may not take a name. A name that is stored already need not pass.
func CheckPlayerName(name string) error {
	var why string
	switch seen := appearance(name); {
	case !IsName(name):
		why = fmt.Sprintf("use 1 to %d printable characters", MaxNameLength)
	case seen == "":
		why = "it has no visible character"
	case imitatesTag(seen):
		why = `a "#" followed by four letters or digits looks like another player's tag`
	case readsAsYou(seen):
		why = "tables use that word for the reader's own seat"
	default:
		return nil
	}
	return fmt.Errorf("the name %.40q is not allowed: %s", name, why)
}

// MendPlayerName returns a name that CheckPlayerName accepts, and that is as close as it can be to the one given.
func MendPlayerName(name string) string {
	if CheckPlayerName(name) == nil {
		return name
	}
	name = strings.Join(strings.Fields(strings.ToValidUTF8(name, "")), " ")
	name = shorten(strings.TrimSpace(Replace(name, -1)), MaxNameLength)
	if imitatesTag(appearance(name)) {
		name = strings.Map(func(r rune) rune {
			if strings.Contains(appearance(string(r)), "#") {
				return '-'
			}
			return r
		}, name)
	}
	if readsAsYou(appearance(name)) {
		const suffix = " (player)"
		name = shorten(name, MaxNameLength-len(suffix)) + suffix
	}
	if CheckPlayerName(name) != nil {
		return "player"
	}
	return name
}

func shorten(text string, length int) string {
	return strings.TrimRight(fmt.Sprintf("%.*s", length, text), " "+string(joiner)+string(nonJoiner))
}

// lookalikes maps characters of other scripts to the "#" and the letters of "you" that they can pass for.
var lookalikes = map[rune]rune{
	'♯': '#', '⌗': '#', '⋕': '#', '⧣': '#', '𐄹': '#',
	'у': 'y', 'ү': 'y', 'γ': 'y', 'ʏ': 'y', 'Υ': 'y', 'о': 'o', 'ο': 'o', 'օ': 'o', 'ᴏ': 'o', '0': 'o', 'υ': 'u', 'ս': 'u', 'ᴜ': 'u',
}

// appearance returns a name as a reader takes it in: in lower case, and without width, accents, spaces or blank characters.
func appearance(name string) string {
	const blankBraille, nullNotehead = '\u2800', '\U0001d159'
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if r == blankBraille || r == nullNotehead || unicode.In(r, unicode.Z, unicode.C, unicode.Other_Default_Ignorable_Code_Point) ||
			unicode.In(r, unicode.Mn, unicode.Me) {
			return -1
		}
		for _, form := range [...]rune{r, unicode.ToLower(r)} {
			if like, ok := lookalikes[form]; ok {
				return like
			}
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name)))
}

// imitatesTag allows "bot#12" and "C# fan", where fewer characters follow than a tag has.
func imitatesTag(seen string) bool {
	return slices.ContainsFunc(strings.Split(seen, "#")[1:], func(after string) bool {
		tag := []rune(after)
		return len(tag) >= tagLength && !slices.ContainsFunc(tag[:tagLength], func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	})
}

// readsAsYou knows the word in each language of the clients, with any punctuation around it.
func readsAsYou(seen string) bool {
	return slices.Contains([]string{"you", "あなた", "나"}, strings.TrimFunc(seen, unicode.IsPunct))
}
