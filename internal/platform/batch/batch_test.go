package batch_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/feltwire/feltwire/internal/platform/batch"
)

// stalled doubles numbers, and finishes one flush for each error, or nil, that is sent to it.
type stalled struct {
	*batch.Batcher[int, int]
	proceed chan error
	flushed [][]int
}

func newStalled(t *testing.T, limits batch.Limits) *stalled {
	s := &stalled{proceed: make(chan error)}
	s.Batcher = batch.New(limits, func(ctx context.Context, items []int) (doubled []int, err error) {
		s.flushed = append(s.flushed, items)
		for _, item := range items {
			doubled = append(doubled, 2*item)
		}
		select {
		case err = <-s.proceed:
		case <-ctx.Done():
			err = ctx.Err()
		}
		return doubled, err
	})
	t.Cleanup(s.Close)
	return s
}

// call returns once the items are queued. The channel gets the results and the error, as text.
func (s *stalled) call(ctx context.Context, items ...int) <-chan string {
	outcome := make(chan string, 1)
	go func() { outcome <- fmt.Sprint(s.Do(ctx, items...)) }()
	synctest.Wait()
	return outcome
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestCallsThatArriveDuringAFlushShareTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, ctx := newStalled(t, batch.Limits{Batch: 3, Queue: 5}), t.Context()
		lone, a, b, c := s.call(ctx, 1), s.call(ctx, 2), s.call(ctx, 3, 4), s.call(ctx, 5, 6)
		expect(t, <-s.call(ctx, 7), "[] "+batch.ErrFull.Error())
		s.proceed <- nil
		s.proceed <- nil
		s.proceed <- errors.New("disk full")
		expect(t, <-lone+<-a+<-b+<-c, "[2] <nil>[4] <nil>[6 8] <nil>[] disk full")
		expect(t, fmt.Sprint(s.flushed), "[[1] [2 3 4] [5 6]]")
		expect(t, fmt.Sprint(s.Totals()), "{3 6}")
	})
}

func TestOneCallerGivingUpDoesNotFailTheOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStalled(t, batch.Limits{Batch: 9, Queue: 9})
		ctx, giveUp := context.WithCancel(t.Context())
		s.call(t.Context(), 1)
		impatient, patient := s.call(ctx, 2), s.call(t.Context(), 3)
		s.proceed <- nil
		giveUp()
		expect(t, <-impatient, "[] context canceled")
		s.proceed <- nil
		expect(t, <-patient, "[6] <nil>")
	})
}

func TestCloseAnswersEveryCall(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newStalled(t, batch.Limits{Batch: 9, Queue: 9})
		flushing, queued := s.call(t.Context(), 1), s.call(t.Context(), 2)
		s.Close()
		expect(t, <-flushing+<-queued+<-s.call(t.Context(), 3), "[] context canceled[] shutting down[] shutting down")
	})
}

func TestSpacedFlushesGatherTheCallsInBetween(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, began := newStalled(t, batch.Limits{Batch: 9, Queue: 9}), time.Now()
		close(s.proceed)
		s.Space(3 * time.Millisecond)
		<-s.call(t.Context(), 1)
		expect(t, time.Since(began).String(), "0s")
		s.call(t.Context(), 2)
		<-s.call(t.Context(), 3)
		expect(t, fmt.Sprint(s.flushed, time.Since(began)), "[[1] [2 3]] 3ms")
	})
}
