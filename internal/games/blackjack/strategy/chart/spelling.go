package chart

import (
	"regexp"
	"strings"

	"golang.org/x/text/width"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
)

// spellings holds every word that a chart file may use. The first of each line is what the others come to.
const spellings = `
h hit draw
s stand st stay stick
d double dd db dbl doubledown
p split sp spl y yes
r surrender sr su sur surr u
re rescue forfeit
n no nosplit dontsplit

a ace aces
2 two twos deuce deuces
3 three threes
4 four fours
5 five fives
6 six sixes
7 seven sevens
8 eight eights
9 nine nines
10 t ten tens

pair pairs splits splitting
+ more higher up above over plus
< less lower under below fewer down`

// fillers are the words that people put round those, as in "double if allowed, otherwise hit" or "pair of eights".
var fillers = regexp.MustCompile(`\b(or|else|otherwise|if|allowed|permitted|possible|offered|das|double after split|is|then|and|of)\b`)

var (
	letters   = regexp.MustCompile(`[a-z]+`)
	separated = strings.NewReplacer("_", " ", "*", " ", "–", "-", "—", "-", "−", "-", "≤", "<=", "≥", ">=", "'", "", "’", "")
	spelt     = func() map[string]string {
		words := map[string]string{}
		for line := range strings.Lines(spellings) {
			same := strings.Fields(line)
			for _, word := range same {
				words[word] = same[0]
			}
		}
		return words
	}()
)

// plain writes text in the first spelling of each word, with no fillers and no spaces.
func plain(text string) string {
	text = fillers.ReplaceAllString(separated.Replace(strings.ToLower(width.Fold.String(text))), " ")
	text = letters.ReplaceAllStringFunc(text, func(word string) string {
		if first, known := spelt[word]; known {
			return first
		}
		return word
	})
	return strings.Join(strings.Fields(text), "")
}

// ParseAction reads an action in any spelling, or returns 0. Of a cell such as "Ds", it returns the first action.
func ParseAction(text string) blackjack.Action {
	cell, _ := parseCell(text, true)
	return cell.First
}

// cellsByCode has a cell's one or two actions. A bare D or R has no Else: the reader gives it the usual play.
var cellsByCode = map[string]Cell{
	"": {}, "n": {}, "h": always(blackjack.Hit), "s": always(blackjack.Stand), "p": always(blackjack.Split),
	"d": {First: blackjack.Double}, "dh": {blackjack.Double, blackjack.Hit}, "ds": {blackjack.Double, blackjack.Stand},
	"r": {First: blackjack.Surrender}, "rh": {blackjack.Surrender, blackjack.Hit},
	"rs": {blackjack.Surrender, blackjack.Stand}, "rp": {blackjack.Surrender, blackjack.Split},
	"re": rescue,
}

var rescue = Cell{blackjack.Rescue, blackjack.Stand}

var punctuation = strings.NewReplacer("/", "", "-", "", ",", "", ".", "", "(", "", ")", "", "<", "") // "<" is the "down" of a double

// parseCell reads one action or two, apart ("Surrender/Split") or run together ("Usp"). A split with an alternative,
// such as "Ph", splits only if the rules allow a double afterwards.
func parseCell(text string, doubleAfterSplit bool) (Cell, bool) {
	code := punctuation.Replace(plain(text))
	if text == "" || code == "" && plain(text) != "-" || len(code) > len("surrendersplit") {
		return Cell{}, false
	}
	if first, known := spelt[code]; known {
		code = first
	}
	for cut := 1; cut < len(code); cut++ {
		first, second := spelt[code[:cut]], spelt[code[cut:]]
		if cell, known := cellsByCode[first+second]; known && first != "" && second != "" {
			return cell, true
		}
		if otherwise, known := cellsByCode[second]; first == "p" && known && second != "" {
			if doubleAfterSplit {
				return always(blackjack.Split), true
			}
			return otherwise, true
		}
	}
	cell, known := cellsByCode[code]
	return cell, known
}

var (
	upcardLabel = regexp.MustCompile(`^(?:dealers?|upcard|vs?\.?|d|\+)*(a|\d\d?)(?:[.,]0+|(?:[/,-]?[jqk])+)?$`)
	values      = map[string]int{"a": 1, "2": 2, "3": 3, "4": 4, "5": 5, "6": 6, "7": 7, "8": 8, "9": 9, "10": 10, "t": 10, "j": 10, "q": 10, "k": 10}
)

// ParseValue reads a card's blackjack.Value, or returns 0. An ace may be 1 or 11.
func ParseValue(text string) int {
	value, _ := parseValue(text)
	return value
}

// parseValue also reports whether the value is an ace written as a number, which may be no card at all.
func parseValue(text string) (value int, numbered bool) {
	parts := upcardLabel.FindStringSubmatch(plain(text))
	if parts == nil {
		return 0, false
	}
	if parts[1] == "1" || parts[1] == "11" {
		return blackjack.Ace, true
	}
	return values[parts[1]], false
}
