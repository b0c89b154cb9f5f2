package timeid_test

import (
	"bytes"
	"encoding/hex"
	"testing"
	"testing/synctest"
	"time"

	"github.com/feltwire/feltwire/internal/platform/timeid"
)

func TestIDsSortByTimeAndCarryIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first, twin := timeid.New(), timeid.New()
		made := time.Now()
		time.Sleep(time.Millisecond)
		if bytes.Equal(first, twin) || bytes.Compare(first, timeid.New()) >= 0 || !timeid.Time(first).Equal(made) {
			t.Errorf("%x and %x were made at %s", first, twin, made)
		}
	})
}

// Starting chips are granted under a derived id, so a change to Derive could grant them twice.
func TestDeriveIsFrozen(t *testing.T) {
	id := []byte("0123456789abcdef")
	if got := hex.EncodeToString(timeid.Derive(id, "starting chips")); got != "303132333435e1dba7c1ab3d3378c128" || string(id) != "0123456789abcdef" {
		t.Errorf("got %s from %q", got, id)
	}
}
