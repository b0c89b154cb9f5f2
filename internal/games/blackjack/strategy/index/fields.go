package index

import (
	"fmt"
	"math"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/chart"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/count"
	"github.com/feltwire/feltwire/internal/games/blackjack/strategy/sheet"
)

// situation matches "16 vs 10", and the same with an action before or after it: "Stand 16 v T", "10,10 vs 5 (split)".
var situation = regexp.MustCompile(`(?i)^(?:(hit|stand|double|split|surrender)(?: down| on)?:? +)?` +
	`(.+?) *(?:versus|against|vs?\.?) *(?:dealer(?:'s)? +|an? +)?((?:hard +|soft +)?\w+)[ :,(–-]*([^)]*)\)?$`)

// side says on which side of an index a file puts its play.
type side uint8

const (
	unstated side = iota
	atOrAbove
	below
)

var (
	thresholdParts = regexp.MustCompile(`^(.*?)([-+]?\d+(?:[.,]\d+)?)(.*)$`)
	thresholdSigns = strings.NewReplacer("≥", ">=", "≤", "<=", "−", "-", "–", "-", " ", "", "\u00a0", "", "_", "")
	thresholdNoise = regexp.MustCompile(`truecount|count|tc|rc|index|when|if|is|of|than`)
)

// comparisons are the words that go with an index. An offset of 1 moves it to the first count of the upper side.
var comparisons = []struct {
	pattern *regexp.Regexp
	side    side
	offset  int
}{
	{regexp.MustCompile(`^(|at|=)$`), unstated, 0},
	{regexp.MustCompile(`^(>=|=>|\+|gte|from|atleast|(at)?(or|and)(more|higher|above|over|up|greater))$`), atOrAbove, 0},
	{regexp.MustCompile(`^(>|gt|above|over|more|greater)$`), atOrAbove, 1},
	{regexp.MustCompile(`^(<=|=<|-|lte|upto|atmost|(at)?(or|and)(less|lower|below|under|down))$`), below, 1},
	{regexp.MustCompile(`^(<|lt|below|under|less)$`), below, 0},
}

// parseThreshold reads an index such as "+3", "3+", ">= 3" or "-1 or lower". A file may have the comparison in a column
// of its own. The index returned is the lowest count of the upper side.
func parseThreshold(text, comparison string) (int, side, error) {
	plain := func(text string) string { return thresholdSigns.Replace(strings.ToLower(width.Fold.String(text))) }
	if parts := thresholdParts.FindStringSubmatch(plain(text)); parts != nil {
		n, _ := sheet.Number(parts[2]) // The pattern has checked the digits.
		words := thresholdNoise.ReplaceAllString(parts[1]+parts[3], "")
		if words == "" {
			words = plain(comparison)
		}
		if n == 0 && words == "-" { // On printed cards, "0-" means any negative count.
			words = "<"
		}
		for _, c := range comparisons {
			if c.pattern.MatchString(words) && n == math.Trunc(n) && math.Abs(n) <= count.MaxLevel {
				return min(int(n)+c.offset, count.MaxLevel), c.side, nil
			}
		}
	}
	return 0, unstated, fmt.Errorf("the index %.30q is not a whole number from -%d to %[2]d, or a threshold such as >= 3",
		strings.TrimSpace(comparison+" "+text), count.MaxLevel)
}

var (
	actionRemark = regexp.MustCompile(`(?i)\(.*\)|\b(instead|rather)\b.*`)
	noAction     = regexp.MustCompile(`(?i)^(|[-–—]|n/a|(no|don.?t|do not) (split|double|surrender))$`)
)

// parseAction returns 0 for a field that names no action, which leaves that action to the chart.
func parseAction(text string) (blackjack.Action, error) {
	if noAction.MatchString(text) {
		return 0, nil
	}
	if action := chart.ParseAction(actionRemark.ReplaceAllString(text, "")); action != 0 && action != blackjack.Rescue {
		return action, nil
	}
	return 0, fmt.Errorf("cannot read the action %.20q: write hit, stand, double, split or surrender", text)
}

var insuranceWord = regexp.MustCompile(`(?i)^(take |buy )?(insur|ins$)`)
