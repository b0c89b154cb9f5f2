package dealer

import (
	"strings"
	"testing"

	blackjackv1 "github.com/feltwire/feltwire/gen/feltwire/blackjack/v1"
	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/all"
)

// These stop short of listening, so that no test opens a port to the network.
func TestAPublicDealerIsStricter(t *testing.T) {
	config := Config{Data: t.TempDir(), Ledger: []string{"127.0.0.1:0"}, Listen: "0.0.0.0:0"}
	if err := Run(t.Context(), config); err == nil || !strings.Contains(err.Error(), "invite") {
		t.Errorf("with no invite: %v", err)
	}
	config.OpenRegistration = true
	if err := Run(t.Context(), config); err == nil || !strings.Contains(err.Error(), "--insecure") {
		t.Errorf("with no TLS: %v", err)
	}

	for _, c := range []struct {
		listen string
		rules  *blackjackv1.Rules
		want   bool
	}{
		{"0.0.0.0:0", &blackjackv1.Rules{Preset: "vegas"}, true},
		{"0.0.0.0:0", &blackjackv1.Rules{Preset: "vegas", NaturalPaysPct: new(int32(1000))}, false},
		{"127.0.0.1:0", &blackjackv1.Rules{NaturalPaysPct: new(int32(1000))}, true},
	} {
		config.Listen = c.listen
		s, err := config.resolve()
		if err != nil {
			t.Fatal(err)
		}
		kind, err := all.Resolve(&dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: c.rules}})
		if err != nil || s.mayStake(kind) != c.want {
			t.Errorf("on %s, staking %v should be %v (%v)", c.listen, c.rules, c.want, err)
		}
	}
}
