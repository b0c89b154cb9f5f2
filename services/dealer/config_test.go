package dealer

import (
	"errors"
	"strings"
	"testing"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/blackjack"
	"github.com/feltwire/feltwire/internal/testkit/reference"
	"github.com/feltwire/feltwire/services/dealer/internal/access"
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
}

func TestASharedDealerStakesOnlyBlackjackThatFavoursTheHouse(t *testing.T) {
	resolved := func(public bool) settings {
		s, err := Config{Data: t.TempDir(), Ledger: []string{"127.0.0.1:0"}, Listen: "127.0.0.1:0", Public: public, OpenRegistration: true}.resolve()
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	shared, private := resolved(true), resolved(false)
	check := func(name string, rules *dealerv1.Rules, want bool) {
		kind, err := all.Resolve(rules)
		if err != nil {
			t.Fatal(err)
		}
		onShared, errShared := shared.stakes.Allows(t.Context(), "ann", kind)
		onLoopback, errPrivate := private.stakes.Allows(t.Context(), "ann", kind)
		if err := errors.Join(errShared, errPrivate); err != nil || onShared != want || !onLoopback {
			t.Errorf("%s is staked when shared: %v, and on loopback: %v (%v)", name, onShared, onLoopback, err)
		}
	}
	for changes, want := range map[string]bool{
		"classic": true, "vegas": true, "side-bets": true, "low-ace": false, "friendly": false, "high-roller": false,
		"spanish-21 decks=7": true, "free-bet decks=7": true, "double-exposure decks=7": true, "vegas hole_card=shown": false,
		"vegas decks=7": true, "vegas natural_pays=2:1": false,
		"vegas penetration=0.75": true, "vegas penetration=0.76": false, "vegas max_bet=500": true, "vegas max_bet=501": false,
		"vegas side_lucky=200,100,50,30,15,3,2,2": true, "vegas side_lucky=200,100,50,30,15,4,3,3": false,
		"vegas side_pairs=25,12,6": true, "vegas side_pairs=50,12,6": false, "vegas bankroll=100 goal=200": false,
	} {
		check(changes, blackjack.Message(*reference.Rules(t, changes)), want)
	}
	for _, game := range []string{"ladder", "summit"} {
		check(game, all.Find(game).Presets()[0].Rules, false)
	}
	if shared.refills(nil) != (access.DailyRefills{Limit: 3}) || private.refills(nil) != nil {
		t.Errorf("the limits on refills are %v and %v", shared.refills(nil), private.refills(nil))
	}
}
