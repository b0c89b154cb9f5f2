package rulesflag

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/feltwire/feltwire/internal/cli/rulesfile"
	summit "github.com/feltwire/feltwire/internal/games/summit/engine"
	"github.com/feltwire/feltwire/internal/platform/usage"
)

type settable[R any] interface {
	*R
	Set(key, value string) error
	Validate() error
}

// resolve takes a preset, or else a file on top of its base, and applies --set. Only the result has to hold together.
func resolve[R any, P settable[R]](f *Flags, base string, preset func(string) (R, error)) (R, error) {
	rules, notPreset := preset(cmp.Or(f.Rules, base))
	if _, takesJokers := any(rules).(summit.Rules); f.Jokers != "" && !takesJokers {
		return rules, usage.Errorf("--jokers is for --game summit")
	}
	if notPreset != nil && f.NoFiles {
		return rules, usage.Errorf("--rules: %w", notPreset)
	} else if notPreset != nil {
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

func fromFile[R any, P settable[R]](path, base string, preset func(string) (R, error)) (rules R, err error) {
	settings, err := rulesfile.Read(path)
	if err != nil {
		return rules, err
	}
	if named, ok := settings["base"]; ok {
		base = named
		delete(settings, "base")
	}
	if rules, err = preset(base); err != nil {
		return rules, fmt.Errorf("base: %w", err)
	}
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		if err := P(&rules).Set(key, settings[key]); err != nil {
			return rules, err
		}
	}
	return rules, nil
}
