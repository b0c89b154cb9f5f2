// Package rulesflag turns --game, --rules and --set into a game's rules, for every command that takes them. Its errors
// are errors of usage.
package rulesflag

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
)

// Flags holds what the command line said. The zero value is classic blackjack.
type Flags struct {
	Rules  string   // a preset or a file
	Set    []string // key=value, applied in order
	Jokers string   // a file of Summit jokers
	// NoFiles takes Rules for a preset alone, for rules that somebody other than the user chose.
	NoFiles bool
	game    gameFlag
}

// Add adds --rules and --set.
func (f *Flags) Add(flags *pflag.FlagSet) {
	flags.StringVar(&f.Rules, "rules", "", "a `preset` or a TOML file; 'feltwire rules' lists the presets (default classic)")
	flags.StringArrayVar(&f.Set, "set", nil, "change one rule, as `key=value`; may be repeated")
}

// AddGame adds --game, and the flag that only Summit takes.
func (f *Flags) AddGame(flags *pflag.FlagSet) {
	flags.Var(&f.game, "game", fmt.Sprintf("%s (default %s)", listGames("or"), games[0].Name))
	flags.StringVar(&f.Jokers, "jokers", "", "a TOML `file` of your own jokers, for Summit's shop to offer")
}

// Game returns the game that --game chose, or the default.
func (f *Flags) Game() *Game { return cmp.Or(f.game.chosen, games[0]) }

// Given reports whether any of the flags was given. If not, a table that exists keeps its own rules.
func (f *Flags) Given() bool {
	return f.game.chosen != nil || f.Rules != "" || len(f.Set) > 0 || f.Jokers != ""
}

// Resolve returns the rules of the chosen game.
func (f *Flags) Resolve() (Resolved, error) { return f.Game().resolve(f) }

// Proto returns the rules of the chosen game as a message.
func (f *Flags) Proto() (*dealerv1.Rules, error) {
	rules, err := f.Resolve()
	return rules.Proto, err
}

// Named returns the rules that one word names: GAME, GAME:RULES, or the default game's RULES, which are a preset or a file.
func Named(word string) (*dealerv1.Rules, error) {
	flags := Flags{Rules: word}
	if name, rules, _ := strings.Cut(word, ":"); findGame(name) != nil {
		flags = Flags{game: gameFlag{findGame(name)}, Rules: rules}
	}
	return flags.Proto()
}

type gameFlag struct{ chosen *Game }

func (g *gameFlag) String() string { return cmp.Or(g.chosen, &Game{}).Name }

func (*gameFlag) Type() string { return "game" }

func (g *gameFlag) Set(name string) error {
	if g.chosen = findGame(name); g.chosen == nil {
		return fmt.Errorf("the games are %s", listGames("and"))
	}
	return nil
}

func listGames(conjunction string) string {
	names := GameNames()
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}
