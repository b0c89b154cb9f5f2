package fair

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

// A bench runs jobs of one second each, on a fake clock.
type bench struct {
	*Queue
	began time.Time
}

// run starts a job, and returns where its start time or its error will be told.
func (b bench) run(ctx context.Context, caller string) <-chan any {
	outcome := make(chan any, 1)
	go func() {
		done, err := b.Turn(ctx, caller)
		if err != nil {
			outcome <- err
			return
		}
		outcome <- time.Since(b.began)
		time.Sleep(time.Second)
		done()
	}()
	synctest.Wait()
	return outcome
}

func withBench(t *testing.T, limits Limits, test func(*testing.T, bench)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		b := bench{New(limits), time.Now()}
		test(t, b)
		time.Sleep(time.Hour)
		synctest.Wait()
		if len(b.callers)+len(b.line)+b.running+b.waiting != 0 {
			t.Errorf("the idle queue still holds %+v", b.Queue)
		}
	})
}

func want(t *testing.T, what string, outcome <-chan any, wanted any) {
	t.Helper()
	if got := <-outcome; got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func TestCallersTakeTurns(t *testing.T) {
	withBench(t, Limits{Workers: 1}, func(t *testing.T, b bench) {
		var last <-chan any
		for range 60 {
			last = b.run(t.Context(), "ann")
		}
		first, second := b.run(t.Context(), "bo"), b.run(t.Context(), "bo")
		want(t, "the start of bo's first job", first, time.Second)
		want(t, "the start of his second", second, 3*time.Second)
		want(t, "the start of ann's last", last, 61*time.Second)
	})
}

func TestTheSpareWorkerIsForCallersWithNothingRunning(t *testing.T) {
	withBench(t, Limits{Workers: 1, Spare: 1}, func(t *testing.T, b bench) {
		b.run(t.Context(), "ann")
		second, other, third := b.run(t.Context(), "ann"), b.run(t.Context(), "bo"), b.run(t.Context(), "cy")
		want(t, "bo", other, time.Duration(0))
		want(t, "cy", third, time.Second)
		want(t, "ann's second job", second, time.Second)
	})
}

func TestAFullQueueRefusesOnlyThoseWhoAreInIt(t *testing.T) {
	withBench(t, Limits{Workers: 1, Waiting: 2}, func(t *testing.T, b bench) {
		impatient, giveUp := context.WithCancel(t.Context())
		b.run(t.Context(), "ann")
		b.run(t.Context(), "ann")
		abandoned := b.run(impatient, "ann")
		want(t, "one too many", b.run(t.Context(), "ann"), ErrFull)
		other := b.run(t.Context(), "bo")
		giveUp()
		if err, _ := (<-abandoned).(error); !errors.Is(err, context.Canceled) {
			t.Errorf("the job that gave up got %v", err)
		}
		want(t, "bo", other, time.Second)
	})
}
