package rulesflag

import (
	"fmt"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	blackjack "github.com/feltwire/feltwire/internal/games/blackjack/engine"
	blackjackwire "github.com/feltwire/feltwire/internal/games/blackjack/wire"
	"github.com/feltwire/feltwire/internal/games/cards"
	ladder "github.com/feltwire/feltwire/internal/games/ladder/engine"
	ladderwire "github.com/feltwire/feltwire/internal/games/ladder/wire"
)

// Game is what a command line needs to know of a game. A command reads these fields, or looks Name up in a table of
// its own, and does not branch on which game it is.
type Game struct {
	Name  string // as --game takes it
	Title string // as a sentence has it
	Solo  bool   // its tables have one seat
	// ParseCards reads a list of cards to deal first.
	ParseCards func(string) ([]cards.Card, error)

	resolve func(*Flags) (Resolved, error)
}

// Resolved is the rules of any game, with every rule set.
type Resolved struct {
	Proto *dealerv1.Rules
	Pairs [][2]string // each key, and its value as TOML
}

// games are all that --game takes. The first is the default.
var games = []*Game{
	{Name: "blackjack", Title: "blackjack", ParseCards: cards.ParseRanks, resolve: func(f *Flags) (Resolved, error) {
		rules, err := f.Blackjack()
		if err != nil {
			return Resolved{}, err
		}
		return Resolved{&dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: blackjackwire.Rules(rules)}}, rules.Pairs()}, nil
	}},
	{Name: "ladder", Title: "Ladder", Solo: true, ParseCards: cards.ParseList, resolve: func(f *Flags) (Resolved, error) {
		rules, err := f.Ladder()
		if err != nil {
			return Resolved{}, err
		}
		return Resolved{&dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: ladderwire.Rules(rules)}}, rules.Pairs()}, nil
	}},
	{Name: "summit", Title: "Summit", Solo: true, ParseCards: cards.ParseList, resolve: resolveSummit},
}

// Blackjack returns the blackjack rules that the flags describe.
func (f *Flags) Blackjack() (blackjack.Rules, error) { return resolve(f, "classic", blackjack.Preset) }

// Ladder returns the Ladder rules that the flags describe.
func (f *Flags) Ladder() (ladder.Rules, error) {
	return resolve(f, "standard", func(name string) (ladder.Rules, error) {
		if !strings.EqualFold(name, "standard") {
			return ladder.Rules{}, fmt.Errorf("unknown preset %.40q: Ladder's one preset is standard", name)
		}
		return ladder.Standard(), nil
	})
}

// GameNames returns what --game takes.
func GameNames() (names []string) {
	for _, game := range games {
		names = append(names, game.Name)
	}
	return names
}

func findGame(name string) *Game {
	for _, game := range games {
		if strings.EqualFold(game.Name, name) {
			return game
		}
	}
	return nil
}
