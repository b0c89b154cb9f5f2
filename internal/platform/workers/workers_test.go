package workers

import (
	"sync"
	"testing"
	"testing/synctest"
)

// The bubble fails the test if a goroutine is left waiting at its end.
func TestJobsMayWaitForEachOtherAndCloseLeavesNoGoroutine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var pool Pool
		runTogether := func(jobs int) (idle int) {
			var started sync.WaitGroup
			started.Add(jobs)
			for range jobs {
				pool.Go(func() {
					started.Done()
					started.Wait()
				})
			}
			synctest.Wait()
			return len(pool.idle)
		}
		if got := [...]int{runTogether(3), runTogether(2), runTogether(2 * maxIdle)}; got != [...]int{3, 3, maxIdle} {
			t.Errorf("%v goroutines were kept", got)
		}
		pool.Close()
		if idle := runTogether(3); idle != 0 {
			t.Errorf("a closed pool keeps %d goroutines", idle)
		}
	})
}
