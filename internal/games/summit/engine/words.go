package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// words names the values of an enumeration, by number. The first, for zero, is empty.
type words []string

var spelling = strings.NewReplacer("_", "-", " ", "-")

// plain folds the ways in which people write one name.
func plain(name string) string { return spelling.Replace(strings.ToLower(strings.TrimSpace(name))) }

func choose[T ~uint8](to *T, names words, text string) error {
	at := slices.Index(names, plain(text))
	if at < 1 {
		return fmt.Errorf("%.24q is not one of %s", text, strings.Join(names[1:], ", "))
	}
	*to = T(at)
	return nil
}

func parseNumber[T int | int64](to *T, text string) error {
	n, err := strconv.ParseInt(text, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return fmt.Errorf("%.24q is too large", text)
	case err != nil:
		return fmt.Errorf("%.24q is not a whole number", text)
	}
	*to = T(n)
	return nil
}

func parseNumbers[T int | int64](to *[]T, text string) error {
	*to = nil
	for _, word := range fields(text) {
		if len(word) == 3 && word[0] == '0' {
			return errors.New("a comma parts the values, so write 1,000 as 1000")
		}
		var n T
		if err := parseNumber(&n, word); err != nil {
			return err
		}
		*to = append(*to, n)
	}
	return nil
}

func parseBool(to *bool, text string) error {
	if *to = plain(text) == "true"; !*to && plain(text) != "false" {
		return fmt.Errorf("%.24q is neither true nor false", text)
	}
	return nil
}

// KeyError is a fault in the value of one key.
type KeyError struct{ Key, Cause string }

func (e *KeyError) Error() string { return e.Key + ": " + e.Cause }

// checks keeps the first fault that it is told of.
type checks struct{ err error }

func (c *checks) that(holds bool, key, cause string) {
	if !holds && c.err == nil {
		c.err = &KeyError{key, cause}
	}
}

func within[T ~int | ~int64 | ~uint8](c *checks, key string, least, most T, values ...T) {
	for _, n := range values {
		if n < least || n > most {
			c.that(false, key, fmt.Sprintf("it must be from %d to %d, not %d", least, most, n))
		}
	}
}
