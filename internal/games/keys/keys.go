// Package keys reads, writes and checks a struct by a table of its keys, as flags and TOML files name them. The games of
// rungs use it for their rules and their jokers.
package keys

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/feltwire/feltwire/internal/games/chips"
)

// Key is one field of an R.
type Key[R any] struct {
	Name   string
	Parse  func(r *R, text string) error
	Format func(r *R) string // as TOML
	// Check is nil if every value is valid. It is apart from Parse, because values also arrive as numbers.
	Check func(r *R) error
}

// Table has the keys of an R, in the order in which they are written out.
type Table[R any] []Key[R]

// Error is a fault in the value of one key.
type Error struct{ Key, Cause string }

func (e *Error) Error() string { return e.Key + ": " + e.Cause }

// Set changes one key. Call Check once all are set. Its error is an *Error.
func (t Table[R]) Set(r *R, name, value string) error {
	name = strings.ReplaceAll(Fold(name), "-", "_")
	var names []string
	for _, key := range t {
		if key.Name == name {
			return key.blame(key.Parse(r, strings.TrimSpace(value)))
		}
		names = append(names, key.Name)
	}
	return &Error{fmt.Sprintf("%.40s", strings.Trim(strconv.Quote(name), `"`)), "there is no such key; the keys are " + strings.Join(names, ", ")}
}

// Pairs returns every key, with its value written as TOML.
func (t Table[R]) Pairs(r *R) (pairs [][2]string) {
	for _, key := range t {
		pairs = append(pairs, [2]string{key.Name, key.Format(r)})
	}
	return pairs
}

// Check returns the first value that is out of bounds, as an *Error.
func (t Table[R]) Check(r *R) (err error) {
	for i := 0; i < len(t) && err == nil; i++ {
		if t[i].Check != nil {
			err = t[i].blame(t[i].Check(r))
		}
	}
	return err
}

func (k *Key[R]) blame(err error) error {
	if err == nil {
		return nil
	}
	return &Error{k.Name, err.Error()}
}

// Within refuses the first value that is out of bounds.
func Within[T ~int | ~int64 | ~uint8](least, most T, values ...T) error {
	for _, n := range values {
		if n < least || n > most {
			return fmt.Errorf("it must be from %d to %d, not %d", least, most, n)
		}
	}
	return nil
}

// Number returns the key of a whole number.
func Number[R any, T int | int64](name string, least, most T, field func(*R) *T) Key[R] {
	return Key[R]{
		name, func(r *R, text string) error { return ParseNumber(field(r), text) },
		func(r *R) string { return strconv.FormatInt(int64(*field(r)), 10) }, func(r *R) error { return Within(least, most, *field(r)) },
	}
}

// ParseNumber reads a whole number.
func ParseNumber[T int | int64](to *T, text string) error {
	n, err := strconv.ParseInt(text, 10, 64)
	if *to = T(n); errors.Is(err, strconv.ErrRange) || int64(*to) != n {
		return fmt.Errorf("%.24q is too large", text)
	} else if err != nil {
		return fmt.Errorf("%.24q is not a whole number", text)
	}
	return nil
}

// Numbers returns the key of a list of 1 to longest whole numbers.
func Numbers[R any, T int | int64](name string, least, most T, longest int, field func(*R) *[]T) Key[R] {
	return Key[R]{
		name, func(r *R, text string) error { return ParseNumbers(field(r), text) },
		func(r *R) string { return strings.ReplaceAll(fmt.Sprint(*field(r)), " ", ", ") },
		func(r *R) error {
			if n := len(*field(r)); n < 1 || n > longest {
				return fmt.Errorf("it needs 1 to %d values, not %d", longest, n)
			}
			return Within(least, most, *field(r)...)
		},
	}
}

// ParseNumbers reads a list of whole numbers.
func ParseNumbers[T int | int64](to *[]T, text string) error {
	words := Fields(text)
	*to = make([]T, len(words))
	for i, word := range words {
		if len(word) == 3 && word[0] == '0' {
			return errors.New("commas separate the values, so write 1,000 as 1000")
		} else if err := ParseNumber(&(*to)[i], word); err != nil {
			return err
		}
	}
	return nil
}

// MaxBet bounds the limits of a table.
const MaxBet = 1_000_000_000 * chips.One

// Bet returns the key of a limit on bets.
func Bet[R any](name string, field func(*R) *chips.Chips) Key[R] {
	return Key[R]{name, func(r *R, text string) (err error) {
		*field(r), err = chips.Parse(text)
		return err
	}, func(r *R) string { return field(r).String() }, func(r *R) error {
		if bet := *field(r); !bet.IsWhole() || bet < chips.One || bet > MaxBet {
			return fmt.Errorf("it must be whole chips from 1 to %v, not %v", MaxBet, bet)
		}
		return nil
	}}
}

// Switch returns the key of something that is true or false.
func Switch[R any](name string, field func(*R) *bool) Key[R] {
	return Key[R]{Name: name, Format: func(r *R) string { return strconv.FormatBool(*field(r)) }, Parse: func(r *R, text string) error {
		if *field(r) = Fold(text) == "true"; !*field(r) && Fold(text) != "false" {
			return fmt.Errorf("%.24q is neither true nor false", text)
		}
		return nil
	}}
}

// Choice returns the key of an enumeration. Its names are by number, and the first, for zero, is empty.
func Choice[R any, T ~uint8](name string, names []string, field func(*R) *T) Key[R] {
	return Key[R]{
		Name: name, Parse: func(r *R, text string) error { return Choose(field(r), names, text) },
		Format: func(r *R) string { return strconv.Quote(names[*field(r)]) },
	}
}

// Choose reads one of a Choice's names.
func Choose[T ~uint8](to *T, names []string, text string) error {
	at := slices.Index(names, Fold(text))
	if at < 1 {
		return fmt.Errorf("%.24q is not one of %s", text, strings.Join(names[1:], ", "))
	}
	*to = T(at)
	return nil
}

var spelling = strings.NewReplacer("_", "-", " ", "-")

// Fold returns one spelling for all the ways in which people write a name.
func Fold(name string) string {
	return spelling.Replace(strings.ToLower(strings.Trim(strings.TrimSpace(name), `"'`)))
}

// Fields splits a list at commas and spaces, and drops its brackets and quotes.
func Fields(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,[]"'`, r) })
}
