//go:build unix

package crash

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/feltwire/feltwire/internal/testkit/pgtest"
	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

// An httpApp has only its own token, and calls the gateway with JSON.
type httpApp struct{ site, token string }

// call repeats a request until it succeeds, as an app does after a lost answer.
func (a httpApp) call(ctx context.Context, method, body string, answer any) (err error) {
	for ctx.Err() == nil {
		if err = a.try(ctx, method, body, answer); err == nil {
			return nil
		}
		time.Sleep(10 * time.Millisecond)
	}
	return fmt.Errorf("%s %s: %w, after %w", method, body, ctx.Err(), err)
}

func (a httpApp) try(ctx context.Context, method, body string, answer any) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, a.site+"/feltwire.dealer.v1.DealerService/"+method, strings.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+a.token)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the status is %s", response.Status)
	}
	return json.NewDecoder(response.Body).Decode(answer)
}

// transfer alternates a grant of 3 cents with a charge of 1, and reports whether the call was a repeat.
func (a httpApp) transfer(ctx context.Context, playerID string, n int64) (bool, error) {
	method, cents := "Grant", 3
	if n%2 == 1 {
		method, cents = "Charge", 1
	}
	var answer struct{ Repeated bool }
	err := a.call(ctx, method, fmt.Sprintf(`{"playerId":%q,"amountCents":%d,"key":"%d"}`, playerID, cents, n), &answer)
	return answer.Repeated, err
}

func TestAnAppsTransfersHappenOnceUnderKills(t *testing.T) {
	t.Parallel()
	t.Run("SQLite", func(t *testing.T) { killDuringTransfers(t, 5, "--data", t.TempDir()) })
	t.Run("PostgreSQL", func(t *testing.T) {
		testbin.Long(t)
		killDuringTransfers(t, 5, on(t, pgtest.Start(t).URL)...)
	})
}

func killDuringTransfers(t *testing.T, kills int, site ...string) {
	const callers, betweenKills = 8, 40
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	web := quietAddress(t)
	server := startService(t, append([]string{"serve", "--web", web}, site...)...)
	var issued struct{ Token string }
	decodeLastLine(t, testbin.Run(t, "", "admin", "app", "chat", "--json", "--server", server.Addr, site[0], site[1]), &issued)
	app := httpApp{"http://" + web, issued.Token}
	var ensured struct{ Player struct{ ID string } }
	check(t, app.call(ctx, "EnsurePlayer", `{"userId":"u1","name":"ann"}`, &ensured))

	var keys, repeats atomic.Int64
	var stop atomic.Bool
	var calls sync.WaitGroup
	for range callers {
		calls.Go(func() {
			for !stop.Load() && ctx.Err() == nil {
				if repeated, err := app.transfer(ctx, ensured.Player.ID, keys.Add(1)); err != nil {
					t.Error(err)
				} else if repeated {
					repeats.Add(1)
				}
			}
		})
	}
	seen, cursor, balance := map[string]int{}, "", int64(0)
	follow := func(wait string) int {
		var page struct {
			Cursor  string
			Changes []struct {
				Key          string
				AmountCents  int64 `json:",string"`
				BalanceCents int64 `json:",string"`
			}
		}
		check(t, app.call(ctx, "ListChanges", fmt.Sprintf(`{"cursor":%q,"wait":%q}`, cursor, wait), &page))
		for _, change := range page.Changes {
			if balance += change.AmountCents; balance != change.BalanceCents {
				t.Errorf("the changes sum to %d at %+v", balance, change)
			}
			seen[change.Key]++
		}
		cursor = page.Cursor
		return len(page.Changes)
	}
	for range kills {
		for goal := keys.Load() + betweenKills; keys.Load() < goal; {
			follow("1s")
		}
		server.Kill()
		server.start(t)
	}
	stop.Store(true)
	calls.Wait()
	for n := range keys.Load() {
		if repeated, err := app.transfer(ctx, ensured.Player.ID, n+1); err != nil || !repeated {
			t.Fatalf("key %d was not kept: %v", n+1, err)
		}
	}
	for more := true; more; {
		more = follow("0s") > 0
	}
	for n := range keys.Load() {
		if times := seen[fmt.Sprint(n+1)]; times != 1 {
			t.Errorf("key %d moved chips %d times", n+1, times)
		}
	}
	if want := 1000_00 + keys.Load()/2*3 - (keys.Load()+1)/2; balance != want || !audit(t, site...).OK {
		t.Errorf("the balance is %d and should be %d, or the audit fails", balance, want)
	}
	if app.try(ctx, "Charge", fmt.Sprintf(`{"playerId":%q,"amountCents":%d,"key":"all"}`, ensured.Player.ID, balance+1), &ensured) == nil {
		t.Error("a charge of more than the balance was taken")
	}
	var listed struct {
		Players []struct{ UserID, BalanceCents string }
	}
	check(t, app.call(ctx, "Grant", fmt.Sprintf(`{"playerId":%q,"amountCents":1,"key":"all"}`, ensured.Player.ID), &ensured))
	check(t, app.call(ctx, "ListPlayers", `{}`, &listed))
	if got, want := fmt.Sprint(listed.Players), fmt.Sprintf("[{u1 %d}]", balance+1); got != want {
		t.Errorf("the players are %s, and should be %s", got, want)
	}
	t.Logf("%d keys through %d kills; %d retries were told that they were repeats", keys.Load(), kills, repeats.Load())
}
