// Package rulesflag turns --game, --rules and --set into a game's rules, for every command that takes them. Its errors
// are errors of usage.
package rulesflag

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
)

// Flags holds what the command line said. The zero value is classic blackjack.
type Flags struct {
	Rules  string   // a preset or a file
	Set    []string // key=value, applied in order
	Jokers string   // a file of jokers
	// NoFiles takes Rules for a preset alone, for rules that somebody other than the user chose.
	NoFiles bool
	game    games.Module
}

// Add adds --rules and --set.
func (f *Flags) Add(flags *pflag.FlagSet) {
	flags.StringVar(&f.Rules, "rules", "", "a `preset` or a TOML file; 'feltwire rules' lists the presets (default classic)")
	flags.StringArrayVar(&f.Set, "set", nil, "change one rule, as `key=value`; may be repeated")
}

// AddGame adds --game and --jokers.
func (f *Flags) AddGame(flags *pflag.FlagSet) {
	flags.Func("game", fmt.Sprintf("the `game`: %s (default %s)", listGames("or"), all.Modules[0].Info().Name), f.chooseGame)
	flags.StringVar(&f.Jokers, "jokers", "", jokersUsage)
}

// Game returns the game that --game chose, or the default.
func (f *Flags) Game() games.Module { return cmp.Or(f.game, all.Modules[0]) }

// Given reports whether any of the flags was given. If not, a table that exists keeps its own rules.
func (f *Flags) Given() bool {
	return f.game != nil || f.Rules != "" || len(f.Set) > 0 || f.Jokers != ""
}

// Named returns the rules that one word names: GAME, GAME:RULES, or the default game's RULES, which are a preset or a file.
func Named(word string) (*dealerv1.Rules, error) {
	flags := Flags{Rules: word}
	if name, rules, _ := strings.Cut(word, ":"); all.Find(name) != nil {
		flags = Flags{game: all.Find(name), Rules: rules}
	}
	return flags.Proto()
}

func (f *Flags) chooseGame(name string) error {
	if f.game = all.Find(name); f.game == nil {
		return fmt.Errorf("the games are %s", listGames("and"))
	}
	return nil
}

// GameNames returns what --game takes.
func GameNames() (names []string) {
	for _, game := range all.Modules {
		names = append(names, game.Info().Name)
	}
	return names
}

// StrategyNames lists each game's strategies, for the help of --strategy.
func StrategyNames() string {
	var lists []string
	for _, game := range all.Modules {
		lists = append(lists, "at "+game.Info().Title+" "+strings.Join(game.Strategies(), ", "))
	}
	return strings.Join(lists, "; ")
}

func listGames(conjunction string) string {
	names := GameNames()
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}
