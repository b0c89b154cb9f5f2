// Package usage marks the errors that come from bad usage or input, for which the binary exits with code 2.
package usage

import (
	"errors"
	"fmt"
)

type marked struct{ error }

func (e marked) Unwrap() error { return e.error }

// Mark marks an error. It leaves nil as it is.
func Mark(err error) error {
	if err == nil {
		return nil
	}
	return marked{err}
}

// Errorf returns a new marked error.
func Errorf(format string, args ...any) error { return Mark(fmt.Errorf(format, args...)) }

// Is reports whether err was marked.
func Is(err error) bool { return errors.As(err, new(marked)) }
