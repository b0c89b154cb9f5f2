package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func TestHistoryAddsUpToTheBalance(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	dealer := testbin.Start(t, "serve", "--listen", "127.0.0.1:0", "--data", data, "--house-edge-only")
	p := player{t, []string{"--data", t.TempDir(), "--server", dealer.Addr, "--name", "ada"}}
	p.run("", "account")
	testbin.Run(t, "", "admin", "take-back", "ada", "1000", "--data", data)
	p.run("refill\n"+standing(6), "play", "--rules", "vegas")
	p.run(standing(2), "play", "--rules", "low-ace")
	p.run(standing(2), "play", "--rules", "high-roller")
	testbin.Run(t, "", "admin", "grant", "ada", "77", "--data", data)
	for last(p.objects("bet 30\n", "play"))["rounds"] != 0.0 {
		t.Log("a blackjack ended the round that was to stay open")
	}

	export := last(p.objects("", "history"))
	sum, kinds, whose := export["net"].(float64), []any{}, map[any]bool{}
	for _, change := range export["changes"].([]any) {
		sum, kinds = sum+change.(object)["amount"].(float64), append(kinds, change.(object)["kind"])
	}
	for _, round := range export["rounds"].([]any) {
		whose[round.(object)["chips"]] = true
	}
	expect(t, last(p.objects("", "account")), object{"balance": sum})
	if got := fmt.Sprint(kinds, whose); got != "[stake grant refill charge starting_chips] map[challenge:true own:true table:true]" {
		t.Errorf("the changes and the rounds' chips are %s", got)
	}

	listed := p.run("", "history")
	contains(t, listed, "Round in play", "Chips granted", "Refill", "table chips", "challenge chips")
	if rows := strings.Split(strings.TrimSpace(listed), "\n"); !strings.HasSuffix(strings.Join(strings.Fields(rows[len(rows)-1]), " "), "Starting chips +1,000 1,000") {
		t.Errorf("the list does not start from the starting chips:\n%s", listed)
	}
}
