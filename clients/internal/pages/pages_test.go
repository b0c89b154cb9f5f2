package pages_test

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/feltwire/feltwire/clients/internal/pages"
)

func TestAReaderFetchesOnePageAheadAndRetriesAFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var asked []string
		away := errors.New("away")
		reader := pages.NewReader(func(token string) (string, string, error) {
			if asked = append(asked, token); len(asked) == 3 {
				return "", "", away
			}
			return "page " + token, map[string]string{"": "b", "b": "c", "c": "d"}[token], nil
		})
		for _, want := range []struct {
			page  string
			err   error
			asked []string
			more  bool
		}{
			{"page ", nil, []string{""}, true},
			{"page b", nil, []string{"", "b", "c"}, true},
			{"", away, []string{"", "b", "c"}, true},
			{"page c", nil, []string{"", "b", "c", "c", "d"}, true},
			{"page d", nil, []string{"", "b", "c", "c", "d"}, false},
		} {
			page, err := reader.Next()
			synctest.Wait()
			if page != want.page || !errors.Is(err, want.err) || !slices.Equal(asked, want.asked) || reader.More() != want.more {
				t.Fatalf("got %q and %v after asking for %q, with more to come: %v; want %+v", page, err, asked, reader.More(), want)
			}
		}
	})
}
