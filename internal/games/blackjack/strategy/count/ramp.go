package count

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// MaxUnits bounds each bet of a Ramp.
const MaxUnits = 10_000

// Ramp is the bet at each level from -MaxLevel, in units. A bet of 0 sits out. It is a command-line flag's value.
type Ramp [Levels]int

// At returns the bet at a level.
func (r *Ramp) At(level int) int { return r[level+MaxLevel] }

// SetFrom makes this the bet at a level and above.
func (r *Ramp) SetFrom(level, units int) {
	for i := level + MaxLevel; i < len(r); i++ {
		r[i] = units
	}
}

var (
	rampStep    = regexp.MustCompile(`^(?:([-+]?\d{1,3}):)?(\d{1,5})$`)
	betweenBets = regexp.MustCompile(`\s*[,;、]\s*|\s+`)
	paddedColon = regexp.MustCompile(`\s*:\s*`)
	dashes      = strings.NewReplacer("−", "-", "–", "-", "ー", "-", "〜", "-", "~", "-")
)

// narrow rewrites the wide digits and the dashes that a Japanese or Korean keyboard types.
func narrow(text string) string { return strings.TrimSpace(dashes.Replace(width.Fold.String(text))) }

// Set reads bets such as "1,2,4,8,12", for the levels up to 1, and then 2, 3 and so on. A bet may name its level: "1,3:4,5:12".
func (r *Ramp) Set(text string) error {
	var read Ramp
	level := 0
	steps := betweenBets.Split(paddedColon.ReplaceAllString(narrow(text), ":"), -1)
	for i, step := range steps {
		parts := rampStep.FindStringSubmatch(step)
		if parts == nil {
			return fmt.Errorf("bet %d is %.20q: a ramp is whole multiples of the least bet, such as 1,2,4,8,12", i+1, step)
		}
		from, err := strconv.Atoi(parts[1])
		if err != nil {
			from = level + 1
		}
		units, _ := strconv.Atoi(parts[2]) // the pattern has checked the digits
		// A first bet that names no level holds up to wherever the second starts.
		switch ordered := i > 1 || i == 1 && (strings.Contains(steps[0], ":") || parts[1] == ""); {
		case units > MaxUnits:
			return fmt.Errorf("bet %d is %d, and the most is %d", i+1, units, MaxUnits)
		case from < -MaxLevel || from > MaxLevel:
			return fmt.Errorf("bet %d is at a count of %d, and counts go from -%d to %[3]d", i+1, from, MaxLevel)
		case ordered && from <= level:
			return fmt.Errorf("bet %d is at a count of %d, which is not above the one before", i+1, from)
		}
		if level = from; i == 0 {
			from = -MaxLevel
		}
		read.SetFrom(from, units)
	}
	if read == (Ramp{}) {
		return errors.New("every bet is 0, so no round would be played")
	}
	*r = read
	return nil
}

// String writes what Set reads. It names the level of every step or of none.
func (r *Ramp) String() string {
	if *r == (Ramp{}) {
		return ""
	}
	var plain, named []string
	for level := 1 - MaxLevel; level <= MaxLevel; level++ {
		if units := r.At(level); units != r.At(level-1) {
			if named = append(named, fmt.Sprintf("%d:%d", level, units)); level == len(named)+1 {
				plain = append(plain, strconv.Itoa(units))
			}
		}
	}
	if len(plain) < len(named) {
		plain = named
	}
	return strings.Join(append([]string{strconv.Itoa(r[0])}, plain...), ",")
}

// Type names the flag's value in help.
func (*Ramp) Type() string { return "LIST" }

// Spread returns the least and the greatest bet that is played.
func (r *Ramp) Spread() Spread {
	played := slices.DeleteFunc(slices.Clone(r[:]), func(units int) bool { return units == 0 })
	if len(played) == 0 {
		return Spread{}
	}
	return Spread{slices.Min(played), slices.Max(played)}
}

// Spread is the least and the greatest bet, in units. It is a command-line flag's value.
type Spread struct{ Least, Most int }

// UsualSpread is that of a counter who gives none.
var UsualSpread = Spread{1, 12}

var spreadPattern = regexp.MustCompile(`^(?:(\d{1,5}) *[-:] *)?(\d{1,5})$`)

// Set reads "1-12", or "12" for the same.
func (s *Spread) Set(text string) error {
	read := Spread{Least: 1}
	if parts := spreadPattern.FindStringSubmatch(narrow(text)); parts != nil {
		if parts[1] != "" {
			read.Least, _ = strconv.Atoi(parts[1]) // the pattern has checked the digits
		}
		read.Most, _ = strconv.Atoi(parts[2])
	}
	if read.Least < 1 || read.Most < read.Least || read.Most > MaxUnits {
		return fmt.Errorf("a spread is the least and the greatest bet, in multiples of the minimum from 1 to %d, such as 1-12", MaxUnits)
	}
	*s = read
	return nil
}

func (s *Spread) String() string {
	if *s == (Spread{}) {
		return ""
	}
	return fmt.Sprintf("%d-%d", s.Least, s.Most)
}

// Type names the flag's value in help.
func (*Spread) Type() string { return "LEAST-MOST" }

// The bet climbs in even steps between these levels of Hi-Lo. At +1 the usual game is about even, and each point adds 0.5%.
const rampFoot, rampTop = 1, 5

// Ramp returns the spread's bets for a counter.
func (s Spread) Ramp(c *Counter) (r Ramp) {
	const steps = rampTop - rampFoot
	for i := range r {
		r[i] = s.Least + ((s.Most-s.Least)*min(max(c.AsHiLo(i-MaxLevel)-rampFoot, 0), steps)+steps/2)/steps
	}
	return r
}
