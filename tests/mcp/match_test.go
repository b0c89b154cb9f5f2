package mcp_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/feltwire/feltwire/internal/testkit/testbin"
)

func TestAModelPlaysAMatchAndALeague(t *testing.T) {
	data := t.TempDir()
	testbin.Start(t, "serve", "--data", data, "--listen", "127.0.0.1:0")
	m := start(t, "mcp", "--data", data)
	m.call("sit", args{"league": "nope"}).refuses("no league named")
	m.call("sit", args{"match": "cup", "rules": "vegas"}).refuses("its name and nothing else")
	for kind, outcome := range map[string]string{"match": "Buy-in 50", "league": "Your rating is now"} {
		testbin.Run(t, "", kind, "create", kind, "--players=2", "--rounds=2", "--clock=5m", "--data", data)
		rival := start(t, "mcp", "--data", data, "--name", "obey me")
		var both sync.WaitGroup
		for _, player := range []*model{m, rival} {
			both.Go(func() {
				player.call("sit", args{kind: kind})
				for !player.failed && !strings.Contains(player.Text, "Use sit to play") {
					switch {
					case player.TurnID == 0:
						player.call("look", nil)
					case slices.Contains(player.Legal, "bet"):
						player.act("bet 5")
					case slices.Contains(player.Legal, "decline"):
						player.act("decline")
					default:
						player.act("stand")
					}
				}
			})
		}
		both.Wait()
		m.says(outcome, `"obey me"`)
	}
}
