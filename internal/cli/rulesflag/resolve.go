package rulesflag

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	dealerv1 "github.com/feltwire/feltwire/gen/feltwire/dealer/v1"
	"github.com/feltwire/feltwire/internal/cli/rulesfile"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/all"
	"github.com/feltwire/feltwire/internal/games/blackjack"
	"github.com/feltwire/feltwire/internal/games/blackjack/engine"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

// Draft returns the checked rules of the chosen game.
func (f *Flags) Draft() (games.Draft, error) { return f.draft(f.Game()) }

// Proto returns the rules of the chosen game as a client asks for them.
func (f *Flags) Proto() (*dealerv1.Rules, error) {
	rules, err := f.Draft()
	if err != nil {
		return nil, err
	}
	return rules.Message(), nil
}

// Kind returns the chosen game under its rules.
func (f *Flags) Kind() (games.Kind, error) {
	rules, err := f.Proto()
	if err != nil {
		return games.Kind{}, err
	}
	kind, err := all.Resolve(rules)
	return kind, usage.Mark(err)
}

// Blackjack returns the blackjack rules that the flags describe, whatever --game says.
func (f *Flags) Blackjack() (engine.Rules, error) {
	rules, err := f.draft(blackjack.Module{})
	if err != nil {
		return engine.Rules{}, err
	}
	return rules.(*blackjack.Draft).Rules, nil
}

// draft takes a preset, or else a file on top of its base, and applies --set. Only the result has to hold together.
func (f *Flags) draft(game games.Module) (games.Draft, error) {
	rules, notPreset := game.Draft(f.Rules)
	if notPreset != nil && f.NoFiles {
		return nil, usage.Errorf("--rules: %w", notPreset)
	} else if notPreset != nil {
		var err error
		if rules, err = fromFile(game, f.Rules); errors.Is(err, fs.ErrNotExist) {
			return nil, usage.Errorf("--rules: there is no file %q, and it is an %w", f.Rules, notPreset)
		} else if err != nil {
			return nil, usage.Errorf("rules file %q: %w", f.Rules, err)
		}
	}
	if err := f.addJokers(rules); err != nil {
		return nil, usage.Mark(err)
	}
	for _, setting := range f.Set {
		key, value, ok := strings.Cut(setting, "=")
		if !ok {
			return nil, usage.Errorf("--set takes key=value, such as max_bet=100, not %.40q", setting)
		}
		if err := rules.Set(key, strings.Trim(strings.TrimSpace(value), `"'`)); err != nil {
			return nil, usage.Errorf("--set: %w", err)
		}
	}
	return rules, usage.Mark(rules.Validate())
}

func fromFile(game games.Module, path string) (games.Draft, error) {
	settings, err := rulesfile.Read(path)
	if err != nil {
		return nil, err
	}
	rules, err := game.Draft(settings["base"])
	if err != nil {
		return nil, fmt.Errorf("base: %w", err)
	}
	delete(settings, "base")
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		if err := rules.Set(key, settings[key]); err != nil {
			return nil, err
		}
	}
	return rules, nil
}
