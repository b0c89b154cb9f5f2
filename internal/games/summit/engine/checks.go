package engine

import "github.com/feltwire/feltwire/internal/games/keys"

// checks keeps the first fault that it is told of.
type checks struct{ err error }

func (c *checks) that(holds bool, key, cause string) {
	if !holds && c.err == nil {
		c.err = &keys.Error{Key: key, Cause: cause}
	}
}

func within[T ~int | ~int64 | ~uint8](c *checks, key string, least, most T, values ...T) {
	if err := keys.Within(least, most, values...); err != nil {
		c.that(false, key, err.Error())
	}
}
