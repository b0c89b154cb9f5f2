package link

import (
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestOnlyALongWaitIsToldAndItsCauseOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		away := errors.New("away")
		for _, c := range []struct {
			attempt time.Duration
			repeats int
			want    []error
		}{{time.Second, 2, nil}, {2 * time.Second, 9, []error{away}}, {5 * time.Second, 9, []error{nil, away}}} {
			told := make(chan error, 100)
			wait := BeginWait(OnWait(t.Context(), func(cause error) { told <- cause }))
			for range c.repeats {
				time.Sleep(c.attempt)
				wait.Retry(away)
			}
			wait.End()
			time.Sleep(time.Minute)
			var got []error
			for len(told) > 0 {
				got = append(got, <-told)
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("%d attempts of %v told %v, want %v", c.repeats, c.attempt, got, c.want)
			}
		}
	})
}
