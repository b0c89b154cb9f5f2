package rulesflag

import (
	"errors"

	summitv1 "github.com/feltwire/feltwire/gen/feltwire/summit/v1"
	"github.com/feltwire/feltwire/internal/cli/rulesfile"
	"github.com/feltwire/feltwire/internal/games"
	"github.com/feltwire/feltwire/internal/games/summit"
	summitwire "github.com/feltwire/feltwire/internal/games/summit/wire"
	"github.com/feltwire/feltwire/internal/platform/usage"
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

// ReadJokers returns the jokers of a file, as a dealer takes them.
func ReadJokers(path string) (messages []*summitv1.Joker, err error) {
	jokers, err := rulesfile.ReadJokers(path, true)
	for _, joker := range jokers {
		messages = append(messages, summitwire.Joker(joker))
	}
	return messages, usage.Mark(err)
}
