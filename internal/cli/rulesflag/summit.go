package rulesflag

import (
	"errors"

	"github.com/feltwire/feltwire/internal/cli/rulesfile"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/summit"
)

const jokersUsage = "a TOML `file` of your own jokers, for Summit's shop to offer"

// addJokers applies --jokers.
func (f *Flags) addJokers(rules games.Draft) (err error) {
	if f.Jokers == "" {
		return nil
	}
	own, ok := rules.(*summit.Draft)
	if !ok {
		return errors.New("--jokers is for --game summit")
	}
	own.Jokers, err = rulesfile.ReadJokers(f.Jokers, true)
	return err
}
