// Package rulesflag turns --game, --rules and --set into a game's rules, for every command that takes them, and
// holds the `rules` command. Its errors are errors of usage.
package rulesflag

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/pflag"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/game/blackjack"
	"github.com/feltwire/feltwire/internal/game/ladder"
	"github.com/feltwire/feltwire/internal/platform/usage"
	"github.com/feltwire/feltwire/internal/wire"
)

// Flags holds what the command line said. The zero value is classic blackjack.
type Flags struct {
	Rules string   // a preset or a file
	Set   []string // key=value, applied in order
	game  gameFlag
}

// Add adds --rules and --set.
func (f *Flags) Add(flags *pflag.FlagSet) {
	flags.StringVar(&f.Rules, "rules", "", "a `preset` or a TOML file; 'feltwire rules' lists the presets (default classic)")
	flags.StringArrayVar(&f.Set, "set", nil, "change one rule, as `key=value`; may be repeated")
}

// AddGame adds --game.
func (f *Flags) AddGame(flags *pflag.FlagSet) {
	flags.Var(&f.game, "game", "blackjack or ladder (default blackjack)")
}

// IsLadder reports whether --game chose Ladder.
func (f *Flags) IsLadder() bool { return f.game == "ladder" }

// Given reports whether any of the flags was given. If not, a table that exists keeps its own rules.
func (f *Flags) Given() bool { return f.game != "" || f.Rules != "" || len(f.Set) > 0 }

// Blackjack returns the blackjack rules that the flags describe.
func (f *Flags) Blackjack() (blackjack.Rules, error) {
	return resolve(f, "classic", blackjack.Preset)
}

// Ladder returns the Ladder rules that the flags describe.
func (f *Flags) Ladder() (ladder.Rules, error) { return resolve(f, "standard", ladderPreset) }

// Proto returns the rules of the chosen game, with every rule set.
func (f *Flags) Proto() (*dealerv1.Rules, error) {
	if f.IsLadder() {
		rules, err := f.Ladder()
		if err != nil {
			return nil, err
		}
		return &dealerv1.Rules{Game: &dealerv1.Rules_Ladder{Ladder: wire.LadderRules(rules)}}, nil
	}
	rules, err := f.Blackjack()
	if err != nil {
		return nil, err
	}
	return &dealerv1.Rules{Game: &dealerv1.Rules_Blackjack{Blackjack: wire.BlackjackRules(rules)}}, nil
}

func ladderPreset(name string) (ladder.Rules, error) {
	if !strings.EqualFold(name, "standard") {
		return ladder.Rules{}, fmt.Errorf("unknown preset %.40q: Ladder's one preset is standard", name)
	}
	return ladder.Standard(), nil
}

type settable[R any] interface {
	*R
	Set(key, value string) error
	Validate() error
}

func resolve[R any, P settable[R]](f *Flags, base string, preset func(string) (R, error)) (R, error) {
	rules, notPreset := preset(cmp.Or(f.Rules, base))
	if notPreset != nil {
		var err error
		if rules, err = fromFile[R, P](f.Rules, base, preset); errors.Is(err, fs.ErrNotExist) {
			return rules, usage.Errorf("--rules: there is no file %q, and it is an %w", f.Rules, notPreset)
		} else if err != nil {
			return rules, usage.Errorf("rules file %q: %w", f.Rules, err)
		}
	}
	for _, setting := range f.Set {
		key, value, ok := strings.Cut(setting, "=")
		if !ok {
			return rules, usage.Errorf("--set takes key=value, such as max_bet=100, not %.40q", setting)
		}
		if err := P(&rules).Set(key, strings.Trim(strings.TrimSpace(value), `"'`)); err != nil {
			return rules, usage.Errorf("--set: %w", err)
		}
	}
	return rules, usage.Mark(P(&rules).Validate())
}

type gameFlag string

func (g *gameFlag) String() string { return string(*g) }

func (*gameFlag) Type() string { return "game" }

func (g *gameFlag) Set(name string) error {
	if name = strings.ToLower(name); name != "blackjack" && name != "ladder" {
		return errors.New("the games are blackjack and ladder")
	}
	*g = gameFlag(name)
	return nil
}
